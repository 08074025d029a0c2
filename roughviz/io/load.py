"""The one way in, for the app, notebooks and the command line."""

import math
import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, TypeAlias

import pandas as pd

from roughviz.io.draft import Draft, File
from roughviz.io.files import read_bytes
from roughviz.io.workbook import as_text
from roughviz.model import limits
from roughviz.model.errors import RoughvizError
from roughviz.model.proposals import with_bins
from roughviz.model.system import System

Source: TypeAlias = str | os.PathLike[str] | IO[str] | IO[bytes] | pd.DataFrame | System
OneOrMore: TypeAlias = str | float | Iterable[str | float]


def load(
    source: Source,
    *,
    id: str | None = None,
    decision: str | None = None,
    ignore: OneOrMore = (),
    pool: OneOrMore = (),
    header: bool | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    missing: OneOrMore | None = None,
    bins: str | Iterable[str | int] | None = None,
    leave_out: Mapping[str, OneOrMore] | None = None,
    quiet: bool = False,
) -> System:
    """Read a table or a system file from a path, an open file or a DataFrame.

    >>> ratings = pd.DataFrame({"wine": ["A", "A", "B", "B"], "taste": [6, 7, 7, 7]})
    >>> load(ratings, id="wine", quiet=True).table().taste.tolist()
    ['{6, 7}', '{7, 7}']

    Rows that share an `id` are pooled, and so are columns whose names start with a `pool`. `missing` names the marks
    of a missing value, `bins` gives numeric attributes equal-width scales ("8,4,2" or "raw,4,2"), and `leave_out`
    drops rows by value ({"judge": "J3"}). What was read is kept in the system's `notes`, and goes to standard error
    unless `quiet`.
    """
    options = {"header": header, "sheet": sheet, "encoding": encoding, "missing": missing, "leave_out": leave_out}
    draft = draft_of(source, id=id, decision=decision, ignore=ignore, pool=pool, bins=bins, **options)
    system = replace(
        draft.system, notes=(f"Read {draft.system.summary}.", *draft.notes, *(h.text for h in draft.hints))
    )
    if not quiet:
        print(*system.notes, sep="\n", file=sys.stderr)
    return system


def draft_of(source: Source, **options: Any) -> Draft:
    """What `load` reads, with what it was made from. The options are those of `load`."""
    given = {name: value for name, value in options.items() if value is not None}
    most_rows = math.inf if "id" in given or "leave_out" in given else limits.CLASSICAL_OBJECTS + 100
    draft = _draft(source, File("", b"", given.get("header"), given.get("sheet"), given.get("encoding"), most_rows))
    told: dict[str, Any] = {name: str(given[name]) for name in ("id", "decision") if name in given}
    told |= {name: _texts(given[name]) for name in ("ignore", "pool", "missing") if name in given}
    leave_out = {column: _texts(values) for column, values in given.get("leave_out", {}).items()}
    roles = replace(draft.roles, leave_out=leave_out, **told)
    if "decision" not in given and roles.decision in roles.ignore:
        roles = replace(roles, decision=None)
    draft = replace(draft, roles=roles)
    return draft.with_ladders_of(with_bins(draft.system, given["bins"])) if "bins" in given else draft


def _texts(values: OneOrMore) -> tuple[str, ...]:
    return tuple(map(as_text, values if isinstance(values, Iterable) and not isinstance(values, str) else [values]))


def _draft(source: Source, how: File) -> Draft:
    if isinstance(source, System):
        return Draft.of_system(replace(source, notes=()))
    if isinstance(source, pd.DataFrame):
        return Draft.of_frame(source)
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        return Draft.of_file(replace(how, name=path.name, data=read_bytes(path)))
    if not hasattr(source, "read"):
        raise RoughvizError(f"A source must be a path, an open file or a DataFrame, not {type(source).__name__}.")
    try:
        content = source.read(limits.FILE_BYTES + 1)
        if isinstance(content, str):
            content, how = content.encode(), replace(how, encoding="utf-8")
    except (OSError, ValueError) as error:
        raise RoughvizError(f"Cannot read the open file: {error}. Give its path, or open it in binary mode.") from None
    return Draft.of_file(replace(how, name=Path(str(getattr(source, "name", ""))).name, data=content))
