"""`rv.app`, with real servers on loopback."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
import time
from dataclasses import replace
from urllib.parse import urlsplit

import nbformat
import psutil
import pytest
from browsing import ROOT, server
from launching import script
from nbclient import NotebookClient
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

import roughviz as rv

PHONES = rv.example("phones")


def listens(url, host="127.0.0.1"):
    with socket.socket() as probe:
        probe.settimeout(2)
        return probe.connect_ex((host, urlsplit(url).port)) == 0


def ends(url):
    for _ in range(300):
        if not listens(url):
            return True
        time.sleep(0.1)
    return False


def process_state():
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    logs = (list(logging.root.handlers), logging.root.level)
    paths = (list(sys.argv), list(sys.path), os.path.realpath("."))
    return dict(os.environ), handlers, logs, paths, sys.getswitchinterval(), asyncio.run, threading.active_count()


def test_two_apps_run_side_by_side_on_loopback_and_leave_the_caller_as_it_was(monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_ADDRESS", "127.0.0.2")
    before = process_state()
    with rv.app(PHONES, wait=False, browser=False) as first, rv.app(PHONES, wait=False, browser=False) as second:
        assert process_state() == before
        assert listens(first.url)
        assert not listens(first.url, "127.0.0.2")
        with pytest.raises(rv.RoughvizError, match="Cannot listen"):
            rv.app(PHONES, wait=False, browser=False, port=urlsplit(first.url).port)
        first.stop()
        assert (listens(first.url), listens(second.url)) == (False, True)
        assert "iframe" not in first._repr_html_()
        with rv.app(PHONES, wait=False, browser=False, port=urlsplit(first.url).port) as again:
            assert again.url == first.url
            assert listens(again.url)
    assert not listens(second.url)


def test_a_script_opens_the_browser_and_serves_until_it_is_interrupted(tmp_path):
    text = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
webbrowser.open = lambda url: print("opened", url)
app = rv.app(rv.example("phones"))
print(app.is_running, "streamlit" in sys.modules)
"""
    with script(tmp_path, text) as process:
        url = process.stdout.readline().split()[-1]
        assert process.stdout.readline() == f"opened {url}\n"
        assert "Ctrl+C" in process.stdout.readline()
        assert listens(url)
        process.send_signal(signal.SIGINT)
        assert process.stdout.read() == "False False\n"
        assert process.wait() == 0
        assert not listens(url)


@pytest.mark.parametrize("then", ["", "os.fork()"])
def test_the_server_ends_when_its_caller_is_killed(tmp_path, then):
    text = f"rv.app(rv.example('phones'), wait=False, browser=False)\n{then}\nprint(flush=True)\nsys.stdin.read()"
    with script(tmp_path, text) as process:
        url = process.stdout.readline().split()[-1]
        process.stdout.readline()
        assert listens(url)
        process.kill()
        assert ends(url)


def test_in_a_kernel_it_returns_a_frame_and_ends_with_the_kernel(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    cells = [
        "import numpy as np, roughviz as rv\ndef overlap(p, q): return np.minimum(p, q).sum()",
        "app = rv.app(rv.example('phones').with_similarity(overlap))\napp",
        "print(app.is_running, app.url)",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    _, shown, printed = NotebookClient(notebook, timeout=120).execute().cells
    is_running, url = printed.outputs[0].text.split()
    assert is_running == "True"
    assert f'<iframe src="{url}"' in shown.outputs[-1].data["text/html"]
    assert ends(url)


def test_ctrl_c_stops_it_where_no_signal_breaks_a_wait(tmp_path):
    """As on Windows, where Ctrl+C only sets a flag."""
    text = """
import _thread, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
webbrowser.open = lambda url: threading.Timer(1, _thread.interrupt_main).start()
rv.app(rv.example("phones"))
"""
    with script(tmp_path, text) as process:
        assert process.wait(60) == 0


def open_and_close_a_tab(address):
    with connect(address.replace("http", "ws") + "/_stcore/stream", max_size=None, proxy=None) as stream:
        stream.send(BackMsg(rerun_script={"page_name": "data"}).SerializeToString())
        while not (reply := ForwardMsg.FromString(stream.recv())).HasField("script_finished"):
            assert not reply.delta.new_element.HasField("exception")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no count of file descriptors")
def test_a_closed_tab_keeps_no_file_descriptor():
    with server() as (address, process):
        open_and_close_a_tab(address)
        before = psutil.Process(process.pid).num_fds()
        for _ in range(10):
            open_and_close_a_tab(address)
        assert psutil.Process(process.pid).num_fds() - before < 5


def test_what_cannot_be_opened_is_refused():
    lock = threading.Lock()
    with pytest.raises(rv.RoughvizError, match=r"needs a copy of your functions.*lock"):
        rv.app(replace(PHONES, search=lambda question, held: lock))
    with pytest.raises(rv.RoughvizError, match="A port is"):
        rv.app(PHONES, port=70_000)
    with pytest.raises(rv.RoughvizError):
        rv.app("phones")
