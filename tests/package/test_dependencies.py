import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from helpers import ROOT
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def imported():
    """Late imports too."""
    for path in [ROOT / "app.py", *(ROOT / "pages").glob("*.py"), *(ROOT / "roughviz").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


def test_all_that_the_source_imports_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    modules = {name.split(".")[0] for name in imported()} - sys.stdlib_module_names - {"roughviz"}
    providers = packages_distributions()
    assert "numpy" in modules
    assert {name for name in modules if declared.isdisjoint(map(canonicalize_name, providers.get(name, ())))} == set()
