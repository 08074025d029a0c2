"""The engine asks a similarity and assumes nothing: here is one under which single numbers can be near each other."""

from dataclasses import replace

import numpy as np
import pytest
import reference
from helpers import system_of
from reference import random_table
from scipy import sparse

import roughviz as rv
from roughviz.core.engine import distinct
from roughviz.core.engine.pairing import dense
from roughviz.core.engine.similarity import Similarity
from roughviz.core.theory.similarities import SIMILARITIES


class NearMeans(Similarity):
    def points(self, shares, scale):
        return sparse.csr_array((shares @ np.array(scale.labels, float))[:, None])

    def sim(self, left, right, pairing):
        return 1 - pairing.city_block(dense(left), dense(right)) / 5


def near_means(first, second):
    return 1 - abs(np.mean(first) - np.mean(second)) / 5 if first and second else 1


@pytest.mark.parametrize("tabulated", [2048, 0])
@pytest.mark.parametrize("seed", range(12))
def test_another_similarity_needs_no_change_to_the_engine(seed, tabulated, monkeypatch):
    monkeypatch.setitem(SIMILARITIES, "earth-mover", NearMeans())
    monkeypatch.setattr(reference, "sim", near_means)
    monkeypatch.setattr(distinct, "_MOST_TABULATED", tabulated)
    table = random_table(seed, objects=8, attributes=3)
    table.depths = [1, 1, 1]
    system = replace(system_of(table), similarity="earth-mover")
    found = rv.alpha_map(system, "assignment")
    for alpha in (1, 0.8, 0.55):
        assert rv.similar(system, alpha).sizes.tolist() == list(map(len, table.classes(alpha, (1, 1, 1))))
        assert set(rv.reducts(system, alpha, "relation")) == table.reducts("relation", alpha)
        assert found.at(alpha).reduct in table.reducts("assignment", alpha)
