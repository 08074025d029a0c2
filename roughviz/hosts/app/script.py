"""A page gets what it shows through public calls, which are written down as it makes them: "Show the Python"."""

import inspect
import secrets
from collections.abc import Callable
from functools import cache, partial
from numbers import Number
from typing import Any, NamedTuple

import pandas as pd

import roughviz as rv
from roughviz.explain.traces.trace import Steps
from roughviz.figures.sketch import P, Sketch, T, sketching
from roughviz.hosts.app.memory import remembered

_PRINTED = (pd.DataFrame, str, list, tuple, type(None))
_VARIABLES = {
    "analyze": "result",
    "similar": "relation",
    "approximate": "regions",
    "scale_combination": "trace",
    "recommend": "advice",
    "lem2": "rules",
    "likely_rules": "rules",
    "poll": "votes",
}


class _Named(NamedTuple):
    short: str
    whole: str
    """The expression with every variable written out: the key under which it is remembered."""
    value: object
    """Held so that its id is not reused."""


def _public_name(function: Callable[..., Any]) -> str:
    public = (
        prefix
        for prefix, module in (("rv", rv), ("rv.plot", rv.plot))
        if getattr(module, function.__name__, None) is function
    )
    return f"{next(public)}.{function.__name__}"


@cache
def _defaults(function: Callable[..., Any]) -> dict[str, Any]:
    return {name: parameter.default for name, parameter in inspect.signature(function).parameters.items()}


class Script:
    def __init__(self, system: rv.System, loading: str) -> None:
        self.restart(system, loading)

    def restart(self, system: rv.System, loading: str) -> None:
        """`loading` is the expression that gives the system."""
        self.system = system
        self.lines = ["import roughviz as rv", "", f"system = {loading}"]
        if loading.startswith("replace("):
            self.lines.insert(0, "from dataclasses import replace")
        self._named = {id(system): _Named("system", "system", system)}
        self._variables: dict[str, str] = {}

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a public function or a recorded value's method, or recall its result, and write it down."""
        if inspect.ismethod(function):
            owner = self._spelled(function.__self__)
            start = _Named(f"{owner.short}.{function.__name__}", f"{owner.whole}.{function.__name__}", function)
        else:
            start = _Named(_public_name(function), _public_name(function), function)
        usual = _defaults(getattr(function, "__func__", function))
        given = [("", value) for value in args]
        given += [(f"{name}=", value) for name, value in kwargs.items() if value != usual[name]]
        short = f"{start.short}({', '.join(key + self._spelled(value).short for key, value in given)})"
        whole = f"{start.whole}({', '.join(key + self._spelled(value).whole for key, value in given)})"

        value = remembered(self.system, whole, partial(sketching, function, *args, **kwargs))
        if isinstance(value, Sketch):
            self.lines.append(f"{short}.show()")
        elif isinstance(value, _PRINTED) and not isinstance(value, Steps | rv.Rules):
            self.lines.append(f"print({short})")
        else:
            if whole not in self._variables:
                variable = _VARIABLES.get(function.__name__, function.__name__)
                while variable in self._variables.values():
                    variable = "other_" + variable
                self._variables[whole] = variable
                self.lines.append(f"{variable} = {short}")
            self._named[id(value)] = _Named(self._variables[whole], whole, value)
        return value

    def part(self, owner: Any, key: str | int) -> Any:
        """An attribute or an item of a recorded value. Text is printed; anything else can be passed on to `call`."""
        if isinstance(key, int):
            value = owner[key]
            suffix = f"[{key}]"
        else:
            value = getattr(owner, key)
            suffix = f".{key}"
        short, whole, _ = self._spelled(owner)
        if isinstance(value, str):
            self.lines.append(f"print({short}{suffix})")
        else:
            self._named[id(value)] = _Named(short + suffix, whole + suffix, value)
        return value

    def _spelled(self, value: object) -> _Named:
        if id(value) in self._named:
            return self._named[id(value)]
        # Only a literal's text says all of it. What is worked out from anything else is never recalled.
        is_literal = isinstance(value, str | Number | list | tuple | dict | None) and not isinstance(value, Steps)
        return _Named(repr(value), repr(value) if is_literal else secrets.token_hex(), value)
