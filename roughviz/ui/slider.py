"""The α slider, and the marks on its track."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any

import roughviz as rv
from roughviz.engine.cache import Cache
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


def track(view: View) -> dict[str, Any]:
    """Where each answer starts, and whether it is known. The map is made aside, and the browser asks again for it."""
    system, key = view.system, (view.system.token, view.preserve, view.search)
    if view.predict or view.keep < 1 or not alpha_matters(system) or len(system) ** 2 * len(system.names) > _MOST_WORK:
        return {"track": []}
    is_new, start = key not in _TRACKS, partial(_MAPPER.submit, _track, system, view.preserve, view.search)
    work: Future[list[tuple[float, bool]]] = _TRACKS.get(key, start, lambda _: 0)
    wait([work], 0.1 if is_new else 0)
    return {"track": work.result()} if work.done() else {"track": [], "again": True}
