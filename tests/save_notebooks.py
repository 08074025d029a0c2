"""Runs the notebooks in docs, or those that are named, and saves them with their outputs.

It takes a real JupyterLab, because the browser makes each widget's picture.
"""

import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
from browsing import ROOT, chromium, in_lab, jupyterlab, new_tab, open_notebook

LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
# JupyterLab draws only the cells that are in view.
TALL = {"width": 1100, "height": 12_000}
STILLS_ARE_MADE = """() => [...document.querySelectorAll('[class^="still-"]')].every((still) => {
    const cell = still.closest(".jp-Cell");
    return cell.querySelector("[role=status]") && (still.querySelector("img") || !cell.querySelector(".figure"));
})"""


def run_and_save(browser, address):
    tab = open_notebook(new_tab(browser, viewport=TALL), address)
    in_lab(tab, "notebook:run-all-cells")
    tab.wait_for_function(STILLS_ARE_MADE, polling=500)
    in_lab(tab, "docmanager:save")
    tab.close()


def for_readers(notebook):
    """Without the live widgets, which show as errors where there is no kernel, and without this run's metadata."""
    notebook.metadata = {"kernelspec": notebook.metadata.kernelspec, "language_info": {"name": "python"}}
    for cell in notebook.cells:
        cell.metadata = {}
        if cell.cell_type == "code":
            errors = [output.evalue for output in cell.outputs if output.output_type == "error"]
            assert not errors, errors
            cell.outputs = [output for output in cell.outputs if LIVE_WIDGET not in output.get("data", {})]
    return notebook


if __name__ == "__main__":
    paths = [Path(name) for name in sys.argv[1:]] or sorted((ROOT / "docs").glob("*.ipynb"))
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "data", Path(folder, "data"))
        copies = shutil.copytree(ROOT / "docs", Path(folder, "docs"))
        with jupyterlab(folder) as address_of, chromium() as browser:
            for path in paths:
                run_and_save(browser, address_of(f"docs/{path.name}"))
                nbformat.write(for_readers(nbformat.read(copies / path.name, 4)), path)
