"""The intraclass correlation, against published and separately computed values."""

import pandas as pd
import pytest

import roughviz as rv

SHROUT_AND_FLEISS = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]


def panel(rows, known=True):
    """A row for each object and a column for each rater. None is a rating that was not given."""
    cells = [(f"x{x}", f"r{r}", value) for x, row in enumerate(rows) for r, value in enumerate(row)]
    frame = pd.DataFrame([cell for cell in cells if cell[2] is not None], columns=["item", "rater", "a"])
    return rv.load(frame, id="item", rater="rater") if known else rv.load(frame[["item", "a"]], id="item")


def test_shrout_and_fleiss():
    known = rv.reliability(panel(SHROUT_AND_FLEISS)).loc["a"]
    unknown = rv.reliability(panel(SHROUT_AND_FLEISS, known=False)).loc["a"]
    assert known.tolist() == pytest.approx([0.7148, 0.342, 0.946, 0.9093, 2], abs=5e-4)
    assert unknown.tolist() == pytest.approx([0.1657, 0, 0.723, 0.4428, 21], abs=5e-4)
