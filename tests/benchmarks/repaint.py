"""From the release of the α slider until the run has ended and the screen is still, in Chromium. Every α is new."""

import statistics
from pathlib import Path

from browsing import ROOT, chromium, new_tab, server, visit

from benchmarks.common import verdict
from roughviz.ui.course import COURSE

WATCH = """() => {
  window.bench = {};
  window.addEventListener("pointerup", () => { bench.released = performance.now(); bench.changed = 0; }, true);
  new MutationObserver(() => requestAnimationFrame(() => { bench.changed = performance.now(); }))
    .observe(document.querySelector('[data-testid="stApp"]'),
      {subtree: true, childList: true, characterData: true, attributeFilter: ["href", "d", "data-test-script-state"]});
}"""
QUIET = """() => bench.changed && performance.now() - bench.changed > 900
  && document.querySelector('[data-test-script-state="notRunning"]')"""
BARE_FLAGS = (
    "--server.address=127.0.0.1",
    "--server.headless=true",
    "--browser.gatherUsageStats=false",
    "--runner.postScriptGC=false",
)


def repaint(tab, offset):
    """The median over nine drags, after one to warm up."""
    tab.evaluate(WATCH)
    slider, times, seen = tab.get_by_test_id("stSidebar").get_by_test_id("stSlider"), [], set()
    for move in range(10):
        thumb, track = slider.get_by_test_id("stSliderThumbValue").bounding_box(), slider.bounding_box()
        height = slider.get_by_role("slider").bounding_box()
        y = height["y"] + height["height"] / 2
        tab.mouse.move(thumb["x"] + thumb["width"] / 2, y)
        tab.mouse.down()
        tab.mouse.move(track["x"] + track["width"] * (0.06 + 0.09 * move + offset), y, steps=2)
        tab.mouse.up()
        tab.wait_for_function(QUIET, timeout=120_000)
        times.append(tab.evaluate("bench.changed - bench.released"))
        seen.add(slider.get_by_test_id("stSliderThumbValue").inner_text())
    assert len(seen) == len(times)
    tab.context.close()
    return statistics.median(times[1:])


if __name__ == "__main__":
    with chromium() as browser:
        with server(*BARE_FLAGS, script=Path(__file__).with_name("bare_page.py")) as (address, _):
            tab = new_tab(browser)
            tab.goto(address)
            tab.wait_for_function("document.querySelectorAll('.js-plotly-plot .hm').length == 6")
            bare = repaint(tab, 0)
        with server(ROOT / "data/ratings/nodules-all.csv", "--id=nodule", "--ignore=reader") as (address, _):
            for number, lesson in enumerate(COURSE):
                links = (
                    f"{address}/{lesson.name if number else ''}?example={name}"
                    for name in ("phones", "nodules-all.csv")
                )
                small, large = (repaint(visit(new_tab(browser), link), number / 112) for link in links)
                print(
                    f"{lesson.title}: phones {small:.0f} ms, nodules-all.csv {large:.0f} ms, "
                    f"{large / small:.1f}x ({verdict(large <= 4 * small)})",
                    flush=True,
                )
                if lesson.name == "similarity":
                    print(f"  the bare page takes {bare:.0f} ms: {small / bare:.2f} of it ({verdict(small <= bare)})")
