"""LEM2's counts, speed and accuracy. The argument is a folder of UCI tables as CSV, with the decision last."""

import statistics
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import roughviz as rv
from benchmarks.common import timed, verdict

EXPECTED = {
    "zoo": (10, 21, 0.911),
    "lymphography": (31, 93, 0.784),
    "house-votes": (32, 107, 0.929),
    "breast-cancer": (98, 317, 0.703),
    "tic-tac-toe": (23, 86, 0.991),
    "car": (246, 1320, 0.947),
    "mushroom": (11, 26, 1),
    "kr-vs-kp": (40, 171, 0.992),
}
"""Rules and conditions by the definition, and the accuracy of a prototype on one draw of folds."""
ROUGHSETS_SECONDS = {"car": 0.7, "mushroom": 1.0, "kr-vs-kp": 3.7}

if __name__ == "__main__":
    for name, (rules, conditions, stated) in EXPECTED.items():
        path = Path(sys.argv[1], f"{name}.csv")
        system = rv.load(path, id="", decision=pd.read_csv(path, nrows=0).columns[-1], missing="", quiet=True)
        runs = [timed(partial(rv.lem2, cuts=False), replace(system)) for _ in range(5)]
        seconds, found = statistics.median(seconds for seconds, _ in runs), runs[0][1]
        assert (len(found), sum(len(rule.conditions) for rule in found)) == (rules, conditions)
        accuracy = statistics.fmean(rv.cross_validate(system, seed=seed, certain=True).accuracy for seed in range(10))
        ratio = ROUGHSETS_SECONDS.get(name, 0) / seconds
        speed = f", {ratio:.0f}x ({verdict(ratio >= 30)})" if ratio else ""
        print(
            f"{name}: {seconds * 1000:.1f} ms{speed}; {accuracy:.3f} ({verdict(accuracy >= stated - 0.02)})", flush=True
        )
    noise = pd.DataFrame(np.random.default_rng(0).integers(0, 4, (200_000, 21))).add_prefix("a")
    for system in (rv.example("nodules-suspicion"), rv.load(noise, decision="a20", quiet=True)):
        seconds, found = timed(rv.lem2, system)
        print(f"{len(system):,} objects: {seconds:.2f} s, {len(found):,} rules, complete: {found.complete}")
