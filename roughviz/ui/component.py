"""Small pieces of JavaScript that draw and relay."""

from functools import cache
from importlib import resources
from typing import Any

import streamlit as st


@cache
def asset(name: str) -> str:
    return resources.files(__package__).joinpath(name).read_text("utf-8")


def mount(name: str, **arguments: Any) -> Any:
    """The component in `name`.js. It is registered on each run, since the registry belongs to the running server."""
    return st.components.v2.component(name, js=asset(f"{name}.js"), isolate_styles=False)(**arguments)
