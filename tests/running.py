"""The app's pages with no browser. Tests and benchmarks read and work a page only through these functions."""

import json
import re
from html import unescape
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from google.protobuf.json_format import MessageToDict
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.testing.v1 import AppTest

from roughviz.hosts.app import frames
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


def _leaves(pieces):
    for piece in pieces:
        for column in piece.get("columns", []):
            yield from _leaves(column)
        yield from _leaves(piece.get("row", []))
        if "html" in piece or "picture" in piece:
            yield piece


def _pieces(place):
    """All HTML and pictures in the page's order, each with the key of its scene, if it is in one."""
    for element in place:
        if element.type == "html":
            yield "", {"html": element.proto.body}
        elif element.type == "bidi_component":
            data = json.loads(element.proto.json)
            if data["script"] == "live":
                yield from ((data["key"], piece) for piece in _leaves(data["pieces"]))


def markup(place):
    """Each piece of HTML in a page, or in its `main` or `sidebar`."""
    return [piece["html"] for _, piece in _pieces(place) if piece.get("html")]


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


def pictures(test):
    return [piece["picture"] for _, piece in _pieces(test) if "picture" in piece]


def figures(test):
    return [json.loads(picture["figure"]) for picture in pictures(test)]


def link(test):
    return parts(test, "relay")[-1]["link"]


def relayed(test, name, value):
    test.session_state.relay.handlers[name](value)
    return test.run()


def lit_cells(test):
    html = "".join(markup(test))
    return list(map(unescape, re.findall('<td class="lit-row lit-column[^"]*">(.*?)</td>', html)))


class Control(NamedTuple):
    """A button or a list in a scene."""

    place: str
    name: str
    label: str
    is_enabled: bool
    is_lit: bool
    options: list[str]
    value: int | None
    """The position of the chosen option."""


def controls(place):
    """Those of the scenes, by name."""
    found = {}
    for key, piece in _pieces(place):
        for tag, name, state, inside in re.findall(r'<(\w+) data-act="(.*?)"(.*?)>(.*?)</\1>', piece.get("html", "")):
            label = inside if tag == "button" else re.search('aria-label="(.*?)"', state)[1]
            options = [unescape(option) for option in re.findall("<option.*?>(.*?)</option>", inside)]
            chosen = re.search(r'value="(\d+)" selected', inside)
            is_enabled, is_lit = 'aria-disabled="true"' not in state, 'class="lit"' in state
            found[name] = Control(key, name, unescape(label), is_enabled, is_lit, options, chosen and int(chosen[1]))
    return found


def act(test, name, value=None):
    """Work a scene's control, or click a picture at the point whose data are `value`."""
    places = {piece["picture"]["act"]: key for key, piece in _pieces(test) if "picture" in piece}
    places |= {control.name: control.place for control in controls(test).values() if control.is_enabled}
    system = parts(test, "live")[0]["system"]
    return relayed(test, "act", {"place": places[name], "name": name, "value": value, "system": system})


def buttons(place):
    in_scenes = [control.label for control in controls(place).values() if not control.options]
    return [button.label for button in place.button] + in_scenes


def _files(place):
    for key, piece in _pieces(place):
        for name, label in re.findall('<button data-file="(.*?)".*?>(.*?)</button>', piece.get("html", "")):
            yield key, unescape(name), unescape(label)


def downloads(place):
    return [button.proto.label for button in place.get("download_button")] + [label for _, _, label in _files(place)]


def download(test, label):
    """The bytes of the first table with this button."""
    key, name = next((key, name) for key, name, shown in _files(test) if shown == label)
    scene = next(data for data in parts(test, "live") if data["key"] == key)
    ticket = test.session_state.ticket
    return frames._file(ticket.scenes[scene["name"]], scene["alpha"], name, ticket)


def page_links(test):
    """The query of each link to another page."""
    return [element.proto.query_string for element in test.get("page_link")]


def make_report(test):
    return test.button("make-report").click().run()


def press(test, label):
    if button := next((button for button in test.button if button.label == label), None):
        return button.click().run()
    return act(test, next(control.name for control in controls(test).values() if control.label == label))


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
    texts += [piece["html"] for key, piece in _pieces(test) if key and "html" in piece]
    for figure in pictures(test):
        drawn = json.loads(figure["figure"])
        drawn["layout"].pop("template", None)
        texts += [figure["name"], *figure["saves"].values(), " ".join(figure["stamp"]), *_under(IN_FIGURES, drawn)]
    for part in parts(test, "slider") + parts(test, "grid"):
        texts += part["words"].values()
    texts += [part["html"] for part in parts(test, "clickable")]
    texts += [parts(test, "relay")[-1].get("suggestion", "")]
    return [_plain(text) for text in texts if not text.startswith("<style")]
