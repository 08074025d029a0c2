"""The app's pages with no browser. Tests and benchmarks read and work a page only through these functions."""

import json
import re
from html import unescape
from pathlib import Path
from unittest.mock import patch

from google.protobuf.json_format import MessageToDict
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.testing.v1 import AppTest

from roughviz.scenes.course import COURSE

VIEWS = {lesson.name: [tab.key for tab in lesson.tabs] or [""] for lesson in COURSE}
TEXT_FIELDS = {"label", "body", "placeholder", "help", "content", "options", "text", "title"}
IN_FIGURES = {"text", "name", "hovertext", "hovertemplate", "ticktext", "label", "x", "y"}


def visit(lesson=None, view=None, **parts):
    test = AppTest.from_file(Path(__file__).with_name("driver.py"), default_timeout=120)
    if lesson:
        test.session_state.lesson = lesson
    if view:
        test.session_state.view = view
    test.query_params.update({name: value if isinstance(value, list) else str(value) for name, value in parts.items()})
    # The app uses no installed component, and the search for them takes twice as long as a page.
    with patch.object(BidiComponentManager, "discover_and_register_components"):
        return test.run()


def markup(place):
    """Each piece of HTML in a page, or in its `main` or `sidebar`."""
    return [element.proto.body for element in place.get("html")]


def said(test):
    assert not test.exception, test.exception[0].stack_trace
    bodies = markup(test)
    assert not [body for body in bodies if "say error" in body]
    return unescape(
        re.sub("<[^>]+>", " ", " ".join(body for body in bodies if not body.startswith(("<style", "<script"))))
    )


def parts(test, script):
    sent = (json.loads(part.proto.json) for part in test.get("bidi_component"))
    return [data for data in sent if data["script"] == script]


def figures(test):
    return [json.loads(data["figure"]) for data in parts(test, "figure")]


def link(test):
    return parts(test, "relay")[-1]["link"]


def relayed(test, name, value):
    test.session_state.relay.handlers[name](value)
    return test.run()


def lit_cells(test):
    html = "".join(markup(test))
    return list(map(unescape, re.findall('<td class="lit-row lit-column[^"]*">(.*?)</td>', html)))


def buttons(place):
    return [button.label for button in place.button]


def downloads(place):
    return [button.proto.label for button in place.get("download_button")]


def page_links(test):
    """The query of each link to another page."""
    return [element.proto.query_string for element in test.get("page_link")]


def make_report(test):
    return test.button("make-report").click().run()


def press(test, label):
    return next(button for button in test.button if button.label == label).click().run()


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
