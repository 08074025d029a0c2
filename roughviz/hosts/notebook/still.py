"""A scene as plain HTML, for a notebook that is read with no kernel."""

import re
from collections.abc import Iterator
from html import escape

from roughviz.scenes.pieces import Columns, Picture, Piece, Said, Scene, Table, described
from roughviz.text.markup import paragraphs, table_html

_IMAGE = re.compile(r"data:image/(webp|png);base64,[A-Za-z0-9+/=]+")


def still_html(scene: Scene, images: Iterator[str]) -> str:
    """The browser makes the `images`, one for each picture, in order."""
    return "".join(_piece_html(piece, images) for piece in scene)


def _piece_html(piece: Piece, images: Iterator[str]) -> str:
    if isinstance(piece, Columns):
        columns = [
            f'<div style="flex: {width} 1 240px; min-width: 0; overflow-x: auto">{still_html(column, images)}</div>'
            for column, width in zip(piece.columns, piece.widths, strict=True)
        ]
        return f'<div style="display: flex; flex-wrap: wrap; gap: 20px">{"".join(columns)}</div>'
    if isinstance(piece, Picture):
        image = next(images, "")
        if not _IMAGE.fullmatch(image):
            return ""
        return f'<img src="{image}" alt="{escape(described(piece.name, piece.of))}" style="max-width: 100%">'
    if isinstance(piece, Table):
        return table_html(piece.shown, piece.total, piece.styles)
    if isinstance(piece, Said):
        return paragraphs([piece.text])
    return piece.html
