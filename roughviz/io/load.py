"""The one way in, for the app, notebooks and the command line."""

import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, Protocol, TypeAlias, cast

import pandas as pd

from roughviz.io.draft import Draft
from roughviz.io.files import read_bytes, read_stream
from roughviz.io.formats.file import File
from roughviz.io.formats.frame import frame_grid, typed
from roughviz.io.options import CONSENSUS, DECIMAL_MARKS, NAMING_ONE, NAMING_SEVERAL, Options, line_range
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.own_similarity import Function
from roughviz.model.proposals import with_bins
from roughviz.model.system import System
from roughviz.model.words import listing


class Frame(Protocol):
    """Such as a table of polars or Arrow."""

    def to_pandas(self) -> Any: ...


Loadable: TypeAlias = str | os.PathLike[str] | IO[str] | IO[bytes] | pd.DataFrame | Frame | System
OneOrMore: TypeAlias = str | float | Iterable[str | float]
Lines: TypeAlias = int | str | Iterable[int | str]


def load(
    source: Loadable,
    *,
    id: str | None = None,
    fill_down: bool = False,
    decision: str | None = None,
    consensus: str | None = None,
    ignore: OneOrMore = (),
    use: OneOrMore = (),
    pool: OneOrMore = (),
    counts: OneOrMore = (),
    attribute: str | None = None,
    value: str | None = None,
    rater_rows: bool = False,
    object_first: bool = False,
    multi: OneOrMore = (),
    text: OneOrMore = (),
    numbers: OneOrMore = (),
    decimal: str | None = None,
    missing: OneOrMore | None = None,
    header: bool | None = None,
    header_line: int | None = None,
    set_aside: Lines = (),
    bring_back: Lines = (),
    leave_out: Mapping[str, OneOrMore] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    bins: str | Iterable[str | int] | None = None,
    similarity: str | Function | None = None,
    quiet: bool = False,
) -> System:
    """Read a table or a system file from a path, an open file, a DataFrame or anything that has `to_pandas`.

    >>> ratings = pd.DataFrame({"wine": ["A", "A", "B", "B"], "taste": [6, 7, 7, 7]})
    >>> load(ratings, id="wine", quiet=True).table().taste.tolist()
    ['{6, 7}', '{7, 7}']

    Roles: rows that share an `id` are pooled, and with `fill_down` a blank id is the one above it. Where an object's
    ratings of the `decision` differ, `consensus` takes their "median" or "majority". `ignore` leaves columns out, and
    `use` makes them attributes whatever was guessed.

    Layouts: `pool` and `counts` take the columns whose names start so, as ratings or as counts of each value.
    `attribute` and `value` are the columns of a long table. With `rater_rows`, a row is a rater and a header is like
    sweet_A, or with `object_first` like A_sweet.

    Types: `multi` columns hold several choices in a cell, `text` columns are taken as written, and `numbers` columns
    are numbers despite leading zeros. `decimal` is "." or ",". `missing` names the marks of a missing value.

    Rows: `header` says whether there is one, and `header_line` where. `set_aside` and `bring_back` take lines, such as
    7 or "7-11". `leave_out` drops rows by value, as in {"judge": "J3"}.

    `bins` gives numeric attributes equal-width scales, as in "8,4,2" or "raw,4,2". `similarity` is as in
    `System.with_similarity`. What was read is in the system's `notes`, and goes to standard error unless `quiet`.
    """
    given = dict(locals())
    draft = draft_of(given.pop("source"), **{name: given[name] for name in given if name != "quiet"})
    system, notes = draft.system, [*map(str, draft.remarks), *map(str, draft.proposals)]
    if bins is not None and (words := [a.name for a in system.attributes if not a.raw.numeric]):
        notes.append(f"These attributes hold words, so they are not put in bins: {listing(words, 30)}.")
    system = replace(system, notes=(f"Read {system.summary}.", *notes))
    if not quiet:
        print(*system.notes, sep="\n", file=sys.stderr)
    return system


def draft_of(
    source: Loadable,
    bins: str | Iterable[str | int] | None = None,
    similarity: str | Function | None = None,
    **given: Any,
) -> Draft:
    """What `load` reads, with what it was made from. The options are those of `load`."""
    draft = _draft(source, _options({name: value for name, value in given.items() if value is not None}))
    draft = draft if similarity is None else draft.amended(similarity=similarity)
    return draft if bins is None else draft.with_ladders_of(with_bins(draft.system, bins))


def _several(values: Any) -> list[Any]:
    return list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]


def _texts(values: OneOrMore) -> tuple[str, ...]:
    return tuple(value if isinstance(value, str) else str(typed(value)) for value in _several(values))


def _options(given: dict[str, Any]) -> Options:
    if not isinstance(given.get("header", True), bool):
        raise RoughvizError(f"header must be True, False or None, not {given['header']!r}.")
    for name, known in (("consensus", CONSENSUS), ("decimal", DECIMAL_MARKS)):
        if name in given and given[name] not in known:
            raise unknown(f"{name} option", given[name], map(repr, known))
    convert: dict[str, Any] = dict.fromkeys(NAMING_ONE, str)
    convert |= dict.fromkeys((*NAMING_SEVERAL, "pool", "counts", "missing"), _texts)
    convert |= dict.fromkeys(("set_aside", "bring_back"), lambda lines: tuple(map(line_range, _several(lines))))
    convert |= {"decimal": DECIMAL_MARKS.get, "header_line": lambda line: line_range(line).start}
    convert |= {"leave_out": lambda wanted: {str(column): _texts(values) for column, values in wanted.items()}}
    return Options(**{name: convert[name](value) if name in convert else value for name, value in given.items()})


def _draft(source: Loadable, options: Options) -> Draft:
    if isinstance(source, System):
        return Draft.of_system(replace(source, notes=())).with_options(options)
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        return Draft.of_file(File(path.name, read_bytes(path)), options)
    if isinstance(source, pd.DataFrame):
        return Draft(frame_grid(source), options)
    if hasattr(source, "to_pandas"):
        return Draft(frame_grid(pd.DataFrame(source.to_pandas())), options)
    if not hasattr(source, "read"):
        raise RoughvizError(f"A source must be a path, an open file or a DataFrame, not {type(source).__name__}.")
    name = Path(str(getattr(source, "name", ""))).name
    try:
        content = read_stream(cast(IO[Any], source), name)
        if isinstance(content, str):
            content, options = content.encode(), replace(options, encoding="utf-8")
    except RoughvizError:
        raise
    except (OSError, ValueError) as error:
        raise RoughvizError(f"Cannot read the open file: {error}. Give its path, or open it in binary mode.") from None
    return Draft.of_file(File(name, content), options)
