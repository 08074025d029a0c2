"""Sentences that may hold a user's text. Streamlit would read those as Markdown, so they go out as escaped HTML."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from roughviz.hosts.app.memory import app_time_limit
from roughviz.scenes.pieces import Said, Tone
from roughviz.text.errors import RoughvizError
from roughviz.text.language import Text


def say(text: Text, tone: Tone = "plain", lines: int = 0) -> None:
    if html := Said(text, tone, lines).html:
        st.html(html)


@contextmanager
def shown_if_refused() -> Iterator[None]:
    """A refusal, or the end of the time, ends this part of the page and no other."""
    try:
        with app_time_limit(calculations=2):
            yield
    except RoughvizError as error:
        say(str(error), "error")
