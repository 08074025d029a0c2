"""Three waits, as medians of five. With a folder as its argument, it times the copy of roughviz that is in there."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from browsing import ROOT, chromium, new_tab, server

from benchmarks.common import verdict

TIMES = 5
REPORT = """
from benchmarks.common import hidden_scores, np, panel, rv, timed
system = panel(np.clip(np.rint(hidden_scores(200, 30)), 1, 10).astype(int))
print(timed(rv.interactive_report, rv.analyze(system))[0])
"""


def until_the_picture(tab, address, start):
    tab.goto(address, wait_until="commit")
    tab.wait_for_function("document.querySelector('.main-svg') !== null")
    seconds = time.perf_counter() - start
    tab.context.close()
    return seconds


def two_visitors(browser, folder):
    """One who starts the server, and one who comes when it is at rest. Neither browser has anything cached."""
    tab = new_tab(browser)
    start = time.perf_counter()
    with server(variables={"PYTHONPATH": str(folder)}) as (address, _):
        first = until_the_picture(tab, address, start)
        tab = new_tab(browser)
        time.sleep(2)
        return first, until_the_picture(tab, address, time.perf_counter())


def report(folder):
    """In a new process, which has remembered nothing."""
    code = f"import sys; sys.path[:0] = {[str(folder), str(ROOT / 'tests')]}{REPORT}"
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=folder))


def show(title, times, target):
    median = statistics.median(times)
    print(f"{title}: {median:.2f} s, from {min(times):.2f} to {max(times):.2f} ({verdict(median <= target)})")


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT
    with chromium() as browser:
        first, later = zip(*(two_visitors(browser, folder) for _ in range(TIMES)), strict=True)
    show("from `roughviz` to the first picture", first, 3.5)
    show("for a new visitor to a running server", later, 1.8)
    show("interactive_report on 200 × 30", [report(folder) for _ in range(TIMES)], 10)
