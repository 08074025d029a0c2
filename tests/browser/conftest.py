import os
import re

import pytest
from browsing import CHROMIUM, chromium, new_tab, server

LOCAL = re.compile(r"http://(127\.0\.0\.1:|elsewhere\.localhost/)|file:|blob:|data:")


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("no Chromium was found on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def address():
    with server() as (address, _):
        yield address


@pytest.fixture
def tab(browser):
    """A fresh visitor. Any script error, or any request beyond the app, fails the test."""
    tab, faults = new_tab(browser), []
    tab.on("pageerror", lambda error: faults.append(error))
    # Listening leaves the browser's cache on, which a route would not.
    tab.on("request", lambda request: LOCAL.match(request.url) or faults.append(request.url))
    yield tab
    tab.context.close()
    assert faults == []
