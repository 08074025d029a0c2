"""A real server on loopback and a real Chromium, for the browser tests, the benchmarks and the screenshots."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[1]
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
expect.set_options(timeout=30_000)


@contextmanager
def server(*arguments, script=None):
    """Run `roughviz app`, or `streamlit run` on a script, from an empty folder. Yields its address and process."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    if script:
        command = ["streamlit", "run", script, f"--server.port={port}", *arguments]
    else:
        command = ["roughviz", "app", *arguments, "--no-browser", f"--port={port}"]
    # ROUGHVIZ_INSTALLED=1 tries the installed wheel in place of the checkout.
    environment = os.environ | ({} if os.environ.get("ROUGHVIZ_INSTALLED") else {"PYTHONPATH": str(ROOT)})
    with tempfile.TemporaryDirectory() as folder:
        process = subprocess.Popen(
            [sys.executable, "-m", *map(str, command)], cwd=folder, env=environment, stdout=subprocess.DEVNULL
        )
        try:
            while not _listening(port):
                assert process.poll() is None, "the server stopped"
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}", process
        finally:
            process.kill()
            process.wait()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


def new_tab(browser, **options):
    return browser.new_context(**{"viewport": {"width": 1280, "height": 720}, **options}).new_page()


def settle(tab):
    """Wait until the page has run to its end and its figures are drawn."""
    expect(tab.get_by_text("Show the Python")).to_be_visible(timeout=120_000)
    tab.wait_for_timeout(300)
    tab.wait_for_function(
        """() => document.querySelector('[data-test-script-state="notRunning"]')
            && !document.querySelector('[data-testid="stSkeleton"], [data-stale="true"]')
            && [...document.querySelectorAll('[class*="st-key-figure"]')].every(f => f.querySelector('.main-svg'))""",
        timeout=120_000,
    )
    return tab


def visit(tab, address):
    tab.goto(address)
    return settle(tab)
