"""The paper's notation for a cell: {6, 7, 7, 8}, {2/b, 1/m}, 7, and * for an empty one."""

import json
import math
import re
from collections import Counter

from roughviz.core.model import limits
from roughviz.core.model.cells import Cells, Multiset, Value
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later
from roughviz.text.words import braces

EMPTY = "*"
CURRENCIES = "$€£¥₹₩₽"
QUOTED = r'"(?:[^"\\]|\\.)*"'
_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?")
_SHORT_NUMBER = r"-?[0-9]{1,15}(?:\.[0-9]{1,20})?"
_PLAIN_NUMBERS = re.compile(rf"\{{{_SHORT_NUMBER}(?:, {_SHORT_NUMBER})*\}}")
_PLAIN_WORD = re.compile(r"[^\W\d](?:[\w .+-]*\w)?")
_COUNTED = re.compile(r"([+-]?[\d.]+)\s*[/／]\s*(.*)", re.DOTALL)
_WHOLE = rf"{QUOTED}|(?<![^\s,;{{/])'[^']*'(?![^\s,;}}])|[\[(][^][(),;]+[,;][^][(),;]+[])]"
"""Quoted words and intervals, in which a comma separates nothing."""
_ITEMS = {marks: re.compile(rf"(?:{_WHOLE}|[^{marks}])+") for marks in (",，、", ";；")}
_MOST_LISTED = 8


def as_number(text: str) -> int | float | None:
    """The number that a text spells, whole numbers as int, or None.

    >>> as_number("7.0"), as_number("0.30"), as_number("inf")
    (7, 0.3, None)
    """
    if len(text) > 40 or not _NUMBER.fullmatch(text):
        return None
    if text.lstrip("+-").isdigit():
        return int(text)
    value = float(text)
    return tidy(value) if math.isfinite(value) else None


def tidy(value: float) -> int | float:
    return int(value) if value == int(value) and abs(value) < 2**53 else value


def split_cell(text: str, most: int = limits.MULTIPLICITY) -> list[tuple[str, int]]:
    """The items of a cell with their counts, still as text. Text outside braces is one item.

    >>> split_cell("{2/b, 0/m, w}")
    [('b', 2), ('w', 1)]
    """
    opens = text.startswith(("{", "｛"))
    closes = text.endswith(("}", "｝"))
    if not opens and (not closes or "{" in text or "｛" in text):
        return [(text, 1)]
    if not closes:
        raise RoughvizError(later("Its closing brace is missing."))
    if not opens:
        raise RoughvizError(later("Its opening brace is missing."))
    inside = text[1:-1].strip()
    bare = re.sub(_WHOLE, "q", inside)
    if re.search("[{}｛｝]", bare):
        raise RoughvizError(later("Braces cannot stand inside braces."))
    if re.search(r"(^|[,，;；])\s*[,，;；]", bare):
        raise RoughvizError(later("A value is missing between its commas."))
    items = [item.strip() for item in _ITEMS[";；" if re.search("[;；]", bare) else ",，、"].findall(inside)]
    if len(items) == 1 and all(re.fullmatch(r"[-+\d.][-+\d.eE]*(%|/\S+)?|nan", part) for part in inside.split()):
        items = inside.split()
    counted = [_COUNTED.fullmatch(item) for item in items]
    pairs = [_counted(match, most) if match else (item, 1) for item, match in zip(items, counted, strict=True)]
    for item, match in zip(items, counted, strict=True):
        if any(counted) and not match and "/" in re.sub(QUOTED, "", item) and item.upper() != "N/A":
            raise RoughvizError(later("A count must be a whole number, as in {{2/b, 1/m}}."))
    return [(item, times) for item, times in pairs if times]


def _counted(match: re.Match[str], most: int) -> tuple[str, int]:
    times, item = match.groups()
    if not times.isdecimal() or not item:
        raise RoughvizError(later("A count must be a whole number followed by its value, as in {{2/b, 1/m}}."))
    if len(times) > 20 or int(times) > most:
        raise RoughvizError(later("A count can be at most {most:,}.", most=most))
    return item, int(times)


def unquoted(item: str) -> str | None:
    """The text of an item in double quotes, which is a word whatever it looks like."""
    if not re.fullmatch(QUOTED, item):
        return None
    try:
        return str(json.loads(item))
    except json.JSONDecodeError:
        return item[1:-1]


def read_cell(text: str) -> Multiset:
    """The inverse of `write_cell`, with none of the guessing that reading a table needs."""
    cell: Counter[Value] = Counter()
    if _PLAIN_NUMBERS.fullmatch(text):  # the usual cell of readings needs none of the checks below
        cell.update(tidy(float(item)) for item in text[1:-1].split(", "))
    elif text != EMPTY:
        items = [(text, 1)] if text.startswith('"') else split_cell(text, limits.RATINGS)
        for item, times in items:
            cell[_read_value(item)] += times
    return cell


def _read_value(item: str) -> Value:
    word = unquoted(item)
    if word is not None:
        return word
    number = as_number(item)
    return item if number is None else number


def write_value(value: Value) -> str:
    if isinstance(value, str) and (value in ("NA", "NaN", "nan") or not _PLAIN_WORD.fullmatch(value)):
        return json.dumps(value, ensure_ascii=False)
    return str(value)


def _joined(items: list[tuple[str, int]], numeric: bool) -> str:
    size = sum(times for _, times in items)
    if size <= 1:
        return items[0][0] if items else EMPTY
    if size == len(items) or (numeric and size <= _MOST_LISTED):
        return braces(item for item, times in items for _ in range(times))
    return braces(f"{times}/{item}" for item, times in items)


def write_cell(cell: Multiset) -> str:
    """A cell as it is saved: words that could be misread are quoted.

    >>> write_cell({6: 1, 7: 2}), write_cell({"b": 2, "a,z": 1})
    ('{6, 7, 7}', '{2/b, 1/"a,z"}')
    """
    items = [(write_value(value), times) for value, times in cell.items()]
    return _joined(items, not any(isinstance(value, str) for value in cell))


def show_cell(cells: Cells, position: int, unit: str = "", quoted: bool = False) -> str:
    """A cell for reading: every value as it was typed. With `quoted`, only plain words and intervals stay bare."""

    def shown(value: Value) -> str:
        is_interval = isinstance(value, str) and re.fullmatch(r"\[[-+\de.]+, [-+\de.]+\)|[<≥][-+\de.]+", value)
        text = write_value(value) if quoted and not is_interval else str(value)
        return unit + text if unit in CURRENCIES else text + unit

    return _joined([(shown(value), times) for value, times in cells[position].items()], cells.numeric)
