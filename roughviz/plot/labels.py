"""Labels that are whole and do not cover each other."""

from collections.abc import Sequence

import numpy as np

from roughviz.model.cells import Floats
from roughviz.plot.style import FAINT, INK, Spec, lines_of, safe

LETTER, LINE = 7, 16
"""About how many pixels a letter is wide, and a line is high."""
_NARROWEST = 260
"""Labels that are clear of each other in a figure this wide are clear in any wider one."""


def beside_points(names: Sequence[str], shares: Floats, places: Floats, height: int) -> list[Spec]:
    """A label above or below each point, as far away as it must be. `shares` are the points' places from 0 to 1."""
    pixels = shares * [_NARROWEST, height]
    taken = [(x - 7, x + 7, y - 7, y + 7) for x, y in pixels.tolist()]
    labels = []
    for name, (x, y), share, place in zip(names, pixels.tolist(), shares.tolist(), places.tolist(), strict=True):
        lines = lines_of(name, 20)
        wide, high = LETTER * max(map(len, lines)) + 4, LINE * len(lines) + 2
        anchor = "left" if x < wide / 2 else "right" if x > _NARROWEST - wide / 2 else "center"
        left = x - {"left": 0, "center": wide / 2, "right": wide}[anchor]
        outward = 1 if share[1] >= 0.5 else -1
        rises = [side * (high / 2 + gap) for gap in np.arange(8, height, 6).tolist() for side in (outward, -outward)]
        boxes = {rise: (left, left + wide, y + rise - high / 2, y + rise + high / 2) for rise in rises}
        free = (r for r, box in boxes.items() if box[2] >= 0 and box[3] <= height and not _covers(box, taken))
        rise = next(free, rises[0])
        taken.append(boxes[rise])
        labels.append(
            {"x": place[0], "y": place[1], "text": "<br>".join(map(safe, lines)), "ax": 0, "ay": -rise}
            | {"xanchor": anchor, "yanchor": "middle", "arrowhead": 0, "arrowwidth": 1, "arrowcolor": "gray"}
            | {
                "font": {"size": 12, "color": INK},
                "bgcolor": "rgba(255,255,255,0.85)",
                "bordercolor": FAINT,
                "borderpad": 0,
            }
        )
    return labels


def _covers(box: tuple[float, ...], others: Sequence[tuple[float, ...]]) -> bool:
    return any(box[0] < other[1] and other[0] < box[1] and box[2] < other[3] and other[2] < box[3] for other in others)
