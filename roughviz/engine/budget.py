"""Work that can take very long stops at a count or a time, and says so."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from roughviz.model.errors import RoughvizError
from roughviz.model.progress import watched_by

T = TypeVar("T")
MOST_RESULTS = 10_000
MOST_SECONDS = 10.0
"""For one list or search."""
MOST_SECONDS_IN_ALL = 30.0
"""For work that is made of many."""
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


# These two count only this thread's own time, so that a busy server gives the same answers as an idle one.
def within(seconds: float, items: Iterable[T]) -> Iterator[T]:
    """The first item, and then as many more as are begun in time."""
    deadline = time.thread_time() + seconds
    for item in items:
        yield item
        if time.thread_time() >= deadline:
            return


class OutOfTimeError(RoughvizError):
    pass


@contextmanager
def time_limit(seconds: float, advice: str = "") -> Iterator[None]:
    """The work inside is stopped when it next reports progress after that long."""
    deadline = time.thread_time() + seconds

    class OverrunError(Exception):
        """It is this limit's own, so that nothing inside takes it for a refusal."""

    def check(*_: object) -> None:
        if time.thread_time() >= deadline:
            raise OverrunError

    try:
        with watched_by(check):
            yield
    except OverrunError:
        raise OutOfTimeError(f"The work was stopped at its budget of {seconds:.3g} s. {advice}".strip()) from None


class Listed(list[T]):
    """A list that knows whether it is all there is."""

    def __init__(self, items: Iterable[T] = (), complete: bool = True) -> None:
        super().__init__(items)
        self.complete = complete

    def __repr__(self) -> str:
        return super().__repr__() + ("" if self.complete else " (cut short: there may be more)")
