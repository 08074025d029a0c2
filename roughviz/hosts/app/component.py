"""The scripts in web/, which draw and relay. The browser loads each once, and a run sends only their data."""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

import plotly
import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from roughviz.scenes.assets import FOLDER, zipped_plotly


def files_in(folder: Path) -> dict[str, Path]:
    """The scripts and styles, without what a file manager or an editor leaves beside them."""
    return {path.name: path for path in folder.iterdir() if re.fullmatch(r"\w+\.(js|css)", path.name)}


_FILES = files_in(FOLDER) | files_in(Path(__file__).with_name("web"))
_ON_EVERY_PAGE = (
    "relay",
    "keeper",
    "page",
    "private",
    "slider",
    "live",
    "scene",
    "drawing",
    "moving",
    "private_plotly",
)


@cache
def asset(name: str) -> str:
    return _FILES[name].read_text("utf-8")


@cache
def _folder() -> str:
    """The address holds a hash of the files, so that a browser may keep them for ever."""
    own = "".join(asset(name) for name in sorted(_FILES))
    return f"roughviz/{hashlib.sha256((own + plotly.__version__).encode()).hexdigest()[:12]}"


def _loader() -> str:
    address = f"new URL(`{_folder()}/${{part.data.script}}.js`, location.href).href"
    return f"export default (part) => {{\n  import({address}).then((script) => script.default(part));\n}}"


def _serve(request: Request) -> Response:
    name = request.path_params["name"]
    for_ever = {"Cache-Control": "max-age=31536000"}
    if name == "plotly.js":  # Streamlit would compress it anew for each visitor
        return Response(zipped_plotly(), media_type="text/javascript", headers=for_ever | {"Content-Encoding": "gzip"})
    if name in _FILES:
        return FileResponse(_FILES[name], media_type="text/javascript", headers=for_ever)
    return Response(status_code=404)


SCRIPTS = Route("/{base:path}roughviz/{version}/{name}", _serve)


def with_early_scripts(app: ASGIApp) -> ASGIApp:
    """A page names its scripts in a header. Otherwise each is asked for only when the one before it has run."""
    modules = [f"<{_folder()}/{name}.js>; rel=modulepreload" for name in _ON_EVERY_PAGE]
    links = ", ".join([f"<{_folder()}/plotly.js>; rel=preload; as=script; fetchpriority=low", *modules])

    async def respond(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_links(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if headers.get("Content-Type", "").startswith("text/html"):
                    headers.append("Link", links)
            await send(message)

        await app(scope, receive, send_with_links)

    return respond


def mount(script: str, key: str, data: dict[str, Any], **arguments: Any) -> Any:
    """The component is registered on each run, since the registry belongs to the running server."""
    component = st.components.v2.component("roughviz", js=_loader(), isolate_styles=False)
    return component(key=key, data={"script": script, "key": key, **data}, **arguments)
