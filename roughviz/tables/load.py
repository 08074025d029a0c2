"""The one way in, for the app, notebooks and the command line."""

import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, Protocol, TypeAlias, cast

import pandas as pd

from roughviz.core.model.own_similarity import Function
from roughviz.core.model.proposals import with_bins
from roughviz.core.model.system import System
from roughviz.tables.editing.draft import Draft
from roughviz.tables.files import read_bytes, read_stream
from roughviz.tables.formats.file import File
from roughviz.tables.formats.frame import frame_grid
from roughviz.tables.keywords import options_of
from roughviz.tables.options import OPTIONS, Options
from roughviz.tables.reading.account import Account
from roughviz.tables.reading.ordering import given_orders
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr
from roughviz.text.words import listing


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
    rater: str | None = None,
    decision: OneOrMore | None = None,
    consensus: str | None = None,
    ignore: OneOrMore = (),
    use: OneOrMore = (),
    columns: Mapping[Any, str | tuple[str, str]] | None = None,
    objects: OneOrMore = (),
    pool: OneOrMore = (),
    counts: OneOrMore = (),
    attribute: str | None = None,
    value: str | None = None,
    rater_rows: bool = False,
    object_first: bool = False,
    multi: OneOrMore = (),
    text: OneOrMore = (),
    numbers: OneOrMore = (),
    order: str | Iterable[Any] | Mapping[str, OneOrMore] = (),
    decimal: str | None = None,
    missing: OneOrMore | None = None,
    header: bool | None = None,
    header_line: int | None = None,
    set_aside: Lines = (),
    bring_back: Lines = (),
    leave_out: Mapping[str, OneOrMore] | None = None,
    without_raters: OneOrMore = (),
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    bins: str | Iterable[str | int] | None = None,
    similarity: str | Function | None = None,
    quiet: bool = False,
) -> System:
    """Read a table or a system file.

    What was guessed, merged or set aside is in the system's `notes`. A column is given by its name, or by its number
    from 1. Where an option takes several things, it also takes one.

    Parameters
    ----------
    source
        A path, an open file, a DataFrame, anything that has `to_pandas`, or a system.
    id
        The column that names the objects, or "" for none. Rows that share an id are pooled.
    fill_down
        Whether a blank id is the one above it.
    rater
        The column that names the raters. It is no attribute, and the system keeps who gave each rating. Without it,
        rows that are raters are numbered r1, r2 and so on.
    decision
        The decision's column, or "" for none. Several columns make one decision.
    consensus
        "median" or "majority": which decision an object takes where its raters disagree.
    ignore
        Columns to leave out.
    use
        Columns that are attributes, whatever was guessed.
    columns
        The attribute that each column holds, as in {"Q1": "sweet"}. Columns that share an attribute are pooled. Where
        a row is a rater, give the object too, as in {"Q1": "sweet@plum"} or {"Q1": ("sweet", "plum")}. Other columns
        are read as before.
    objects
        The things that were rated, where a row is a rater. A header that holds a name belongs to that object, and the
        rest of it names the attribute.
    pool
        Columns whose names start so are ratings of one attribute.
    counts
        Columns whose names start so count the raters of each value. "" stands for all columns.
    attribute
        In a long table, the column that names the attributes.
    value
        In a long table, the column of values.
    rater_rows
        Whether each row is a rater. The headers then repeat, or look like sweet_A.
    object_first
        With `rater_rows`, whether the headers look like A_sweet.
    multi
        Columns that hold several choices in a cell.
    text
        Columns to take just as they are written.
    numbers
        Columns that hold numbers despite leading zeros.
    order
        Words from low to high, as "poor,fair,good" or as a list, for every attribute whose words they hold, and for the
        decision. Or several such lists. Or a mapping of an attribute's name to its words.
    decimal
        The decimal mark: "." or ",".
    missing
        The marks of a missing value, in place of the usual ones. An empty cell is always missing.
    header
        Whether a row names the columns.
    header_line
        The line that names the columns.
    set_aside
        Lines that are no data, such as 7 or "7-11".
    bring_back
        Lines that are data, whatever was guessed.
    leave_out
        Rows to leave out, by what they hold, as in {"judge": "J3"}. The column "" stands for the objects' names.
    without_raters
        Raters to leave out, by their names in the system's `raters`.
    sheet
        The name of the workbook's sheet.
    encoding
        The text's encoding.
    separator
        "comma", "semicolon", "tab", "bar" or "space", or the mark itself.
    bins
        Equal-width scales for every numeric attribute, as in "8,4,2" or "raw,4,2".
    similarity
        How two cells are compared, as in `System.with_similarity`.
    quiet
        Whether to keep the notes from standard error.

    Examples
    --------
    >>> ratings = pd.DataFrame({"wine": ["A", "A", "B", "B"], "taste": [6, 7, 7, 7]})
    >>> load(ratings, id="wine", quiet=True).table().taste.tolist()
    ['{6, 7}', '{7, 7}']
    """
    given = dict(locals())
    draft = draft_of(source, bins, similarity, **{name: given[name] for name in OPTIONS})
    system = draft.system
    notes = [tr("Read {summary}.", summary=system.summary), *map(str, draft.remarks), *map(str, draft.proposals)]
    worded = [attribute.name for attribute in system.attributes if not attribute.raw.numeric]
    if bins is not None and worded:
        notes.append(
            tr("These attributes hold words, so they are not put in bins: {names}.", names=listing(worded, 30))
        )
    system = replace(system, notes=tuple(notes))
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
    draft = _draft(source, options_of(given))
    if draft.origin and draft.options.order:  # a finished system need not be read again for that
        ordered = draft.origin.with_order(given_orders(draft.origin, draft.options.order, Account()))
        draft = Draft.of_system(ordered).with_options(replace(draft.options, order=()))
    if similarity is not None:
        draft = draft.amended(similarity=similarity)
    if bins is not None:
        draft = draft.amended(ladders={**draft.ladders, **draft.changes_of_scale(with_bins(draft.system, bins))})
    return draft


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
        raise RoughvizError(
            later("A source must be a path, an open file or a DataFrame, not {type}.", type=type(source).__name__)
        )
    name = Path(str(getattr(source, "name", ""))).name
    try:
        content = read_stream(cast(IO[Any], source), name)
        if isinstance(content, str):
            content = content.encode()
            options = replace(options, encoding="utf-8")
    except RoughvizError:
        raise
    except (OSError, ValueError) as error:
        raise RoughvizError(
            later("Cannot read the open file: {reason}. Give its path, or open it in binary mode.", reason=str(error))
        ) from None
    return Draft.of_file(File(name, content), options)
