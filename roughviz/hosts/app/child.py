"""The process that `rv.app` starts. It reads a system, replies with one line, and serves while its caller lives."""

import json
import os
import pickle
import sys
import threading
import time
from functools import partial
from typing import IO

from roughviz.core.model.system import System
from roughviz.hosts.app.server import free_port, run_server, when_up
from roughviz.scenes.functions import with_failures_as_refusals
from roughviz.scenes.shelf import FROM_PYTHON, SHELF
from roughviz.tables.editing.draft import Draft
from roughviz.text.catalogues import set_language
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later

_HOST = "127.0.0.1"


def main(wanted_port: int, size: int, language: str) -> None:
    set_language(language)
    from_caller, to_caller = _private_pipes()
    pickled = from_caller.read(size)
    threading.Thread(target=_end_with_the_pipe, args=(from_caller.fileno(),), daemon=True).start()
    threading.Thread(target=_end_with_the_parent, args=(os.getppid(),), daemon=True).start()

    def reply(**fields: str) -> None:
        print(json.dumps(fields), file=to_caller, flush=True)

    try:
        SHELF[FROM_PYTHON] = Draft.of_system(with_failures_as_refusals(_unpickled(pickled)))
        port = free_port(_HOST, wanted_port)
    except RoughvizError as error:
        reply(problem=str(error))
        return
    when_up(_HOST, port, partial(reply, url=f"http://localhost:{port}"))
    run_server(_HOST, port)


def _private_pipes() -> tuple[IO[bytes], IO[str]]:
    """A user's function must not reach them, so what it prints goes to standard error."""
    from_caller = os.fdopen(os.dup(0), "rb")
    to_caller = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return from_caller, to_caller


def _unpickled(pickled: bytes) -> System:
    try:
        system: System = pickle.loads(pickled)
    except Exception as error:  # importing a user's module may raise anything
        raise RoughvizError(later("The app cannot load your functions: {problem}", problem=str(error))) from error
    return system


def _end_with_the_pipe(descriptor: int) -> None:
    """It closes however the caller ends, even if that is killed."""
    os.read(descriptor, 1)
    os._exit(0)


def _end_with_the_parent(parent: int) -> None:
    """Workers that the caller has forked hold the pipe open too."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
