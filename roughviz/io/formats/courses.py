"""The formats of the rough-set programs that courses use. Each is a header in front of plain rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from roughviz.io.formats.delimited import lines_of
from roughviz.io.grid import Declared, Grid, GridBuilder
from roughviz.io.plan import Aside
from roughviz.model.errors import RoughvizError
from roughviz.model.language import later

NumberedRows = Iterator[tuple[int, list[str]]]
_TOKEN = re.compile(r""""([^"]*)"|'([^']*)'|(\{[^}]*\}|[^\s,]+)|(?<=,)\s*(?=,)""")
_FLAGS = re.MULTILINE | re.DOTALL | re.IGNORECASE
_LERS = re.compile(
    r"(?:\s*![^\n]*\n)*\s*(?:<(?P<roles>[adx\s]+)>)?"
    r"(?:\s*![^\n]*\n)*\s*\[(?P<names>[^][,]+)\][ \t]*(?:![^\n]*)?\n(?!\s*\[)",
    _FLAGS,
)
_RSES = re.compile(r"\s*TABLE\b[^\n]*\s+ATTRIBUTES\s+\d+(?P<names>.*?)^\s*OBJECTS\s+\d+", _FLAGS)
_ISF = re.compile(r"[^*]{0,2000}\*\*ATTRIBUTES(?P<names>.*?)^\s*(?:\*\*PREF.*?)?\*\*EXAMPLES", _FLAGS)
_RSESLIB = re.compile(r"(?:\s*#[^\n]*\n)*\s*\\beginheader(?P<names>.*?)\\endheader", _FLAGS)
_ORANGE_TYPE = re.compile(r"|d|c|s|t|discrete|continuous|string|text|time|basket|\S+( \S+)+")
_ORANGE_FLAGS = re.compile(r"((class|meta|ignore|weight|c|m|i|w|\S+=\S*) ?)*")


def course_grid(text: str, most_rows: float) -> Grid | None:
    for pattern, read_header in ((_LERS, _lers), (_RSES, _rses), (_ISF, _isf), (_RSESLIB, _rseslib)):
        if (head := pattern.match(text)) and (found := read_header(head)):
            title, names, declared, comment = found
            line = text.count("\n", 0, head.end()) + 1
            rows = _rows(text[head.end() :].partition("**END")[0], line, comment)
            header = (text.count("\n", 0, head.start("names")) + 1, names)
            grid = GridBuilder().add_rows(chain([header], _unwrapped(rows, len(names))), most_rows).grid(" ")
            return replace(grid, declared=declared).noting(
                later("The file is in the format of {program}.", program=title)
            )
    return None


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


Header = tuple[str, list[str], Declared, str]
"""The format's name, the columns' names, what else is declared, and the sign that starts a comment."""


def _declared(names: list[str], decisions: list[str], ignore: Iterable[str], marks: Iterable[str]) -> Declared:
    if not names:
        raise RoughvizError(later("The header of this file declares no attribute."))
    decision = next(iter(decisions), None)
    return Declared(True, decision=decision, ignore=(*ignore, *decisions[1:]), marks=frozenset(["", *marks]))


def _lers(head: re.Match[str]) -> Header | None:
    names = head["names"].split()
    roles = (head["roles"] or "").lower().split()
    if len(names) < 2 or not all(re.search(r"[^\W\d]", name) for name in names):
        return None
    role_of = dict(zip(names, roles, strict=True)) if len(roles) == len(names) else {}
    decisions = [name for name in names if role_of.get(name) == "d"] or names[-1:]
    declared = _declared(names, decisions, (name for name in names if role_of.get(name) == "x"), "?*-")
    return "LERS", names, replace(declared, is_lers=True), "!"


def _rses(head: re.Match[str]) -> Header:
    names = [tokens[0] for _, tokens in _rows(head["names"], 1, "")]
    return "RSES", names, _declared(names, names[-1:], (), ("?", "MISSING", "NULL")), ""


def _isf(head: re.Match[str]) -> Header:
    found = re.findall(r"(?m)^\s*([-+])\s*(.+?)\s*:(.*)", head["names"])
    names = [name for _, name, _ in found]
    kinds = {name: re.sub(r"\[.*\]", "", kind) for _, name, kind in found}
    decisions = re.findall(r"(?im)^\s*decision\s*:\s*(.+?)\s*$", head["names"])
    if not decisions:
        decisions = [name for name in names if "decision" in kinds[name]]
    unused = (name for sign, name, _ in found if sign == "-" or "description" in kinds[name])
    return "ISF", names, _declared(names, decisions, unused, "?"), ""


def _rseslib(head: re.Match[str]) -> Header:
    lines = [tokens for _, tokens in _rows(head["names"], 1, "#")]
    marks = [mark for keyword, *given in lines if keyword == "missing_value" for mark in given]
    kinds = {name: set(kind) for name, *kind in lines if name != "missing_value"}
    decisions = [name for name in kinds if "decision" in kinds[name]]
    unused = [name for name in kinds if kinds[name] & {"skip", "text"}]
    declared = _declared(list(kinds), decisions, unused, marks or ("?", "MISSING", "NULL"))
    nominal = frozenset(name for name in kinds if "nominal" in kinds[name])
    return "Rseslib", list(kinds), replace(declared, nominal=nominal), "#"


def with_orange_header(grid: Grid) -> Grid:
    """Orange's header is three lines of the table itself: names, types and roles. The third may be empty."""
    if len(grid) < 3 or grid.lines[:2].tolist() != [1, 2]:
        return grid
    names = grid.texts(0)
    types = grid.texts(1)
    flags = grid.texts(2) if grid.lines[2] == 3 else []
    if not (all(map(_ORANGE_TYPE.fullmatch, types)) and all(map(_ORANGE_FLAGS.fullmatch, flags))):
        return grid
    # Single letters alone could be data.
    spelled_out = {"discrete", "continuous", "class", "meta", "ignore"} & {*types, *flags}
    if not spelled_out and not (grid.separator == "\t" and {"d", "c"} >= set(types) and not all(flags or [""])):
        return grid
    flags_of = {name: set(given.split()) for name, given in zip(names, flags, strict=False)}
    decisions = [name for name in flags_of if flags_of[name] & {"class", "c"}]
    unused = [name for name in flags_of if flags_of[name] & {"meta", "m", "ignore", "i"}]
    for name in flags_of:
        if flags_of[name] & {"weight", "w"}:
            raise RoughvizError(later("{name} holds weights, and weights cannot be read.", name=name))
    aside = {1: Aside.ORANGE_TYPES}
    if flags:
        aside[2] = Aside.ORANGE_ROLES
    type_of = dict(zip(names, types, strict=False))
    nominal = frozenset(name for name, kind in type_of.items() if kind in ("d", "discrete") or " " in kind)
    declared = _declared(names, decisions, unused, ("?", "~", ".", "nan", "NA"))
    declared = replace(declared, aside=aside, nominal=nominal)
    return replace(grid, declared=declared).noting(later("The file is in the format of {program}.", program="Orange"))
