"""The smallest reduct and the cheapest choice, in CPU time. The argument is a folder of UCI tables, decision last."""

import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import scipy.optimize  # noqa: F401 (its import is not timed)
from sklearn.datasets import load_breast_cancer

import roughviz as rv
from benchmarks.common import verdict
from benchmarks.shapes import SHAPES
from roughviz.core.model.progress import watched_by

SMALLEST = {"zoo": 5, "lymphography": 6, "mushroom": 4, "house-votes": 9}
BUDGET = 5


def seeded_costs(system, seed):
    draw = np.random.default_rng(seed)
    return {
        name: -np.sort(-draw.integers(5, 101, depth)) for name, depth in zip(system.names, system.depths, strict=True)
    }


def watched(work, *arguments, **options):
    """What it gives, its seconds, and its longest time with no report of progress."""
    times = [time.thread_time()]
    with watched_by(lambda *_: times.append(time.thread_time())):
        found = work(*arguments, **options)
    times.append(time.thread_time())
    return found, times[-1] - times[0], np.diff(times).max()


if __name__ == "__main__":
    for path in sorted(Path(sys.argv[1]).glob("*.csv")):
        system = rv.load(path, id="", decision=pd.read_csv(path, nrows=0).columns[-1], missing="", quiet=True)
        found, seconds, _ = watched(rv.analyze, system, search="smallest")
        assert len(found.reduct) == found.at_least == SMALLEST.get(path.stem, found.at_least)
        print(f"{path.stem}: {found.at_least} attributes in {seconds:.2f} s ({verdict(seconds <= 0.5)})", flush=True)
    wisconsin = rv.load(load_breast_cancer(as_frame=True).frame, decision="target", bins="8,4,2", quiet=True)
    for seed in range(5):
        found, seconds, _ = watched(rv.cheapest, wisconsin, costs=seeded_costs(wisconsin, seed))
        print(f"Wisconsin, seed {seed}: {seconds:.2f} s ({verdict(found.is_proven and seconds <= 3)})", flush=True)
    for name, make in SHAPES.items():
        system = make()
        found, seconds, silence = watched(rv.cheapest, system, costs=seeded_costs(system, 0), seconds=BUDGET)
        print(
            f"{name}: {found.at_least} to {found.cost} in {seconds:.1f} s ({verdict(seconds <= 1.2 * BUDGET)}), "
            f"silent for {silence:.1f} s",
            flush=True,
        )
