"""Delimited text and ARFF."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

import chardet
import clevercsv

from roughviz.io.grid import Grid, collect
from roughviz.model.errors import RoughvizError
from roughviz.model.words import quoted

ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp1252")
SEPARATORS = {
    ",": "commas",
    ";": "semicolons",
    "\t": "tabs",
    "|": "bars",
    "，": "full-width commas",
    "；": "full-width semicolons",
    " ": "spaces",
}
_BRACES = re.compile(r'[{｛][^{}｛｝"\n]*[}｝]')
_RULER = re.compile(r"^(```.*|(?=.*(--|==))[-=:|+ ]{3,})$", re.MULTILINE)
"""What a table pasted from Markdown or a terminal has around its rows."""
_WIDE_SPACES = str.maketrans("\u3000\u00a0", "  ")
_HIDDEN = "\0"
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 50, 20_000
_ARFF = re.compile(r"(?:[ \t]*(?:%.*)?\n){0,500}[ \t]*@(?:relation|attribute)\s", re.IGNORECASE)
_ARFF_NAME = re.compile(r"""\s*@attribute\s+(?:'((?:[^'\\]|\\.)*)'|"([^"]*)"|([^\s{]+))""", re.IGNORECASE)


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, with any line end as a line feed, and its encoding."""
    name = encoding or chardet.detect(data, max_bytes=len(data) or 1, include_encodings=ENCODINGS)["encoding"]
    try:
        text = io.TextIOWrapper(io.BytesIO(data), name or "utf-8").read().removeprefix("\ufeff")
    except LookupError:
        raise RoughvizError(f"There is no encoding {quoted(name)}. Try utf-8, utf-16, gbk, big5 or cp1252.") from None
    except ValueError:
        raise RoughvizError(f"This file is neither a workbook nor text in {name or 'a usual encoding'}.") from None
    return text, name or "utf-8"


def text_grid(text: str, most_rows: float) -> tuple[Grid, bool]:
    """The rows of a text, and whether the first is sure to be a header."""
    if _HIDDEN in text:
        raise RoughvizError("This file is neither a workbook nor text: it holds null characters.")
    if _ARFF.match(text):
        return _arff_grid(text), True
    ruled = _RULER.search(text, 0, _SAMPLE_CHARACTERS)
    text = _RULER.sub("", text) if ruled else text
    separator, quote = _dialect(text)
    grid = replace(collect(_rows(text, separator, quote), "Line", most_rows=most_rows), separator=separator)
    grid = grid.noting(f"Cells are separated by {SEPARATORS[separator]}.")
    return grid.noting("Ruled lines are skipped.") if ruled else grid, False


def _lines(text: str) -> Iterator[str]:
    return (match.group() for match in re.finditer(r"[^\n]*\n|[^\n]+", text))


def _dialect(text: str) -> tuple[str, str]:
    lines = [_BRACES.sub("0", line[:_SAMPLE_CHARACTERS]).strip(" \n") for line in islice(_lines(text), _SAMPLE_LINES)]
    lines = [line.translate(_WIDE_SPACES) for line in lines if line]

    def share(pattern: str) -> float:
        return sum(bool(re.search(pattern, line)) for line in lines) / max(1, len(lines))

    # Spaces also stand inside names, so they separate only where nothing else does; 1,5 may be a number.
    spaced = share(" ") > 0.7 and share(r"[;\t|，；]|(?<!\d),|,(?!\d)") < 0.5
    candidates = [mark for mark in SEPARATORS if (spaced if mark == " " else share(re.escape(mark)) >= 0.3)]
    sample = re.sub(" +", " ", "\n".join(lines))[:_SAMPLE_CHARACTERS]
    dialect = clevercsv.Detector().detect(sample, delimiters=candidates) if candidates else None
    separator = dialect.delimiter if dialect and dialect.delimiter in candidates else [*candidates, ","][0]
    return separator, "'" if dialect and dialect.quotechar == "'" else '"'


def _rows(text: str, separator: str, quote: str, escape: str | None = None) -> Iterator[tuple[int, list[str]]]:
    masked = "{" in text or "｛" in text
    if masked:
        text = _BRACES.sub(lambda braces: braces.group().replace(separator, _HIDDEN), text)
    if separator == " ":
        text = re.sub(r"(?m)^ +|(?<! ) +$", "", text.replace("\t", " ").translate(_WIDE_SPACES))
    elif quote + " " in text:
        text = re.sub(rf"(?m){quote} +(?={re.escape(separator)}|$)", quote, text)
    reader = csv.reader(
        _lines(text), delimiter=separator, quotechar=quote, escapechar=escape, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for row in reader:
            yield line, [cell.replace(_HIDDEN, separator) for cell in row] if masked else row
            line = reader.line_num + 1
    except csv.Error:
        raise RoughvizError(
            f"Line {line} has a quote ({quote}) that does not end its cell, or a cell that is too long "
            f"(more than {csv.field_size_limit():,} characters)."
        ) from None


def _arff_grid(text: str) -> Grid:
    marker = re.search(r"(?im)^[ \t]*@data[ \t]*$", text)
    if not marker:
        raise RoughvizError("An ARFF file must have a @data line, and this one has none.")
    head = text[: marker.end()].split("\n")
    names = ["".join(match.groups("")).replace("\\'", "'") for line in head if (match := _ARFF_NAME.match(line))]
    body = "\n" * (len(head) - 1) + re.sub(r"""(?m)^[ \t]*%.*$|[ \t]%[^'"\n]*$""", "", text[marker.end() :])
    if sparse := re.search(r"(?m)^[ \t]*\{\s*\d+\s+[^\s,}][^{}\n]*\}[ \t]*$", body):
        line = body.count("\n", 0, sparse.start()) + 1
        raise RoughvizError(f"Line {line} is sparse ARFF, which cannot be read. Save the file as dense ARFF.")
    quote = '"' if body.count('"') > body.count("'") else "'"
    rows = _rows(body, _dialect(body.lstrip())[0], quote, escape="\\")
    return collect(chain([(1, names)], rows), "Line").noting("The file is ARFF.")
