"""The shape of the tests."""

import ast

from helpers import ROOT

TESTS = ROOT / "tests"
FILES = {path.relative_to(TESTS): ast.parse(path.read_text("utf-8")) for path in TESTS.rglob("*.py")}


def imported(tree):
    """Every part of every name that a file imports."""
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    names = [f"{getattr(node, 'module', '')}.{alias.name}" for node in nodes for alias in node.names]
    return {part for name in names for part in name.split(".")}


def test_no_file_imports_a_test_file():
    test_files = {path.stem for path in FILES if path.name.startswith("test_")} | {"conftest"}
    assert [path for path, tree in FILES.items() if imported(tree) & test_files] == []


def test_only_the_browser_folder_uses_chromium():
    using = [path for path, tree in FILES.items() if imported(tree) & {"playwright", "chromium", "new_tab"}]
    assert {path.parts[0] for path in using if path.name.startswith(("test_", "conftest"))} == {"browser"}
