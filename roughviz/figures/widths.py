"""The width that text takes. A width is counted in letters: an ordinary small letter is 1 wide."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

LETTER = 8
"""How many pixels that is, in text of size 14."""
_FULL = 1.75
_WIDE = "\u3000-\u9fff\uff01-\uff5e"
_WORD = re.compile(f" ?(?:[{_WIDE}]|[^ {_WIDE}]+)[，。；：、？）”]?")
"""A line may end after a Chinese character too, unless a stop follows."""


@lru_cache(4096)
def _of_character(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(character) in "WF" or character in "MW@%…—ЖШЩЮМФ":
        return _FULL
    if character in "mwжшщюмф":
        return 1.5
    if character in " fijltI.,:;!'/[]|":
        return 0.5
    return 1.25 if character.isupper() else 1


def width_of(text: str) -> float:
    return sum(map(_of_character, text))


def widest(texts: Iterable[str]) -> float:
    return max(map(width_of, texts), default=0)


def _start(text: str, width: float) -> str:
    return text[: bisect_right(list(accumulate(map(_of_character, text))), width)]


def fitted(text: str, width: float) -> str:
    """If it is wider, it loses its middle, since many names differ only at their ends."""
    if width_of(text) <= width:
        return text
    room = width - width_of("…")
    end = _start(text[::-1], room / 2)[::-1]
    return f"{_start(text, room - width_of(end)) or text[0]}…{end}"


def broken(text: str, width: float, max_lines: int | None = None) -> list[str]:
    """In lines that end between words. The last that is allowed is made to fit."""
    lines: list[str] = []
    for word in _WORD.findall(" ".join(text.split())):
        if lines and (len(lines) == max_lines or width_of(lines[-1] + word) <= width):
            lines[-1] += word
        else:
            lines.append(word.lstrip())
    if len(lines) == max_lines:
        lines[-1] = fitted(lines[-1], width)
    return lines
