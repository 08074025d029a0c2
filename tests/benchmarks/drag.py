"""Pictures a second in Chromium, while α gets a new value in every frame of the screen.

A picture counts when the screen is painted with a newer α than before, and with every figure drawn for it. A sweep
takes each hundredth once. Each sweep has a view of its own, so no frame comes from an earlier one.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from browsing import chromium, new_tab, server, visit

import roughviz as rv
from benchmarks.common import verdict

TARGETS = {"phones": 0.75, "nodules-all": 0.4}
"""As shares of what the phones' offline file draws."""
PAGES = ("overview", "start", "similarity", "classes", "scale", "reducts", "tune-alpha", "approximations")
SWEEPS = 5
SWEEP = """async () => {
  const range = document.querySelector("[type=range][aria-label=α]");
  const shown = [...document.querySelectorAll("[data-alpha]")].findLast((place) => place.data?.follows ?? true);
  let painted = shown.dataset.alpha;
  let pictures = 0;
  const start = performance.now();
  for (let hundredth = 100; hundredth > 0; hundredth--) {
    range.value = hundredth / 100;
    range.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    if (shown.dataset.alpha === painted || [...document.querySelectorAll(".figure")].some((one) => one.due)) continue;
    painted = shown.dataset.alpha;
    pictures++;
  }
  return (1000 * pictures) / (performance.now() - start);
}"""


def rate_on(browser, address, sweep):
    tab = new_tab(browser)
    if address.startswith("file:"):
        tab.goto(address)
        tab.locator(".main-svg").first.wait_for()
    else:
        visit(tab, f"{address}&rule={sweep + 2}").locator(".alpha-track i").first.wait_for(state="attached")
    rate = tab.evaluate(SWEEP)
    tab.context.close()
    return rate


def median_rate(browser, address):
    return statistics.median(rate_on(browser, address, sweep) for sweep in range(SWEEPS))


if __name__ == "__main__":
    with server() as (address, _), chromium() as browser, tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "phones.html")
        rv.write_report(rv.interactive_report(rv.example("phones")), file)
        offline = median_rate(browser, file.as_uri())
        print(f"the phones' offline file: {offline:.1f} pictures a second", flush=True)
        for example, target in TARGETS.items():
            for page in sys.argv[1:] or PAGES:
                if page == "start" and example != "phones":
                    continue
                tab = "&tab=similarity" if page == "start" else ""
                share = median_rate(browser, f"{address}/{page}?example={example}{tab}") / offline
                print(f"{example}, {page}: {share * offline:.1f}, {share:.2f} ({verdict(share >= target)})", flush=True)
