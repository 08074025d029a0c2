"""The parts of a system must fit together, and within the limits."""

from collections import Counter
from collections.abc import Iterable, Sequence

from roughviz.core.model import limits
from roughviz.core.model.attribute import Attribute, Decision
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later
from roughviz.text.words import quoted


def _commonest(names: Iterable[str]) -> str:
    return quoted(Counter(names).most_common(1)[0][0])


def check_parts(
    objects: Sequence[str], attributes: Sequence[Attribute], decision: Decision | None, raters: Sequence[str]
) -> None:
    if not objects:
        raise RoughvizError(later("A system needs at least one object."))
    if not attributes:
        raise RoughvizError(later("A system needs at least one attribute."))
    limits.at_most(limits.ATTRIBUTES, len(attributes), later("attributes"))
    is_classical = all(attribute.raw.single_valued and not attribute.raw.missing for attribute in attributes)
    limits.check_objects(len(objects), is_classical)
    if decision:
        classes = len(decision.classes)
        limits.at_most(limits.DECISION_CLASSES, classes, later("decision classes"), decision.name)

    if len(set(objects)) < len(objects):
        raise RoughvizError(later("Two objects are named {name}.", name=_commonest(objects)))
    columns = [column.name for column in (*attributes, decision) if column]
    if len(set(columns)) < len(columns):
        raise RoughvizError(later("Two columns are named {name}.", name=_commonest(columns)))

    if len(set(raters)) < len(raters):
        raise RoughvizError(later("Two raters are named {name}.", name=_commonest(raters)))
    for attribute in attributes:
        ratings = attribute.ratings
        if bool(ratings) != bool(raters) or (ratings and not ratings.fits(attribute.raw, len(raters))):
            raise RoughvizError(
                later("The system's raters and the ratings of {name} do not go together.", name=attribute.name)
            )
