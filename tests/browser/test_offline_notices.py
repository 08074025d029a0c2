"""In Chromium: the offline file says what it cannot show."""

import pytest
from playwright.sync_api import expect

import roughviz as rv
from roughviz.hosts.handouts import offline


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("offline") / "phones.html"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(offline, "MOST_FRAMES", 150)
        rv.write_report(rv.interactive_report(rv.analyze(rv.example("phones"), 0.82)), path)
    return path.as_uri()


def test_it_names_its_similarity_and_an_alpha_that_it_does_not_hold(tab, file):
    tab.goto(file)
    expect(tab.locator("header")).to_contain_text("Hellinger similarity")
    box = tab.get_by_label("Exact α")
    box.fill("0.8154")
    box.press("Enter")
    expect(tab.locator("main")).to_contain_text("does not hold α = 0.8154. It shows the nearest, α = 0.82,")
    box.fill("0.8")
    box.press("Enter")
    expect(tab.locator("body > :not(script)", has_text="does not hold")).to_have_count(0)
    expect(tab.get_by_text("recent browser")).to_have_count(0)


def test_an_old_browser_gets_a_message(browser, file):
    with browser.new_context() as context:
        context.add_init_script("delete window.DecompressionStream")
        tab = context.new_page()
        with tab.expect_event("pageerror"):
            tab.goto(file)
        expect(tab.get_by_text("Safari must be version 16.4 or later.")).to_be_visible()
