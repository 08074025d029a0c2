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
from helpers import ROOT
from packaging.requirements import Requirement
from packaging.version import Version
from streamlit import config
from streamlit.testing.v1.util import patch_config_options
from streamlit.web.server.starlette import starlette_websocket

from roughviz.hosts.app import private
from roughviz.scenes.assets import FOLDER

UI = ROOT / "roughviz/hosts/app"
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


@pytest.mark.parametrize(
    ("origin", "host", "is_allowed"),
    [
        ("http://class.invalid:8501", "class.invalid:8501", True),
        (None, "class.invalid:8501", True),
        ("https://proxy.invalid", "class.invalid:8501", True),
        ("http://elsewhere.invalid", "class.invalid:8501", False),
        ("http://elsewhere.invalid", "elsewhere.invalid", False),
        (None, "elsewhere.invalid", False),
    ],
)
def test_frames_have_the_rule_of_the_apps_socket_for_host_and_origin(origin, host, is_allowed):
    options = {"server.allowedHosts": ["class.invalid"], "server.corsAllowedOrigins": ["https://proxy.invalid"]}
    private.stay_offline()
    with patch_config_options(options):
        assert private.is_origin_allowed(origin, host) == is_allowed
    assert "if not _is_origin_allowed(origin, host):" in inspect.getsource(starlette_websocket)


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
