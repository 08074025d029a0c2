"""Under a made-up language, a page shows no word outside brackets but data and symbols."""

import json
import re
from html import unescape

import browsing
import pytest
from google.protobuf.json_format import MessageToDict
from helpers import BRACKETS, unbracketed
from playwright.sync_api import expect
from ui.test_pages import VIEWS, parts, said, visit

from roughviz.scenes.course import COURSE
from roughviz.scenes.shelf import built_in
from roughviz.scenes.view import View
from roughviz.text.catalogues import language_named
from roughviz.text.language import speaking

SYMBOLS = ["SIM", "CSV", "LaTeX", "roughviz", "log", "LEM2", "utf big shift_jis", "English 中文"]
TEXT_FIELDS = {"label", "body", "placeholder", "help", "content", "options", "text", "title"}
IN_FIGURES = {"text", "name", "hovertext", "hovertemplate", "ticktext", "label", "x", "y"}


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)


def _under(keys, value):
    """The strings under these keys, at any depth."""
    if isinstance(value, list):
        for item in value:
            yield from _under(keys, item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in keys:
                yield from _strings(item)
            yield from _under(keys, item)


def _plain(text):
    """Without tags, TeX commands and Plotly's blanks, but with what a screen reader or a tooltip would say."""
    spoken = re.findall('(?:aria-label|title)="(.*?)"', text)
    return unescape(" ".join([re.sub(r"<[a-z/][^>]*>|\\(begin|end)\{\w+\}|\\[a-zA-Z]+|%\{.*?\}", " ", text), *spoken]))


def _of_elements(node):
    if node.proto is not None:
        yield from _under(TEXT_FIELDS, MessageToDict(node.proto))
    for child in getattr(node, "children", {}).values():
        yield from _of_elements(child)


def shown_texts(test):
    said(test)
    texts = [text for part in (test.main, test.sidebar) for text in _of_elements(part)]
    for figure in parts(test, "figure"):
        drawn = json.loads(figure["figure"])
        drawn["layout"].pop("template", None)
        texts += [figure["name"], *figure["saves"].values(), " ".join(figure["stamp"]), *_under(IN_FIGURES, drawn)]
    for part in parts(test, "slider") + parts(test, "grid"):
        texts += part["words"].values()
    texts += [part["html"] for part in parts(test, "clickable")]
    texts += [parts(test, "relay")[-1].get("suggestion", "")]
    return [_plain(text) for text in texts if not text.startswith("<style")]


def data_of(*names):
    for name in names:
        system = built_in(name).system
        yield from (name, *system.names, *system.objects)
        yield from (label for ladder in system.ladders for scale in ladder for label in scale.labels)
        yield from (value for attribute in system.attributes for value in attribute.raw.values)
        if system.decision:
            yield from (system.decision.name, *system.decision.classes)


def leaks(lesson, example, **link):
    view = View(language=BRACKETS)
    view.reset()
    test = visit(lesson, view, example=example, **link)
    for expander in ("all-steps", "more-options"):
        test.session_state[expander] = True
    allowed = [*SYMBOLS, *data_of(example, "phones", "flu", "cars", "exercise-1-5-3-4", "exercise-1-5-3")]
    texts = shown_texts(test.run())
    assert any("⟦" in text for text in texts)
    return {text[:200]: words for text in texts if (words := unbracketed(text, allowed))}


@pytest.mark.parametrize("example", ["phones", "cars", "students"])
@pytest.mark.parametrize(("lesson", "tab"), [(lesson, tab) for lesson, tabs in VIEWS.items() for tab in tabs])
def test_no_view_shows_a_word_that_was_not_translated(lesson, tab, example):
    assert leaks(lesson, example, tab=tab, step=2) == {}


@pytest.mark.parametrize(
    ("lesson", "example", "link"),
    [
        *(("check-the-paper", "phones", {"step": part}) for part in (1, 3, 4, 5, 6)),
        *((lesson, "students", {"predict": 1, "step": 1}) for lesson in ("overview", "reducts", "rules", "advice")),
        ("scale", "phones", {"predict": 1}),
        ("scale", "phones", {"tab": "each", "keep": 0.9}),
        ("reducts", "phones", {"search": "genetic", "step": 99, "light": "?"}),
        ("reducts", "cars", {"tab": "matrix", "entries": "cardinality", "preserve": "distribution"}),
        ("similarity", "phones", {"tab": "pair", "similarity": "earth-mover"}),
        ("classes", "phones", {"light": "x4"}),
        ("tune-alpha", "phones", {"chance": 1, "search": "forward"}),
        ("approximations", "students", {"thresholds": ["0.4", "0.6"]}),
        ("rules", "students", {"tab": "list", "cuts": 1, "possible": 1}),
    ],
)
def test_nor_does_any_other_state(lesson, example, link):
    assert leaks(lesson, example, **link) == {}


def test_the_menu_is_translated():
    with speaking(BRACKETS):
        assert unbracketed(" ".join(f"{lesson.title} {lesson.chapter or ''}" for lesson in COURSE)) == set()


def test_one_visitors_language_never_reaches_another():
    view = View(language=BRACKETS)
    view.reset()
    visit("overview", view, alpha=0.37)
    assert [text for text in shown_texts(visit("overview", alpha=0.37)) if "⟦" in text] == []


@pytest.mark.parametrize("example", ["phones", "students"])
@pytest.mark.parametrize(("lesson", "tab"), [(lesson, tab) for lesson, tabs in VIEWS.items() for tab in tabs])
def test_no_view_shows_an_english_sentence_in_chinese(lesson, tab, example):
    view = View(language=language_named("zh"))
    view.reset()
    texts = shown_texts(visit(lesson, view, example=example, tab=tab, step=2))
    assert any(re.search("[\u4e00-\u9fff]", text) for text in texts)
    assert [
        found for text in texts for found in re.findall(r"\b(?:the|is|are|of|to|with|has|its) [a-z]+ [a-z]+", text)
    ] == []


def test_the_app_follows_the_browser_until_the_switch_or_a_link_overrules_it(browser, address):
    chinese, english = (browsing.new_tab(browser, locale=locale) for locale in ("zh-CN", "en-GB"))
    for tab, words in ((chinese, "最优尺度"), (english, "Optimal scale")):
        expect(browsing.answer(browsing.visit(tab, f"{address}/reducts?alpha=0.83"))).to_contain_text(words)
    expect(browsing.answer(browsing.click(chinese, "English"))).to_contain_text("Optimal scale")
    expect(chinese).to_have_url(re.compile("lang=en"))
    browsing.click(english, "中文")
    expect(browsing.answer(browsing.click(english, "数据", "link"))).to_contain_text("最优尺度")
    expect(english.locator("html")).to_have_attribute("lang", "zh")
    expect(browsing.answer(browsing.visit(chinese, f"{address}/?lang=en"))).to_contain_text("Optimal scale")
    chinese.context.close()
    english.context.close()
