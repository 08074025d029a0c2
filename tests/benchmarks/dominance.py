"""Every view of the page "Who is better?" on 2,000 objects and 12 attributes, in CPU seconds."""

import time
from dataclasses import replace

import numpy as np
import pandas as pd

import roughviz as rv
from benchmarks.common import hidden_scores, ratings_frame, verdict
from roughviz.core.model.attribute import Decision

CALLS = {
    "dominance": lambda system: rv.dominance(system)._repr_html_(),
    "plot.hasse": lambda system: rv.plot.hasse(rv.dominance(system)),
    "plot.union": lambda system: rv.plot.union(rv.dominance(system)),
}
"""Its part of benchmarks.everything."""


def graded(scores):
    """Five grades that follow the scores, with some noise."""
    system = rv.load(ratings_frame(scores), id="id", quiet=True)
    merit = scores.mean(axis=(1, 2)) + np.random.default_rng(1).normal(0, 0.2, len(scores))
    return replace(system, decision=Decision("grade", tuple(pd.qcut(merit, 5, labels=False).tolist())))


def every_view(system):
    found = rv.dominance(system, seconds=1)
    rv.plot.hasse(found, system.objects[0])
    rv.plot.union(found)
    return repr(found), found.union_table(12), found.entries(12), found.rule_table(), found.reducts.complete


if __name__ == "__main__":
    every_view(rv.example("flats"))
    scores = hidden_scores(2_000, 12)
    shapes = {"numbers": scores[:, :1], "grades": np.rint(scores[:, :1]), "five ratings": np.rint(scores)}
    for name, values in shapes.items():
        system = graded(values)
        start = time.process_time()
        *_, complete = every_view(system)
        seconds = time.process_time() - start
        print(f"{name}: {seconds:.2f} s ({verdict(seconds <= 2 and complete)})", flush=True)
