"""A page gets what it shows through public calls, which are written down as it makes them: "Show the Python"."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, ParamSpec, TypeVar

import plotly.graph_objects as go

import roughviz as rv
from roughviz.granules.cache import MEGABYTE, Cache

P = ParamSpec("P")
T = TypeVar("T")
RESULTS = Cache(192 * MEGABYTE)
"""Shared by all visitors, under keys that hold a system's private token."""


_VARIABLES = {"analyze": "result", "similar": "relation", "approximate": "regions", "scale_combination": "trace"}


class _Named(NamedTuple):
    short: str
    whole: str
    """The expression with every variable written out: the key in the cache."""
    value: object
    """Held so that its id is not reused."""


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
        self._named = {id(system): _Named("system", "system", system)}
        self._variables: dict[str, str] = {}

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a public function, or take its result from the cache, and write the call down."""
        name, defaults = _describe(function)
        given = [("", value) for value in args] + [(f"{k}=", v) for k, v in kwargs.items() if v != defaults[k]]
        spelled = [(key, self._named.get(id(value)) or _Named(repr(value), repr(value), value)) for key, value in given]
        short = f"{name}({', '.join(key + named.short for key, named in spelled)})"
        whole = f"{name}({', '.join(key + named.whole for key, named in spelled)})"
        # A result keeps its system alive, so it is charged for a share of it.
        size = min(RESULTS.budget // 32, MEGABYTE // 4 + 16 * len(self.system) * len(self.system.attributes))
        value = RESULTS.get((self.system.token, whole), lambda: function(*args, **kwargs), size)
        if isinstance(value, go.Figure):
            self.lines.append(f"{short}.show()")
        elif whole not in self._variables:
            variable = _VARIABLES.get(function.__name__, function.__name__)
            while variable in self._variables.values():
                variable = "other_" + variable
            self._variables[whole] = variable
            self.lines.append(f"{variable} = {short}")
        if whole in self._variables and value is not None:
            self._named[id(value)] = _Named(self._variables[whole], whole, value)
        return value

    def part(self, owner: object, suffix: str, value: T, shown: bool = False) -> T:
        """Name a value that is `suffix` of a recorded one, such as ".steps[2]", and perhaps print it."""
        short, whole, _ = self._named[id(owner)]
        if shown:
            self.lines.append(f"print({short}{suffix})")
        else:
            self._named[id(value)] = _Named(short + suffix, whole + suffix, value)
        return value
