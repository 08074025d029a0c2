"""What a reader should look at twice: bookkeeping among the attributes, and objects with nothing known."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from roughviz.io.header import ID_NAME
from roughviz.io.panels import RATER, ROUND, ratings_proposal
from roughviz.io.roles import Roles, as_options, repeats_like_an_id
from roughviz.io.table import Table
from roughviz.model.cells import Cells
from roughviz.model.system import System
from roughviz.model.words import listing


@dataclass(frozen=True)
class Hint:
    """A remark, with the roles that would act on it."""

    text: str
    action: str
    roles: Roles


def hints(table: Table, roles: Roles, system: System, pooled: bool) -> Iterator[Hint]:
    if not pooled:
        yield from _pool_rows(table, roles)
    yield from _pool_columns(system, roles)
    for position, attribute in enumerate(system.attributes):
        why = _bookkeeping(attribute.name, attribute.raw, pooled, first=position == 0 and not roles.id)
        if why and attribute.name in table.header and len(system.attributes) > 1:
            option = as_options(Roles(ignore=(attribute.name,)))
            text = f"{attribute.name} {why}. If it is bookkeeping, ignore it ({option})."
            yield Hint(text, "Ignore it", replace(roles, ignore=(*roles.ignore, attribute.name)))
    known = np.zeros(len(system), np.bool_)
    for attribute in system.attributes:
        known |= attribute.raw.sizes > 0
    if blank := tuple(system.objects[position] for position in np.flatnonzero(~known)):
        leave_out = roles.leave_out | {"": roles.leave_out.get("", ()) + blank}
        text = f"Nothing is known of {listing(blank)}, and such an object resembles everything."
        yield Hint(text, "Leave out", replace(roles, leave_out=leave_out))


def _pool_rows(table: Table, roles: Roles) -> list[Hint]:
    proposal = ratings_proposal(table, roles)
    return [Hint(proposal[0], "Pool the rows", proposal[1])] if proposal else []


def _pool_columns(system: System, roles: Roles) -> Iterator[Hint]:
    """Two or more words, each numbered equally often: taste_1, taste_2, smell_1, smell_2."""
    numbered = (re.fullmatch(r"(\D{2,}?)(?:[ _.]?\d+)?", name) for name in system.names)
    stems = {stem: uses for stem, uses in Counter(match[1] for match in numbered if match).items() if uses > 1}
    if len(stems) > 1 and len(set(stems.values())) == 1:
        pool, options = replace(roles, pool=(*roles.pool, *stems)), as_options(Roles(pool=tuple(stems)))
        text = f"The columns look like several ratings of {listing(stems)}. To pool them: {options}."
        yield Hint(text, "Pool the columns", pool)


def _bookkeeping(name: str, cells: Cells, pooled: bool, first: bool) -> str:
    objects, whole = len(cells), all(isinstance(value, int) for value in cells.values)
    if objects > 1 and cells.single_valued and not cells.missing and len(cells.values) == objects:
        counts_up = whole and int(cells.values[-1]) - int(cells.values[0]) == objects - 1
        telling = (objects >= 5 and (counts_up or not cells.numeric)) or (
            first and objects >= 4 and (whole or not cells.numeric)
        )
        if pooled or telling or ID_NAME.fullmatch(name):
            return "is one-to-one with the objects, so it would be a reduct by itself"
    if pooled and (whole or not cells.numeric) and len(cells.values) == cells.totals.sum() >= 6:
        return "is different in every row, so it would be a reduct by itself"
    if pooled and objects > 1 and len(cells.values) > 1 and cells.counts.nnz == objects * len(cells.values):
        counts = cells.counts.data.reshape(objects, -1)
        if np.all(counts == counts[0]):
            return "is the same for every object, as a judge or a round would be"
    return "is named like a judge or a round" if pooled and (RATER.fullmatch(name) or ROUND.fullmatch(name)) else ""


def ambiguity_hints(table: Table, roles: Roles) -> tuple[Hint, ...]:
    """The ways forward for a table that could not be read as it stands."""
    proposed, first = _pool_rows(table, roles), table.header[0]
    if not repeats_like_an_id(table, roles):
        return tuple(proposed)
    pooled, apart = replace(roles, id=first), replace(roles, id="", ignore=(*roles.ignore, first))
    if not proposed or proposed[0].roles.id != first:
        text = f"If the rows that share {first} are ratings of one object, pool them ({as_options(pooled)})."
        proposed.append(Hint(text, "Pool by the first column" if proposed else "Pool the rows", pooled))
    return (
        *proposed,
        Hint(f"If each row is its own object, ignore it ({as_options(apart)}).", "Keep them apart", apart),
    )
