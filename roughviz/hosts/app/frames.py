"""The route that serves a drag with no rerun. The browser asks for its scenes at one α, one question at a time.

It sends `{"ticket": …, "alpha": 0.5, "scenes": [name, …]}`, and gets `{"scenes": [pieces, …]}`, `{"refused": why}` or,
if the frame was given up, `{}`. With `"file"` too, it gets the bytes of that download of the first scene.
"""

import asyncio
import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from roughviz.core.engine.cache import MEGABYTE, Cache
from roughviz.core.model.given import check_share
from roughviz.core.model.progress import watched_by
from roughviz.hosts.app.files import file_of
from roughviz.hosts.app.private import is_origin_allowed
from roughviz.hosts.app.session import in_the_app
from roughviz.hosts.app.tickets import TICKETS, Following, Ticket
from roughviz.scenes.drawing import Drawing
from roughviz.text.errors import RoughvizError
from roughviz.text.language import current_language, later

FRAMES = Cache(96 * MEGABYTE)
_WORKERS = ThreadPoolExecutor(4)
_SECONDS_A_FRAME = 1.0
_SECONDS_AHEAD = 0.25
_RIGHT_OF_WAY = 0.15
"""For how many seconds from its start a run goes before frames."""
_NAP = 0.005
_LONGEST_QUESTION = 2_000
_POLICY_VIOLATION = 1008
_RUNS: list[float] = []
"""When each run that is under way began."""
_ASKED: list[object] = []
"""The visitors whose frames are being made."""


class _GivenUpError(Exception):
    """No refusal, since those are remembered, and a run has more time."""


@contextmanager
def running(ticket: Ticket) -> Iterator[None]:
    ticket.runs += 1
    ticket.language = current_language()
    began = time.monotonic()
    _RUNS.append(began)
    try:
        yield
    finally:
        _RUNS.remove(began)


def _frames(scenes: list[Following], alpha: float, seconds: float, is_wanted: Callable[[], bool]) -> list[str]:
    end = time.thread_time() + seconds

    def watch(*_: object) -> None:
        if time.thread_time() > end or not is_wanted():
            raise _GivenUpError

    def make(scene: Following) -> str:
        with in_the_app(scene.view.language), watched_by(watch):
            return json.dumps(scene.at(alpha).pieces)

    return [FRAMES.get((scene.key, alpha), partial(make, scene), len) for scene in scenes]


def _are_made(scenes: list[Following], alpha: float) -> bool:
    return all((scene.key, alpha) in FRAMES for scene in scenes)


def _file(ticket: Ticket, scene: Following | Drawing, alpha: float, name: str) -> bytes | str:
    with in_the_app(ticket.language):
        try:
            return file_of(scene.at(alpha) if isinstance(scene, Following) else scene, name)
        except RoughvizError as refusal:
            return json.dumps({"refused": str(refusal)})


class _Visitor:
    """Her work stops when she commits an α or goes."""

    def __init__(self) -> None:
        self.is_connected = True
        self._alpha = 0.0
        self._run: tuple[str, int] | None = None
        self._ahead: asyncio.Task[None] | None = None

    async def reply_to(self, text: str) -> bytes | str:
        ticket, alpha, asked, file = _question(text)
        if file:
            return await asyncio.to_thread(_file, ticket, asked[0], alpha, file)
        scenes = [scene for scene in asked if isinstance(scene, Following)]
        run = (ticket.secret, ticket.runs)

        def is_wanted() -> bool:
            return self.is_connected and self._run == (ticket.secret, ticket.runs) == run

        self._alpha = alpha
        if run != self._run:
            self._run = run
            self._ahead = asyncio.create_task(self._make_ahead(scenes, is_wanted))
        make = partial(_frames, scenes, alpha, _SECONDS_A_FRAME, is_wanted)
        frames = make() if _are_made(scenes, alpha) else await self._after_the_runs(make)
        return f'{{"scenes": [{", ".join(frames)}]}}'

    async def _after_the_runs(self, make: Callable[[], list[str]]) -> list[str]:
        _ASKED.append(self)
        try:
            end = max(_RUNS, default=0) + _RIGHT_OF_WAY
            while _RUNS and time.monotonic() < end:
                await asyncio.sleep(_NAP)
            return await asyncio.wrap_future(_WORKERS.submit(make))
        finally:
            _ASKED.remove(self)

    async def _make_ahead(self, scenes: list[Following], is_wanted: Callable[[], bool]) -> None:
        """While the server is idle, the hundredths nearest to the hand. It ends at the first that is slow."""
        left = {hundredth / 100 for hundredth in range(1, 101)}
        with suppress(_GivenUpError):
            while left and is_wanted():
                if _RUNS or _ASKED:
                    await asyncio.sleep(_NAP)
                    continue
                alpha = min(left, key=lambda one: abs(one - self._alpha))
                left.remove(alpha)
                if not _are_made(scenes, alpha):
                    await self._after_the_runs(partial(_frames, scenes, alpha, _SECONDS_AHEAD, is_wanted))


def _question(text: str) -> tuple[Ticket, float, list[Following | Drawing], str]:
    try:
        asked: dict[str, Any] = json.loads(text[:_LONGEST_QUESTION])
        ticket = TICKETS[asked["ticket"]]
        first, *others = (ticket.scenes[name] for name in asked["scenes"])
        return ticket, check_share(asked["alpha"], "α"), [first, *others], str(asked.get("file", ""))
    except (ValueError, LookupError, TypeError, RecursionError):
        raise RoughvizError(later("This ticket is unknown, or has expired. Reload the page.")) from None


async def _serve(socket: WebSocket) -> None:
    if not is_origin_allowed(socket.headers.get("origin"), socket.headers.get("host")):
        await socket.close(_POLICY_VIOLATION)
        return
    await socket.accept()
    visitor = _Visitor()
    try:
        while text := (await socket.receive()).get("text"):
            try:
                reply = await visitor.reply_to(text)
            except RoughvizError as refusal:
                reply = json.dumps({"refused": str(refusal)})
            except _GivenUpError:
                reply = "{}"
            await (socket.send_text(reply) if isinstance(reply, str) else socket.send_bytes(reply))
    except WebSocketDisconnect:
        pass
    finally:
        visitor.is_connected = False


FRAMES_ROUTE = WebSocketRoute("/{base:path}roughviz/frames", _serve)
