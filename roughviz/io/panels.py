"""Recognising a sheet whose rows are ratings: which column names the objects, and which are bookkeeping."""

import re
from dataclasses import replace
from itertools import combinations

import numpy as np

from roughviz.engine.grouping import numbered
from roughviz.io.roles import Roles, as_options, free_columns, is_label
from roughviz.io.table import Table
from roughviz.model.cells import Ints
from roughviz.model.words import listing


def _named(words: str) -> re.Pattern[str]:
    return re.compile(rf"({words})([ _.-]?(id|no|nr|num|number|name))?", re.IGNORECASE)


RATER = _named(
    "judge|juge|rater|reader|reviewer|panell?ist|taster|assessor|annotator|inspector|expert|evaluator|consumer|"
    "observer|评委|评审|评分者|专家|品评员|评酒员|評委|專家"
)
ROUND = _named("session|s[eé]ance|round|rep|replicate|replication|repetition|rank|order|position|trial|hour|轮次")
_RATED = _named("product|produit|sample|item|wine|stimulus|样品|酒样|产品|樣品")
_ANYONE = _named("subject|participant|respondent|name|id|day")
"""Bookkeeping only beside a column that plainly names what is rated."""


def ratings_proposal(table: Table, roles: Roles) -> tuple[str, Roles] | None:
    """Where the rows look like several ratings of each object: a sentence, and the roles that would pool them."""
    if not table.has_header or len(table.header) < 2:
        return None
    codes = {name: table.distinct(name)[0] for name in free_columns(table, roles)}
    repeating = [name for name in codes if codes[name].max() + 1 <= len(table) / 1.5]
    found = _by_names(table, roles, codes, repeating) or _by_shape(table, roles, codes, repeating)
    if not found or not codes[found[0]].any():
        return None
    id_, bookkeeping = found
    if roles.decision and _combinations(codes[id_], table.distinct(roles.decision)[0]) > codes[id_].max() + 1:
        return None
    others = [name for name in table.columns if name not in (id_, roles.decision, *roles.ignore, *bookkeeping)]
    twins = [name for name in others if np.array_equal(table.distinct(name)[0], codes[id_])]
    ignore = list(dict.fromkeys([*filter(None, [roles.id if roles.id != id_ else None]), *bookkeeping, *twins]))
    proposed = replace(roles, id=id_, ignore=(*roles.ignore, *ignore))
    advice = f"Pool them by {id_}" + (f" and ignore {listing(ignore)}" if ignore else "")
    return f"The rows look like ratings, several of each object. {advice} ({as_options(proposed)}).", proposed


def _by_names(table: Table, roles: Roles, codes: dict[str, Ints], repeating: list[str]) -> tuple[str, list[str]] | None:
    bookkeeping = [name for name in repeating if RATER.fullmatch(name) or ROUND.fullmatch(name)]
    for name in filter(_RATED.fullmatch, repeating):
        return name, [other for other in repeating if other in bookkeeping or _ANYONE.fullmatch(other)]
    others = sorted(
        (name for name in repeating if name not in bookkeeping), key=lambda name: not _labelled(table, name)
    )
    keys = [codes[name] for name in bookkeeping]
    for name in others:
        if keys and _combinations(codes[name], *keys) == len(table):
            return name, bookkeeping
    if others and any(map(RATER.fullmatch, (*bookkeeping, *roles.ignore))):
        return (others[0], bookkeeping) if _labelled(table, others[0]) or others[0] == table.header[0] else None
    return None


def _by_shape(table: Table, roles: Roles, codes: dict[str, Ints], repeating: list[str]) -> tuple[str, list[str]] | None:
    """Two leading columns that cross, or one that comes in runs, before columns of numbers."""
    leading = [name for name in repeating if name in table.header[:3]]

    def only_numbers_beside(*names: str) -> bool:
        rest = [name for name in table.columns if name not in (*names, roles.id, roles.decision, *roles.ignore)]
        return bool(rest) and sum(_labelled(table, name) for name in rest) <= len(rest) / 4

    for first, second in combinations(leading, 2):
        crossed = 12 <= len(table) >= (codes[first].max() + 1) * (codes[second].max() + 1) / 2
        if crossed and _combinations(codes[first], codes[second]) == len(table) and only_numbers_beside(first, second):
            id_, rater = sorted((first, second), key=lambda name: (not _labelled(table, name), -codes[name].max()))
            return (id_, [rater]) if len(table.header) > 3 else None
    for name in leading[:1]:
        sizes, in_runs = np.bincount(codes[name]), bool(np.all(np.diff(codes[name]) >= 0))
        regular = len(sizes) >= 3 and sizes.min() > 1 and sizes.max() <= 2 * len(sizes)
        if name == table.header[0] and _labelled(table, name) and in_runs and regular and only_numbers_beside(name):
            return name, []
    return None


def _labelled(table: Table, name: str) -> bool:
    return is_label(table.texts[table.codes[0, table.header.index(name)]])


def _combinations(*columns: Ints) -> int:
    keys, found = np.zeros(len(columns[0]), np.int64), 1
    for column in columns:
        keys, found = numbered(keys * (int(column.max()) + 1) + column)
    return found
