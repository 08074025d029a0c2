"""The speed and accuracy of advice.

An argument is a CSV file: a tasting panel with the columns Product and Panelist, or a table with its decision last.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

import roughviz as rv
from benchmarks.common import panel, panel_scores, timed, verdict, whole_answer
from roughviz.core.evidence.folds import each_fold, stratified_folds
from roughviz.core.evidence.tree import Features, Tree

SEEDS = range(10)
EXPECTED = {
    "chocolates": ((6, 6), (88, 90)),
    "perfumes": ((6, 8), (60, 62)),
    "jams": ((3, 3), (62.5, 62.5)),
    "wine-raw": ((3, 4), (91, 91)),
    "nodules-suspicion": ((4, 4), (86, 87)),
    "house-votes": ((1, 1), (95.6, 95.6)),
    "car": ((6, 6), (96, 98)),
    "kr-vs-kp": ((8, 12), (98, 98)),
    "mushroom": ((1, 1), (98.5, 98.5)),
}
"""How many attributes are kept, and the curve there in per cent, which may be half a point off."""


def rated(known):
    random = np.random.default_rng(0)
    truth = random.normal(size=(300, 1, 12)) * np.linspace(0.2, 1.5, 12)
    scores = np.clip(np.rint(4 + truth + random.normal(size=(300, 8, 12))), 1, 7)
    table = pd.DataFrame(scores.reshape(-1, 12)).add_prefix("a").assign(object=np.repeat(np.arange(300), 8))
    if known:
        return rv.load(table.assign(who=list("ABCDEFGH") * 300), id="object", rater="who", quiet=True)
    return rv.load(table, id="object", quiet=True)


def classical():
    random = np.random.default_rng(0)
    values = random.normal(size=(2_000, 20)).round(3)
    decision = values[:, :3] @ [1, 1, 0.5] + random.normal(0, 0.5, 2_000) > 0
    return rv.load(pd.DataFrame(values).add_prefix("a").assign(d=decision), decision="d", quiet=True)


def of_file(path):
    columns = list(pd.read_csv(path, nrows=0))
    if "Panelist" in columns:
        unused = [name for name in ("Session", "Rank") if name in columns]
        return rv.load(path, id="Product", rater="Panelist", ignore=unused, quiet=True)
    return rv.load(path, decision=columns[-1], quiet=True)


def similarities():
    ratings = panel(panel_scores(5_000))
    for alpha in (0.3, 0.45, 0.6, 0.8, 0.9):
        systems = [replace(ratings, similarity=name) for name in ("hellinger", "earth-mover")]
        for when, at in (("first call", alpha), ("new α", alpha + 0.01)):
            old, new = (timed(whole_answer, system, at)[0] for system in systems)
            print(f"{when}, α = {at:.2f}: {old:.2f} s and {new:.2f} s, {new / old:.1f}x ({verdict(new <= 2 * old)})")


def in_full(system):
    advice = rv.recommend(system)
    str(advice)
    return advice


def unseen(system):
    """The tree on outer folds that the method never saw: on all attributes, and on the advice."""
    codes = system.decision.codes
    rows, deals = stratified_folds(system, 5, 99)
    right = np.zeros(2)
    for known, new in each_fold(rows, deals):
        choices = (system.choose(), system.choose(scale=rv.recommend(system.take(known)).scales))
        trees = [Tree(Features.of(system, choice), codes, known, 0) for choice in choices]
        right += [np.count_nonzero(tree.predicted(new) == codes[new]) for tree in trees]
    return right / (len(rows) * len(deals))


def against_the_expected(name, system):
    found = [rv.recommend(system, seed) for seed in SEEDS]
    kept = [len(advice.scales) for advice in found]
    scores = [100 * advice.score for advice in found]
    (fewest, most), (low, high) = EXPECTED[name]
    print(f"  keeps {min(kept)} to {max(kept)} ({verdict(fewest <= min(kept) and max(kept) <= most)})")
    is_within = low - 0.5 <= min(scores) and max(scores) <= high + 0.5
    print(f"  the curve there is {min(scores):.1f} to {max(scores):.1f} ({verdict(is_within)})")
    if system.decision:
        print("  unseen: {:.1%} on all attributes, and {:.1%} on the advice".format(*unseen(system)))


def measure(name, system):
    seconds, advice = timed(in_full, system)
    target = 1.5 if name in EXPECTED else 3
    print(f"{name}: {seconds:.2f} s ({verdict(seconds <= target)}). {advice.paragraph}")
    if name in EXPECTED:
        against_the_expected(name, system)


if __name__ == "__main__":
    in_full(rv.example("wine"))  # so that no timing holds an import
    for path in map(Path, sys.argv[1:]):
        measure(path.stem, of_file(path))
    for name in ("jams", "wine-raw", "nodules-suspicion", "nodules-all"):
        measure(name, rv.example(name))
    measure("300 x 12 x 8 known raters", rated(known=True))
    measure("300 x 12 x 8 unknown raters", rated(known=False))
    measure("2,000 x 20", classical())
    seconds = timed(rv.evidence, rv.example("nodules-suspicion"))[0]
    print(f"the score of every α on nodules-suspicion: {seconds:.2f} s ({verdict(seconds <= 0.2)})")
    similarities()
