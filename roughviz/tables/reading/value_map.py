"""The map between two scales that a file gives as columns of cells."""

from bisect import bisect_left
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
import scipy  # it imports a part of itself on first use
from scipy import sparse

from roughviz.core.model.binning import Groups
from roughviz.core.model.cells import Cells, Multiset, Value
from roughviz.core.model.notation import write_cell
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, latern

Link: TypeAlias = tuple[Value, Value]
FineAndCoarse: TypeAlias = tuple[Multiset, Multiset]
_MOST_LINKS = 50_000
_SECONDS = 10


def recover(name: str, scale: int, finer: Cells, coarser: Cells, owner: Callable[[int], str]) -> tuple[Groups, bool]:
    """The groups that turn every finer cell into its coarser one at `scale`, and whether others would do too."""
    blanks = {"name": name, "finer": scale - 1, "coarser": scale}
    for row in np.flatnonzero(finer.sizes != coarser.sizes)[:1].tolist():
        raise RoughvizError(
            latern(
                "No map of values turns scale {finer} of {name} into scale {coarser}: "
                "{object} has {count:,} value at one and {other} at the other.",
                "No map of values turns scale {finer} of {name} into scale {coarser}: "
                "{object} has {count:,} values at one and {other} at the other.",
                finer.sizes[row],
                object=owner(row),
                other=coarser.sizes[row],
                **blanks,
            )
        )
    first_row: dict[object, int] = {}
    for row in range(len(finer)):
        first_row.setdefault((*finer[row].items(), None, *coarser[row].items()), row)
    rows = list(first_row.values())
    pairs: list[FineAndCoarse] = [(finer[row], coarser[row]) for row in rows]
    # Several maps often fit. For numbers, the one that keeps their order is the one that was meant.
    forced = all(len(coarse) <= 1 for _, coarse in pairs)
    image = _in_order(pairs) if (finer.numeric and coarser.numeric) or forced else None
    several = False
    if image is None:
        image = _solved(pairs)
        if image is None:
            first_impossible = bisect_left(range(1, len(pairs)), True, key=lambda n: _solved(pairs[:n]) is None)
            row = rows[first_impossible]
            blanks |= {"object": owner(row), "fine": write_cell(finer[row]), "coarse": write_cell(coarser[row])}
            if row:
                raise RoughvizError(
                    later(
                        "No map of values turns scale {finer} of {name} into scale {coarser}: "
                        "for {object}, {fine} cannot become {coarse}, given the rows before it.",
                        **blanks,
                    )
                )
            raise RoughvizError(
                later(
                    "No map of values turns scale {finer} of {name} into scale {coarser}: "
                    "for {object}, {fine} cannot become {coarse}.",
                    **blanks,
                )
            )
        several = _solved(pairs, other_than=image) is not None
    members: dict[Value, list[Value]] = {}
    for value in finer.values:
        members.setdefault(image[value], []).append(value)
    return Groups(tuple((label, tuple(values)) for label, values in members.items())), several


def _in_order(pairs: list[FineAndCoarse]) -> dict[Value, Value] | None:
    """Sort both cells and pair their values off."""
    image: dict[Value, Value] = {}
    for fine, coarse in pairs:
        labels = iter(coarse.items())
        room = 0
        for value, times in fine.items():
            if not room:
                label, room = next(labels)
            room -= times
            if room < 0 or image.setdefault(value, label) != label:
                return None
    return image


def _solved(pairs: list[FineAndCoarse], other_than: dict[Value, Value] | None = None) -> dict[Value, Value] | None:
    """An integer program with a 0-1 variable for each value and each label that it might have."""
    options: dict[Value, list[Value]] = {}
    for fine, coarse in pairs:
        for value, times in fine.items():
            options[value] = [label for label in options.get(value, coarse) if coarse.get(label, 0) >= times]
    links: dict[Link, int] = {}
    for value, labels in options.items():
        for label in labels:
            links[value, label] = len(links)
    if not all(options.values()):
        return None
    if not links:
        return {}
    sums: list[tuple[dict[Link, int], int, int]] = []  # the weights of some links, and the bounds of their sum
    for value, labels in options.items():
        sums.append(({(value, label): 1 for label in labels}, 1, 1))
    for fine, coarse in pairs:
        for label, total in coarse.items():
            sums.append(({(value, label): times for value, times in fine.items()}, total, total))
    if other_than:
        sums.append((dict.fromkeys(other_than.items(), 1), 0, len(other_than) - 1))
    terms = []
    for row, (weighted, _, _) in enumerate(sums):
        terms += [(row, links[link], weight) for link, weight in weighted.items() if link in links]
    row_of, column_of, weights = np.array(terms).T
    matrix = sparse.csr_array((weights.astype(float), (row_of, column_of)), shape=(len(sums), len(links)))
    wanted = scipy.optimize.LinearConstraint(matrix, [low for _, low, _ in sums], [high for _, _, high in sums])
    if len(links) <= _MOST_LINKS:
        found = scipy.optimize.milp(
            np.zeros(len(links)),
            constraints=wanted,
            integrality=np.ones(len(links), int),
            bounds=scipy.optimize.Bounds(0, 1),
            options={"time_limit": _SECONDS},
        )
        if found.x is not None:
            return dict(link for link, column in links.items() if found.x[column] > 0.5)
        if found.status == 2:
            return None
    raise RoughvizError(
        later("The map between two scale columns is too hard to find. Load scale 1 alone and add scales.")
    )
