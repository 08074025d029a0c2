"""Long work reports how far it is to whoever is watching in this thread."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Watcher = Callable[[str, float], None]
_WATCHER: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _WATCHER.set(watcher)
    try:
        yield
    finally:
        _WATCHER.reset(token)


def report(doing: str, done: float) -> None:
    if watcher := _WATCHER.get():
        watcher(doing, done)


def tracked(items: Sequence[T], doing: str) -> Iterator[T]:
    """The items, with the share that is done reported before each."""
    for done, item in enumerate(items):
        report(doing, done / len(items))
        yield item
