"""Labels that are whole and do not cover each other."""

from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from roughviz.core.model.cells import Floats
from roughviz.figures.style import FAINT, INK, Spec, lines_of, safe
from roughviz.figures.widths import LETTER, fitted, widest, width_of

LINE = 18
"""About how many pixels a line is high."""
_NARROWEST = 260
"""Labels that are clear of each other in a figure this wide are clear in any wider one."""
_SQUEEZED = _NARROWEST / 180
"""Four graphs may stand in a row. In so narrow a figure, a thing takes this much more of the width."""
_STYLE: Spec = {
    "yanchor": "middle",
    "arrowhead": 0,
    "arrowwidth": 1,
    "arrowcolor": "gray",
    "font": {"size": 14, "color": INK},
    "bgcolor": "rgba(255,255,255,0.85)",
    "bordercolor": FAINT,
    "borderpad": 0,
}


class _Box(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    def covers(self, other: "_Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top

    def raised(self, rise: float) -> "_Box":
        return _Box(self.left, self.right, self.bottom + rise, self.top + rise)


def _anchor(x: float, wide: float) -> tuple[str, float]:
    """The side by which a label is held, so that it stays in the figure, and where its left edge then is."""
    if x < wide / 2:
        return "left", x
    if x > _NARROWEST - wide / 2:
        return "right", x - wide
    return "center", x - wide / 2


def _rise(box: _Box, outward: int, height: int, taken: Sequence[_Box]) -> float:
    """The least move up or down that sets the box clear of the others, if there is one."""
    half = (box.top - box.bottom) / 2
    for gap in range(8, height, 6):
        for side in (outward, -outward):
            rise = side * (half + gap)
            moved = box.raised(rise)
            if moved.bottom >= 0 and moved.top <= height and not any(map(moved.covers, taken)):
                return rise
    return outward * (half + 8)


def _around(x: float, y: float, wide: float, high: float) -> _Box:
    return _Box(x - wide / 2, x + wide / 2, y - high / 2, y + high / 2)


def clear_place(
    text: str, near: Floats, shares: Floats, size: int, names: Sequence[str], height: int, lines: Floats
) -> Floats:
    """The middle of a label that covers no point of this size, no name beside one and, if it can, no line.

    Places are from 0 to 1. Each of the `lines` is a pair of places.
    """
    frame = np.array([_NARROWEST, height])
    taken = [_around(x, y, size * _SQUEEZED, size) for x, y in (shares * frame).tolist()]
    if names:
        taken += _laid_out(names, shares, shares, height)[1]
    wide = min(LETTER * width_of(text) * _SQUEEZED, _NARROWEST)
    across = np.linspace(wide / 2, _NARROWEST - wide / 2, 25)
    down = np.linspace(LINE / 2, height - LINE / 2, 41)
    spots = np.array(list(product(across, down)))
    x, y = spots.T[:, :, None]
    left, right, bottom, top = np.array(taken).T
    covered = (left < x + wide / 2) & (x - wide / 2 < right) & (bottom < y + LINE / 2) & (y - LINE / 2 < top)
    along = (np.linspace(lines[:, 0], lines[:, 1], 24) * frame).reshape(-1, 2)
    # Lines are many, so they are avoided at a usual width, and not at the narrowest.
    crossed = ((abs(along[:, 0] - x) < wide / 5) & (abs(along[:, 1] - y) < LINE / 2 + 3)).any(axis=1)
    distances = np.linalg.norm(spots - (near * frame + [0, LINE / 2]), axis=1)
    best: Floats = spots[np.lexsort((distances, crossed, covered.sum(axis=1)))[0]] / frame
    return best


def beside_points(names: Sequence[str], shares: Floats, places: Floats, height: int) -> list[Spec]:
    """A label above or below each point, as far away as it must be. `shares` are the points' places from 0 to 1."""
    return _laid_out(names, shares, places, height)[0]


def _laid_out(names: Sequence[str], shares: Floats, places: Floats, height: int) -> tuple[list[Spec], list[_Box]]:
    """Names that would cover each other are set in narrower lines, and at last in one short line."""
    for width in (18, 13):
        labels, taken = _placed([lines_of(name, width) for name in names], shares, places, height)
        if not any(one.covers(other) for one, other in combinations(taken[len(names) :], 2)):
            return labels, taken
    return _placed([[fitted(name, 13)] for name in names], shares, places, height)


def _placed(texts: Sequence[list[str]], shares: Floats, places: Floats, height: int) -> tuple[list[Spec], list[_Box]]:
    pixels = (shares * [_NARROWEST, height]).tolist()
    taken = [_around(x, y, 14, 14) for x, y in pixels]
    labels = []
    for lines, (x, y), place in zip(texts, pixels, places.tolist(), strict=True):
        wide = LETTER * widest(lines) + 4
        high = LINE * len(lines) + 2
        anchor, left = _anchor(x, wide)
        box = _Box(left, left + wide, y - high / 2, y + high / 2)
        outward = 1 if y >= height / 2 else -1
        rise = _rise(box, outward, height, taken)
        taken.append(box.raised(rise))
        text = "<br>".join(map(safe, lines))
        labels.append({"x": place[0], "y": place[1], "text": text, "ax": 0, "ay": -rise, "xanchor": anchor, **_STYLE})
    return labels, taken
