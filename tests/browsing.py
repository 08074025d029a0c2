"""A real server on loopback and a real Chromium, for the browser tests, the benchmarks and the screenshots."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from roughviz.scenes.course import COURSE

ROOT = Path(__file__).parents[1]
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.localhost"
"""So a request that a test reports as a fault reaches nobody."""
PATIENCE = int(os.environ.get("BROWSER_PATIENCE", 60_000))
"""In milliseconds. Lower it to see a failing test sooner."""
expect.set_options(timeout=PATIENCE)


@contextmanager
def server(*arguments, script=None, port=0, variables=None):
    """Run `roughviz app`, or `streamlit run` on a script, from an empty folder. Yields its address and process."""
    with socket.create_server(("127.0.0.1", port)) as probe:
        port = probe.getsockname()[1]
    if script:
        command = ["streamlit", "run", script, f"--server.port={port}", *arguments]
    else:
        command = ["roughviz", "app", *arguments, "--no-browser", f"--port={port}"]
    # ROUGHVIZ_INSTALLED=1 tries the installed wheel in place of the checkout.
    environment = os.environ | ({} if os.environ.get("ROUGHVIZ_INSTALLED") else {"PYTHONPATH": str(ROOT)})
    environment |= variables or {}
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


@contextmanager
def _notebook_server(folder, module, *arguments):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = os.environ | ({} if os.environ.get("ROUGHVIZ_INSTALLED") else {"PYTHONPATH": str(ROOT)})
    with tempfile.TemporaryDirectory() as home:
        environment |= {"HOME": home, "JUPYTER_CONFIG_DIR": home, "MARIMO_SKIP_UPDATE_CHECK": "1"}
        command = [sys.executable, "-m", module, *map(str, arguments), f"--port={port}"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "stdin": subprocess.DEVNULL}
        process = subprocess.Popen(command, cwd=folder, env=environment, **quiet)
        try:
            while not _listening(port):
                assert process.poll() is None, "the server stopped"
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()  # so that it stops its kernels
            process.wait()


@contextmanager
def jupyterlab(folder):
    """It yields a function from a notebook's name to its address."""
    token = secrets.token_hex()
    flags = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--IdentityProvider.token={token}",
        "--expose-app-in-browser",
    ]
    offline = [
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    with _notebook_server(folder, "jupyterlab", *flags, *offline) as address:
        yield lambda name: f"{address}/doc/tree/{name}?token={token}"


def marimo(script):
    return _notebook_server(script.parent, "marimo", "run", script.name, "--headless", "--host=127.0.0.1")


def in_lab(tab, command):
    """Such as notebook:run-all-cells or docmanager:save. It waits for the command to end."""
    tab.evaluate("(command) => jupyterapp.commands.execute(command).then(() => null)", command)


def open_notebook(tab, address):
    tab.goto(address)
    tab.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'")
    return tab


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, ONLY_LOOPBACK])
        yield browser
        browser.close()


def new_tab(browser, **options):
    context = browser.new_context(**{"viewport": {"width": 1280, "height": 720}, **options})
    context.set_default_timeout(PATIENCE)
    context.add_init_script(path=Path(__file__).with_name("settled.js"))
    return context.new_page()


def settle(tab):
    """Wait until the page has run to its end and its figures are drawn."""
    tab.wait_for_function("(began) => hasSettled(began)", arg=tab.evaluate("performance.now()"))
    return tab


def visit(tab, address):
    tab.goto(address)
    return settle(tab)


def slider(tab):
    return tab.get_by_role("slider", name="α", exact=True)


def along_the_track(tab, alpha):
    box, thumb = slider(tab).bounding_box(), 20
    return box["x"] + thumb / 2 + (alpha - 0.01) / 0.99 * (box["width"] - thumb), box["y"] + box["height"] / 2


def drag(tab, start, stop, seconds, release=True):
    (left, y), (right, _) = along_the_track(tab, start), along_the_track(tab, stop)
    tab.mouse.move(left, y)
    tab.mouse.down()
    began, done = time.monotonic(), 0
    while done < 1:
        done = min(1, (time.monotonic() - began) / seconds)
        tab.mouse.move(left + done * (right - left), y)
        time.sleep(0.025)
    if release:
        tab.mouse.up()


def answer(tab):
    return tab.get_by_test_id("stSidebar").get_by_role("status")


def click(tab, name, role="button"):
    tab.get_by_role(role, name=name, exact=True).first.click()
    return settle(tab)


def choose(tab, label, option):
    tab.get_by_role("combobox", name=label, exact=True).click()
    return click(tab, option, "option")


def upload(tab, name, data):
    tab.get_by_test_id("stMain").locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )


def download(tab, name):
    with tab.expect_download() as started:
        tab.get_by_role("button", name=name, exact=True).first.click()
    return started.value.path().read_bytes()


def click_at(tab, target):
    box = target.bounding_box()
    tab.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    tab.wait_for_timeout(200)
    tab.mouse.down()
    tab.mouse.up()


def go(tab, title):
    """To a page, through its chapter's menu."""
    title = str(title)
    if chapter := next(lesson.chapter for lesson in COURSE if str(lesson.title) == title):
        tab.get_by_role("button", name=str(chapter), exact=True).first.click()
        return click(tab, title, "menuitem")
    return click(tab, title, "link")
