"""Lists that can be exponentially long stop at a count and a time, and say so."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")
MOST_RESULTS = 10_000
MOST_SECONDS = 10.0


class Listed(list[T]):
    """A list that knows whether it is all there is."""

    def __init__(self, items: Iterable[T] = (), complete: bool = True) -> None:
        super().__init__(items)
        self.complete = complete

    def __repr__(self) -> str:
        return super().__repr__() + ("" if self.complete else " (cut short: there may be more)")
