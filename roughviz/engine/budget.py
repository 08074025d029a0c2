"""Lists that can be exponentially long stop at a count and a time, and say so."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
MOST_RESULTS = 10_000
MOST_SECONDS = 10.0
_SHARED_DEADLINE = ContextVar("deadline", default=math.inf)


def deadline_in(seconds: float) -> float:
    """On the clock of `time.monotonic`."""
    return min(time.monotonic() + seconds, _SHARED_DEADLINE.get())


@contextmanager
def one_budget(seconds: float = MOST_SECONDS) -> Iterator[None]:
    """All the lists that are made inside share these seconds."""
    token = _SHARED_DEADLINE.set(deadline_in(seconds))
    try:
        yield
    finally:
        _SHARED_DEADLINE.reset(token)


class Listed(list[T]):
    """A list that knows whether it is all there is."""

    def __init__(self, items: Iterable[T] = (), complete: bool = True) -> None:
        super().__init__(items)
        self.complete = complete

    def __repr__(self) -> str:
        return super().__repr__() + ("" if self.complete else " (cut short: there may be more)")
