"""The systems that every visitor can open: those on the shelf, the examples and the exercises."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from roughviz.core.model.system import System
from roughviz.tables.editing.draft import Draft
from roughviz.tables.examples import example
from roughviz.text.language import Language, current_language

SHELF: dict[str, Draft] = {}
"""The systems named on the command line, which every visitor sees beside the examples."""
EXERCISES: dict[str, Callable[..., System]] = {}
"""What makes an exercise on "ratings" or on a "table". The app hands these in."""
FROM_PYTHON = "from-python"
"""What the shelf and a link call the system that was given to `rv.app`."""
_EXERCISE = re.compile(r"exercise-(\d{1,9})-(\d)-(\d)(?:-(\d))?")


def built_in(name: str) -> Draft:
    """An example or an exercise. It is the same object each time, so that its results are remembered."""
    return _built_in(name, current_language())


@lru_cache(64)
def _built_in(name: str, _language: Language) -> Draft:
    """The language is in the key, since an exercise has a title and a description."""
    sizes = exercise_sizes(name)
    if not sizes:
        return Draft.of_system(example(name))
    return Draft.of_system(EXERCISES["ratings" if has_raters(name) else "table"](*sizes))


def exercise_sizes(name: str) -> tuple[int, ...]:
    """Seed, objects, attributes and raters, from a name like exercise-7-5-3-4. A decision table has no raters."""
    match = _EXERCISE.fullmatch(name)
    if not match:
        return ()
    return tuple(int(size) for size in match.groups() if size)


def exercise_name(sizes: Iterable[int]) -> str:
    return "-".join(["exercise", *map(str, sizes)])


def has_raters(name: str) -> bool:
    """Whether this names an exercise on ratings."""
    return len(exercise_sizes(name)) == 4
