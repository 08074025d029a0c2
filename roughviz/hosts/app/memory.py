"""What pages have worked out, shared by all visitors under keys that hold a system's private token and the language."""

import sys
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from functools import partial
from typing import TypeVar

import roughviz as rv
from roughviz.core.engine.budget import Budget, OutOfTimeError
from roughviz.core.engine.cache import MEGABYTE, Cache
from roughviz.text.language import current_language, later

T = TypeVar("T")
RESULTS = Cache(192 * MEGABYTE)
LONGEST_CALCULATION = 60
"""In seconds, so that no visitor holds the server for long."""


def app_time_limit(calculations: int = 1) -> AbstractContextManager[None]:
    advice = later("Try fewer objects or attributes, or use Python or the command line, which have no such limit.")
    return Budget(calculations * LONGEST_CALCULATION).enforced(advice)


def remembered(system: rv.System, key: Hashable, work: Callable[[], T]) -> T:
    def outcome() -> T | rv.RoughvizError:
        try:
            with app_time_limit():
                return work()
        except rv.RoughvizError as refusal:  # it can take as long as an answer
            return _anew(refusal)

    whole_key = (system.token, current_language(), key)
    value: T | rv.RoughvizError = RESULTS.get(whole_key, outcome, partial(_weight, system))
    if isinstance(value, rv.RoughvizError):
        raise _anew(value)
    return value


def _anew(refusal: rv.RoughvizError) -> rv.RoughvizError:
    """With no traceback, which would keep all the work alive."""
    if isinstance(refusal, OutOfTimeError):
        return OutOfTimeError(str(refusal))
    return rv.RoughvizError(str(refusal))


def _weight(system: rv.System, value: object) -> int:
    """An estimate. A result keeps its system alive, so it is charged for a share of that too."""
    weight = MEGABYTE // 4 + min(RESULTS.budget // 32, 16 * len(system) * len(system.attributes))
    if isinstance(value, list):
        return weight + sum(map(sys.getsizeof, value))
    return weight + getattr(value, "_bytes_held", 0)
