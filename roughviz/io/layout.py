"""From a table and its columns' roles to objects, and to the cells that belong to each attribute."""

import re
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from roughviz.engine.grouping import members_by_group
from roughviz.io.account import Account
from roughviz.io.grid import Cell, cleaned
from roughviz.io.numbers import number_in
from roughviz.io.options import Offer, offer
from roughviz.io.plan import Role, Roles
from roughviz.io.source import Source
from roughviz.io.table import Table
from roughviz.io.values import merged_by_case
from roughviz.model import limits
from roughviz.model.cells import Bools, Ints
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.words import count, listing, quoted


@dataclass(frozen=True, eq=False)
class Layout:
    table: Table
    """The rows that are used."""
    objects: list[str]
    sources: dict[str, list[Source]]
    """For each attribute and the decision, its scales."""
    owner: Ints | None = None
    """Each row's object, unless a row is a rater."""

    @property
    def pooled(self) -> bool:
        return len(self.objects) < len(self.table)


def lay_out(table: Table, roles: Roles, account: Account) -> Layout:
    table = _wanted_rows(table, roles, account)
    if any(column.rated for column in roles.columns):
        return _a_row_for_each_rater(table, roles, account)
    objects, owner = _objects(table, roles, account)
    if len(objects) < len(table):
        account.say(f"Pooled {count(len(table), 'row')} by {table.header[roles.having(Role.ID)[0]]}.")
    sources = _long(table, roles, owner) | _wide(table, roles, owner, account)
    return Layout(
        table, objects, {name: scales for name, scales in sources.items() if name not in roles.ignored}, owner
    )


def _without(table: Table, rows: Bools, note: str, account: Account, *offers: Offer) -> Table:
    if rows.all():
        raise RoughvizError(f"No row is left. {note}")
    account.say(note, *offers)
    return table.without(rows)


def _wanted_rows(table: Table, roles: Roles, account: Account) -> Table:
    for position in roles.having(Role.ID) if roles.fill_down else ():
        table = table.filled_down(position)
    whole = table
    for column, values in roles.leave_out.items():
        if column and values:
            wanted, known = list(map(cleaned, values)), whole.distinct(column)[1]
            for value in set(wanted).difference(known):
                raise unknown(f"{column} named", value, known)
            codes, texts = table.distinct(column)
            rows = np.isin(texts, wanted)[codes]
            note = f"Left out {count(int(rows.sum()), 'row')} where {column} is {listing(wanted, last='or')}."
            table = _without(table, rows, note, account)
    for name in (table.header[position] for role in (Role.ID, Role.NAMES) for position in roles.having(role)):
        codes, texts = table.distinct(name)
        # NA may be a name, but rows must not be pooled under it.
        repeats = len(texts) - ("" in texts) < np.count_nonzero(table.codes[:, table.header.index(name)])
        blank = roles.marks if repeats else roles.marks & {"", "NaN"}
        if (rows := np.array([text in blank for text in texts])[codes]).any():
            note = f"Set aside {table.grid.line_list(table.lines[rows])}, with no {name}."
            ways = [offer("If they belong to the row above", fill_down=True)] if table.names_blocks(name) else []
            table = _without(table, rows, note, account, *ways)
    return table


def _objects(table: Table, roles: Roles, account: Account) -> tuple[list[str], Ints]:
    """Their names, and the object of each row."""
    if not roles.having(Role.ID):
        limits.check_objects(len(table), classical=True)
        return [f"x{row}" for row in range(1, len(table) + 1)], np.arange(len(table))
    name = table.header[roles.having(Role.ID)[0]]
    codes, texts = table.distinct(name)
    limits.check_objects(len(texts), classical=True)
    if len(texts) == len(table) or roles.ids_as_written:  # where nothing repeats, near misses are objects of their own
        return texts, codes
    known = set(texts)
    whole = {text: short if (short := re.sub(r"^(\d+)[.,]0+$", r"\1", text)) in known else text for text in texts}
    if merged := [f"{short} = {text}" for text, short in whole.items() if short != text]:
        account.say(f"In {name}, these are one object: {listing(merged, 5)}.", offer("If they are not", text=(name,)))
    name_of = merged_by_case(name, whole, dict(zip(texts, np.bincount(codes).tolist(), strict=True)), account)
    position = {text: number for number, text in enumerate(dict.fromkeys(name_of.values()))}
    return list(position), np.array([position[name_of[text]] for text in texts])[codes]


def _columns_as_one(table: Table, name: str, positions: list[int], owner: Ints) -> Source:
    lines = table.lines if len(positions) == 1 else np.tile(table.lines, len(positions))
    return Source.of(table.grid, name, table.codes[:, positions].ravel("F"), lines, owner)


def _wide(table: Table, roles: Roles, owner: Ints, account: Account) -> dict[str, list[Source]]:
    """A column, or several, for each attribute and scale."""
    found: defaultdict[str, defaultdict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for position, column in enumerate(roles.columns):
        if column.role in (Role.ATTRIBUTE, Role.DECISION, Role.COUNTS):
            found[column.attribute][column.scale].append(position)
    limits.at_most(limits.ATTRIBUTES, len(found.keys() - {roles.decision}), "attributes")
    sources = {}
    for name, scales in found.items():
        limits.at_most(limits.SCALES, len(scales), "scales", name)
        if sorted(scales) != list(range(1, len(scales) + 1)):
            raise RoughvizError(f"The scales of {name} must count from 1, but are {listing(sorted(scales))}.")
        if roles.columns[scales[1][0]].role is Role.COUNTS:
            sources[name] = [_counted(table, roles, name, scales[1], owner)]
            account.say(f"Read {count(len(scales[1]), 'column')} as counts of the values of {name}.")
            continue
        if len(scales[1]) > 1:
            columns = dict.fromkeys(table.header[position] for position in scales[1])
            which = f": {listing(columns, 12)}" if len(columns) > 1 else ""
            account.say(f"Pooled {count(len(scales[1]), 'column')} into {name}{which}.")
        owners = {k: owner if len(scales[k]) == 1 else np.tile(owner, len(scales[k])) for k in scales}
        sources[name] = [_columns_as_one(table, name, scales[k], owners[k]) for k in sorted(scales)]
    return sources


def _counted(table: Table, roles: Roles, name: str, positions: list[int], owner: Ints) -> Source:
    counts, by_cell = _columns_as_one(table, name, positions, np.tile(owner, len(positions))), []
    for number, cell in enumerate(counts.cells):
        times = 0 if cell in roles.marks else number_in(cell) if isinstance(cell, str) else cell
        if not isinstance(times, int) or not 0 <= times <= limits.MULTIPLICITY:
            column = table.header[positions[int(np.argmax(counts.which == number)) // len(table)]]
            place = f"{table.grid.place(counts.line_of(number))}, column {column}"
            raise RoughvizError(
                f"{place}: a count must be a whole number from 0 to {limits.MULTIPLICITY:,}, not {quoted(cell)}."
            )
        by_cell.append(times)
    values: list[Cell] = [roles.columns[position].counted for position in positions]
    all_times = np.array(by_cell, np.int64)[counts.which]
    given = np.flatnonzero(all_times)
    used, which = np.unique(given // len(table), return_inverse=True)
    return Source(
        table.grid, name, [values[n] for n in used], which, counts.lines[given], counts.owner[given], all_times[given]
    )


def _long(table: Table, roles: Roles, owner: Ints) -> dict[str, list[Source]]:
    """A row for each object, rater and attribute."""
    if not roles.having(Role.NAMES):
        return {}
    codes, names = table.distinct(table.header[roles.having(Role.NAMES)[0]])
    limits.at_most(limits.ATTRIBUTES, len(set(names) - {roles.decision, *roles.ignored}), "attributes")
    values = table.codes[:, roles.having(Role.VALUES)[0]]
    return {
        name: [Source.of(table.grid, name, values[rows], table.lines[rows], owner[rows])]
        for name, rows in zip(names, members_by_group(codes), strict=True)
    }


def _a_row_for_each_rater(table: Table, roles: Roles, account: Account) -> Layout:
    objects = list(dict.fromkeys(column.rated for column in roles.columns if column.rated))
    found: defaultdict[str, list[int]] = defaultdict(list)
    for position, column in enumerate(roles.columns):
        if column.rated:
            found[column.attribute].append(position)
    account.say(f"Each of the {len(table):,} rows is a rater of {listing(objects)}.")
    owners = {
        name: np.repeat([objects.index(roles.columns[p].rated) for p in found[name]], len(table)) for name in found
    }
    return Layout(table, objects, {name: [_columns_as_one(table, name, found[name], owners[name])] for name in found})
