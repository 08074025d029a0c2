"""One binning that makes, straight from the raw values, the scale that a ladder reaches in several steps."""

from collections.abc import Sequence

from roughviz.core.model.binning import Binning, Cuts, Groups, Raw
from roughviz.core.model.cells import Value
from roughviz.core.model.scales import Scale


def single_binning(ladder: Sequence[Scale], order: Sequence[Value] = ()) -> Binning:
    """For the last scale of `ladder`. Only `Groups` build on the scale before, so only they need composing."""
    first = len(ladder)
    while first > 0 and isinstance(ladder[first - 1].binning, Groups):
        first -= 1
    steps = [scale.binning for scale in ladder[first:] if isinstance(scale.binning, Groups)]
    if not steps:
        return ladder[-1].binning
    last = ladder[-1]
    if first == 0 or isinstance(ladder[first - 1].binning, Raw):
        return _composed(steps, [*last.raw.values, *order])
    if cuts := _as_cuts(ladder[first - 1], last):
        return cuts
    labels = [last.labels[level] for level in last.level_of.tolist()]
    return _gathered(dict(zip(last.raw.values, labels, strict=True)))


def _composed(steps: Sequence[Groups], values: Sequence[Value]) -> Groups:
    """It keeps the members that no object has yet, as a new object may have them."""
    if len(steps) == 1:
        return steps[0]
    image = {value: value for value in values}
    for step in steps:
        label_of = {member: label for label, members in step.groups for member in members}
        reached = set(image.values())
        for member in label_of:
            if member not in reached:
                image.setdefault(member, member)
        image = {value: label_of.get(label, label) for value, label in image.items()}
    return _gathered(image)


def _as_cuts(intervals: Scale, grouped: Scale) -> Cuts | None:
    """Groups of neighbouring intervals are wider intervals, in which new numbers have a place too."""
    level_of_interval = dict(zip(intervals.level_of.tolist(), grouped.level_of.tolist(), strict=True))
    levels = list(level_of_interval.values())
    if not levels or levels != sorted(levels):
        return None
    starts = [levels.index(level) for level in range(1, len(grouped.labels))]
    return Cuts(tuple(intervals.intervals[start][0] for start in starts), grouped.labels)


def _gathered(image: dict[Value, Value]) -> Groups:
    members: dict[Value, list[Value]] = {}
    for value, label in image.items():
        members.setdefault(label, []).append(value)
    return Groups(tuple((label, tuple(values)) for label, values in members.items() if values != [label]))
