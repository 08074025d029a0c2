import ast

from helpers import ROOT

LAYERS = ["model", "granules", "reduction", "io", "plot", "lessons", "export", "ui"]


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_a_folder_imports_only_from_those_above_it_except_for_notebook_display():
    upward = set()
    for position, layer in enumerate(LAYERS[:-1]):
        allowed = tuple(f"roughviz.{above}" for above in LAYERS[: position + 1])
        for path in (ROOT / "roughviz" / layer).glob("*.py"):
            upward |= {name for name in imported(path) if name.startswith("roughviz") and not name.startswith(allowed)}
    assert {name.rpartition(".")[0] for name in upward} == {"roughviz.plot.display"}
