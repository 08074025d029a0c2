"""Caches bounded by bytes, shared by all threads."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")
MEGABYTE = 2**20
_ENTRY_OVERHEAD = 1024


class Cache:
    """Forgets the least recently used entries once they hold more than `budget` bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = threading.Lock()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._entries

    def get(self, key: Hashable, make: Callable[[], T], size: Callable[[T], int] = attrgetter("nbytes")) -> T:
        """The value under `key`, made if need be."""
        with self._lock:
            if key in self._entries:
                self._entries.move_to_end(key)
                found: T = self._entries[key][0]
                return found
        value = make()  # outside the lock, so that one heavy request holds up no other
        weight = _ENTRY_OVERHEAD + size(value)
        with self._lock:
            if key not in self._entries:
                self._entries[key] = (value, weight)
                self.used += weight
            while self.used > self.budget:
                self.used -= self._entries.popitem(last=False)[1][1]
        return value


ACROSS_ALPHA = Cache(448 * MEGABYTE)
"""What holds for every α. It is separate so that moving α never pushes it out."""
PER_ALPHA = Cache(640 * MEGABYTE)
