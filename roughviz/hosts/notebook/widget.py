"""The explorer as a widget."""

import re
import threading
import uuid
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import plotly
import traitlets

from roughviz.core.model.system import System, check_system
from roughviz.core.theory.criteria import criterion_for
from roughviz.explain.excerpt import LIT_STYLE
from roughviz.explain.reduction.analysis import Result
from roughviz.explain.reduction.searches import AnySearch
from roughviz.explain.traces.steps import Trace
from roughviz.explain.traces.trace import Steps
from roughviz.hosts.explorer import PLAYERS, Frame, Subject
from roughviz.hosts.handouts.offline import offline_file
from roughviz.hosts.handouts.page import check_name, write_report
from roughviz.scenes.assets import explorer_script, explorer_style, zipped_plotly
from roughviz.scenes.pieces import Columns, Markup, Picture, Piece, Row, Said, Scene, Sheet
from roughviz.scenes.stage import Stage
from roughviz.text.errors import RoughvizError, unknown
from roughviz.text.language import current_language, later, speaking, tr
from roughviz.text.markup import as_text, bold, paragraphs, table_html
from roughviz.text.words import exact, sentences

_SETTINGS = ("alpha", "tab", "scale", "step")


_IMAGE = re.compile(r"data:image/(webp|png);base64,[A-Za-z0-9+/=]+")


def _still_html(scene: Scene, images: Iterator[str]) -> str:
    """The browser makes the `images`, one for each picture, in order."""
    return "".join(_piece_html(piece, images) for piece in scene)


def _piece_html(piece: Piece | Scene, images: Iterator[str]) -> str:
    if isinstance(piece, Columns):
        columns = [
            f'<div style="flex: {width} 1 240px; min-width: 0; overflow-x: auto">{_still_html(column, images)}</div>'
            for column, width in zip(piece.columns, piece.widths, strict=True)
        ]
        return f'<div style="display: flex; flex-wrap: wrap; gap: 20px">{"".join(columns)}</div>'
    if isinstance(piece, Row):
        return _still_html(piece.pieces, images)
    if isinstance(piece, Picture):
        image = next(images, "")
        if not _IMAGE.fullmatch(image):
            return ""
        return f'<img src="{image}" alt="{escape(str(piece.name))}" style="max-width: 100%">'
    if isinstance(piece, Sheet):
        return table_html(piece.shown, piece.total, piece.styles)
    if isinstance(piece, Said):
        return paragraphs([piece.text])
    if isinstance(piece, Markup):
        return piece.html
    return _still_html(piece, images) if isinstance(piece, Iterable) else ""


class Explorer(anywidget.AnyWidget):
    """What `explore` gives. What is set from Python shows at once, and what is on screen can be read.

    Attributes
    ----------
    alpha
        The threshold α.
    tab
        "overview", "heatmaps", "classes", "entropy", "map" for the α map where α matters, "scales" for Algorithm 1,
        or "search" for the search.
    scale
        At which the overview and the classes are shown.
    step
        The player's step, from 1. A step after the first opens the player, and one past the end is the last.
    """

    _esm = explorer_script(Path(__file__).with_suffix(".js"))
    _css = explorer_style()
    _plotly_version = traitlets.Unicode(plotly.__version__).tag(sync=True)
    _still_class = traitlets.Unicode().tag(sync=True)
    _displays = traitlets.Int(0).tag(sync=True)
    _no_answer = traitlets.Unicode().tag(sync=True)
    alpha = traitlets.Any().tag(sync=True)
    tab = traitlets.Any().tag(sync=True)
    scale = traitlets.Any(1).tag(sync=True)
    step = traitlets.Any(1).tag(sync=True)

    def __init__(self, subject: Subject, tab: str | None = None) -> None:
        self._lock = threading.RLock()  # JupyterLab's messages come on one thread while a cell runs on another
        self._subject = subject
        self._language = current_language()
        self._last_stage = subject.stage_at(subject.system.threshold(None))
        self._light: str | None = None
        self._is_watched = False
        self._is_syncing = False
        first_tab = subject.tabs[0] if tab is None else tab
        super().__init__(alpha=self._last_stage.alpha, tab=first_tab, _still_class=f"still-{uuid.uuid4().hex}")
        self._no_answer = tr("Python does not answer. If the kernel is not just busy, run this cell again.")
        self.on_msg(self._receive)
        self.observe(self._changed, _SETTINGS)

    def __setattr__(self, name: str, value: object) -> None:
        with self._lock if name in _SETTINGS else nullcontext():
            super().__setattr__(name, value)

    def __repr__(self) -> str:
        with self._lock:
            return tr("<Explorer: {sentence}>", sentence=self._sentence)

    @property
    def _stage(self) -> Stage:
        return self._stage_at(self.alpha)

    def _stage_at(self, alpha: float) -> Stage:
        """It keeps its analysis for as long as α stays."""
        if self._last_stage.alpha != alpha:
            self._last_stage = self._subject.stage_at(alpha)
        view = self._last_stage.view
        view.tab = self.tab
        view.scale = self.scale
        view.step = self.step
        view.light = self._light
        return self._last_stage

    @property
    def result(self) -> Result:
        """The analysis at the α on screen."""
        with self._lock:
            return self._stage.result()

    @property
    def steps(self) -> Steps[Any]:
        """The player's trace, so that `view.steps[view.step - 1]` is the step on screen."""
        with self._lock:
            return self._subject.trace_on(self.tab, self._stage)

    def save(self, path: str | Path) -> None:
        """Write one HTML file that opens as this view is now, and works with no Python and no network.

        Parameters
        ----------
        path
            Its name must end in .html. The file holds the data, and has the limits of `interactive_report`.
        """
        check_name(Path(path))
        first = {name: getattr(self, name) for name in _SETTINGS}
        write_report(offline_file(self._subject, first), path)

    @traitlets.validate("alpha")
    def _checked_alpha(self, proposal: dict[str, Any]) -> float:
        alpha = self._subject.system.threshold(proposal["value"])
        if self._subject.trace is not None and alpha != self._last_stage.alpha:
            raise RoughvizError(later("This trace was made at α = {alpha}, which is fixed.", alpha=exact(self.alpha)))
        return alpha

    @traitlets.validate("tab")
    def _checked_tab(self, proposal: dict[str, Any]) -> str:
        if proposal["value"] not in self._subject.tabs:
            raise unknown(later("tab"), proposal["value"], self._subject.tabs)
        return str(proposal["value"])

    @traitlets.validate("scale")
    def _checked_scale(self, proposal: dict[str, Any]) -> int:
        self._subject.system.choose(scale=dict.fromkeys(self._subject.system.names, proposal["value"]))
        return int(proposal["value"])

    @traitlets.validate("step")
    def _checked_step(self, proposal: dict[str, Any]) -> int:
        step = proposal["value"]
        if not hasattr(step, "__index__") or step < 1:
            raise RoughvizError(later("The step must be a whole number from 1 up, not {found}.", found=repr(step)))
        return int(step if step == 1 else min(step, len(self.steps)))

    def _changed(self, change: dict[str, Any]) -> None:
        if change["name"] == "step" and self.step > 1 and self.tab not in PLAYERS:
            self.tab = "search"
        elif change["name"] == "tab" and change["old"] in PLAYERS:
            self.step = 1
        elif change["name"] == "alpha":
            self.step = self.step  # the new trace may be shorter
        if not self._is_syncing:
            self._send_frame()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take the browser's changes. It waits for one frame in reply, whatever came of them.

        Parameters
        ----------
        sync_data
            The new values, by name.
        """
        with self._lock:
            self._is_syncing = True
            try:
                super().set_state(sync_data)
            finally:
                self._is_syncing = False
                self._send_frame()

    def _state(self, alpha: float) -> Frame:
        return {"alpha": exact(alpha), "tab": self.tab, "scale": self.scale, "step": self.step}

    def _frame(self, alpha: float) -> Frame:
        subject = self._subject
        stage = self._stage_at(alpha)
        try:
            return subject.frame(stage, subject.heading(stage), clicks=True)
        except Exception as error:  # a user's own function may fail at one α, and the slider must go on working
            said = [{"html": Said(str(error) if isinstance(error, RoughvizError) else repr(error), "error").html}]
            return self._state(alpha) | {
                "scales": 1,
                "steps": 0,
                "counter": "",
                "stamp": "",
                "answer": said,
                "scene": [],
            }

    def _send_frame(self, **more: Frame) -> None:
        if self._is_watched:
            with speaking(self._language):
                self.send({"frame": self._frame(self.alpha), **more})

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        with self._lock, speaking(self._language):
            if message.get("want") == "plotly":
                self.send({"plotly": True}, [zipped_plotly()])
            elif message.get("want") == "controls":
                self._is_watched = True
                self._send_frame(controls=self._subject.controls())
            elif "peek" in message:
                self.send({"frame": self._frame(self._subject.system.threshold(message["peek"]))})
            elif "point" in message:
                clicked = self._subject.system.objects[message["point"]]
                self._light = None if clicked == self._light else clicked
                self._send_frame()
            elif "still" in message and message["of"] == self._state(self.alpha):  # else a newer one is coming
                from IPython.display import update_display

                update_display(self._still_output(message["still"]), raw=True, display_id=self._still_class)  # type: ignore[no-untyped-call]

    @property
    def _answer(self) -> str:
        answer = self.result.answer if self._subject.trace is None else ""
        return sentences(tr("α = {alpha}.", alpha=exact(self.alpha)), answer)

    @property
    def _sentence(self) -> str:
        if self.tab not in PLAYERS:
            return self._answer
        step = tr("Step {step}: {sentence}", step=self.step, sentence=self.steps[self.step - 1].sentence)
        return sentences(self._answer, step)

    def _still_output(self, images: list[str] | None = None) -> dict[str, str]:
        """Until the browser has sent its `images`, it is only words."""
        cautions = self.result.cautions if self._subject.trace is None else ()
        if images is None:
            body = paragraphs([self._sentence, *cautions])
        else:
            place = ""
            if self.tab in PLAYERS:
                place = tr("Step {step} of {steps}", step=self.step, steps=len(self.steps))
            elif self._subject.scales_on(self.tab) > 1:
                place = tr("Shown at scale {scale}", scale=self.scale)
            scene = _still_html(self._subject.scene(self._stage, clicks=False), iter(images))
            body = LIT_STYLE + paragraphs([self._answer, *cautions]) + (bold(place) if place else "") + scene
        return {"text/html": f'<div class="{self._still_class}">{as_text(body)}</div>', "text/plain": ""}

    def _ipython_display_(self) -> None:
        """The widget, and a still that the browser keeps up to date. A saved notebook shows that in its place."""
        from IPython.display import display

        bundle, metadata = self._repr_mimebundle_() or ({}, {})
        with self._lock:
            display(bundle | {"text/plain": repr(self)}, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
            # Every display of this view has the same id, so that none is left at an earlier α.
            display(self._still_output(), raw=True, display_id=self._still_class)  # type: ignore[no-untyped-call]
            self._displays += 1


def explore(
    subject: System | Result | Steps[Any],
    alpha: float | None = None,
    *,
    tab: str | None = None,
    scale: int | None = None,
    step: int | None = None,
    preserve: str | None = None,
    search: AnySearch | None = None,
    keep: float | None = None,
) -> Explorer:
    """A widget with the α slider, the answer, the heatmaps, the classes, the entropy curve, the α map and the player.

    Parameters
    ----------
    subject
        A system, a result, or any trace. A result's own traces follow α. Any other is shown alone, at its own α.
    alpha, preserve, search, keep
        As in `analyze`. What is not given is as in the subject.
    tab, scale, step
        Where it opens, as in `Explorer`.

    Examples
    --------
    >>> from roughviz import example
    >>> view = explore(example("phones"), alpha=0.95)
    >>> view.alpha = 0.5
    >>> view.result.reduct
    ('battery',)
    """
    trace = None
    if isinstance(subject, Trace) and isinstance(subject.origin, Result):
        tab = tab or ("scales" if subject is subject.origin.scale_steps else "search")
        subject = subject.origin
    if isinstance(subject, Result):
        system = subject.with_settings
    elif isinstance(subject, Steps):
        trace = subject
        system = subject.settings
        if not trace:
            raise RoughvizError(later("This trace has no steps."))
    else:
        check_system(subject)
        system = subject
    given = {"preserve": preserve, "search": search, "keep": keep}
    settings: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if trace is not None and settings:
        raise RoughvizError(later("This trace is already made, so `preserve`, `search` and `keep` cannot change it."))
    if trace is None and alpha is not None:
        settings["alpha"] = alpha
    if settings:
        system = replace(system, **settings)
    if tab is None and step is not None:
        tab = "search"
    view = Explorer(Subject(system, trace), tab)
    view.alpha = view.alpha if alpha is None else alpha
    view.scale = 1 if scale is None else scale
    view.step = 1 if step is None else step
    if trace is None:
        criterion_for(system, system.preserve)
        _ = view.result  # so that a setting that cannot be used is refused in this cell
    return view
