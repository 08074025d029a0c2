"""Sentences that may hold a user's text. Streamlit would read those as Markdown, so they go out as escaped HTML."""

from html import escape
from typing import Literal

import streamlit as st

Tone = Literal["plain", "small", "answer", "note", "warning", "error"]


def say(text: str, tone: Tone = "plain") -> None:
    role = {"error": ' role="alert"', "answer": ' role="status"'}.get(tone, "")
    if text:
        st.html(f'<div class="say {tone}"{role}>{escape(text)}</div>')
