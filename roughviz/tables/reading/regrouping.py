"""Orders and groups name words, and must follow a column whose words change."""

from collections.abc import Iterator, Sequence

from roughviz.core.model.binning import Binning, Groups
from roughviz.core.model.cells import Value
from roughviz.tables.reading.letter_case import spelled_like


def respelled(words: Sequence[Value], values: Sequence[Value]) -> tuple[Value, ...]:
    """These words as the column now spells them. Two that were told apart stay apart."""
    spelled = spelled_like(values, words)
    return tuple(spelled if len(set(spelled)) == len(set(words)) else words)


def members_of(ladder: Sequence[Binning]) -> list[Value]:
    return [member for _, (_, members) in groups_of(ladder) for member in members]


def groups_of(ladder: Sequence[Binning]) -> Iterator[tuple[int, tuple[Value, tuple[Value, ...]]]]:
    """Each group, after its scale's position."""
    for position, binning in enumerate(ladder):
        if isinstance(binning, Groups):
            yield from ((position, group) for group in binning.groups)


def respelled_ladder(ladder: Sequence[Binning], values: Sequence[Value]) -> tuple[Binning, ...]:
    """A member that is a finer group's label is no word of the column."""
    labels = set[Value]()
    found = []
    for binning in ladder:
        if isinstance(binning, Groups):
            words = [word for word in members_of([binning]) if word not in labels]
            now = dict(zip(words, respelled(words, values), strict=True))
            labels.update(label for label, _ in binning.groups)
            binning = Groups(tuple((label, tuple(now.get(w, w) for w in members)) for label, members in binning.groups))
        found.append(binning)
    return tuple(found)


def with_member(ladder: Sequence[Binning], position: int, label: Value, value: Value) -> tuple[Binning, ...]:
    groups = dict(group for at, group in groups_of(ladder) if at == position)
    groups[label] = (*groups[label], value)
    return (*ladder[:position], Groups(tuple(groups.items())), *ladder[position + 1 :])
