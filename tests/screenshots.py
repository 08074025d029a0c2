"""Redraws the pictures in docs/images."""

import io
import tempfile
from pathlib import Path

import nbformat
from browsing import ROOT, along_the_track, chromium, in_lab, jupyterlab, new_tab, open_notebook, server, settle, visit
from PIL import Image

IMAGES = ROOT / "docs" / "images"
SHOTS = {"reducts": "reducts?step=5", "similarity": "similarity?alpha=0.8", "tune-alpha": "tune-alpha"}
DRAGGED_TO = (0.95, 0.85, 0.8, 0.7, 0.6, 0.5, 0.44, 0.36, 0.28, 0.22, 0.18, 0.1)


def dragged(tab):
    tab.mouse.move(*along_the_track(tab, DRAGGED_TO[0]))
    tab.mouse.down()
    for alpha in DRAGGED_TO:
        tab.mouse.move(*along_the_track(tab, alpha))
        yield Image.open(io.BytesIO(settle(tab).screenshot())).convert("RGB").resize((1024, 576), Image.LANCZOS)


def notebook(browser, folder):
    cell = nbformat.v4.new_code_cell('import roughviz as rv\nrv.explore(rv.example("phones"), alpha=0.8, scale=2)')
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=kernel), folder / "phones.ipynb")
    with jupyterlab(folder) as address_of:
        tab = open_notebook(new_tab(browser, viewport={"width": 1400, "height": 1000}), address_of("phones.ipynb"))
        in_lab(tab, "notebook:run-cell")
        tab.locator(".roughviz .main-svg").last.wait_for()
        tab.wait_for_timeout(2_000)
        tab.add_style_tag(content=".Toastify { display: none }")
        tab.locator(".jp-Cell").first.screenshot(path=IMAGES / "notebook.png")


if __name__ == "__main__":
    with server() as (address, _), chromium() as browser, tempfile.TemporaryDirectory() as folder:
        notebook(browser, Path(folder))
        for name, link in SHOTS.items():
            visit(new_tab(browser), f"{address}/{link}").screenshot(path=IMAGES / f"{name}.png")
        first, *rest = dragged(visit(new_tab(browser), f"{address}/?scale=2"))
        first.save(IMAGES / "drag.gif", save_all=True, append_images=rest, duration=600, loop=0)
