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


def measure(name, system):
    seconds, advice = timed(in_full, system)
    judged = advice.judged
    target = 2 if name == "chocolates" else 5
    is_close = judged.all - judged.kept <= (0.02 if system.decision else 0.06)
    share = judged.attributes / len(system.names)
    print(
        f"{name}: {seconds:.1f} s ({verdict(seconds <= target)}); the judge gets {judged.kept:.3f} against "
        f"{judged.all:.3f} ({verdict(is_close)}), with {judged.attributes:.1f} of {len(system.names)} ({share:.0%})"
    )
    p = rv.signal(system).p
    if system.raters and p.notna().any():
        print(f"  the greatest p: {p.idxmax()}, {p.max():.2g}")


if __name__ == "__main__":
    in_full(rv.example("wine"))  # so that no timing holds an import
    for path in map(Path, sys.argv[1:]):
        measure(path.stem, of_file(path))
    for name in ("nodules-all", "nodules-suspicion"):
        measure(name, rv.example(name))
    measure("300 x 12 x 8 known raters", rated(known=True))
    measure("300 x 12 x 8 unknown raters", rated(known=False))
    measure("2,000 x 20", classical())
    seconds = timed(rv.evidence, rv.example("nodules-suspicion"))[0]
    print(f"the score of every α on nodules-suspicion: {seconds:.2f} s ({verdict(seconds <= 0.2)})")
    similarities()
