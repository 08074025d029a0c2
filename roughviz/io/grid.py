"""Rows of text as they stand in a file, before anything is known of their meaning."""

import math
import unicodedata
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from roughviz.model import limits
from roughviz.model.cells import Ints
from roughviz.model.errors import RoughvizError
from roughviz.model.words import count

Codes = NDArray[np.int32]
BLANK = 0
_MOST_REMEMBERED = 500_000
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff\u2060\x1a"))


def cleaned(text: str) -> str:
    """Without stray or invisible white space, and with accents in one form."""
    return " ".join((text if text.isascii() else unicodedata.normalize("NFC", text.translate(_INVISIBLE))).split())


class Texts(dict[str, int]):
    """Gives each text a code. Tables repeat themselves, so a cell costs four bytes and a text is parsed once."""

    def __init__(self) -> None:
        super().__init__({"": BLANK})
        self.by_code = [""]

    def __missing__(self, text: str) -> int:
        clean = cleaned(text)
        code = self.get(clean)
        if code is None:
            code = len(self.by_code)
            self.by_code.append(clean)
        if len(self) < _MOST_REMEMBERED:
            self[text] = self[clean] = code
        return code


@dataclass(frozen=True)
class Grid:
    """The rows that are not blank. Row i is `codes[starts[i]:starts[i + 1]]`, and stood on `lines[i]`."""

    texts: list[str]
    codes: Codes
    starts: Ints
    lines: Ints
    line_word: str
    notes: tuple[str, ...] = ()
    separator: str = ""

    def __len__(self) -> int:
        return len(self.lines)

    def noting(self, *notes: str) -> "Grid":
        return replace(self, notes=(*notes, *self.notes))

    def row(self, position: int) -> list[str]:
        return [self.texts[code] for code in self.codes[self.starts[position] : self.starts[position + 1]].tolist()]


def collect(
    rows: Iterable[tuple[int, Sequence[str]]], line_word: str, keep_blank: bool = False, most_rows: float = math.inf
) -> Grid:
    texts, codes, starts, lines, blank = Texts(), array("i"), array("q", [0]), array("q"), 0
    code_of = texts.__getitem__
    for line, row in rows:
        if len(row) > limits.COLUMNS:
            limits.at_most(limits.COLUMNS, len(row), "columns", f"{line_word.lower()} {line}")
        coded = list(map(code_of, row))
        if keep_blank or any(coded):
            codes.fromlist(coded)
            starts.append(len(codes))
            lines.append(line)
        else:
            blank += len(row) > 1 and bool(lines)
        if len(lines) > most_rows:
            raise RoughvizError(
                f"The limit is {limits.CLASSICAL_OBJECTS:,} objects, but this table has more rows. "
                "If they are ratings, name the id that pools them (--id)."
            )
    as_arrays = np.frombuffer(codes, np.int32), np.frombuffer(starts, np.int64), np.frombuffer(lines, np.int64)
    notes = (f"Skipped {count(blank, line_word.lower())} with every cell empty.",) if blank else ()
    return Grid(texts.by_code, *as_arrays, line_word, notes)
