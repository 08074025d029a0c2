"""A figure as plain data. Plotly's own class checks and copies every value, which takes three quarters of a frame."""

import base64
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar

import numpy as np
import plotly.graph_objects as go
from numpy.typing import NDArray

from roughviz.core.model.cells import Floats

P = ParamSpec("P")
T = TypeVar("T")
_IS_SKETCHING = ContextVar("is_sketching", default=False)
_SHADES = 250
"""A run of 255 would be slashes in base 64, and Plotly writes each of those in six characters."""


@dataclass(frozen=True, eq=False)
class Sketch:
    data: list[dict[str, Any]]
    layout: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        """As a Plotly figure gives it, but with each cell of a heatmap in one byte, as they are most of a frame."""
        data = self.data
        layout = self.layout
        if colours := layout.get("coloraxis"):
            edge = colours["colorscale"][1][0]
            data = [trace | {"z": _in_bytes(trace["z"], edge)} if "z" in trace else trace for trace in data]
            bar = colours["colorbar"] | {"tickvals": [_SHADES * at for at in colours["colorbar"]["tickvals"]]}
            layout = layout | {"coloraxis": colours | {"cmax": _SHADES, "colorbar": bar}}
        return {"data": [{name: _packed(value) for name, value in trace.items()} for trace in data], "layout": layout}


def _in_bytes(shares: Floats, edge: float) -> NDArray[np.uint8]:
    """Each is rounded away from the edge between the two colours."""
    return np.where(shares > edge, np.ceil(_SHADES * shares), np.floor(_SHADES * shares)).astype(np.uint8)


def _packed(value: object) -> object:
    """In plotly.js's form for an array of bytes."""
    if not isinstance(value, np.ndarray) or value.dtype not in (np.uint8, np.float32, np.float64) or not value.size:
        return value
    bdata = base64.b64encode(value.tobytes()).decode()
    return {"dtype": f"{value.dtype.kind}{value.itemsize}", "bdata": bdata, "shape": ", ".join(map(str, value.shape))}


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
