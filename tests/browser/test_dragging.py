"""A drag makes no rerun, and leaves nothing stale."""

import pytest
from browsing import along_the_track, answer, click, download, go, settle, slider, visit
from playwright.sync_api import expect

SWEEP = """async (alphas) => {
  const range = document.querySelector(".alpha [type=range]");
  const scenes = () => [...document.querySelectorAll(".scene")].filter((scene) => scene.data.follows);
  const isDrawing = () => [...document.querySelectorAll(".figure")].some((figure) => figure.due);
  const seen = { runs: 0, answers: new Set() };
  document.addEventListener("roughviz-confirmed", () => seen.runs++);
  for (const alpha of alphas) {
    do {
      range.value = alpha;
      range.dispatchEvent(new Event("input")); // a hand is never quite still
      await new Promise(requestAnimationFrame);
    } while (scenes().some((scene) => Number(scene.dataset.alpha) !== alpha) || isDrawing());
    seen.answers.add(document.querySelector('[data-testid="stSidebar"] [role=status]')?.textContent);
  }
  const main = document.querySelector('[data-testid="stMain"]');
  return { runs: seen.runs, answers: [...seen.answers], link: location.search, text: main.innerText };
}"""


def quiet(tab, address):
    """The marks on the track come by a later run."""
    visit(tab, address)
    relay = """import(new URL("relay.js", document.querySelector('[src$="plotly.js"]').src))"""
    tab.evaluate(f"async () => {{ window.relay = await {relay} }}")
    tab.wait_for_function("!relay.confirmed().again")
    return settle(tab)


def main_text(tab):
    return tab.get_by_test_id("stMain").inner_text()


@pytest.mark.parametrize(
    "page", ["", "start?tab=answer", "similarity", "classes", "scale", "reducts?step=5", "tune-alpha", "approximations"]
)
def test_a_drag_makes_no_rerun_and_ends_as_a_fresh_visit_does(tab, address, page):
    quiet(tab, f"{address}/{page}")
    seen = tab.evaluate(SWEEP, [0.9, 0.8, 0.5, 0.15, 0.1])
    assert (seen["runs"], "alpha=0.95" in seen["link"], len(seen["answers"])) == (0, True, 5)
    assert seen["answers"][2] == "Optimal scale 1. The only reduct is {battery}."
    tab.wait_for_url("**alpha=0.1*")
    assert main_text(settle(tab)) == seen["text"] == main_text(visit(tab, tab.url))


def test_a_real_drag_runs_once_on_release(tab, address):
    quiet(tab, f"{address}/classes")
    tab.evaluate("window.runs = 0; document.addEventListener('roughviz-confirmed', () => runs++)")
    tab.mouse.move(*along_the_track(tab, 0.95))
    tab.mouse.down()
    tab.mouse.move(*along_the_track(tab, 0.5), steps=15)
    tab.mouse.up()
    tab.wait_for_url("**alpha=0.5*")
    assert settle(tab).evaluate("runs") == 1


def test_nothing_stale_stays_after_a_return_a_click_or_back(tab, address):
    before = main_text(quiet(tab, f"{address}/classes?alpha=0.2&scale=2"))
    tab.evaluate(SWEEP, [0.5, 0.2])
    assert main_text(settle(tab)) == before
    tab.evaluate(SWEEP, [0.5])
    click(tab, "0.2")
    expect(slider(tab)).to_have_value("0.2")
    assert main_text(tab) == before
    tab.evaluate(SWEEP, [0.8])
    go(tab, "Reducts")
    tab.evaluate(SWEEP, [0.1])
    tab.wait_for_url("**alpha=0.1*")
    tab.go_back()
    shown = main_text(settle(tab)), answer(tab).inner_text()
    assert shown == (main_text(visit(tab, tab.url)), answer(tab).inner_text())


def test_no_frame_from_before_predict_shows_under_it(tab, address):
    quiet(tab, f"{address}/?scale=1")
    tab.evaluate(SWEEP, [0.5, 0.95])
    settle(tab).get_by_text("Predict", exact=True).click()
    expect(answer(tab)).to_have_count(0)
    seen = settle(tab).evaluate(SWEEP, [0.5])
    assert (seen["answers"], "battery, so" in seen["text"], "hidden while Predict" in seen["text"]) == (
        [None],
        False,
        True,
    )


def test_a_download_follows_the_drag(tab, address):
    quiet(tab, f"{address}/classes?scale=2").evaluate(SWEEP, [0.8])
    text = download(tab, "CSV").decode()
    assert ("α = 0.8," in text, '"{x5, x6}"' in text) == (True, True)


def test_another_page_shows_that_it_waits_while_the_sidebar_follows(tab, address):
    quiet(tab, f"{address}/advice")
    waiting = "getComputedStyle(document.body, '::after').content"
    seen = tab.evaluate(f"async () => [await ({SWEEP})([0.5]), {waiting}]")
    assert (seen[0]["answers"], seen[1]) == (
        ["Optimal scale 1. The only reduct is {battery}."],
        '"Waiting for α to rest …"',
    )
    tab.wait_for_url("**alpha=0.5*")
    assert settle(tab).evaluate(waiting) == "none"
