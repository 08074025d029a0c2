import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist

import roughviz as rv


@pytest.mark.parametrize("alpha", [0.5, 0.8])
def test_earth_movers_classes_are_chebyshev_neighbourhoods(alpha):
    points = np.random.default_rng(0).normal(size=(40, 3)) * [1, 10, 100]
    system = rv.load(pd.DataFrame(points, columns=list("abc")), similarity="earth-mover", quiet=True)
    scaled = points / np.ptp(points, axis=0)
    near = cdist(scaled, scaled, "chebyshev") <= 1 - alpha
    assert np.array_equal(rv.similar(system, alpha).matrix(np.arange(40)), near)
