"""The route that serves a drag with no rerun. The browser asks for its scenes at one α, one question at a time.

It sends `{"ticket": …, "alpha": 0.5, "scenes": [name, …]}`, and gets `{"scenes": [pieces, …]}` or `{"refused": why}`.
With `"file"` too, it gets the bytes of that download of the first scene.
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


def _frame(scene: Following, alpha: float, seconds: float, is_wanted: Callable[[], bool]) -> str:
    end = time.thread_time() + seconds

    def watch(*_: object) -> None:
        if time.thread_time() > end or not is_wanted():
            raise _GivenUpError

    with in_the_app(scene.view.language), watched_by(watch):
        return FRAMES.get((scene.key, alpha), lambda: json.dumps(scene.at(alpha).pieces), len)


def _file(scene: Following | Drawing, alpha: float, name: str, ticket: Ticket) -> bytes | str:
    with in_the_app(ticket.language):
        try:
            drawing = scene.at(alpha) if isinstance(scene, Following) else scene
            return file_of(drawing, name)
        except RoughvizError as refusal:
            return json.dumps({"refused": str(refusal)})


class _Visitor:
    def __init__(self) -> None:
        self.is_connected = True
        self.ahead: asyncio.Task[None] | None = None
        self.alpha = 0.0

    async def reply_to(self, text: str) -> bytes | str:
        ticket, alpha, scenes, file = _question(text)
        if file:
            return await asyncio.to_thread(_file, scenes[0], alpha, file, ticket)
        following = [scene for scene in scenes if isinstance(scene, Following)]
        self.alpha = alpha
        if self.ahead is None or self.ahead.done():
            self.ahead = asyncio.create_task(self._make_ahead(ticket, following))
        if any((scene.key, alpha) not in FRAMES for scene in following):
            _ASKED.append(self)
            try:
                await asyncio.sleep(0)
                end = max(_RUNS, default=0) + _RIGHT_OF_WAY
                while _RUNS and time.monotonic() < end:
                    await asyncio.sleep(_NAP)
                frames = await self._made(ticket, following, alpha, _SECONDS_A_FRAME)
            finally:
                _ASKED.remove(self)
        else:
            frames = [_frame(scene, alpha, 0, bool) for scene in following]
        return f'{{"scenes": [{", ".join(frames)}]}}'

    async def _made(self, ticket: Ticket, scenes: list[Following], alpha: float, seconds: float) -> list[str]:
        """The work stops when the visitor commits or goes."""
        runs = ticket.runs
        make = partial(
            _frame, alpha=alpha, seconds=seconds, is_wanted=lambda: self.is_connected and ticket.runs == runs
        )
        return await asyncio.get_running_loop().run_in_executor(_WORKERS, lambda: list(map(make, scenes)))

    async def _make_ahead(self, ticket: Ticket, scenes: list[Following]) -> None:
        """While the server is idle, the hundredths nearest to the hand. It ends at the first that is slow."""
        left = {hundredth / 100 for hundredth in range(1, 101)}
        runs = ticket.runs
        with suppress(_GivenUpError):
            while left and self.is_connected and ticket.runs == runs:
                if _RUNS or _ASKED:
                    await asyncio.sleep(_NAP)
                    continue
                alpha = min(left, key=lambda one: abs(one - self.alpha))
                left.remove(alpha)
                if any((scene.key, alpha) not in FRAMES for scene in scenes):
                    await self._made(ticket, scenes, alpha, _SECONDS_AHEAD)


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
            except (RoughvizError, _GivenUpError) as refusal:
                reply = json.dumps({"refused": str(refusal)})
            await (socket.send_text(reply) if isinstance(reply, str) else socket.send_bytes(reply))
    except WebSocketDisconnect:
        pass
    finally:
        visitor.is_connected = False


FRAMES_ROUTE = WebSocketRoute("/{base:path}roughviz/frames", _serve)
