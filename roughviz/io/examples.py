"""The systems that come with roughviz."""

from functools import cache
from typing import NamedTuple

from roughviz.io.files import BUNDLE
from roughviz.io.system_file import loads
from roughviz.model.errors import unknown
from roughviz.model.system import System


class About(NamedTuple):
    title: str
    teaches: str


ABOUT = {
    "phones": About("the paper's example", "Ratings, scales and α, small enough to follow by hand."),
    "nodules": About("30 lung nodules", "The method on real ratings by four radiologists."),
    "nodules-all": About("2,637 lung nodules", "With many objects, nothing may go unless some loss is accepted."),
    "nodules-suspicion": About("predicting", "Which α and which attributes predict best: see Advice."),
    "jfk-week": About("a week of weather", "Readings as multisets, where a coarser scale is enough."),
    "partitions": About("three partitions", "Reducts and the core in Pawlak's classical form."),
    "matrix": About("five objects", "The discernibility matrix and its function, by hand."),
    "flu": About("four patients", "Reducts can differ in size, and each gives its own rules."),
    "students": About("nine students", "Short rules by LEM2: see Rules."),
    "inconsistent": About("rows that disagree", "What you preserve decides which reducts you get."),
    "incomplete": About("missing values", "Three ways to read a missing value."),
    "cars": About("six cars with gaps", "Tolerance classes, approximations and blocks."),
    "balance": About("weights on a scale", "Roughness can stay the same while a finer measure falls."),
    "tic-tac-toe": About("958 final boards", "A table can have nine reducts and no core."),
    "wine": About("178 wines", "Numbers in 8, 4 and 2 bins make three scales."),
    "wine-raw": About("the same, with no bins", "With earth mover's similarity, α works on plain numbers."),
}
EXAMPLES = tuple(ABOUT)


@cache
def example(name: str = "phones") -> System:
    """One of `EXAMPLES`, with its description, its credit and its own α.

    >>> example("phones").names
    ('processor', 'fluency', 'battery')
    """
    if name not in EXAMPLES:
        raise unknown("example", name, EXAMPLES)
    return loads((BUNDLE / "data" / f"{name}.toml").read_bytes())
