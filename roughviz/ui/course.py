"""The pages, in the order in which they are taught."""

from dataclasses import dataclass
from itertools import groupby

import streamlit as st
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.routing import Route
from streamlit.navigation.page import StreamlitPage

from roughviz.io.files import BUNDLE


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    chapter: str = ""

    def page(self) -> StreamlitPage:
        path = BUNDLE / "pages" / f"{self.name.replace('-', '_')}.py"
        return st.Page(path, title=self.title, url_path=self.name, default=self is COURSE[0])


COURSE = (
    Lesson("overview", "Overview"),
    Lesson("data", "Data"),
    Lesson("similarity", "Similarity", "1. Who looks alike"),
    Lesson("classes", "Classes", "1. Who looks alike"),
    Lesson("scale", "Scale", "2. What may go"),
    Lesson("reducts", "Reducts", "2. What may go"),
    Lesson("tune-alpha", "Tune α", "2. What may go"),
    Lesson("advice", "Advice", "2. What may go"),
    Lesson("approximations", "Approximations", "3. Sets and decisions"),
    Lesson("rules", "Rules", "3. Sets and decisions"),
    Lesson("exercises", "Exercises", "4. Practice"),
    Lesson("check-the-paper", "Check the paper", "4. Practice"),
)
LESSONS = {lesson.name: lesson for lesson in COURSE}


def chapters() -> dict[str, list[StreamlitPage]]:
    return {name: [lesson.page() for lesson in group] for name, group in groupby(COURSE, lambda one: one.chapter)}


def _to_the_start(request: Request) -> RedirectResponse:
    return RedirectResponse(f"./?{request.url.query}")


OVERVIEW = Route("/{base:path}overview", _to_the_start)
"""Streamlit gives its first page no address but the root."""
