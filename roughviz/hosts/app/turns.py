"""Visitors who drag α take turns, and let all others go first."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_TURN = 0.3
_LONGEST_WAIT = 3.0
_FREE = threading.Condition()
_ENDS: list[float] = []
"""When each present turn runs out."""


def switch_threads_often() -> None:
    """The thread that sends gives up Python's lock for each message, and would wait 5 ms to get it back."""
    sys.setswitchinterval(0.0003)


@contextmanager
def turn(wait: bool) -> Iterator[None]:
    """A run that takes long goes on, but no longer holds up the next. Nobody waits longer than `_LONGEST_WAIT`."""
    with _FREE:
        deadline = time.monotonic() + (_LONGEST_WAIT if wait else 0)
        while (left := min(max(_ENDS, default=0), deadline) - time.monotonic()) > 0:
            _FREE.wait(left)
        _ENDS.append(end := time.monotonic() + _LONGEST_TURN)
    try:
        yield
    finally:
        with _FREE:
            _ENDS.remove(end)
            if max(_ENDS, default=0) < time.monotonic():
                _FREE.notify()
