"""In Chromium: the widget in JupyterLab and marimo, and the offline file."""

import nbformat
import pytest
from browsing import answer, click, click_at, download, in_lab, jupyterlab, marimo, open_notebook, visit
from helpers import marked_up_system
from nbclient import NotebookClient
from playwright.sync_api import expect

import roughviz as rv

PHONES = rv.example("phones")
RANGES = [(round(run.up_to - 0.005, 2), run.optimal_scale, run.reduct) for run in rv.alpha_map(PHONES).answers]
CELLS = [
    'import roughviz as rv\nview = rv.explore(rv.example("phones"))\nview',
    'print("state", view.alpha, view.scale, view.step, view.result.reduct)\nview.alpha = 0.8',
    "\n".join(f"display(rv.explore(rv.example('phones'), tab='{tab}'))" for tab in ("heatmaps", "classes", "search")),
    "rv.explore(rv.example('nodules'))",
]


@pytest.fixture(scope="module")
def phones_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("offline") / "phones.html"
    rv.explore(PHONES, alpha=0.8, tab="classes", scale=2).save(path)
    return path


def notebook_of(cells):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    return nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)), metadata=kernel)


def type_alpha(root, alpha):
    root.get_by_label("Exact α").fill(str(alpha))
    root.get_by_label("Exact α").press("Enter")


def answers_of(root):
    found = []
    for alpha, *_ in RANGES:
        type_alpha(root, alpha)
        expect(root).to_have_attribute("data-alpha", f"{alpha:g}")
        found.append(root.get_by_role("status").first.inner_text())
    return found


def press(root, name):
    root.get_by_role("button", name=name, exact=True).click()


def from_disk(tab, path):
    requests = []
    tab.context.set_offline(True)
    tab.on("request", lambda request: requests.append(request.url))
    tab.goto(path.as_uri())
    return tab.locator(".roughviz"), requests


def test_the_offline_file_slides_switches_and_steps(tab, phones_file):
    root, requests = from_disk(tab, phones_file)
    expect(root.get_by_role("button", pressed=True)).to_have_text(["Classes", "Scale 2"])
    expect(root).to_contain_text("1 of 28 pairs")
    expect(root.locator(".main-svg").first).to_be_visible()
    press(root, "Scale 1")
    expect(root).not_to_contain_text("1 of 28 pairs")
    root.get_by_label("α", exact=True).press("ArrowRight")
    result = rv.analyze(PHONES, 0.81)
    for title, steps in (("Finding the scale", result.scale_steps), ("Finding the attributes", result.steps)):
        press(root, title)
        for step in steps:
            expect(root.get_by_role("status").last).to_have_text(step.sentence)
            root.get_by_role("button", name="Forward").press("Enter")
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [phones_file.as_uri()]
    assert phones_file.stat().st_size < 3_000_000


def click_the_map(root, alpha):
    press(root, "Map of every α")
    click_at(root.page, root.locator(".clickable .trace.bars").last.locator(".point").nth(round(100 * alpha) - 1))
    expect(root).to_have_attribute("data-alpha", str(alpha))


def test_a_click_on_the_offline_map_sets_alpha(tab, phones_file):
    root, _ = from_disk(tab, phones_file)
    click_the_map(root, 0.15)
    expect(root.get_by_role("status").first).to_contain_text("{processor, battery}")


def test_users_text_stays_text_in_the_offline_file(tab, tmp_path):
    system = marked_up_system()
    rv.explore(system).save(tmp_path / "marked.html")
    root, _ = from_disk(tab, tmp_path / "marked.html")
    expect(root.get_by_role("columnheader").nth(1)).to_have_text(system.names[0])
    for title in ("Overview", "Heatmaps", "Classes", "Entropy", "Finding the scale", "Finding the attributes"):
        press(root, title)
        expect(root.locator(".main-svg").first).to_be_visible()
        expect(tab.locator("body :is(img, a, iframe), main script")).to_have_count(0)


def test_the_app_makes_the_file(tab, address):
    click(visit(tab, f"{address}/?example=cars"), "Make a file for students")
    assert download(tab, "Download").decode() == rv.interactive_report(rv.analyze(rv.example("cars")))


def test_in_jupyterlab_and_the_three_hosts_agree(tab, address, phones_file, tmp_path):
    path = tmp_path / "try.ipynb"
    nbformat.write(notebook_of(CELLS), path)
    with jupyterlab(tmp_path) as address_of:
        open_notebook(tab, address_of(path.name))
        in_lab(tab, "notebook:run-cell-and-select-next")
        root = tab.locator(".roughviz").first
        expect(root.locator(".main-svg").first).to_be_visible()
        in_the_notebook = answers_of(root)
        click_the_map(root, 0.15)
        press(root, "Overview")

        slider = root.get_by_label("α", exact=True)
        box = slider.bounding_box()
        tab.mouse.move(box["x"] + 0.5 * box["width"], box["y"] + box["height"] / 2)
        tab.mouse.down()
        tab.mouse.move(box["x"], box["y"] + box["height"] / 2, steps=20)
        tab.mouse.up()
        slider.press("ArrowRight")
        press(root, "Scale 2")
        press(root, "Finding the attributes")
        press(root, "Forward")
        expect(root).to_contain_text("Step 2 of")
        tab.locator(".jp-InputPrompt").nth(1).click()
        in_lab(tab, "notebook:run-cell-and-select-next")
        expect(tab.get_by_text("state 0.02 2 2 ('processor', 'fluency', 'battery')")).to_be_attached()
        expect(root).to_have_attribute("data-alpha", "0.8")

        in_lab(tab, "notebook:run-all-below")
        expect(tab.locator("[class^=still-]:has(img)")).to_have_count(5)
        expect(tab.locator("[class^=still-]").first).to_be_hidden()
        in_lab(tab, "docmanager:save")
    assert path.read_text("utf-8").count("data:image/") >= 5
    assert path.stat().st_size < 600_000

    in_the_app = [answer(visit(tab, f"{address}/?alpha={alpha}")).inner_text() for alpha, *_ in RANGES]
    assert in_the_notebook == in_the_app == answers_of(from_disk(tab, phones_file)[0])
    assert len(set(in_the_app)) > 3
    for said, (_, scale, reduct) in zip(in_the_app, RANGES, strict=True):
        assert f"Optimal scale {scale}." in said
        assert f"{{{', '.join(reduct)}}}" in said


def test_with_no_kernel_the_still_shows_and_the_widget_says_so(tab, tmp_path):
    nbformat.write(NotebookClient(notebook_of(CELLS[:1]), timeout=120).execute(), tmp_path / "ran.ipynb")
    with jupyterlab(tmp_path) as address_of:
        open_notebook(tab, address_of("ran.ipynb"))
        tab.evaluate("void jupyterapp.commands.execute('notebook:trust')")
        tab.locator(".jp-Dialog .jp-mod-accept").click()
        notice = tab.get_by_text("Python does not answer")
        expect(notice).to_be_visible()
        expect(tab.get_by_text("{fluency, battery}")).to_be_visible()

        in_lab(tab, "notebook:run-all-cells")
        root = tab.locator(".roughviz")
        expect(root.locator(".main-svg").first).to_be_visible()
        expect(notice).to_be_hidden()
        tab.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        press(root, "Classes")
        expect(notice).to_be_visible()


def test_widgets_off_screen_get_their_stills_and_one_put_back_is_drawn_again(tab, tmp_path):
    cells = [
        CELLS[0] + "\ndisplay(view, rv.explore(view.result))",
        *["pass"] * 60,
        "rv.explore(rv.example('cars'))",
        *["pass"] * 60,
    ]
    nbformat.write(notebook_of(cells), tmp_path / "long.ipynb")
    with jupyterlab(tmp_path) as address_of:
        open_notebook(tab, address_of("long.ipynb"))
        tab.evaluate("""() => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.notebookConfig = { ...notebook.notebookConfig, windowingMode: "full" };
        }""")
        in_lab(tab, "notebook:run-all-cells")
        saved = "JSON.stringify(jupyterapp.shell.currentWidget.model.toJSON())"
        tab.wait_for_function(f"{saved}.match(/still-((?!still-).)*?data:image/g)?.length === 3", polling=500)

        tab.evaluate("jupyterapp.shell.currentWidget.content.scrollToItem(0, 'start')")
        root = tab.locator(".roughviz").first
        expect(root.locator(".main-svg").first).to_be_visible()
        taken = root.evaluate_handle("(root) => [root.parentNode, root.parentNode.removeChild(root)]")
        press(tab.locator(".roughviz").first, "Heatmaps")
        tab.wait_for_function("([_, root]) => !root.querySelector('.main-svg')", arg=taken)  # its memory is freed
        taken.evaluate("([parent, root]) => parent.append(root)")
        expect(root.locator(".main-svg").first).to_be_visible()


MARIMO = """
import marimo

app = marimo.App()


@app.cell
def _():
    import marimo as mo
    import roughviz as rv

    view = mo.ui.anywidget(rv.explore(rv.example("phones")))
    view
    return rv, view


@app.cell
def _(view):
    f"state {view.alpha} {len(view.result.reduct)}"


@app.cell
def _(rv):
    rv.explore(rv.example("cars"))
"""


def test_in_marimo_the_next_cell_follows_the_slider(tab, tmp_path):
    (tmp_path / "notes.py").write_text(MARIMO, "utf-8")
    with marimo(tmp_path / "notes.py") as address:
        tab.goto(address)
        expect(tab.locator(".roughviz")).to_have_count(2)
        root = tab.locator(".roughviz").first
        graph = root.get_by_role("img", name="Similarity graph")
        expect(graph.locator(".main-svg").last).to_be_attached()
        assert graph.locator(".main-svg").last.bounding_box()["y"] == graph.bounding_box()["y"]
        type_alpha(root, 0.5)
        expect(root).to_contain_text("only reduct is {battery}")
        expect(tab.get_by_text("state 0.5 1")).to_be_visible()
