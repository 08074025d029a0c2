"""Which of a file's first rows is the header, and what stands above it."""

import re
from collections import Counter
from collections.abc import Sequence

from roughviz.io.values import MISSING_MARKS
from roughviz.model.errors import RoughvizError

Rows = Sequence[Sequence[str]]
ID_NAME = re.compile(r"|id|u|u/a|no\.?|#|name|objects?|编号|編號|序号|序號|unnamed: 0", re.IGNORECASE)
_ROLE = re.compile(r"condition|decision|attribute|条件|决策|條件|決策", re.IGNORECASE)
_FIGURE = re.compile(r"[{｛].*|[-+−]?[.,]?\d[\d.,]*(e[-+]?\d+)? ?%?", re.IGNORECASE)
_YEAR = re.compile(r"(19|20)\d\d")
_MOST_ROWS_ABOVE = 12


def _votes(row: Sequence[str], below: Rows) -> Counter[str]:
    """How many columns speak for the row being `data`, a `name` above numbers, or an `odd` one among repeats."""
    votes, below = Counter[str](), [other for other in below if other != row]
    for column, cell in enumerate(row):
        under = [other[column] for other in below if column < len(other) and other[column] not in MISSING_MARKS]
        figures = bool(under) and sum(bool(_FIGURE.fullmatch(other)) for other in under) > 0.8 * len(under)
        if not cell:
            votes["name"] += column == 0 and len(set(under)) == len(below) > 1
        elif (
            _YEAR.fullmatch(cell)
            and not any(map(_YEAR.fullmatch, under))
            and sum(map(bool, map(_YEAR.fullmatch, row))) > 1
        ):
            votes["name"] += 1
        elif cell in MISSING_MARKS or _FIGURE.fullmatch(cell):
            votes["data"] += 1
        elif cell in under:
            votes["data"] += 1
            votes["repeated word"] += 1
        elif figures or (column == 0 and ID_NAME.fullmatch(cell)):
            votes["name"] += 1
        elif len(under) >= 2 * len(set(under)) > 0:
            votes["odd"] += 1
    return votes


def looks_like_header(row: Sequence[str], below: Rows) -> bool:
    votes = _votes(row, below)
    return votes["name"] > votes["repeated word"] or votes["data"] <= 2 * (votes["odd"] + votes["name"])


def _surely_header(row: Sequence[str], below: Rows) -> bool:
    votes = _votes(row, below)
    return not votes["data"] and 2 * (votes["name"] + votes["odd"]) >= len(_filled(row))


def looks_like_units(row: Sequence[str], below: Rows) -> bool:
    """A row that names no object, and has a word above each of some columns of numbers."""
    return len(below) > 1 and not row[0] and _votes(["?", *row[1:]], below)["name"] == len(_filled(row))


def _filled(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell]


def rows_above(rows: Rows, header: bool | None) -> int:
    """How many rows stand above the table: titles, remarks, a row of roles."""
    width = Counter(len(_filled(row)) for row in rows[len(rows) // 2 :]).most_common(1)[0][0]
    left_edge = min(row.index(_filled(row)[0]) for row in rows[len(rows) // 2 :])
    above = 0
    for position, row in enumerate(rows[: min(_MOST_ROWS_ABOVE, len(rows) - 1)]):
        filled, following = _filled(row), rows[position + 1]
        alone = len(filled) == 1 < len(_filled(following)) or len(filled) == 1 < width
        if alone and row.index(filled[0]) <= left_edge and not _FIGURE.fullmatch(filled[0]):
            above += above == position
            continue
        remark = filled[0].startswith("#") and filled[0] != "#"
        short = len(filled) < len(_filled(following)) and len(filled) <= max(2, len(_filled(following)) // 2)
        roles = len(set(filled)) < len(filled) or sum(bool(_ROLE.search(cell)) for cell in filled) > 1
        spans = any(not cell and under for cell, under in zip(row[1:], following[1:], strict=False))
        if (
            header is not False
            and (remark or short or roles or spans)
            and _surely_header(following, rows[position + 2 :])
        ):
            names = _filled(following)
            if len(set(names)) < len(names) and not any(map(_ROLE.search, filled)):
                raise RoughvizError(
                    "This table has two header rows, and either could name the attributes. Keep one row, with the "
                    "attribute's name above each of its columns."
                )
            above = position + 1
        elif not (remark or len(filled) <= max(2, width // 2) < width):
            break
    return above
