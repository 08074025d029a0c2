"""A page gets what it shows through public calls, which are written down as it makes them: "Show the Python"."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, ParamSpec, TypeVar

import plotly.graph_objects as go

import roughviz as rv
from roughviz.granules.cache import MEGABYTE, Cache

P = ParamSpec("P")
T = TypeVar("T")
RESULTS = Cache(192 * MEGABYTE)
"""Shared by all visitors, under keys that hold a system's private token."""


@cache
def _describe(function: Callable[..., Any]) -> tuple[str, dict[str, Any]]:
    prefix = next(
        p for p, module in (("rv", rv), ("rv.plot", rv.plot)) if getattr(module, function.__name__, None) is function
    )
    defaults = {name: parameter.default for name, parameter in inspect.signature(function).parameters.items()}
    return f"{prefix}.{function.__name__}", defaults


class Recorder:
    def __init__(self, system: rv.System, loading: str) -> None:
        self.system = system
        self.lines = ["import roughviz as rv", "", f"system = {loading}"]
        self._named: dict[int, tuple[str, str, object]] = {id(system): ("system", "system", system)}
        """For each value with a name: that name, the whole expression behind it, and the value, to keep its id."""

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a public function, or take its result from the cache, and write the call down."""
        name, defaults = _describe(function)
        given = [("", value) for value in args] + [
            (f"{key}=", value) for key, value in kwargs.items() if value != defaults[key]
        ]
        short, whole = (
            f"{name}({', '.join(key + (self._named[id(v)][form] if id(v) in self._named else repr(v)) for key, v in given)})"
            for form in (0, 1)
        )
        # A result keeps its system alive, so it is charged for a share of it.
        size = min(RESULTS.budget // 32, MEGABYTE // 4 + 16 * len(self.system) * len(self.system.attributes))
        value = RESULTS.get((self.system.token, whole), lambda: function(*args, **kwargs), size)
        if isinstance(value, go.Figure):
            self._write(f"{short}.show()")
        else:
            self._write(f"{_VARIABLES.get(function.__name__, function.__name__)} = {short}")
            if value is not None and not isinstance(value, float):
                self._named[id(value)] = (_VARIABLES.get(function.__name__, function.__name__), whole, value)
        return value

    def part(self, owner: object, suffix: str, value: T, shown: bool = False) -> T:
        """Name a value that is `suffix` of a recorded one, such as ".steps[2]", and perhaps print it."""
        short, whole, _ = self._named[id(owner)]
        if shown:
            self._write(f"print({short}{suffix})")
        else:
            self._named[id(value)] = (short + suffix, whole + suffix, value)
        return value

    def _write(self, line: str) -> None:
        if line not in self.lines[-1:]:
            self.lines.append(line)


_VARIABLES = {"analyze": "result", "similar": "relation", "approximate": "regions", "scale_combination": "trace"}
