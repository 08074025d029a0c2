"""Sentences that may hold a user's text. Streamlit would read those as Markdown, so they go out as escaped HTML."""

from html import escape
from typing import Literal

import streamlit as st

from roughviz.model.language import Text

Tone = Literal["plain", "small", "answer", "caution", "note", "warning", "error"]
_ROLES = {"error": ' role="alert"', "answer": ' role="status"', "caution": ' role="status"'}


def _html(text: Text, tone: Tone, lines: int = 0) -> str:
    room = f' style="--lines: {lines}"' if lines else ""
    return f'<div class="say {tone}"{_ROLES.get(tone, "")}{room}>{escape(str(text))}</div>'


def say(text: Text, tone: Tone = "plain", lines: int = 0) -> None:
    """A sentence that changes with α and stands above a picture needs `lines`: it always takes that much room."""
    if text or lines:
        st.html(_html(text, tone, lines))


def say_all(*said: tuple[Text, Tone]) -> None:
    """As one element, so that nothing after it is redrawn when a sentence comes or goes."""
    parts = [_html(text, tone) for text, tone in said if text]
    st.html(f'<div class="said">{"".join(parts)}</div>')
