"""What `rv.app` opens, seen in a browser."""

import socket
from urllib.parse import urlsplit

import nbformat
import numpy as np
from browsing import answer, in_lab, jupyterlab, new_tab, open_notebook, visit
from launching import script
from playwright.sync_api import expect

import roughviz as rv

PHONES = rv.example("phones")


def listens(url, host="127.0.0.1"):
    with socket.socket() as probe:
        probe.settimeout(2)
        return probe.connect_ex((host, urlsplit(url).port)) == 0


def test_a_users_module_may_be_named_app_and_set_language_holds(tmp_path, browser):
    (tmp_path / "app.py").write_text("def overlap(p, q):\n    return sum(map(min, p, q))\n")
    text = """
import app
rv.set_language("zh")
print(rv.app(rv.example("phones").with_similarity(app.overlap), wait=False, browser=False).url, flush=True)
sys.stdin.read()
"""
    with script(tmp_path, text, "main.py") as process, new_tab(browser, locale="en-GB") as tab:
        process.stdout.readline()
        url = process.stdout.readline().strip()
        expect(answer(visit(tab, url))).to_contain_text("约简")
        expect(answer(visit(tab, f"{url}/?lang=en"))).to_contain_text("reduct")


def test_in_jupyterlab_a_cell_replaces_only_its_own_app_whose_frame_takes_uploads(tmp_path, browser):
    cells = ["import roughviz as rv\nother = rv.app(rv.example('cars'))", "rv.app(rv.example('phones'))"]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)), metadata=kernel)
    nbformat.write(notebook, tmp_path / "try.ipynb")
    with jupyterlab(tmp_path) as address_of, new_tab(browser) as tab:
        in_lab(open_notebook(tab, address_of("try.ipynb")), "notebook:run-all-cells")
        printed = tab.get_by_text("roughviz is at")
        expect(printed).to_have_count(2)
        other, first = (line.split()[-1] for line in printed.all_text_contents())
        in_lab(tab, "notebook:run-cell")
        assert (listens(other), listens(first)) == (True, False)

        frame = tab.frame_locator("iframe[title=roughviz]")
        expect(frame.locator(".st-key-python")).to_be_attached()
        frame.locator("body").evaluate("() => location.assign('/data')")
        table = {"name": "pets.csv", "mimeType": "text/csv", "buffer": b"legs,fur\n4,yes\n2,no\n"}
        with tab.expect_response(lambda response: response.request.method == "PUT") as uploaded:
            frame.get_by_test_id("stMain").locator("input[type=file]").set_input_files(table)
        assert uploaded.value.ok


def test_a_result_opens_in_chromium_with_its_own_functions(browser):
    def drops_nothing(question, held):
        yield rv.Stopped(held)

    system = PHONES.with_similarity(lambda p, q: np.minimum(p, q).sum())
    result = rv.analyze(system, alpha=0.6, search=drops_nothing)
    tab = new_tab(browser)
    asked = set()
    tab.on("request", lambda request: asked.add(urlsplit(request.url).hostname))
    with rv.app(result, wait=False, browser=False) as app:
        visit(tab, f"{app.url}/similarity?tab=pair")
        expect(answer(tab)).to_contain_text("{processor, fluency, battery}")
        expect(tab.get_by_role("slider", name="α", exact=True)).to_have_value("0.6")
        # x1 and x2 share one of their four batteries.
        expect(tab.get_by_text("battery 0.25, processor 0.50")).to_be_visible()
    tab.context.close()
    assert asked - {None} == {"localhost"}
