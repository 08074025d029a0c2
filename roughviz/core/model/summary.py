"""The size of a system, as a label."""

from collections.abc import Sequence

from roughviz.core.model.attribute import Attribute, Decision
from roughviz.text.language import tr, trn


def summary(attributes: Sequence[Attribute], decision: Decision | None) -> str:
    sizes = [attribute.raw.size_range for attribute in attributes if attribute.raw.values]
    fewest = min((low for low, _ in sizes), default=0)
    most = max((high for _, high in sizes), default=0)
    empty = sum(attribute.raw.missing for attribute in attributes)
    depth = max(len(attribute.binnings) for attribute in attributes)
    if fewest == most:
        values = trn("{count:,} value a cell", "{count:,} values a cell", most)
    else:
        values = trn(
            "{fewest:,} to {count:,} value a cell", "{fewest:,} to {count:,} values a cell", most, fewest=fewest
        )
    missing = trn("{count:,} missing cell", "{count:,} missing cells", empty) if empty else tr("no missing cells")
    labels = {
        "objects": trn("{count:,} object", "{count:,} objects", len(attributes[0].raw)),
        "attributes": trn("{count:,} attribute", "{count:,} attributes", len(attributes)),
        "scales": trn("{count:,} scale", "{count:,} scales", depth),
        "values": values,
        "missing": missing,
    }
    if decision:
        return tr(
            "{objects}, {attributes}, {scales}, {values}, {missing}, decision {name}",
            name=decision.name,
            **labels,
        )
    return tr("{objects}, {attributes}, {scales}, {values}, {missing}", **labels)
