"""Inputs that must not be lost, merged or reordered, such as a burst of clicks.

The browser numbers them and repeats them until a run has confirmed them, so each is carried out exactly once.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from roughviz.hosts.app.component import mount

Handler = Callable[[Any], None]


@dataclass
class Relay:
    session: str = field(default_factory=secrets.token_urlsafe)
    done: int = 0
    """The number of the last input that was carried out."""
    holds: list[str] = field(default_factory=list)
    """Which texts of the visitor's work the browser says that it holds."""
    cannot_store: bool = False
    """Whether the browser refused to keep them."""
    handlers: dict[str, Handler] = field(default_factory=dict)
    """They must not call Streamlit, which could stop the run halfway through an input."""

    def receive(self) -> list[str]:
        """Carry out the new inputs, and give their names."""
        message = mount("relay", "inbox", {}, on_message_change=lambda: None).get("message")
        if not message or message["session"] != self.session:
            return []
        new = [given for given in message["inputs"] if given["number"] > self.done]
        self.holds = message["holds"]
        self.cannot_store = message.get("cannotStore", False)
        for given in new:
            self.done = given["number"]
            if handler := self.handlers.get(given["name"]):
                handler(given["value"])
        return [given["name"] for given in new]

    def confirm(self, **state: Any) -> None:
        """The last element of a run."""
        mount("relay", "outbox", {"session": self.session, "done": self.done, **state})


def relay() -> Relay:
    found: Relay = st.session_state.setdefault("relay", Relay())
    return found


def on(name: str, handler: Handler) -> None:
    relay().handlers[name] = handler
