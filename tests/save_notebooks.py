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
STILLS_ARE_MADE = """() => jupyterapp.shell.currentWidget.model.toJSON().cells
    .flatMap((cell) => (cell.outputs ?? []).map((output) => String(output.data?.["text/html"])))
    .every((html) => !html.includes('class="still-') || html.includes("<img"))"""


def run_and_save(browser, address):
    tab = open_notebook(new_tab(browser), address)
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
    with tempfile.TemporaryDirectory() as folder, jupyterlab(folder) as address_of, chromium() as browser:
        for path in paths:
            copy = shutil.copy(path, folder)
            run_and_save(browser, address_of(path.name))
            nbformat.write(for_readers(nbformat.read(copy, 4)), path)
