"""The systems that come with roughviz."""

from functools import cache

from roughviz.io.files import BUNDLE
from roughviz.io.system_file import loads
from roughviz.model.errors import unknown
from roughviz.model.system import System

EXAMPLES = (
    "phones",
    "nodules",
    "nodules-all",
    "jfk-week",
    "partitions",
    "matrix",
    "flu",
    "inconsistent",
    "incomplete",
    "cars",
    "balance",
    "tic-tac-toe",
    "wine",
)


@cache
def example(name: str = "phones") -> System:
    """One of `EXAMPLES`, with its description, its credit and its own α.

    >>> example("phones").names
    ('processor', 'fluency', 'battery')
    """
    if name not in EXAMPLES:
        raise unknown("example", name, EXAMPLES)
    return loads((BUNDLE / "data" / f"{name}.toml").read_bytes())
