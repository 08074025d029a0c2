"""The manual's examples run, and what it points at exists. Its Python sessions run as doctests."""

import inspect
import re
import shlex
from operator import attrgetter

import pytest
from helpers import ROOT, read

import roughviz as rv
from roughviz.hosts.cli import main

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}
ALL = "\n".join(PAGES.values())


@pytest.mark.parametrize("command", re.findall(r"(?m)^\$ roughviz (.*)", ALL))
def test_a_command_runs(command, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    with pytest.raises(SystemExit) as stop:
        main(shlex.split(command))
    assert (stop.value.code, bool(capsys.readouterr().out)) == (0, True)


def test_the_system_file_opens():
    (text,) = re.findall(r"```toml\n(.*?)```", ALL, re.DOTALL)
    assert read(text.encode()).table(2).loc["assam"].tolist() == ["{3/strong}", "*", "skip"]


def test_the_theory_names_functions_and_tests_that_exist():
    tests = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    rows = re.findall(r"\(`(\w+)`,\s+`(test_\w+)`\)", ALL)
    assert len(rows) > 25
    assert [row for row in rows if not hasattr(rv, row[0]) or f"def {row[1]}(" not in tests] == []


def test_every_public_name_is_in_the_manual():
    names = {*rv.__all__, *rv.plot.__all__} - {"__version__"}
    assert [name for name in names if not re.search(rf"[`.]{name}\b", ALL)] == []


def test_links_between_pages_lead_somewhere():
    targets = [path.parent / link for path, text in PAGES.items() for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
    assert [target for target in targets if not target.exists()] == []


def test_the_manual_gives_each_call_its_real_parameters():
    calls = re.findall(r"`((?:plot\.)?\w+)\(([\w=, ]+)\)`", PAGES[ROOT / "docs/python.md"])
    assert len(calls) > 40
    for name, written in calls:
        real = list(inspect.signature(attrgetter(name)(rv)).parameters)
        in_order = [part for part in written.split(", ") if not part.endswith("=")]
        assert in_order == real[: len(in_order)], name
        assert {part.rstrip("=") for part in written.split(", ")} <= set(real), name
