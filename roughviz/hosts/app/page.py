"""What one run of a page works with: the view, its analysis, a script that records, and a canvas that draws."""

from collections.abc import Callable

import streamlit as st

import roughviz as rv
from roughviz.core.engine.budget import OutOfTimeError
from roughviz.core.model.lazy import cached_property
from roughviz.figures.sketch import P, T
from roughviz.hosts.app.analysis import Analysis, analysis_of, differing
from roughviz.hosts.app.canvas import Canvas
from roughviz.hosts.app.script import Script
from roughviz.hosts.handouts.stamp import stamp_of
from roughviz.scenes.functions import functions_of
from roughviz.scenes.shelf import FROM_PYTHON, exercise_sizes, has_raters
from roughviz.scenes.stage import Stage
from roughviz.scenes.view import View
from roughviz.text.language import tr


class Page(Stage):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.script = Script(view.system, _loading(view))
        self.leads_on = True
        """Whether its foot links to the next page. A guide's does so only at its end."""

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self.script.call(function, *args, **kwargs)

    @cached_property
    def analysis(self) -> Analysis:
        """Not before it is needed, so that the sidebar's controls are on screen during a long one."""
        return analysis_of(self.view)

    @cached_property
    def canvas(self) -> Canvas:
        try:
            return Canvas(rv.stamp(self.analysis.result))
        except OutOfTimeError:  # the Data page must still open, as that is where a system is made smaller
            return Canvas(stamp_of(self.system))

    @property
    def system(self) -> rv.System:
        return self.script.system

    @property
    def preserve(self) -> str | None:
        preserve: str | None = self.analysis.options["preserve"]
        return preserve

    def result(self) -> rv.Result:
        """The analysis, written into the script."""
        return self.script.call(rv.analyze, self.system, **self.analysis.options)

    def exact_result(self) -> rv.Result:
        """For what is defined with no loss only. Downloads are stamped to match from here on."""
        options = differing(self.system, search="backward", keep=1)
        result = self.script.call(rv.analyze, self.system, alpha=self.alpha, preserve=self.preserve, **options)
        self.canvas.stamp = rv.stamp(result)
        return result


def _loading(view: View) -> str:
    own = view.draft.system
    under = "" if view.system is own else f".with_similarity({view.similarity!r})"
    if exercise_sizes(view.example):
        return exercise_call(view.example) + under
    if view.example in rv.EXAMPLES and own is rv.example(view.example):
        return f"rv.example({view.example!r}){under}"
    given = tr("your_system is what you gave to rv.app; of a result, take .with_settings")
    if view.example == FROM_PYTHON:
        return f"your_system{under}  # {given}"
    loaded = f"rv.load({system_file_name(own)!r}){under}"
    hint = tr("download it from the Data page")
    functions = [f"{name}=your_system.{name}" for name in functions_of(view.system)]
    if functions:
        return f"replace({loaded}, {', '.join(functions)})  # {hint}; {given}"
    return f"{loaded}  # {hint}"


def exercise_call(name: str) -> str:
    function = "exercise" if has_raters(name) else "table_exercise"
    return f"rv.{function}{exercise_sizes(name)}"


def system_file_name(system: rv.System) -> str:
    return "".join(c if c.isalnum() else "-" for c in system.title or "system")[:60] + ".toml"


def current_page() -> Page:
    page: Page = st.session_state.page
    return page
