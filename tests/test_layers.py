"""The shape of the package."""

import ast
import pickle

import pytest
from helpers import ROOT

import roughviz as rv
from roughviz.explain.reduction.searches import SEARCHES

LAYERS = [
    "model",
    "engine",
    "theory",
    "algorithms",
    "io",
    "explain",
    "plot",
    "lessons",
    "scenes",
    "export",
    "notebook",
    "ui",
]
SOURCES = {
    path: ast.parse(path.read_text("utf-8")) for top in ("roughviz", "pages") for path in (ROOT / top).rglob("*.py")
}


def imported(layer):
    """Late imports too."""
    for path, tree in SOURCES.items():
        for node in ast.walk(tree) if path.is_relative_to(ROOT / "roughviz" / layer) else ():
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, path
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_folder_is_a_layer():
    assert {path.parent.name for path in (ROOT / "roughviz").glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_a_folder_imports_only_from_those_above_it(layer):
    allowed = tuple(f"roughviz.{above}." for above in LAYERS[: LAYERS.index(layer) + 1])
    own = {name for name in imported(layer) if name.split(".")[0] in ("roughviz", "streamlit")}
    assert {name for name in own if not f"{name}.".startswith(allowed)} == set()


@pytest.mark.parametrize("layer", ["theory", "algorithms"])
def test_what_a_student_reads_holds_no_bits_and_no_words(layer):
    hidden = ("roughviz.core.engine.bits", "roughviz.text.words", "roughviz.text.markup", "pandas")
    assert [name for name in imported(layer) if name.startswith(hidden)] == []


def test_no_words_are_multiplied_by_a_condition():
    def is_suspect(node):
        if isinstance(node, ast.Compare):
            return True
        if isinstance(node, ast.List):
            return any(map(is_suspect, node.elts))
        return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and " " in str(node.value))

    products = [
        f"{path.name}:{node.lineno}"
        for path, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.BinOp)
        and isinstance(node.op, ast.Mult)
        and (is_suspect(node.left) or is_suspect(node.right))
    ]
    assert products == []


def returned():
    cars, phones = rv.example("cars"), rv.example("phones")
    result, relation = rv.analyze(phones), rv.similar(cars)
    return [
        *(result, result.steps, result.steps[1].excerpt(), result.loss, rv.alpha_map(phones), rv.alpha_map(phones)[0]),
        *(relation, rv.approximate(relation, "good"), rv.blocks(relation), rv.block_entropies(relation)),
        *(rv.check(cars, ["Size"]), rv.discernibility_matrix(cars), rv.compare(phones, "x1", "x2", "battery")),
        *(result.steps[1], result.steps[2].quiz),
    ]


def test_what_public_calls_return_has_an_exported_type_and_can_be_pickled():
    exported = tuple(value for name in rv.__all__ if isinstance(value := getattr(rv, name), type))
    for value in returned():
        assert isinstance(value, exported)
        assert type(pickle.loads(pickle.dumps(value))) is type(value)


@pytest.mark.parametrize("looked_at_first", [False, True])
@pytest.mark.parametrize("name", ["cars", "flu"])
@pytest.mark.parametrize("search", SEARCHES)
def test_a_pickled_result_gives_the_same_answer_and_steps(search, name, looked_at_first):
    result = rv.analyze(rv.example(name), search=search)
    if looked_at_first:
        result.steps.table()
    copy = pickle.loads(pickle.dumps(result))
    assert (repr(copy), copy.steps.table().equals(result.steps.table())) == (repr(result), True)
