"""From a table and its columns' roles to a system, with an account of all that was guessed, merged or set aside."""

import re
from dataclasses import dataclass, replace
from pathlib import PurePath

import numpy as np

from roughviz.io.columns import gathered, read_cells
from roughviz.io.grid import cleaned
from roughviz.io.hints import Hint, ambiguity_hints, hints
from roughviz.io.roles import Roles, guessed_id, repeats_like_an_id
from roughviz.io.table import Table
from roughviz.io.value_map import recover
from roughviz.io.values import merged_by_case
from roughviz.model import limits
from roughviz.model.binning import Binning, Raw
from roughviz.model.cells import Ints
from roughviz.model.errors import MOST_PROBLEMS, RoughvizError, several, unknown
from roughviz.model.progress import tracked
from roughviz.model.system import Attribute, Decision, System
from roughviz.model.words import count, listing, quoted

_MOST_NAMED = 30


@dataclass(frozen=True)
class Reading:
    system: System
    roles: Roles
    """As they were applied, with the id decided."""
    hints: tuple[Hint, ...]


@dataclass(frozen=True)
class _Objects:
    """Rows, and the object that each belongs to."""

    table: Table
    names: list[str]
    owner: Ints

    @property
    def pooled(self) -> bool:
        return len(self.names) < len(self.table)

    def without(self, objects: Ints, note: str) -> "_Objects":
        rows = np.isin(self.owner, objects)
        if rows.all():
            raise RoughvizError(f"No object is left. {note}")
        kept, owner = np.unique(self.owner[~rows], return_inverse=True)
        return _Objects(self.table.without(rows, note), [self.names[position] for position in kept.tolist()], owner)


def read(table: Table, roles: Roles) -> Reading:
    roles, notes = roles.resolved(table), list[str]()
    rows = _leave_out_rows(table, roles)
    if repeats_like_an_id(rows, roles):
        codes, texts = rows.distinct(table.header[0])
        commonest = texts[np.bincount(codes).argmax()]
        problem = f"The column {quoted(table.header[0])} looks like an id, but {quoted(commonest)} repeats."
        raise RoughvizError(" ".join([problem, *(hint.text for hint in ambiguity_hints(rows, roles))]))
    if roles.id is None:
        roles = replace(roles, id=guessed_id(rows, roles))
        notes.append(f"Took {roles.id} as the id." if roles.id else "No column is the id: the objects are x1, x2, …")
    names = [name for name in table.columns if name not in (roles.id, roles.decision, *roles.ignore)]
    columns = gathered(table, names, roles.pool, notes)
    objects = _objects(rows, roles, notes)
    if unwanted := roles.leave_out.get(""):
        found = np.flatnonzero(np.isin(objects.names, unwanted))
        objects = objects.without(found, f"Left out {listing(unwanted, _MOST_NAMED)}.")
    objects, decision = _decided(objects, roles, notes)
    if len(objects.names) > limits.OBJECTS and not objects.pooled:
        _check_classical(objects.table, [scales[0][0] for scales in columns.values() if len(scales[0]) == 1], roles)
    if objects.pooled:
        notes.append(f"Pooled {count(len(objects.table), 'row')} by {roles.id}.")
    if roles.ignore:
        notes.append(f"Ignored {listing(roles.ignore, _MOST_NAMED)}.")
    attributes = [_attribute(name, columns[name], objects, roles, notes) for name in tracked([*columns], "Reading")]
    system = System(
        tuple(objects.names),
        tuple(attributes),
        decision,
        title=PurePath(table.source).stem,
        notes=tuple(dict.fromkeys([*objects.table.notes, *notes])),
    )
    return Reading(system, roles, tuple(hints(objects.table, roles, system, objects.pooled)))


def _leave_out_rows(table: Table, roles: Roles) -> Table:
    whole = table
    for column, values in roles.leave_out.items():
        if column and values:
            wanted, known = [cleaned(str(value)) for value in values], whole.distinct(column)[1]
            for value in set(wanted).difference(known):
                raise unknown(f"{column} named", value, known)
            codes, texts = table.distinct(column)
            rows = np.isin(texts, wanted)[codes]
            note = f"Left out {count(int(rows.sum()), 'row')} where {column} is {listing(wanted, last='or')}."
            if rows.all():
                raise RoughvizError(f"No row is left. {note}")
            table = table.without(rows, note)
    return table


def _objects(table: Table, roles: Roles, notes: list[str]) -> _Objects:
    if not roles.id:
        limits.check_objects(len(table), classical=True)
        return _Objects(table, [f"x{row}" for row in range(1, len(table) + 1)], np.arange(len(table)))
    codes, texts = table.distinct(roles.id)
    limits.check_objects(len(texts), classical=True)
    # NA may be a name, but rows must not be pooled under it.
    unknown_ids = [not text or (text in roles.marks and len(texts) < len(table)) or text == "NaN" for text in texts]
    nameless = np.flatnonzero(np.array(unknown_ids)[codes])
    if len(nameless):
        problems = [f"{table.place(row)} has no {roles.id}, which is the id." for row in nameless[:MOST_PROBLEMS]]
        raise several(problems, len(nameless))
    if len(texts) == len(table):  # nothing repeats, so near misses are objects of their own
        return _Objects(table, texts, codes)
    whole = {text: re.sub(r"^(\d+)[.,]0+$", r"\1", text) for text in texts}
    name_of = merged_by_case(roles.id, whole, dict(zip(texts, np.bincount(codes).tolist(), strict=True)), notes)
    names = list(dict.fromkeys(name_of.values()))
    position = {name: number for number, name in enumerate(names)}
    return _Objects(table, names, np.array([position[name_of[text]] for text in texts])[codes])


def _check_classical(table: Table, positions: list[int], roles: Roles) -> None:
    """Refuse a long table at the sight of a missing or plural cell, before any is parsed."""
    marks = roles.marks
    unfit = np.fromiter((text in marks or (text[0] in "{｛" and "," in text) for text in table.texts), np.bool_)
    for position in positions:
        if (rows := unfit[table.codes[:, position]]).any():
            cause = f"{table.place(int(rows.argmax()))} has no one known value for {table.header[position]}."
            limits.check_objects(len(table), classical=False, cause=cause)


def _decided(objects: _Objects, roles: Roles, notes: list[str]) -> tuple[_Objects, Decision | None]:
    if not roles.decision:
        return objects, None
    rows = read_cells(objects.table, objects.table.positions(roles.decision), roles.marks, notes)[0]
    cells = rows.pooled(objects.owner, len(objects.names))
    held = np.diff(cells.counts.indptr)
    if len(torn := np.flatnonzero(held > 1)):
        problems = [
            f"An object must have one {roles.decision}, but {objects.names[x]} has {listing(map(quoted, cells[x]))}."
            for x in torn[:MOST_PROBLEMS].tolist()
        ]
        raise several(problems, len(torn))
    if len(undecided := np.flatnonzero(held == 0)):
        named = listing((objects.names[x] for x in undecided), _MOST_NAMED)
        objects = objects.without(undecided, f"Set aside {count(len(undecided), 'object')} with no decision: {named}.")
    return objects, Decision(roles.decision, tuple(cells.values[code] for code in cells.counts.indices.tolist()))


def _attribute(name: str, scales: list[list[int]], objects: _Objects, roles: Roles, notes: list[str]) -> Attribute:
    (finest, unit), *coarser = (read_cells(objects.table, positions, roles.marks, notes) for positions in scales)
    raw = finest.pooled(objects.owner, len(objects.names)) if objects.pooled else finest
    limits.check_objects(len(raw), raw.single_valued and not raw.missing, f"Some cells of {name} do not.")
    if not raw.values:
        notes.append(f"{name} holds no value at all.")
    binnings: list[Binning] = [Raw()]
    for scale, (cells, _) in enumerate(coarser, 2):
        groups, one_of_several = recover(name, scale, finest, cells, lambda row: objects.names[objects.owner[row]])
        if one_of_several:
            notes.append(f"Several maps turn scale {scale - 1} of {name} into scale {scale}; all give these cells.")
        binnings.append(groups)
        finest = cells
    return Attribute(name, raw, tuple(binnings), unit)
