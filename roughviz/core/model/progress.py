"""Long work reports how far it is to whoever is watching in this thread. A watcher stops the work by raising."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from roughviz.text.language import Text

T = TypeVar("T")
Watcher = Callable[[Text, float], None]
"""It is told what the outermost task is doing, and the share of that task that is done."""


@dataclass(eq=False)
class _Task:
    doing: Text
    step: float
    """The share that a task inside this one stands for."""
    done: float = 0
    shown: float = 0


@dataclass(frozen=True)
class _Watch:
    watchers: tuple[Watcher, ...]
    tasks: list[_Task]

    def tell(self) -> None:
        done = 0.0
        outermost = self.tasks[0]
        for inner in reversed(self.tasks):
            done = inner.done + inner.step * done
        outermost.shown = min(1.0, max(outermost.shown, done))
        for watcher in self.watchers:
            watcher(outermost.doing, outermost.shown)


_WATCH: ContextVar[_Watch | None] = ContextVar("watch", default=None)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    """Those who watch already go on watching."""
    outer = _WATCH.get() or _Watch((), [])
    token = _WATCH.set(_Watch((*outer.watchers, watcher), outer.tasks))
    try:
        yield
    finally:
        _WATCH.reset(token)


@contextmanager
def task(doing: Text, step: float = 0) -> Iterator[Callable[[float], None]]:
    """It gives a function that reports the share that is done."""
    watch = _WATCH.get() or _Watch((), [])
    this = _Task(doing, step)

    def report(done: float) -> None:
        this.done = done
        watch.tell()

    watch.tasks.append(this)
    try:
        yield report
    finally:
        watch.tasks.remove(this)


def tracked(items: Sequence[T], doing: Text) -> Iterator[T]:
    """The items, with the share that is done reported before each."""

    def reporting() -> Iterator[T]:
        with task(doing, 1 / len(items)) as report:
            for done, item in enumerate(items):
                report(done / len(items))
                yield item

    return reporting() if len(items) > 1 and _WATCH.get() else iter(items)
