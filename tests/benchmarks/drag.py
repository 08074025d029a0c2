"""Pictures a second while α is dragged once along its track, in Chromium, so that nearly every α is new to the page.

A picture counts when the screen is painted with a newer α than before, and with every figure drawn for it.
"""

import sys

from browsing import chromium, drag, new_tab, server, visit

from benchmarks.common import verdict

TARGETS = {"phones": 10, "nodules-all": 4}
PAGES = ("overview", "similarity", "classes", "scale", "reducts", "tune-alpha")
SECONDS = 4
WATCH = """() => {
  window.pictures = [];
  let link, painted;
  document.addEventListener("roughviz-confirmed", (event) => (link = event.detail.link));
  requestAnimationFrame(function look() {
    if (link !== painted && ![...document.querySelectorAll(".figure")].some((figure) => figure.due)) {
      painted = link;
      pictures.push(performance.now());
    }
    requestAnimationFrame(look);
  });
  addEventListener("pointerdown", () => (window.pressed = performance.now()), true);
  addEventListener("pointerup", () => (window.released = performance.now()), true);
}"""
RATE = "pictures.filter((time) => time > pressed && time <= released).length / (released - pressed) * 1000"

if __name__ == "__main__":
    with server() as (address, _), chromium() as browser:
        for example, target in TARGETS.items():
            for page in sys.argv[1:] or PAGES:
                tab = visit(new_tab(browser), f"{address}/{page}?example={example}")
                tab.locator(".alpha-track i").first.wait_for(state="attached")
                tab.evaluate(WATCH)
                drag(tab, 0.99, 0.02, SECONDS)
                rate = tab.evaluate(RATE)
                print(f"{example}, {page}: {rate:.1f} pictures a second ({verdict(rate >= target)})", flush=True)
                tab.context.close()
