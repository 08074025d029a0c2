import ast

from helpers import ROOT

LAYERS = ["model", "granules", "reduction", "io", "plot", "lessons", "export", "ui"]


def test_a_folder_imports_only_from_those_above_it():
    upward = []
    for position, layer in enumerate(LAYERS):
        for path in (ROOT / "roughviz" / layer).glob("*.py"):
            imports = [
                node.module for node in ast.parse(path.read_text("utf-8")).body if isinstance(node, ast.ImportFrom)
            ]
            upward += [
                (path.name, m)
                for m in imports
                if m.startswith("roughviz.") and m.split(".")[1] not in LAYERS[: position + 1]
            ]
    assert upward == []
