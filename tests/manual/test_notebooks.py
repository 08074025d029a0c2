"""The notebooks run, their prose is true, and they can be read with no kernel. save_notebooks.py saves them."""

import re

import nbformat
import pytest
from helpers import ROOT
from nbclient import NotebookClient

DOCS = ROOT / "docs"
NAMES = sorted(path.stem for path in DOCS.glob("*.ipynb"))
SHOWN = {
    "tour": ["0.18459", "{x4, x5, x6}", "x5 and x6 look alike", "x7 and x8 look alike", "from 0.8155 to 1"],
    "your-ratings": ["With fewer than ten raters", "sweet, sour (scale 2: 4 levels) and firm"],
    "your-method": ["{processor, battery} is a reduct at scale 2", "Drop fluency.", "is an optimal combination"],
}
# What the prose says. It runs as a last cell.
CLAIMS = {
    "tour": """
assert (view.result.optimal_scale, view.result.reduct) == (2, ("fluency", "battery"))
assert view.steps[view.step - 1].scores == {"without processor": 0, "without fluency": 0, "without battery": 1}
assert rv.analyze(phones, 0.8).entropy == (0, 0.5)
assert rv.reducts(phones, 0.95) == [("processor", "battery"), ("fluency", "battery")]
assert len(rv.scale_combinations(phones, 0.8)) == 4
""",
    "your-ratings": """
tasters = rv.raters(jams)
assert (tasters.level.idxmin(), tasters.level.idxmax(), list(tasters.index[tasters.at_odds])) == ("T1", "T2", ["T5"])
sweet = ratings.pivot(index="jam", columns="taster", values="sweet")
assert set(sweet.drop(columns="T5").idxmin()) == {"lemon"} == {sweet.T5.idxmax()}
assert rv.signal(panel).signal.to_dict() == {"sweet": "yes", "sour": "yes", "firm": "yes", "shiny": "no"}
assert advice.scales == {"sweet": 1, "sour": 2, "firm": 1}
assert advice.score > advice.on_all
assert rv.reliability(panel).raters_needed.drop("shiny").max() == 2
assert rv.reliability(panel).one_rater["shiny"] == rv.reliability(panel, 3).one_rater["firm"] == 0
""",
    "your-method": """
assert min(summary["size"]["p"], summary["accuracy"]["p"]) > 0.05
assert min(searches, key=summary["size"].get) == "forward"
on_iris = results[results.table == "iris"].groupby("search")[["size", "accuracy"]].mean()
assert set(on_iris.idxmin()) == {"most_alone"}
assert "last" in rv.to_latex(results, bare=True)
assert gaps.proven.all() and list(gaps.index[gaps.ratio <= 1]) == ["iris", "nodules"]
assert gaps.ratio.idxmax() == "breast cancer" == max(tables, key=lambda name: tables[name][0].shape[1])
assert round(gaps.ratio.max(), 2) == 1.3
""",
}


def saved(name):
    return nbformat.read(DOCS / f"{name}.ipynb", 4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def not_shown(name, notebook):
    outputs = str([cell.outputs for cell in code_cells(notebook)])
    return [text for text in SHOWN[name] if text not in outputs]


@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_runs_in_any_folder_and_its_prose_is_true(name, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    notebook = saved(name)
    notebook.cells.append(nbformat.v4.new_code_cell(CLAIMS[name]))
    NotebookClient(notebook, timeout=120, store_widget_state=False).execute(cwd=tmp_path)
    assert not_shown(name, notebook) == []
    assert [output for cell in code_cells(notebook) for output in cell.outputs if output.get("name") == "stderr"] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_saved_notebook_shows_its_outputs_and_pictures(name):
    notebook = saved(name)
    cells = code_cells(notebook)
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    assert not_shown(name, notebook) == []
    widgets = [cell for cell in cells if "rv.explore(" in cell.source]
    assert widgets
    for cell in widgets:
        (still,) = cell.outputs
        assert re.search(r'<img src="data:image/\w+;base64,[^"]{2000}', still.data["text/html"]), cell.source


@pytest.mark.parametrize("name", NAMES)
def test_a_saved_notebook_is_small_and_holds_no_script_or_path(name):
    content = (DOCS / f"{name}.ipynb").read_bytes()
    assert len(content) < 600_000
    text = re.sub(r"base64,[\w+/=]+", "", content.decode())
    assert re.findall(r"<script|/(?:tmp|home|root|Users|var|work)/|site-packages|\b[A-Z]:\\\\|127\.0\.0\.1", text) == []


@pytest.mark.parametrize("name", NAMES)
def test_a_notebooks_links_lead_somewhere(name):
    prose = "\n".join(cell.source for cell in saved(name).cells if cell.cell_type == "markdown")
    links = re.findall(r"\]\(([^)#]+)", prose)
    assert links
    assert [link for link in links if not (DOCS / link).exists()] == []
