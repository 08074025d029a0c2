"""What each column is for, as told or as guessed."""

import re
from dataclasses import dataclass, field, replace
from itertools import combinations

import numpy as np

from roughviz.granules.relation import numbered
from roughviz.io.table import Table
from roughviz.io.values import MISSING_MARKS
from roughviz.model.cells import Ints
from roughviz.model.errors import RoughvizError
from roughviz.model.words import listing, quoted

_FEWEST_LABELS = 5
_LEADING_COLUMNS = 6
BOOKKEEPING = re.compile(
    r"(judge|juge|rater|reader|reviewer|panell?ist|taster|assessor|annotator|inspector|expert|evaluator|consumer|"
    r"observer|session|s[eé]ance|round|rep|replicate|replication|repetition|rank|order|trial|hour)"
    r"([ _.-]?(id|no|nr|num|number|name))?|评委|评审|评分者|专家|轮次|評委|專家",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Roles:
    id: str | None = None
    """None to guess; empty where each row is an object with no name."""
    decision: str | None = None
    ignore: tuple[str, ...] = ()
    pool: tuple[str, ...] = ()
    missing: tuple[str, ...] | None = None
    leave_out: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Rows to leave out, by what they hold in a column. The empty name stands for the objects' names."""

    @property
    def marks(self) -> frozenset[str]:
        return MISSING_MARKS if self.missing is None else frozenset(["", *self.missing])

    def resolved(self, table: Table) -> "Roles":
        """With every column by its name in the table, and with one role each."""
        id_, decision = (name and table.resolve(name) for name in (self.id, self.decision))
        ignore = tuple(dict.fromkeys(map(table.resolve, self.ignore)))
        for name in filter(None, (id_, decision)):
            if name in ignore or id_ == decision:
                raise RoughvizError(f"The column {quoted(name)} can have one role only, but was given two.")
            if len(table.positions(name)) > 1:
                raise RoughvizError(f"The id or decision must be one column, but several are named {quoted(name)}.")
        leave_out = {column and table.resolve(column): values for column, values in self.leave_out.items()}
        return replace(self, id=id_, decision=decision or None, ignore=ignore, leave_out=leave_out)


def _free(table: Table, roles: Roles) -> list[str]:
    """The leading columns that have no role and could be an id."""
    return [
        name
        for name in table.header[:_LEADING_COLUMNS]
        if name not in (roles.decision, *roles.ignore)
        and not name.startswith(roles.pool)
        and table.header.count(name) == 1
    ]


def _is_label(text: str) -> bool:
    return text not in MISSING_MARKS and not re.fullmatch(r"[{｛].*|[-+−]?[.,]?\d[\d.,]*([eE][-+]?\d+)? ?%?", text)


def repeats_like_an_id(table: Table, roles: Roles) -> bool:
    """The first column is named like an id but repeats: its rows may be one object's ratings, or separate objects."""
    first = table.header[0]
    if roles.id is not None or not table.first_named_like_id or first not in _free(table, roles):
        return False
    codes, texts = table.distinct(first)
    return any(uses > 1 for text, uses in zip(texts, np.bincount(codes).tolist(), strict=True) if text)


def guessed_id(table: Table, roles: Roles) -> str:
    """The first column, if it has a header, never repeats, and is named like an id or holds five or more labels."""
    first = table.header[0]
    if not table.has_header or len(table.header) == 1 or first not in _free(table, roles):
        return ""
    if repeats_like_an_id(table, roles):
        codes, texts = table.distinct(first)
        twice = texts[int(np.bincount(codes).argmax())]
        raise RoughvizError(
            f"The column {quoted(first)} is named like an id, but {quoted(twice)} stands in it more than once. "
            f"To pool the rows that share it, make it the id ({as_options(Roles(id=first))}); "
            f"if each row is its own object, ignore it ({as_options(Roles(ignore=(first,)))})."
        )
    if table.first_named_like_id:
        return first
    texts = table.distinct(first)[1]
    return first if len(texts) == len(table) >= _FEWEST_LABELS and all(map(_is_label, texts)) else ""


def as_options(roles: Roles) -> str:
    def option(flag: str, name: str) -> str:
        return f"--{flag} " + (name if re.fullmatch(r"[\w./-]+", name) else f'"{name}"')

    return " ".join([*([option("id", roles.id)] if roles.id else []), *(option("ignore", n) for n in roles.ignore)])


def ratings_proposal(table: Table, roles: Roles) -> tuple[str, Roles] | None:
    """Where the rows look like several ratings of each object: a sentence, and the roles that would pool them."""
    free = _free(table, roles)
    if not table.has_header or len(table.header) < 2:
        return None
    codes = {name: table.distinct(name)[0] for name in free}
    repeating = [name for name in free if 2 <= codes[name].max() + 1 <= len(table) / 1.5]
    raters = [name for name in free if BOOKKEEPING.fullmatch(name) and (name in repeating or not codes[name].any())]
    ignored_rater = any(map(BOOKKEEPING.fullmatch, roles.ignore))
    others = [name for name in repeating if name not in raters]

    def labelled(name: str) -> bool:
        return _is_label(table.texts[table.codes[0, table.header.index(name)]])

    id_ = None
    if raters or ignored_rater:
        keys = [codes[name] for name in raters]
        id_ = next((name for name in others if raters and _combinations(codes[name], *keys) == len(table)), None)
        id_ = id_ or next((name for name in others[:1] if labelled(name) or name == table.header[0]), None)
    elif len(table) >= 12:
        for first, second in combinations([name for name in others if name in table.header[:3]], 2):
            crossed = (codes[first].max() + 1) * (codes[second].max() + 1) <= 2 * len(table)
            if crossed and _combinations(codes[first], codes[second]) == len(table) and len(table.header) > 3:
                id_, rater = sorted((first, second), key=lambda name: (not labelled(name), -codes[name].max()))
                raters = [rater]
                break
    if not id_ and others[:1] == [table.header[0]] and labelled(others[0]):
        sizes = np.bincount(codes[others[0]])
        in_runs = bool(np.all(np.diff(codes[others[0]]) >= 0))
        id_ = others[0] if in_runs and len(sizes) >= 3 and sizes.min() > 1 and sizes.max() <= 2 * len(sizes) else None
    if not id_:
        return None
    twins = [name for name in table.columns if name not in (id_, roles.decision, *raters) and _twins(table, id_, name)]
    ignore = tuple(name for name in (*raters, *twins) if name not in roles.ignore)
    advice = f"Pool them by {id_}" + (f" and ignore {listing(ignore)}" if ignore else "")
    proposed = replace(roles, id=id_, ignore=(*roles.ignore, *ignore))
    return f"The rows look like ratings, several of each object. {advice} ({as_options(proposed)}).", proposed


def _combinations(*columns: Ints) -> int:
    keys, found = np.zeros(len(columns[0]), np.int64), 1
    for column in columns:
        keys, found = numbered(keys * (int(column.max()) + 1) + column)
    return found


def _twins(table: Table, first: str, second: str) -> bool:
    """The two columns stand one to one."""
    return bool(np.array_equal(table.distinct(first)[0], table.distinct(second)[0]))
