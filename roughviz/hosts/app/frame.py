"""The frame around every page."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from urllib.parse import parse_qs, urlencode

import streamlit as st

from roughviz.core.model.progress import watched_by
from roughviz.hosts.app import widgets
from roughviz.hosts.app.component import asset
from roughviz.hosts.app.frames import running
from roughviz.hosts.app.navigation import page_of, place_in_the_menu
from roughviz.hosts.app.page import Page
from roughviz.hosts.app.private import StreamlitPage, marking_the_menu
from roughviz.hosts.app.relay import relay
from roughviz.hosts.app.session import current_view
from roughviz.hosts.app.sidebar import sidebar
from roughviz.hosts.app.slider import track
from roughviz.hosts.app.text import say, shown_if_refused
from roughviz.hosts.app.tickets import Ticket
from roughviz.scenes import keeper
from roughviz.scenes.assets import pieces_style
from roughviz.scenes.course import COURSE, LESSONS, Lesson, after, drop_unknown_tab
from roughviz.scenes.link import Link, follow, link_of
from roughviz.scenes.view import View
from roughviz.scenes.workbench import is_own, own_title
from roughviz.text.language import current_language, later, tr
from roughviz.text.words import listing

_STYLE = pieces_style() + asset("style.css") + asset("private.css")
_PATIENCE = 0.7
_UNASKED = {"hello", "look"}
"""The inputs that the browser sends by itself. Their runs must not wipe a notice before it is read."""


@contextmanager
def _progress_bar() -> Iterator[None]:
    """Shown only once the work has taken a while. Each update also lets Streamlit drop a run that is out of date."""
    place = st.container(key="progress").empty()
    due = time.monotonic() + _PATIENCE

    def show(doing: object, done: float) -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + 0.2
            place.progress(done, f"{doing} …")

    with watched_by(show):
        yield
    place.empty()


def _welcome_back(view: View, hello: dict[str, Any]) -> None:
    """A tab has come to a new session with what it knows of the last one."""
    lost: list[str] = []
    if hello["copy"] and not view.bench.own and not view.bench.waiting:
        view.bench, lost = keeper.restored(hello["secret"], hello["copy"])
    if hello["link"]:
        follow(view, parse_qs(hello["link"], keep_blank_values=True))
    if lost:
        notice = later(
            "The server no longer has {systems}, which this tab could not keep.",
            systems=listing(map(own_title, lost)),
        )
        view.notices.append(notice)


def _ticket() -> Ticket:
    if "ticket" not in st.session_state:
        st.session_state.ticket = Ticket()
    ticket: Ticket = st.session_state.ticket
    return ticket


def run_page(chosen: StreamlitPage) -> None:
    with running(_ticket()):
        _run(chosen)


def _run(chosen: StreamlitPage) -> None:
    lesson = LESSONS.get(chosen.url_path, COURSE[0])
    view = current_view()
    upload = tr("Upload")
    waiting = tr("Waiting for α to rest …")
    st.html(f'<style>{_STYLE}:root {{ --upload: "{upload}"; --waiting: "{waiting}" }}</style>')
    st.html(f"<style>{marking_the_menu(place_in_the_menu(lesson))}</style>")
    view.followed_link = False
    chosen_language = view.lang
    relay().handlers["hello"] = partial(_welcome_back, view)
    relay().handlers["act"] = partial(_ticket().act, view)
    with st.container(key="hidden-start"):
        inputs = relay().receive()
    if inputs and set(inputs) <= _UNASKED:
        view.notices = view.notices or st.session_state.get("last-notices", [])
    is_first = view.page is None
    link: Link = {}
    if view.page != lesson.name:
        view.arrive_at(lesson.name)
        # The address is written by the browser, and read only on arrival. On any other run, it could be a stale one.
        link = {name: st.query_params.get_all(name) for name in st.query_params}
    if is_first and is_own(link.get("example", [""])[-1]):
        say(tr("Opening your work …"), "small")
        with st.container(key="hidden-end"):
            relay().confirm(awaited=True)
        return
    if link:
        follow(view, link)
    if view.lang != chosen_language:  # a link has changed it
        st.rerun()
    drop_unknown_tab(view)
    _draw(lesson, chosen, view)
    _confirm(view)
    widgets.finish_run()


def _draw(lesson: Lesson, chosen: StreamlitPage, view: View) -> None:
    with _progress_bar():
        page = Page(view, _ticket())
        st.session_state.page = page
        with st.sidebar:
            sidebar(page)
        page.follows_alpha = lesson.follows_alpha
        whole = st.container(key="follows" if lesson.follows_alpha else "waits")
        with whole.container(key=f"page-{lesson.name}"), shown_if_refused():
            chosen.run()
    page.ticket.keep_only(page.mounted)
    code, onward = st.columns([4, 1], vertical_alignment="top")
    with code.expander(tr("Show the Python"), key="python", on_change="rerun"):
        if st.session_state.get("python"):
            st.code("\n".join(page.script.lines), "python", wrap_lines=True)
    if page.leads_on and (following := after(lesson)):
        onward.page_link(page_of(following.name), label=tr("Next: {page}", page=following.title))


def _confirm(view: View) -> None:
    view.note_settings()
    keeper.keep(relay().session, view.bench)
    with st.container(key="hidden-end"):
        relay().confirm(
            link=urlencode(link_of(view), doseq=True),
            privateLink=urlencode(link_of(view, private=True), doseq=True),
            copy=keeper.for_the_tab(view.bench, relay().holds),
            unsaved=view.bench.has_unsaved_work,
            language=current_language().tag,
            ticket=_ticket().secret,
            noFile=tr("The connection was lost before the file came. Try again."),
            run=time.monotonic(),  # so that the browser is told after every run
            pages=[lesson.name for lesson in COURSE[1:]],
            **track(view),
        )
    st.session_state["last-notices"] = view.notices
    view.notices = []
