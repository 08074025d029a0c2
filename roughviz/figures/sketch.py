"""A figure as plain data. Plotly's own class checks and copies every value, which takes three quarters of a frame."""

import base64
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar

import numpy as np
import plotly.graph_objects as go

P = ParamSpec("P")
T = TypeVar("T")
_IS_SKETCHING = ContextVar("is_sketching", default=False)


@dataclass(frozen=True, eq=False)
class Sketch:
    data: list[dict[str, Any]]
    layout: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        """As a Plotly figure gives it."""
        traces = [{name: _packed(value) for name, value in trace.items()} for trace in self.data]
        return {"data": traces, "layout": self.layout}


def _packed(value: object) -> object:
    """In plotly.js's form for an array of bytes."""
    if not isinstance(value, np.ndarray) or value.dtype not in (np.float32, np.float64) or not value.size:
        return value
    bdata = base64.b64encode(value.tobytes()).decode()
    return {"dtype": f"f{value.itemsize}", "bdata": bdata, "shape": ", ".join(map(str, value.shape))}


def figure_of(traces: list[dict[str, Any]], layout: dict[str, Any]) -> go.Figure:
    return Sketch(traces, layout) if _IS_SKETCHING.get() else go.Figure(traces, layout)


def sketching(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Make a call. If it is to a function of `plot`, that gives a `Sketch` in place of its figure."""
    token = _IS_SKETCHING.set(
        "figures" in function.__module__.split(".") and function.__module__.startswith("roughviz.")
    )
    try:
        return function(*args, **kwargs)
    finally:
        _IS_SKETCHING.reset(token)
