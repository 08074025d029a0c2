"""Each page leads with its picture, which fits the screen."""

import re

import pytest
from browsing import along_the_track, click, new_tab, settle, visit
from playwright.sync_api import expect

from roughviz.scenes.course import COURSE

SCREENS = ({"width": 1280, "height": 720}, {"width": 1920, "height": 1080})
PHONE = {"width": 390, "height": 800}
MOST_WORDS = 45
TABS_THAT_THE_PHONES_LACK = {
    "classes": "example=incomplete&tab=missing",
    "tune-alpha": "example=nodules-suspicion&tab=fuzzy",
    "approximations": "example=students&tab=significance",
}

MEASURE = """() => {
  const page = document.querySelector(".st-key-follows");
  const boxes = (selector) => [...page.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
  const pictures = boxes("[class*=st-key-fills-] [role=img]");
  const main = [...pictures, ...boxes("[class*=st-key-fills-] .sheet")];
  const top = Math.min(...main.map((box) => box.top));
  const answer = page.querySelector(".say:is(.answer, .caution, .warning, .note)");
  const words = [...page.querySelectorAll(".say, p")]
    .filter((one) => one !== answer && !one.closest("button, label, a") && one.getBoundingClientRect().bottom <= top)
    .map((one) => one.cloneNode(true))
    .flatMap((copy) => {
      for (const formula of copy.querySelectorAll(".katex")) formula.replaceWith("formula");
      return copy.textContent.split(/\\s+/).filter(Boolean);
    });
  const bottom = Math.max(...main.map((box) => box.bottom)) / innerHeight;
  return { words: words.length, pictures: pictures.length, bottom };
}"""

CONTRASTS = """() => [...document.querySelectorAll(".pseudocode em")].map((correction) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const luminanceWith = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const paper = luminanceWith(getComputedStyle(document.querySelector(".stApp")).backgroundColor);
  const lit = luminanceWith(getComputedStyle(document.querySelector(".pseudocode .lit")).backgroundColor);
  const ink = luminanceWith(getComputedStyle(correction).color);
  return Math.min(...[paper, lit].map((ground) => Math.max(ink / ground, ground / ink)));
})"""


def faults_at_both_sizes(tab):
    for screen in SCREENS:
        tab.set_viewport_size(screen)
        found = settle(tab).evaluate(MEASURE)
        fills = found["bottom"] > 0.8 or not found["pictures"]
        if found["words"] > MOST_WORDS or not 0 < found["bottom"] <= 1 or not fills:
            yield tab.url, screen["width"], found


@pytest.mark.parametrize("lesson", [one for one in COURSE if one.follows_alpha], ids=lambda lesson: lesson.name)
def test_few_words_stand_above_a_whole_picture(tab, address, lesson):
    page = f"{address}/{lesson.name}".removesuffix("overview")
    faults = list(faults_at_both_sizes(visit(tab, page)))
    for other in lesson.tabs[1:]:
        choice = tab.get_by_role("radio", name=str(other.title), exact=True)
        if choice.count():
            choice.dispatch_event("click")  # a real click might scroll
            faults += faults_at_both_sizes(settle(tab))
    if link := TABS_THAT_THE_PHONES_LACK.get(lesson.name):
        faults += faults_at_both_sizes(visit(tab, f"{page}?{link}"))
    assert faults == []


@pytest.mark.parametrize("link", ["", "similarity", "classes", "scale", "tune-alpha", "approximations"])
def test_pictures_stay_put_during_a_drag(tab, address, link):
    def boxes():
        return [picture.bounding_box() for picture in tab.locator("[class*=st-key-fills-] .figure").all()]

    visit(tab, f"{address}/{link}")
    before = boxes()
    tab.mouse.move(*along_the_track(tab, 0.95))
    tab.mouse.down()
    for alpha in (0.8, 0.5, 0.2, 0.05):
        tab.mouse.move(*along_the_track(tab, alpha))
        expect(tab.locator("[class*=st-key-fills-] .scene").first).to_have_attribute("data-alpha", str(alpha))
        assert boxes() == before != []


def test_a_click_finds_its_cell_in_a_magnified_figure(tab, address):
    tab.set_viewport_size(SCREENS[1])
    visit(tab, f"{address}/similarity?tab=pair")
    cells = tab.get_by_role("img", name="Combined matrix").locator(".nsewdrag").bounding_box()
    tab.mouse.click(cells["x"] + cells["width"] * 7.5 / 8, cells["y"] + cells["height"] * 5.5 / 8)
    expect(tab).to_have_url(re.compile("pair=x6&pair=x8"))


def test_the_keyboard_enters_the_glossary_and_leaves_it(tab, address):
    button = visit(tab, f"{address}/similarity").get_by_role("button", name="Glossary")
    button.press("Enter")
    glossary = tab.get_by_role("region", name="Glossary")
    expect(glossary).to_be_focused()
    expect(glossary.get_by_role("term").filter(has_text="Hellinger")).to_be_in_viewport()
    tab.keyboard.press("End")
    expect(glossary.get_by_role("term").last).to_be_in_viewport()
    tab.keyboard.press("Escape")
    expect(button).to_be_focused()


def test_on_a_phone_a_votes_verdict_comes_on_screen(tab, address):
    tab.set_viewport_size(PHONE)
    vote = visit(tab, f"{address}/reducts?predict=true").locator(".quiz button").first
    vote.evaluate("(button) => button.scrollIntoView({ block: 'center' })")
    tab.get_by_test_id("stMain").evaluate("(main, by) => main.scrollBy(0, by)", vote.bounding_box()["y"] - 80)
    verdict = tab.locator(".transport + .html")
    expect(verdict).not_to_be_in_viewport(ratio=1)
    click(tab, vote.inner_text())
    expect(verdict).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_corrections_to_pseudocode_can_be_read(browser, address, theme):
    tab = visit(new_tab(browser, color_scheme=theme), f"{address}/scale?tab=steps")
    assert min(tab.evaluate(CONTRASTS)) >= 4.5
    tab.context.close()
