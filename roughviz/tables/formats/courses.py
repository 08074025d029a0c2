"""The formats of the rough-set programs that courses use. Each is a header in front of plain rows."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from roughviz.tables.formats.delimited import lines_of
from roughviz.tables.grid import Declared, Grid, GridBuilder, cleaned
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later

NumberedRows = Iterator[tuple[int, list[str]]]
Objects = Callable[[NumberedRows, int], NumberedRows]
_TOKEN = re.compile(r""""([^"]*)"|'([^']*)'|(\{[^}]*\}|[^\s,]+)|(?<=,)\s*(?=,)""")
_FLAGS = re.MULTILINE | re.DOTALL | re.IGNORECASE
_LERS_START = re.compile(r"(?:\s*![^\n]*\n)*\s*[<[]")
_LERS = re.compile(r"\s*(?:<(?P<roles>[adx\s]+)>)?\s*\[(?P<names>[^][,]+)\](?!\s*\[)", _FLAGS)
_RSES = re.compile(r"\s*TABLE\b[^\n]*\s+ATTRIBUTES\s+\d+(?P<names>.*?)^\s*OBJECTS\s+\d+", _FLAGS)
_ISF = re.compile(r"[^*]{0,2000}\*\*ATTRIBUTES(?P<names>.*?)^\s*(?P<preferences>\*\*PREF.*?)?\*\*EXAMPLES", _FLAGS)
_RSESLIB = re.compile(
    r"(?:\s*#[^\n]*\n)*\s*\\(?P<begin>b\w*)(?P<names>.*?)^[ \t]*\\(?P<end>e\w*)",
    _FLAGS,
)
_RSESLIB_KEYWORDS = ("conditional", "decision", "text", "numeric", "nominal", "skip")


class Header(NamedTuple):
    program: str
    names: list[str]
    declared: Declared
    comment: str = ""
    """The sign that starts one."""


def course_grid(text: str, most_rows: float) -> Grid | None:
    if grid := _lers_grid(text, most_rows):
        return grid
    for pattern, read_header in ((_RSES, _rses), (_ISF, _isf), (_RSESLIB, _rseslib)):
        if (head := pattern.match(text)) and (header := read_header(head)):
            return _grid(head, header, _unwrapped, most_rows)
    return None


def _grid(head: re.Match[str], header: Header, objects_in: Objects, most_rows: float) -> Grid:
    text = head.string
    first_line = text.count("\n", 0, head.end()) + 1
    rows = _rows(text[head.end() :].partition("**END")[0], first_line, header.comment)
    names = (text.count("\n", 0, head.start("names")) + 1, header.names)
    grid = GridBuilder().add_rows(chain([names], objects_in(rows, len(header.names))), most_rows).grid(" ")
    note = later("The file is in the format of {program}.", program=header.program)
    return replace(grid, declared=header.declared).noting(note)


def _lers_grid(text: str, most_rows: float) -> Grid | None:
    """A line end is only white space, and ! starts a comment anywhere."""
    head = _LERS.match(re.sub(r"![^\n]*", "", text)) if _LERS_START.match(text) else None
    header = head and _lers(head)
    if not head or not header:
        return None
    starts_inside = list[int]()
    grid = _grid(head, header, partial(_in_one_stream, starts_inside=starts_inside), most_rows)
    if len(grid.texts(len(grid) - 1)) < len(header.names):  # the lines show best where a value was lost
        return _grid(head, header, _unwrapped, most_rows)
    if not starts_inside:
        return grid
    lines = grid.line_list(sorted(set(starts_inside)))
    return grid.noting(later("An object starts after other values on {lines}, as LERS allows.", lines=lines))


def _in_one_stream(rows: NumberedRows, width: int, starts_inside: list[int]) -> NumberedRows:
    """Every `width` values are an object. `starts_inside` gets the lines on which one does not come first."""
    values = ((line, place, token) for line, tokens in rows for place, token in enumerate(tokens))
    for line, place, first in values:
        if place:
            starts_inside.append(line)
        yield line, [first, *(token for _, _, token in islice(values, width - 1))]


def _rows(body: str, first_line: int, comment: str) -> NumberedRows:
    """Commas or white space separate the values, and a comment runs to the end of its line."""
    for number, line in enumerate(lines_of(body), first_line):
        if tokens := ["".join(groups) for groups in _TOKEN.findall(line.partition(comment)[0] if comment else line)]:
            yield number, tokens


def _unwrapped(rows: NumberedRows, width: int) -> NumberedRows:
    """An object may run over several lines, as long as it ends with one of them."""
    waiting: list[tuple[int, list[str]]] = []
    for row in rows:
        if sum(len(tokens) for _, tokens in (*waiting, row)) > width:
            yield from waiting
            waiting = []
        waiting.append(row)
        if len(joined := [token for _, tokens in waiting for token in tokens]) == width:
            yield waiting[0][0], joined
            waiting = []
    yield from waiting


def declaration(names: list[str], decisions: list[str], ignore: Iterable[str], marks: Iterable[str]) -> Declared:
    if not names:
        raise RoughvizError(later("The header of this file declares no attribute."))
    decision = next(iter(decisions), None)
    return Declared(True, decision=decision, ignore=(*ignore, *decisions[1:]), marks=frozenset(["", *marks]))


def _lers(head: re.Match[str]) -> Header | None:
    names = head["names"].split()
    roles = (head["roles"] or "").lower().split()
    if len(names) < 2 or not all(re.search(r"[^\W\d]", name) for name in names):
        return None
    # Without these signs, it is more likely a table whose first header is [unit price].
    ends_its_line = re.compile(r"[ \t]*\n").match(head.string, head.end())
    if not (roles or ends_its_line or head["names"][0].isspace()):
        return None
    role_of = dict(zip(names, roles, strict=True)) if len(roles) == len(names) else {}
    decisions = [name for name in names if role_of.get(name) == "d"] or names[-1:]
    declared = declaration(names, decisions, (name for name in names if role_of.get(name) == "x"), "?*-")
    return Header("LERS", names, replace(declared, is_lers=True))


def _rses(head: re.Match[str]) -> Header:
    names = [tokens[0] for _, tokens in _rows(head["names"], 1, "")]
    return Header("RSES", names, declaration(names, names[-1:], (), ("?", "MISSING", "NULL")))


def _isf(head: re.Match[str]) -> Header:
    found = re.findall(r"(?m)^\s*([-+])\s*(.+?)\s*:(.*)", head["names"])
    names = [name for _, name, _ in found]
    kinds = {name: re.sub(r"\[.*\]", "", kind) for _, name, kind in found}
    decisions = re.findall(r"(?im)^\s*decision\s*:\s*(.+?)\s*$", head["names"])
    if not decisions:
        decisions = [name for name in names if "decision" in kinds[name]]
    unused = (name for sign, name, _ in found if sign == "-" or "description" in kinds[name])
    preferred = re.findall(r"(?im)^\s*(.+?)\s*:\s*(?:gain|cost)\b", head["preferences"] or "")
    orders = {}
    for _, name, kind in found:
        # Gain and cost both make the labels an order. They differ in which end is the better one.
        if name in preferred and (labels := re.search(r"\[(.*)\]", kind)):
            orders[cleaned(name)] = tuple(cleaned(label) for _, row in _rows(labels[1], 1, "") for label in row)
    costs = frozenset(map(cleaned, re.findall(r"(?im)^\s*(.+?)\s*:\s*cost\b", head["preferences"] or "")))
    declared = replace(declaration(names, decisions, unused, "?"), orders=orders, lower_is_better=costs)
    return Header("ISF", names, declared)


def _rseslib(head: re.Match[str]) -> Header | None:
    if not ("beginheader".startswith(head["begin"].lower()) and "endheader".startswith(head["end"].lower())):
        return None
    marks = list[str]()
    kinds = dict[str, set[str]]()
    for _, (name, *words) in _rows(re.sub(r"\{.*\}", "", head["names"]), 1, "#"):
        if name.lower() == "missing_value":
            marks += words
        else:
            kinds[name] = set(map(_rseslib_keyword, words))
    decisions = [name for name in kinds if "decision" in kinds[name]]
    unused = [name for name in kinds if kinds[name] & {"skip", "text"}]
    declared = declaration(list(kinds), decisions, unused, marks or ("?", "MISSING", "NULL"))
    nominal = frozenset(name for name in kinds if "nominal" in kinds[name])
    return Header("Rseslib", list(kinds), replace(declared, nominal=nominal), "#")


def _rseslib_keyword(word: str) -> str:
    """Any start of a keyword stands for it, in any case, unless it also starts another."""
    meant = [keyword for keyword in _RSESLIB_KEYWORDS if keyword.startswith(word.lower())]
    return meant[0] if len(meant) == 1 else word
