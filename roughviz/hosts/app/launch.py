"""The app, opened from Python. This is the caller's side, which must not import Streamlit.

The server is a child process and not a thread. Streamlit has one runtime for a process, and takes over its signals,
arguments and logging; the app changes the switch interval; and only a process can be stopped in the middle of a user's
function. Cloudpickle carries the functions that no module holds, such as those from a notebook's cell.

- In JupyterLab or marimo, the `App` shows in a frame, and the next cell can run. The browser must be on the machine
  that runs the kernel. A cell that is run again stops the apps of its last run.
- In a script, it prints the address, opens the browser, and serves until Ctrl+C. With `wait=False` the script goes
  on.
- Each call starts another process, which ends when you stop it or when your Python ends. It has a copy of your
  functions, so call `app` again after you change one.
"""

from __future__ import annotations

import atexit
import json
import os
import subprocess
import sys
import time
import traceback
import webbrowser
from contextlib import suppress
from dataclasses import replace
from html import escape

import cloudpickle

from roughviz.core.model.system import System, check_system
from roughviz.explain.reduction.analysis import Result
from roughviz.scenes.work import Settings
from roughviz.text.errors import RoughvizError
from roughviz.text.language import current_language, later, tr

_HIGHEST_PORT = 65535
_STARTED_BY: dict[object, list[tuple[object, App]]] = {}
"""For each cell of a notebook, its apps, with the run that started each."""


class App:
    """A running app, from `app`. A notebook shows it in a frame, and a `with` block stops it at its end.

    Attributes
    ----------
    url
        Its address, which only this machine can open.
    """

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.url = ""
        self._process = process
        atexit.register(self.stop)  # this also keeps an app alive whose handle was not kept

    @property
    def is_running(self) -> bool:
        """Whether it still serves."""
        return self._process.poll() is None

    def stop(self) -> None:
        """Stop the server, and free its port. It does no harm to stop it twice."""
        atexit.unregister(self.stop)
        self._process.kill()
        with suppress(OSError), self._process:  # it closes the pipes, and waits
            pass

    def __enter__(self) -> App:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def __repr__(self) -> str:
        if self.is_running:
            return tr("<App at {address}>", address=self.url)
        return tr("<App: stopped>")

    def _repr_html_(self) -> str:
        if not self.is_running:
            return "<p>" + escape(tr("The app has stopped.")) + "</p>"
        own_tab = tr("Open the app in its own tab")
        # An upload needs a cookie, which a frame gets only under the notebook's own host name.
        follow = "if (location.hostname == '127.0.0.1') { onload = null; src = src.replace('localhost', '127.0.0.1') }"
        return (
            f'<iframe src="{self.url}" onload="{follow}" title="roughviz" allow="clipboard-write; fullscreen" '
            'style="width: 100%; height: 720px; border: 0"></iframe>'
            f'<p><a href="{self.url}" target="_blank">{escape(own_tab)}</a></p>'
        )


def app(
    system: System | Result, *, wait: bool | None = None, browser: bool | None = None, port: int | None = None
) -> App:
    """Open the whole app on a system, with its own similarity and search. Only this machine can connect.

    The app gets a copy of the system and its functions, so later changes do not reach it. It ends when it is stopped,
    when its cell is run again, or when this Python ends.

    Parameters
    ----------
    system
        A system, or a result, which opens with its settings.
    wait
        Whether to serve until Ctrl+C, and only then return. By default a script waits, and a notebook or a prompt does
        not.
    browser
        Whether to open a browser. By default it does, except in a notebook.
    port
        The default is any free one.
    """
    cell, run = _running_cell()
    if wait is None:
        wait = cell is None and not hasattr(sys, "ps1")
    if browser is None:
        browser = cell is None
    if port is not None and (type(port) is not int or not 1 <= port <= _HIGHEST_PORT):
        raise RoughvizError(later("A port is a whole number from 1 to 65535, not {port}.", port=repr(port)))
    pickled = _pickled(_system_of(system))
    siblings = [] if cell is None else _STARTED_BY.setdefault(cell, [])
    while siblings and siblings[0][0] != run:
        siblings.pop(0)[1].stop()
    running = _start(pickled, port or 0)
    siblings.append((run, running))
    print(tr("roughviz is at {address}", address=running.url), flush=True)  # a console such as Spyder's shows no frame
    if browser:
        webbrowser.open(running.url)
    if wait:
        with running, suppress(KeyboardInterrupt):
            print(tr("Ctrl+C stops it."), flush=True)
            while running.is_running:  # on Windows, Ctrl+C interrupts a sleep, but not a wait for a process
                time.sleep(0.2)
    return running


def _running_cell() -> tuple[object, object]:
    """What tells a notebook's cell from the others, and this run of it from the others. Elsewhere both are None."""
    marimo = sys.modules.get("marimo")
    if marimo and marimo.running_in_notebook():
        frame, line = next(place for place in traceback.walk_stack(None) if place[0].f_code.co_name == "<module>")
        return (frame.f_code.co_filename, line), frame
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if shell is None or not hasattr(shell, "kernel"):
        return None, None
    request = shell.get_parent()
    return request["metadata"].get("cellId") or request["content"].get("code", ""), request["header"]["msg_id"]


def _system_of(given: System | Result) -> System:
    """What its moments say of an α was written for our functions, and for the settings that it was saved with."""
    saved = given.system if isinstance(given, Result) else given
    check_system(saved)
    system = given.with_settings if isinstance(given, Result) else saved
    has_other_settings = Settings.of(system)._replace(alpha=0) != Settings.of(saved)._replace(alpha=0)
    if system.moments and (has_other_settings or callable(system.search) or callable(system.similarity)):
        return replace(system, moments=())
    return system


def _pickled(system: System) -> bytes:
    try:
        return bytes(cloudpickle.dumps(system))
    except Exception as error:  # a user's object may raise anything
        raise RoughvizError(
            later(
                "The app needs a copy of your functions and of all that they use, but this cannot be made: {problem}",
                problem=str(error),
            )
        ) from error


def _start(pickled: bytes, port: int) -> App:
    """It returns once the server listens, since a frame does not try twice."""
    process = subprocess.Popen(
        [
            sys.executable,
            "-P",
            "-m",
            "roughviz.hosts.app.child",
            str(port),
            str(len(pickled)),
            current_language().locale,
        ],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        # Interrupting a cell signals the kernel's whole group of processes.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    running = App(process)
    try:
        running.url = _hand_over(process, pickled)
    except BaseException:
        running.stop()
        raise
    return running


def _hand_over(process: subprocess.Popen[bytes], pickled: bytes) -> str:
    """The address with which the server replies."""
    assert process.stdin and process.stdout
    with suppress(OSError):  # it has ended, as the lack of a reply shows
        process.stdin.write(pickled)
        process.stdin.flush()
    line = process.stdout.readline()
    if not line:
        raise RoughvizError(later("The app ended before it could start. Any reason is on standard error."))
    reply = json.loads(line)
    if "problem" in reply:
        raise RoughvizError(reply["problem"])
    return str(reply["url"])
