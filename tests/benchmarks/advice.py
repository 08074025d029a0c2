"""The speed and accuracy of advice. Arguments are FILE.csv=ACCURACY, with the decision last."""

import statistics
import sys
from dataclasses import replace

import pandas as pd

import roughviz as rv
from benchmarks.common import panel, panel_scores, timed, verdict, whole_answer


def speed():
    for similarity in ("hellinger", "earth-mover"):
        for work, target in ((rv.evidence, 0.2), (rv.recommend, 2)):
            seconds = timed(work, replace(rv.example("nodules-suspicion"), similarity=similarity))[0]
            print(f"{work.__name__}, {similarity}: {seconds:.2f} s ({verdict(seconds <= target)})")
    ratings = panel(panel_scores(5_000))
    for alpha in (0.3, 0.45, 0.6, 0.8, 0.9):
        systems = [replace(ratings, similarity=name) for name in ("hellinger", "earth-mover")]
        for when, at in (("first call", alpha), ("new α", alpha + 0.01)):
            old, new = (timed(whole_answer, system, at)[0] for system in systems)
            print(f"{when}, α = {at:.2f}: {old:.2f} s and {new:.2f} s, {new / old:.1f}x ({verdict(new <= 2 * old)})")


def accuracy(name, system, stated):
    draws = [rv.recommend(system, seed).validation for seed in range(10)]
    everything, recommended, _, attributes = map(statistics.fmean, zip(*draws, strict=True))
    found = f"all {everything:.3f}, recommended {recommended:.3f} with {attributes:.1f} attributes"
    print(f"{name}: {found} ({verdict(recommended >= stated - 0.03)})", flush=True)


if __name__ == "__main__":
    speed()
    accuracy("nodules-suspicion", rv.example("nodules-suspicion"), 0.870)
    accuracy("wine-raw", rv.example("wine-raw"), 0.927)
    for path, _, stated in (argument.rpartition("=") for argument in sys.argv[1:]):
        table = pd.read_csv(path)
        accuracy(path, rv.load(table, decision=table.columns[-1], similarity="earth-mover", quiet=True), float(stated))
