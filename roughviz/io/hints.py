"""What a reader should look at twice: bookkeeping among the attributes, and objects with nothing known."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from roughviz.io.header import ID_NAME
from roughviz.io.roles import BOOKKEEPING, Roles, as_options, ratings_proposal, repeats_like_an_id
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
    proposal = None if pooled else ratings_proposal(table, roles)
    if proposal:
        text, proposed = proposal
        counter = (roles.id,) if roles.id else ()
        yield Hint(text, "Pool the rows", replace(proposed, ignore=tuple(dict.fromkeys(proposed.ignore + counter))))
    for attribute in system.attributes:
        why = _bookkeeping(attribute.name, attribute.raw, pooled)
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


def _bookkeeping(name: str, cells: Cells, pooled: bool) -> str:
    objects = len(cells)
    if objects > 1 and cells.single_valued and not cells.missing and len(cells.values) == objects:
        whole = all(isinstance(value, int) for value in cells.values)
        counts_up = whole and int(cells.values[-1]) - int(cells.values[0]) == objects - 1
        if pooled or ID_NAME.fullmatch(name) or (objects >= 5 and (counts_up or not cells.numeric)):
            return "is one-to-one with the objects, so it would be a reduct by itself"
    if pooled and objects > 1 and len(cells.values) > 1 and cells.counts.nnz == objects * len(cells.values):
        counts = cells.counts.data.reshape(objects, -1)
        if np.all(counts == counts[0]):
            return "is the same for every object, as a judge or a round would be"
    return "is named like a judge or a round" if pooled and BOOKKEEPING.fullmatch(name) else ""


def ambiguity_hints(table: Table, roles: Roles) -> tuple[Hint, ...]:
    """The ways forward for a table that could not be read as it stands."""
    if repeats_like_an_id(table, roles):
        first = table.header[0]
        apart = replace(roles, id="", ignore=(*roles.ignore, first))
        return (
            Hint(f"Rows that share {first} are ratings of one object.", "Pool the rows", replace(roles, id=first)),
            Hint("Each row is an object of its own.", "Keep them apart", apart),
        )
    proposal = ratings_proposal(table, roles)
    return (Hint(proposal[0], "Pool the rows", proposal[1]),) if proposal else ()
