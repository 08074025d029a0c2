"""Small results that are asked for again and again."""

from collections.abc import Callable, Hashable
from typing import TypeVar

T = TypeVar("T")


class Memo(dict[Hashable, T]):
    """It starts afresh when it is full, and is pickled empty."""

    MOST = 4096

    def of(self, key: Hashable, work: Callable[[], T]) -> T:
        if (value := self.get(key)) is None:
            if len(self) >= self.MOST:
                self.clear()
            value = self[key] = work()
        return value

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return Memo, ()
