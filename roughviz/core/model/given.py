"""What people give to a public call: NumPy's numbers, one thing for several, and the wrong kind of thing."""

from collections.abc import Iterable
from numbers import Integral, Real
from types import UnionType
from typing import Any

import numpy as np

from roughviz.text.errors import RoughvizError
from roughviz.text.language import Text, later
from roughviz.text.words import quoted


def plain(value: Any) -> Any:
    """NumPy's numbers as Python's own. A 32-bit 0.8 is still 0.8."""
    if isinstance(value, np.floating):
        return float(str(value))
    return value.item() if isinstance(value, np.generic) else value


def one_or_more(values: Any) -> tuple[Any, ...]:
    """A text is one value, and not its characters."""
    return tuple(map(plain, values if isinstance(values, Iterable) and not isinstance(values, str) else [values]))


def check_kind(given: object, kind: type | UnionType, call: str) -> None:
    """`call` is the Python that gives the right kind of thing."""
    if not isinstance(given, kind):
        raise RoughvizError(later("This needs what {call} gives, not a {type}.", call=call, type=type(given).__name__))


def check_share(value: object, name: Text) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) <= 1:
        found = quoted(value) if isinstance(value, str) else value
        raise RoughvizError(
            later("{name} must be a number above 0 and at most 1, not {found}.", name=name, found=found)
        )
    return float(plain(value))


def check_seed(seed: object) -> int:
    if not isinstance(seed, Integral) or int(seed) < 0:
        raise RoughvizError(later("The seed must be a whole number from 0 up, not {found}.", found=repr(seed)))
    return int(seed)
