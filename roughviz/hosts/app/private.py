"""All that the Python code takes from Streamlit beyond what it promises.

The browser's side is in the files named private in web/ and scenes/web/. Each detail has a test in
a test_private.py under tests/, and pyproject.toml allows only the minor versions that passed them.
"""

import asyncio
import os
import socket
from pathlib import Path
from typing import Any

from streamlit import config, net_util
from streamlit.delta_generator import DeltaGenerator
from streamlit.navigation.page import StreamlitPage
from streamlit.runtime import app_session
from streamlit.web.cli import main as streamlit_commands
from streamlit.web.server.starlette import starlette_server
from streamlit.web.server.starlette.starlette_websocket import _is_origin_allowed

__all__ = ["DeltaGenerator", "StreamlitPage", "obey_only", "run_streamlit", "stay_offline"]


def is_origin_allowed(origin: str | None, host: str | None) -> bool:
    """By the very rule that guards the app's own socket."""
    return _is_origin_allowed(origin, host)


def stay_offline() -> None:
    """Streamlit asks an outside service for this machine's address whenever a request has a foreign origin."""
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    net_util.get_internal_ip = lambda: None


def obey_only(folder: Path) -> None:
    """Streamlit would also obey its variables, and files in the home and working folders."""
    for name in list(os.environ):
        if name.startswith("STREAMLIT_"):
            del os.environ[name]
    config.get_config_files = lambda file_name: [os.fspath(folder / file_name)]


_bind_socket = starlette_server._bind_socket


def _bind_with_no_delay(address: str, port: int, backlog: int) -> socket.socket:
    """Streamlit's own socket holds small messages back, which stops even an empty page at 20 pictures a second."""
    listening = _bind_socket(address, port, backlog)
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # each connection inherits it
    return listening


_start_session = app_session.AppSession.__init__


def _start_with_an_idle_loop(session: app_session.AppSession, *arguments: Any, **options: Any) -> None:
    _start_session(session, *arguments, **options)
    session._script_event_loop.close()
    session._script_event_loop = asyncio.BaseEventLoop()


def spare_descriptors() -> None:
    """A session outlives its tab by hours. Its event loop, which no page runs, would hold three file descriptors."""
    app_session.AppSession.__init__ = _start_with_an_idle_loop  # type: ignore[method-assign,assignment]
    app_session._close_script_event_loop = lambda loop: loop.close()


def run_streamlit(arguments: list[str]) -> None:
    """Its command line, in this process, which holds the shelf."""
    starlette_server._bind_socket = _bind_with_no_delay
    streamlit_commands(arguments, prog_name="streamlit", standalone_mode=False)


def marking_the_menu(position: int) -> str:
    """The CSS that marks one entry of the top menu, counted from 1. Streamlit marks no chapter by itself."""
    entry = f'[data-testid="stTopNav"] > :nth-child({position})'
    control = ':is([data-testid="stTopNavSection"], [data-testid="stTopNavLink"])'
    look = "background: rgba(86, 180, 233, .22); box-shadow: inset 0 -3px #0072B2;"
    return f"{entry} {control} {{ {look} }}"
