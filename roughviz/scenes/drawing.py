"""A scene as JSON can hold it, for web/scene.js."""

from collections import Counter
from collections.abc import Callable
from html import escape
from typing import Any

from plotly.io.json import to_json_plotly

from roughviz.core.model.marks import DO_NOT_CARE
from roughviz.figures.style import safe
from roughviz.figures.widths import broken
from roughviz.scenes.pieces import Columns, Control, Downloads, Markup, Picture, Row, Said, Scene, Sheet
from roughviz.scenes.stage import Stage
from roughviz.text.errors import RoughvizError
from roughviz.text.language import ENGLISH, Words, speaking, tr

Plain = dict[str, Any]


class Drawing:
    """A refusal ends the scene, and is said in place of the rest.

    Attributes
    ----------
    pieces
        What the browser draws.
    acts
        What each control and each picture that takes clicks does, by its name.
    files
        For the name of each download's button, the table and the line that heads it.
    """

    def __init__(self, stage: Stage, scene: Scene, with_downloads: bool = True) -> None:
        self._stage = stage
        self._with_downloads = with_downloads
        self._times_shown: Counter[str] = Counter()
        self.acts: dict[str, Callable[[Any], None]] = {}
        self.files: dict[str, tuple[Downloads, str]] = {}
        self.pieces: list[Plain] = []
        try:
            self._add(scene, self.pieces)
        except RoughvizError as refusal:
            self.pieces.append({"html": Said(str(refusal), "error").html})

    def _add(self, scene: Scene, drawn: list[Plain]) -> None:
        for piece in scene:
            match piece:
                case Columns():
                    columns: list[list[Plain]] = [[] for _ in piece.columns]
                    drawn.append({"columns": columns, "widths": list(piece.widths), "lastFirst": piece.last_first})
                    for column, place in zip(piece.columns, columns, strict=True):
                        self._add(column, place)
                case Row():
                    drawn.append({"row": [], "look": piece.look})
                    self._add(piece.pieces, drawn[-1]["row"])
                case Picture():
                    drawn.append({"picture": self._picture(piece)})
                case Downloads():
                    if self._with_downloads:
                        drawn.append({"html": self._downloads(piece)})
                case Control():
                    self.acts[piece.name] = piece.act
                    drawn.append({"html": piece.html})
                case Said() | Markup() | Sheet():
                    drawn.append({"html": piece.html})
                case _:
                    self._add(piece, drawn)

    def _names(self, name: Words) -> tuple[str, str]:
        """Of its file, and within the scene."""
        with speaking(ENGLISH):
            file = str(name).lower().replace("α", "alpha").replace(" ", "-")
        self._times_shown[file] += 1
        return file, f"{file}-{self._times_shown[file]}"

    def _described(self, piece: Picture | Downloads) -> str:
        details = piece.of or self._stage.about
        return tr("{name}, {details}", name=piece.name, details=details) if details else str(piece.name)

    def _picture(self, piece: Picture) -> Plain:
        file, name = self._names(piece.name)
        if piece.on_click:
            self.acts[name] = piece.on_click
        spec = piece.figure.to_dict()
        panels = any(trace.get("xaxis") == "x2" or trace.get("yaxis") == "y2" for trace in spec["data"])
        stamp = filter(None, [self._stage.stamp, *broken(self._described(piece), 100, max_lines=3)])
        return {
            "figure": to_json_plotly(spec),
            "height": spec["layout"]["height"],
            "wide": panels and not piece.on_click,  # what is clicked must be seen whole
            "act": name if piece.on_click else "",
            "name": str(piece.name),
            "saves": {kind: tr("Save {figure} as {kind}", figure=piece.name, kind=kind) for kind in ("svg", "png")},
            "file": file,
            "stamp": list(map(safe, stamp)),
        }

    def _downloads(self, piece: Downloads) -> str:
        file, name = self._names(piece.name)
        labels = {"csv": "CSV", "tex": "LaTeX"}
        if piece.data_of and piece.data_of.marks - {DO_NOT_CARE}:
            labels = {"d": "LERS", **labels, "csv": tr("CSV, which merges ?, * and -")}
        heading = tr("{table}. {stamp}", table=self._described(piece), stamp=self._stage.stamp)
        buttons = []
        for suffix, label in labels.items():
            self.files[f"{name}.{suffix}"] = piece, heading
            buttons.append(f'<button data-file="{name}.{suffix}" value="{file}.{suffix}">{escape(label)}</button>')
        return f'<div class="save">{"".join(buttons)}</div>'
