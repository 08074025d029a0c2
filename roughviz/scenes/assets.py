"""The scripts and styles that draw scenes in every host."""

import gzip
import re
from functools import cache
from pathlib import Path

from plotly.offline import get_plotlyjs

from roughviz.explain.excerpt import LIT_CSS

FOLDER = Path(__file__).with_name("web")


def _read(*names: str) -> str:
    return "\n".join((FOLDER / name).read_text("utf-8") for name in names)


def pieces_style() -> str:
    return _read("pieces.css", "private_plotly.css") + LIT_CSS


def explorer_style() -> str:
    return pieces_style() + _read("explorer.css")


def explorer_script(host: Path) -> str:
    """One module that ends with the host's own script. A notebook or a lone file can import nothing."""
    shared = _read("private_plotly.js", "moving.js", "drawing.js", "scene.js", "explorer.js")
    whole = re.sub(r"^export ", "", shared, flags=re.MULTILINE) + host.read_text("utf-8")
    return re.sub(r"^import .*\n", "", whole, flags=re.MULTILINE)


@cache
def zipped_plotly() -> bytes:
    return gzip.compress(get_plotlyjs().encode(), 4, mtime=0)
