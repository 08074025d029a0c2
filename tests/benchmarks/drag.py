"""Pictures a second in Chromium, while α gets a new value in every frame of the screen.

A picture counts when the screen is painted with a newer α than before, and with every figure drawn for it.
"""

import statistics
import sys

from browsing import chromium, new_tab, server, visit

from benchmarks.common import verdict

TARGETS = {"phones": 25, "nodules-all": 15}
PAGES = ("overview", "similarity", "classes", "scale", "reducts", "tune-alpha")
SWEEP = """async () => {
  const range = document.querySelector(".alpha [type=range]");
  let link, painted, pictures = 0;
  document.addEventListener("roughviz-confirmed", (event) => (link = event.detail.link));
  const start = performance.now();
  for (let frame = 0; performance.now() - start < 3000; frame++) {
    range.value = (1 + Math.abs((frame % 196) - 98)) / 100;
    range.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    if (link === painted || [...document.querySelectorAll(".figure")].some((figure) => figure.due)) continue;
    painted = link;
    pictures++;
  }
  return pictures / 3;
}"""


def rate_on(browser, address):
    tab = visit(new_tab(browser), address)
    tab.locator(".alpha-track i").first.wait_for(state="attached")
    rate = tab.evaluate(SWEEP)
    tab.context.close()
    return rate


if __name__ == "__main__":
    with server() as (address, _), chromium() as browser:
        for example, target in TARGETS.items():
            for page in sys.argv[1:] or PAGES:
                link = f"{address}/{page}?example={example}"
                rate = rate_on(browser, link)
                if abs(rate - target) < target / 10:
                    rate = statistics.median([rate, *(rate_on(browser, link) for _ in range(4))])
                print(f"{example}, {page}: {rate:.1f} pictures a second ({verdict(rate >= target)})", flush=True)
