"""The course as Streamlit's pages."""

import streamlit as st
from starlette.responses import RedirectResponse
from starlette.routing import Route

from roughviz.hosts.app.private import StreamlitPage
from roughviz.scenes.course import COURSE, LESSONS, Lesson
from roughviz.tables.files import BUNDLE


def page_of(name: str) -> StreamlitPage:
    lesson = LESSONS[name]
    path = BUNDLE / "pages" / f"{name.replace('-', '_')}.py"
    return st.Page(path, title=str(lesson.title), url_path=name, default=lesson is COURSE[0])


def chapters() -> dict[str, list[StreamlitPage]]:
    pages: dict[str, list[StreamlitPage]] = {}
    for lesson in COURSE:
        pages.setdefault(str(lesson.chapter or ""), []).append(page_of(lesson.name))
    return pages


def place_in_the_menu(lesson: Lesson) -> int:
    """The position, from 1, of the page's entry or of its chapter's."""
    entries = list(dict.fromkeys(str(one.chapter or one.title) for one in COURSE))
    return entries.index(str(lesson.chapter or lesson.title)) + 1


def _redirect(path: str, target: str) -> Route:
    return Route(path, lambda request: RedirectResponse(f"{target}?{request.url.query}"))


REDIRECTS = [_redirect("/{base:path}overview", "./"), *(_redirect(f"/{name}/", f"../{name}") for name in LESSONS)]
"""Streamlit gives its first page no address but the root. Its own way to drop a last slash loses a proxy's prefix."""
