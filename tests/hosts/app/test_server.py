"""`roughviz app`, as a real server on loopback."""

import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest
from browsing import server


@pytest.mark.parametrize(("name", "lets_in"), [("class.localhost", True), ("other.localhost", False)])
def test_a_public_host_is_let_in_and_no_other(name, lets_in):
    from websockets.exceptions import InvalidStatus
    from websockets.sync.client import connect

    with server("--public-host=class.localhost") as (address, _):
        try:
            with (
                socket.create_connection(("127.0.0.1", urlsplit(address).port)) as line,
                connect(f"ws://{name}/_stcore/stream", sock=line, origin=f"https://{name}"),
            ):
                opened = True
        except InvalidStatus:
            opened = False
    assert opened is lets_in


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send this signal to one process")
def test_ctrl_c_stops_the_app_quietly(capfd):
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a child would inherit one that ignores it
    with server() as (_, process):
        signal.signal(signal.SIGINT, handler)
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), capfd.readouterr().err.strip()) == (0, "")
