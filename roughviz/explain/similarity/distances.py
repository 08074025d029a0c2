"""What earth mover's similarity does with attributes whose distances are not plain."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from roughviz.core.model.orders import written
from roughviz.core.model.system import System
from roughviz.text.hosts import by_host
from roughviz.text.language import later, tr, trn
from roughviz.text.words import listing, sentences

_HOW_TO_ORDER = by_host(
    later("Give an order with order= or with_order."),
    later("Give an order with --order."),
    later("You can order words on the Data page."),
)


def about_distances(system: System, among: Collection[str]) -> Iterator[str]:
    """Of the attributes named, those with an assumed scale of agreement, and those that keep Hellinger's similarity."""
    if system.similarity != "earth-mover":
        return
    assumed = defaultdict[str, list[str]](list)
    unordered = []
    merged = []
    for attribute, (finest, *_) in zip(system.attributes, system.ladders, strict=True):
        if attribute.name not in among or len(attribute.raw.values) < 2:  # with one value, every SIM is 1
            continue
        if finest.places is not None:
            if attribute.assumed_order:
                assumed[written(attribute.assumed_order)].append(attribute.name)
        elif attribute.is_ordered or attribute.assumed_order:
            merged.append(attribute.name)
        else:
            unordered.append(attribute.name)
    for steps, names in assumed.items():
        yield tr(
            "For {names}, earth mover's similarity assumes a common scale with equal steps: {steps}.",
            names=listing(names),
            steps=steps,
        )
    if unordered:
        kept = trn(
            "{names} has no order, so it keeps Hellinger's similarity.",
            "{names} have no order, so they keep Hellinger's similarity.",
            len(unordered),
            names=listing(unordered),
        )
        yield sentences(kept, _HOW_TO_ORDER)
    if merged:
        yield tr("Hellinger stays where a scale merges values that are not neighbours: {names}.", names=listing(merged))
