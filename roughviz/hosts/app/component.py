"""The scripts in web/, which draw and relay. The browser loads each once, and a run sends only their data."""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

import plotly
import streamlit as st
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from roughviz.hosts.app.private import PLOTLY_SCRIPT
from roughviz.scenes.assets import FOLDER


def files_in(folder: Path) -> dict[str, Path]:
    """The scripts and styles, without what a file manager or an editor leaves beside them."""
    return {path.name: path for path in folder.iterdir() if re.fullmatch(r"\w+\.(js|css)", path.name)}


_FILES = files_in(FOLDER) | files_in(Path(__file__).with_name("web")) | {"plotly.js": PLOTLY_SCRIPT}


@cache
def asset(name: str) -> str:
    return _FILES[name].read_text("utf-8")


@cache
def _loader() -> str:
    """The address holds a hash of the files, so that a browser may keep them for ever."""
    own = "".join(asset(name) for name in sorted(_FILES) if name != "plotly.js")
    version = hashlib.sha256((own + plotly.__version__).encode()).hexdigest()[:12]
    address = f"new URL(`roughviz/{version}/${{part.data.script}}.js`, location.href).href"
    return f"export default (part) => {{\n  import({address}).then((script) => script.default(part));\n}}"


def _serve(request: Request) -> Response:
    if path := _FILES.get(request.path_params["name"]):
        return FileResponse(path, media_type="text/javascript", headers={"Cache-Control": "max-age=31536000"})
    return Response(status_code=404)


SCRIPTS = Route("/{base:path}roughviz/{version}/{name}", _serve)


def mount(script: str, key: str, data: dict[str, Any], **arguments: Any) -> Any:
    """The component is registered on each run, since the registry belongs to the running server."""
    component = st.components.v2.component("roughviz", js=_loader(), isolate_styles=False)
    return component(key=key, data={"script": script, "key": key, **data}, **arguments)
