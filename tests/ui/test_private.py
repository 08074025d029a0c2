"""Each private detail of Streamlit and Plotly that the app leans on. Pass these before allowing a new minor version."""

import inspect
import os
import re
import select
import socket
import tomllib
from contextlib import suppress
from importlib.metadata import version

import pytest
from browsing import ROOT, new_tab, server, visit
from packaging.requirements import Requirement
from packaging.version import Version
from streamlit import config

from roughviz.hosts.app import private
from roughviz.hosts.app.component import asset
from roughviz.scenes.assets import FOLDER

UI = ROOT / "roughviz" / "ui"
PRIVATE = re.compile(
    r"data-test|data-stale|\.st[A-Z]|stActiveTheme|menuitemradio|js-plotly|main-svg|nsewdrag|cartesianlayer"
    r"|_fullLayout|\._(offset|length|size)\b|\.l2p|__data__|bdata|package_data"
    r"|(from|import) streamlit\.|from streamlit import"
)


def test_no_other_file_leans_on_them():
    files = [
        *UI.rglob("*.py"),
        *(UI / "web").iterdir(),
        *FOLDER.iterdir(),
        *(ROOT / "pages").glob("*.py"),
        ROOT / "app.py",
    ]
    leaning = {path.name for path in files if PRIVATE.search(path.read_text("utf-8"))}
    assert leaning == {"private.py", "private.js", "private_plotly.js", "private.css", "private_plotly.css"}


@pytest.mark.parametrize("name", ["streamlit", "plotly"])
def test_only_the_minor_version_under_test_is_allowed(name):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    (allowed,) = (one.specifier for one in map(Requirement, project["dependencies"]) if one.name == name)
    major, minor = Version(version(name)).release[:2]
    assert [f"{major}.{minor + step}" in allowed for step in (-1, 0, 1)] == [False, True, False]


def test_a_foreign_origin_sets_off_no_look_up(monkeypatch):
    from streamlit.web.server.server_util import is_url_from_allowed_origins

    opened = []
    monkeypatch.setattr("socket.socket.connect", lambda _, address: opened.append(address))
    monkeypatch.setattr("socket.getaddrinfo", lambda *address, **_: opened.append(address) or [])
    private.stay_offline()
    assert (is_url_from_allowed_origins("http://elsewhere.invalid"), opened) == (False, [])


def test_streamlit_reads_its_configuration_only_where_it_is_told_to(tmp_path, monkeypatch):
    (tmp_path / "config.toml").write_text("[server]\nmaxUploadSize = 7\n")
    with monkeypatch.context() as patch:
        patch.setattr(config, "get_config_files", config.get_config_files)
        patch.setattr(config, "_config_options", None)
        patch.setenv("STREAMLIT_SERVER_PORT", "1")
        private.obey_only(tmp_path)
        assert (config.get_option("server.maxUploadSize"), os.environ.get("STREAMLIT_SERVER_PORT")) == (7, None)


def test_streamlits_command_line_runs_in_this_process(capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", ["streamlit", "version"])
    with suppress(SystemExit):
        private.run_streamlit(["version"])
    assert version("streamlit") in capsys.readouterr().out


def test_the_servers_connections_hold_no_message_back():
    assert "_bind_socket(" in inspect.getsource(private.starlette_server._bind_server_socket)
    with private._bind_with_no_delay("127.0.0.1", 0, 1) as listening, socket.create_connection(listening.getsockname()):
        select.select([listening], [], [])
        with listening.accept()[0] as accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_plotly_ships_its_script():
    assert "plotly.js v" in private.PLOTLY_SCRIPT.read_text("utf-8")[:200]


def css_selectors():
    """Each selector, with each alternative within :is() on its own."""
    rules = re.sub(r"/\*.*?\*/|@media[^{]*\{", "", asset("private.css"), flags=re.DOTALL)
    for group in re.findall(r"([^{}]+)\{", rules):
        for selector in re.split(r",(?![^(]*\))", group):
            either = re.search(r":is\((.*?)\)", selector)
            for one in either[1].split(",") if either else [""]:
                whole = selector.replace(either[0], one.strip()) if either else selector
                yield re.sub("::after|:focus(-visible)?", "", whole).strip()


OFFLINE = ["--server.headless=true", "--browser.gatherUsageStats=false", "--logger.hideWelcomeMessage=true"]
NOT_FOUND = "(all) => all.filter((one) => !document.querySelector(one))"
LONG_RUN = """
import time
import streamlit as st

st.container(key="progress").empty().progress(0.5)
if st.button("Run"):
    time.sleep(600)
st.text("This is stale during the run.")
"""


def test_every_selector_finds_something(browser, address, tmp_path):
    tab = visit(new_tab(browser), address)
    script = tab.evaluate("async () => Object.values((await import('./roughviz/any/private.js')).SELECTORS)")
    missing = {*css_selectors(), *script}
    assert len(missing) > 30
    missing = set(tab.evaluate(NOT_FOUND, list(missing)))
    tab.set_viewport_size({"width": 700, "height": 900})
    for page in ("data", "classes?example=cars", "reducts", "check-the-paper?step=2"):
        visit(tab, f"{address}/{page}").get_by_test_id("stMainMenu").get_by_role("button").click()
        tab.get_by_role("menuitemradio").first.wait_for()
        missing = set(tab.evaluate(NOT_FOUND, list(missing)))
    # The rest are there only during a long run.
    (tmp_path / "long.py").write_text(LONG_RUN)
    with server("--server.address=127.0.0.1", *OFFLINE, script=tmp_path / "long.py") as (other, _):
        tab.goto(other)
        tab.get_by_role("button", name="Run").click()
        for selector in missing:
            tab.locator(selector).first.wait_for(state="attached")
    tab.context.close()


def test_a_figures_axes_and_points_are_where_plotly_draws_them(tab, address):
    found = visit(tab, f"{address}/classes").evaluate("""async () => {
      const { axis, extent, points } = await import("./roughviz/any/private_plotly.js");
      const plot = document.querySelector(".figure [role=img]");
      const corner = plot.getBoundingClientRect();
      const trace = plot.data.find((one) => one.customdata);
      const drawn = [...points(plot)];
      const { box } = drawn[0];
      const { width, area } = extent(plot);
      return {
        values: drawn.map((point) => point.value),
        drawn: [box.x + box.width / 2 - corner.x, box.y + box.height / 2 - corner.y, corner.width],
        told: [axis(plot, "x").pixel(trace.x[0]), axis(plot, "y").pixel(trace.y[0]), width],
        area: [area.left, area.width, area.top, area.height],
        axes: ["x", "y"].flatMap((name) => [axis(plot, name).start, axis(plot, name).length]),
      };
    }""")
    assert sorted(found["values"]) == list(range(8))
    assert found["told"] == pytest.approx(found["drawn"], abs=1.5)
    assert found["axes"] == pytest.approx(found["area"], abs=1.5)


def test_a_heatmaps_numbers_are_unpacked(tab, address):
    found = visit(tab, f"{address}/similarity?tab=pair&attributes=processor").evaluate("""async () => {
      const { isPacked, unpackMatrix } = await import("./roughviz/any/private_plotly.js");
      const { z } = JSON.parse(document.querySelector(".figure").data.figure).data.find((one) => one.coloraxis);
      const { rows, columns, values } = unpackMatrix(z);
      return [isPacked(z), rows, columns, values[0], values[1]];
    }""")
    assert found == [True, 8, 8, 1, pytest.approx(0.4588, abs=1e-4)]


def test_a_chosen_theme_is_stored_for_every_page(tab, address):
    visit(tab, address).get_by_test_id("stMainMenu").get_by_role("button").click()
    tab.get_by_role("menuitemradio", name="Dark").click()
    tab.wait_for_function("Object.keys(localStorage).some((key) => key.startsWith('stActiveTheme-/rules-'))")
    app = visit(tab, f"{address}/rules").get_by_test_id("stApp")
    assert app.evaluate("(app) => getComputedStyle(app).colorScheme") == "dark"
