"""Starting the app: on loopback unless asked otherwise, and contacting nobody."""

import ipaddress
import os
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

import click

from roughviz.hosts.app.private import obey_only, run_streamlit
from roughviz.scenes.assets import zipped_plotly
from roughviz.scenes.shelf import SHELF
from roughviz.tables.editing.draft import Draft
from roughviz.tables.files import BUNDLE
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr
from roughviz.text.words import sentences

_PORTS = range(8501, 8601)


def free_port(host: str, wanted: int | None) -> int:
    """With None it is the first of the usual ones, and with 0 any."""
    for port in _PORTS if wanted is None else [wanted]:
        try:
            with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
                return int(probe.getsockname()[1])
        except (OSError, UnicodeError) as error:
            problem = getattr(error, "strerror", None) or error
    raise RoughvizError(
        later("Cannot listen on {host}, port {port}: {problem}.", host=host, port=wanted or _PORTS[0], problem=problem)
    )


def reach(host: str) -> str:
    """Who can connect to a server on this host: `loopback`, one `network`, or `all` of the machine's."""
    try:
        address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        return "network"
    if address.is_loopback:
        return "loopback"
    return "all" if address.is_unspecified else "network"


def flags(host: str, port: int, public_hosts: Sequence[str] = ()) -> list[str]:
    # On every interface, students arrive under addresses that cannot be listed beforehand.
    hosts = ["*"] if reach(host) == "all" else [host, "localhost", "127.0.0.1"]
    names = [urlsplit(name if "//" in name else f"//{name}").hostname for name in public_hosts]
    options = [
        f"server.address={host}",
        f"server.port={port}",
        "logger.hideWelcomeMessage=true",
        "logger.level=warning",
    ]
    options += [f"server.allowedHosts={name}" for name in (*hosts, *names)]
    # A proxy may pass the name on as the Host, or only as the Origin.
    options += [f"server.corsAllowedOrigins=https://{name}" for name in names]
    return ["--" + option for option in options]


def announcement(host: str, port: int) -> tuple[str, str]:
    """The address to open, and what to tell whoever started the server."""
    name = _own_name(host)
    url = f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
    audience = {
        "loopback": tr("Only this machine can connect."),
        "network": tr("Anyone on that network can connect, with no password, and see the systems listed."),
        "all": tr(
            "Anyone on that network can connect at this machine's address, with no password, and see the systems."
        ),
    }
    lines = [tr("roughviz is at {address}", address=url), sentences(audience[reach(host)], tr("Ctrl+C stops it."))]
    return url, "\n".join(lines)


def _own_name(host: str) -> str:
    """Where this machine itself finds the server."""
    return "localhost" if reach(host) == "all" else host


def serve(
    shelf: dict[str, Draft], host: str, port: int | None, public_hosts: Sequence[str], open_browser: bool
) -> None:
    SHELF.update(shelf)
    port = free_port(host, port or None)
    url, message = announcement(host, port)
    print(message, flush=True)
    for name in public_hosts:
        print(tr("Whoever can reach {name} can connect too, with no password.", name=name), flush=True)
    if open_browser:
        when_up(_own_name(host), port, partial(webbrowser.open, url))
    run_server(host, port, public_hosts)


def run_server(host: str, port: int, public_hosts: Sequence[str] = ()) -> None:
    """It takes over this process."""
    sys.argv = ["streamlit", "run", os.fspath(BUNDLE / "app.py"), *flags(host, port, public_hosts)]
    sys.modules.pop("app", None)  # Streamlit imports app.py by this name, which a user's module may have taken
    obey_only(BUNDLE / ".streamlit")
    threading.Thread(target=zipped_plotly, daemon=True).start()  # on another core, before anyone asks
    with suppress(click.Abort, KeyboardInterrupt):  # Ctrl+C is the usual way to stop
        run_streamlit(sys.argv[1:])


def when_up(host: str, port: int, then: Callable[[], object]) -> None:
    def wait() -> None:
        while not _is_listening(host, port):
            time.sleep(0.02)
        then()

    threading.Thread(target=wait, daemon=True).start()


def _is_listening(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True
