"""The pages, in the order in which they are taught."""

from dataclasses import dataclass

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from roughviz.io.files import BUNDLE


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str

    def page(self) -> StreamlitPage:
        path = BUNDLE / "pages" / f"{self.name.replace('-', '_')}.py"
        return st.Page(path, title=self.title, url_path=self.name, default=self is COURSE[0])


COURSE = (
    Lesson("overview", "Overview"),
    Lesson("data", "Data"),
    Lesson("similarity", "Similarity"),
    Lesson("classes", "Classes"),
    Lesson("scale", "Scale"),
    Lesson("reducts", "Reducts"),
    Lesson("tune-alpha", "Tune α"),
    Lesson("approximations", "Approximations"),
    Lesson("exercises", "Exercises"),
    Lesson("check-the-paper", "Check the paper"),
)
LESSONS = {lesson.name: lesson for lesson in COURSE}
