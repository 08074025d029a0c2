"""The widget in JupyterLab, and the offline file. α gets a new value in every frame of the screen."""

import tempfile
import time
from pathlib import Path

import nbformat
from browsing import chromium, in_lab, jupyterlab, new_tab, open_notebook

import roughviz as rv
from benchmarks.common import timed, verdict

TARGETS = {"phones": 20, "nodules-all": 12}
IMPORT = "import roughviz as rv\nrv.explore, rv.example"  # a name is imported when it is first used
SWEEP = """async (root) => {
  const range = root.querySelector("[type=range]");
  let pictures = 0, painted = root.dataset.alpha;
  const start = performance.now();
  for (let frame = 0; performance.now() - start < 4000; frame++) {
    range.value = (1 + Math.abs((frame % 198) - 99)) / 100;
    range.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    if (root.dataset.alpha === painted || [...root.querySelectorAll(".figure")].some((figure) => figure.due)) continue;
    painted = root.dataset.alpha;
    pictures++;
  }
  return pictures / 4;
}"""


def rates(tab, name, target):
    root = tab.locator(".roughviz")
    for title in ("Overview", "Heatmaps", "Classes", "Finding the attributes"):
        root.get_by_role("button", name=title).click()
        tab.wait_for_timeout(1_500)  # until the still has been made
        rate = root.evaluate(SWEEP)
        print(f"{name}, {title}: {rate:.1f} pictures a second ({verdict(rate >= target)})", flush=True)


def in_jupyterlab(browser, folder):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    with jupyterlab(folder) as address_of:
        for example, target in TARGETS.items():
            cells = map(nbformat.v4.new_code_cell, [IMPORT, f"rv.explore(rv.example({example!r}))"])
            nbformat.write(nbformat.v4.new_notebook(cells=list(cells), metadata=kernel), folder / f"{example}.ipynb")
            tab = open_notebook(new_tab(browser), address_of(f"{example}.ipynb"))
            in_lab(tab, "notebook:run-cell-and-select-next")
            tab.wait_for_timeout(4_000)  # JupyterLab is busy for a while after it opens
            start = time.perf_counter()
            in_lab(tab, "notebook:run-cell")
            tab.locator(".roughviz .main-svg").first.wait_for()
            seconds = time.perf_counter() - start
            print(f"{example}: the first picture after {seconds:.1f} s ({verdict(seconds <= 2)})")
            rates(tab, example, target)
            tab.context.close()


def offline(browser, path):
    seconds = timed(rv.explore(rv.example("phones")).save, path)[0]
    megabytes = path.stat().st_size / 1e6
    print(f"the file: {seconds:.1f} s ({verdict(seconds <= 5)}), {megabytes:.1f} MB ({verdict(megabytes <= 3)})")
    tab = new_tab(browser)
    tab.goto(path.as_uri())
    rates(tab, "the file", 30)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        in_jupyterlab(browser, Path(folder))
        offline(browser, Path(folder) / "phones.html")
