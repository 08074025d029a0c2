"""Where a message is read. That decides whether it names a parameter, a flag or a button."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum, auto

from roughviz.text.language import Text, Words


class Host(Enum):
    PYTHON = auto()
    COMMAND_LINE = auto()
    APP = auto()


_HOST = ContextVar("host", default=Host.PYTHON)


def current_host() -> Host:
    return _HOST.get()


@contextmanager
def hosted_by(host: Host) -> Iterator[None]:
    token = _HOST.set(host)
    try:
        yield
    finally:
        _HOST.reset(token)


def by_host(python: Text, command_line: Text, app: Text) -> Words:
    """One of three texts, chosen when it is shown.

    >>> str(by_host("keep=1", "--keep 1", "Accept no loss"))
    'keep=1'
    """
    return Words(_for_this_host, python, command_line, app)


def _for_this_host(python: Text, command_line: Text, app: Text) -> str:
    texts = {Host.PYTHON: python, Host.COMMAND_LINE: command_line, Host.APP: app}
    return str(texts[current_host()])
