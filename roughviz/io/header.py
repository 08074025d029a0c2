"""Which of a file's first rows is the header, and what stands above and below it."""

import re
import string
from collections import Counter
from collections.abc import Sequence

from roughviz.io.values import MISSING_MARKS
from roughviz.model.errors import RoughvizError

Rows = Sequence[Sequence[str]]
ID_NAME = re.compile(r"|id|u|u/a|no\.?|#|name|objects?|编号|編號|序号|序號|论域|論域|unnamed: 0", re.IGNORECASE)
FIGURE = re.compile(r"[{｛].*|[-+−]?[.,]?\d[\d.,]*(e[-+]?\d+)? ?%?", re.IGNORECASE)
_ROLE = re.compile(
    r"(condition(al)?|decision|input|output|feature|target)s?( attributes?)?|attributes?|"
    r"(条件|决策|條件|決策)(属性|屬性)?",
    re.IGNORECASE,
)
_ANSWER = re.compile(r"yes|no|true|false|(very )?(high|low|good|poor)|medium|是|否|高|低", re.IGNORECASE)
_YEAR = re.compile(r"(19|20)\d\d")
_FOR_A_HEADER = {"name": 10, "odd": 1, "": 0, "letter": -0.5, "word": -2, "value": -5}
_MOST_ROWS_ABOVE = 12


def _filled(row: Sequence[str]) -> list[str]:
    return [cell for cell in row if cell]


def _under(column: int, row: Sequence[str], below: Rows) -> list[str]:
    """The known values in a column, apart from rows that are this one again."""
    return [
        other[column] for other in below if other != row and column < len(other) and other[column] not in MISSING_MARKS
    ]


def _stem(labels: Sequence[str]) -> str | None:
    """What labels like x1, x2, x3 share."""
    stems = {re.sub(r"\d+", "0", label) for label in labels}
    return stems.pop() if len(stems) == 1 and re.search(r"\d", labels[0]) and not FIGURE.fullmatch(labels[0]) else None


def _evidence(column: int, row: Sequence[str], below: Rows) -> str:
    """What one cell says of its row: it is a `value`, a `word` or `letter` that recurs, a `name`, or an `odd` word."""
    cell, under = row[column], _under(column, row, below)
    if not cell:
        return "name" if column == 0 and len(set(under)) == len(below) > 1 else ""
    if _YEAR.fullmatch(cell) and not any(map(_YEAR.fullmatch, under)) and sum(map(bool, map(_YEAR.fullmatch, row))) > 1:
        return "name"
    if cell in MISSING_MARKS or FIGURE.fullmatch(cell) or (under and _stem([cell, *under])):
        return "value"
    if _ANSWER.fullmatch(cell) and any(_ANSWER.fullmatch(word) for other in under for word in other.split()):
        return "value"
    if cell in under:
        return "word" if len(cell) > 1 or not cell.isascii() else "letter"
    if under and sum(bool(FIGURE.fullmatch(other)) for other in under) > 0.8 * len(under):
        return "name"
    if column == 0 and (ID_NAME.fullmatch(cell) or (len(under) > 1 and _stem(under))):
        return "name"
    return "odd" if len(under) >= 2 * len(set(under)) > 0 else ""


def _all_evidence(row: Sequence[str], below: Rows) -> list[str]:
    return [_evidence(column, row, below) for column in range(len(row))]


def looks_like_header(row: Sequence[str], below: Rows) -> bool:
    evidence = _all_evidence(row, below)
    rest = "".join(row[1:]).lower()
    in_a_run = len(row) > 3 and (
        string.ascii_lowercase.startswith(rest) or rest == "".join(map(str, range(1, len(row))))
    )
    if evidence[0] == "name" or (in_a_run and evidence[0] in ("", "odd")):
        return True
    return sum(_FOR_A_HEADER[kind] for kind in evidence) >= 0


def looks_like_units(row: Sequence[str], below: Rows) -> bool:
    """A row of words, each above a column of numbers: units, or the questions of a survey."""
    evidence = [kind for cell, kind in zip(row, _all_evidence(row, below), strict=True) if cell]
    return len(below) > 1 and len(row) > 1 and set(evidence) == {"name"}


def rows_above(rows: Rows, header: bool | None) -> int:
    """How many rows stand above the table: titles, remarks, a row of roles."""
    body = rows[len(rows) // 2 :]
    width = Counter(len(_filled(row)) for row in body).most_common(1)[0][0]
    left_edge = min(row.index(_filled(row)[0]) for row in body)
    above = 0
    for position, row in enumerate(rows[: min(_MOST_ROWS_ABOVE, len(rows) - 1)]):
        filled, following = _filled(row), rows[position + 1]
        at_left, widest = row.index(filled[0]) <= left_edge, max(width, len(_filled(following)))
        if len(filled) == 1 < widest and (at_left or widest > 2) and not FIGURE.fullmatch(filled[0]):
            above += above == position
            continue
        remark = filled[0].startswith("#") and filled[0] != "#"
        short = at_left and len(filled) < widest and len(filled) <= max(2, widest // 2)
        if header is not False and _stands_above(row, following, rows[position + 2 :], remark or short):
            above = position + 1
        elif not (remark or short):
            break
    return above


def _stands_above(row: Sequence[str], following: Sequence[str], below: Rows, remark: bool) -> bool:
    """Whether the row after this one is the true header."""
    evidence, names = _all_evidence(following, below), _filled(following)
    spans = len(set(_filled(row))) < len(_filled(row)) or any(
        name and not cell for cell, name in zip(row[1:], following[1:], strict=False)
    )
    if not below or "value" in evidence or "word" in evidence:
        return False
    if _filled(row[1:]) and all(map(_ROLE.fullmatch, _filled(row[1:]))) and (spans or not following[0]):
        return True
    named = 2 * (evidence.count("name") + evidence.count("odd")) >= len(names) and "letter" not in evidence
    # Two words among numbers can be marks for a missing value. Three different ones are names.
    many_names = len(set(names)) == len(following) and evidence.count("name") > max(2, len(names) / 2)
    if not named or not (remark or (spans and (evidence[0] == "name" or many_names))):
        return False
    if len(set(names)) < len(names) and spans and not remark:
        raise RoughvizError(
            "This table has two header rows, and either could name the attributes. Keep one row, with the "
            "attribute's name above each of its columns."
        )
    return True
