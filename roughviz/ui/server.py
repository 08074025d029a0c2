"""Starting the app: on loopback unless asked otherwise, and contacting nobody."""

import ipaddress
import os
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urlsplit

import click
from streamlit import config, net_util
from streamlit.web.cli import main as streamlit_commands

from roughviz.io.draft import Draft
from roughviz.io.files import BUNDLE
from roughviz.model.errors import RoughvizError

SHELF: dict[str, Draft] = {}
"""The systems named on the command line, which every visitor sees beside the examples."""
_PORTS = range(8501, 8601)


def stay_offline() -> None:
    """Streamlit asks an outside service for this machine's address whenever a request has a foreign origin."""
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]


def _free_port(host: str, wanted: int | None) -> int:
    for port in [wanted] if wanted else _PORTS:
        try:
            with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET):
                return port
        except (OSError, UnicodeError) as error:
            problem = getattr(error, "strerror", None) or error
    raise RoughvizError(f"Cannot listen on {host}, port {wanted or _PORTS[0]}: {problem}.")


def reach(host: str) -> str:
    """Who can connect to a server on this host: `loopback`, one `network`, or `all` of the machine's."""
    try:
        address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        return "network"
    return "loopback" if address.is_loopback else "all" if address.is_unspecified else "network"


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


def _only_own_configuration() -> None:
    """Streamlit would also obey its variables, and files in the home and working folders."""
    for name in [name for name in os.environ if name.startswith("STREAMLIT_")]:
        del os.environ[name]
    config.get_config_files = lambda file_name: [os.fspath(BUNDLE / ".streamlit" / file_name)]


def announcement(host: str, port: int) -> tuple[str, str]:
    """The address to open, and what to tell whoever started the server."""
    name = "localhost" if reach(host) == "all" else f"[{host}]" if ":" in host else host
    url = f"http://{name}:{port}"
    audience = {
        "loopback": "Only this machine can connect.",
        "network": "Anyone on that network can connect, with no password, and see the systems listed.",
        "all": "Anyone on that network can connect at this machine's address, with no password, and see the systems.",
    }
    return url, f"roughviz is at {url}\n{audience[reach(host)]} Ctrl+C stops it."


def serve(
    shelf: dict[str, Draft], host: str, port: int | None, public_hosts: Sequence[str], open_browser: bool
) -> None:
    SHELF.update(shelf)
    port = _free_port(host, port)
    url, message = announcement(host, port)
    print(message, flush=True)
    for name in public_hosts:
        print(f"Whoever can reach {name} can connect too, with no password.", flush=True)
    if open_browser:
        local = "localhost" if reach(host) == "all" else host
        threading.Thread(target=_open_when_up, args=(local, port, url), daemon=True).start()
    sys.argv = ["streamlit", "run", os.fspath(BUNDLE / "app.py"), *flags(host, port, public_hosts)]
    _only_own_configuration()
    with suppress(click.Abort, KeyboardInterrupt):  # Ctrl+C is the usual way to stop
        streamlit_commands(sys.argv[1:], prog_name="streamlit", standalone_mode=False)


def _open_when_up(host: str, port: int, url: str) -> None:
    for _ in range(300):
        try:
            socket.create_connection((host, port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            webbrowser.open(url)
            return
