"""Which of LERS's three missing values each empty cell is. An attribute's marks are text, with a letter an object."""

from collections.abc import Mapping

from roughviz.text.language import later

LOST = "?"
DO_NOT_CARE = "*"
CONCEPT = "-"
MARKS = (LOST, DO_NOT_CARE, CONCEPT)
_UNMARKED = " "
ONLY_IN_LEM2 = later(
    "Only LEM2 tells the missing values ?, * and - apart. Elsewhere, classes, approximations and reducts read them "
    "all as “do not care”."
)


def marks_of(by_position: Mapping[int, str], objects: int) -> str:
    """It is empty where no cell has a mark."""
    return "".join(by_position.get(x, _UNMARKED) for x in range(objects)) if by_position else ""


def marked(marks: str, mark: str) -> list[int]:
    return [x for x, letter in enumerate(marks) if letter == mark]


def by_position(marks: str) -> dict[int, str]:
    return {x: letter for x, letter in enumerate(marks) if letter != _UNMARKED}
