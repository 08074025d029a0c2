"""The α slider, and the marks on its track."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any

import roughviz as rv
from roughviz.engine.cache import Cache
from roughviz.explain.terms import at_scale
from roughviz.model.words import exact
from roughviz.theory.similarities import alpha_matters
from roughviz.ui import relay
from roughviz.ui.component import mount
from roughviz.ui.results import SECONDS
from roughviz.ui.script import Script
from roughviz.ui.view import View

_MAPPER = ThreadPoolExecutor(1)
_TRACKS = Cache(2**20)
_MOST_WORK, _MOST_MARKS = 5_000**2 * 20, 300


def slider(view: View) -> None:
    def move(text: object) -> None:
        try:
            view.alpha = view.system.threshold(float(str(text).replace(",", ".")))
        except ValueError:
            view.notices = [f"α must be a number above 0 and at most 1, not “{text}”. It stays at {exact(view.alpha)}."]

    relay.on("alpha", move)
    mount("slider", "alpha", {"alpha": exact(view.alpha), "done": relay.relay().done})


def _track(system: rv.System, preserve: str | None, search: str) -> list[tuple[float, bool]]:
    try:
        found = Script(system, "").call(rv.alpha_map, system, preserve=preserve, search=search, seconds=SECONDS)
    except rv.RoughvizError:
        return []
    runs = found.answers[:: 1 + len(found.answers) // _MOST_MARKS]
    return [(round(run.above, 4), run.reduct is not None) for run in runs]


def _suggested(system: rv.System, attributes: list[str] | None, scale: int) -> float:
    try:
        found = Script(system, "").call(rv.evidence, system, attributes=attributes, scale=scale)
    except rv.RoughvizError:
        return 0
    return found.alpha if found.beats_chance else 0


def track(view: View) -> dict[str, Any]:
    """The suggested α, and where each answer starts. They are worked out aside, and the browser asks again for them."""
    system, wanted = view.system, dict[str, Callable[[], Any]]()
    if view.predict or not alpha_matters(system):
        return {"track": []}
    wanted["suggested"] = partial(_suggested, system, view.attributes, view.scale)
    if view.keep == 1 and len(system) ** 2 * len(system.names) <= _MOST_WORK:
        wanted["track"] = partial(_track, system, view.preserve, view.search)
    keys = {"suggested": (repr(view.attributes), view.scale), "track": (view.preserve, view.search)}
    marks: dict[str, Any] = {"track": [], "suggestedFor": at_scale(system, view.scale)}
    for name, make in wanted.items():
        is_new = (key := (system.token, name, keys[name])) not in _TRACKS
        work: Future[Any] = _TRACKS.get(key, partial(_MAPPER.submit, make), lambda _: 0)
        wait([work], 0.06 if is_new else 0)
        marks |= {name: work.result()} if work.done() else {"again": True}
    return marks
