"""Sentences that may hold a user's text. Streamlit would read those as Markdown, so they go out as escaped HTML."""

import streamlit as st

from roughviz.scenes.pieces import Said, Tone
from roughviz.text.language import Text


def say(text: Text, tone: Tone = "plain", lines: int = 0) -> None:
    if html := Said(text, tone, lines).html:
        st.html(html)


def say_all(*said: tuple[Text, Tone]) -> None:
    """As one element, so that nothing after it is redrawn when a sentence comes or goes."""
    parts = [Said(text, tone).html for text, tone in said]
    st.html(f'<div class="said">{"".join(parts)}</div>')
