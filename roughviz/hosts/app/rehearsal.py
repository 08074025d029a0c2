"""While the first visitor's browser starts, the server draws a page for nobody, and so imports all that it needs."""

import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from roughviz.hosts.app.stage import AppStage
from roughviz.scenes.drawing import Drawing
from roughviz.scenes.pages import overview
from roughviz.scenes.view import View
from roughviz.text.hosts import Host, hosted_by


def _rehearse() -> None:
    with hosted_by(Host.APP):
        stage = AppStage(View.of("phones"))
        Drawing(stage, overview.pictures(stage))


@asynccontextmanager
async def with_a_rehearsal(_app: object) -> AsyncIterator[None]:
    threading.Thread(target=_rehearse, daemon=True).start()
    yield
