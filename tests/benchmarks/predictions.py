"""The speed and accuracy of predictions. The argument is a folder of UCI tables as CSV, with the decision last."""

import statistics
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer, load_iris
from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score
from sklearn.tree import DecisionTreeClassifier

import roughviz as rv
from benchmarks.common import verdict
from benchmarks.shapes import SHAPES
from roughviz.estimators import RuleClassifier

PROTOTYPE = {
    "house-votes": 0.933,
    "soybean-large": 0.909,
    "tic-tac-toe": 0.999,
    "iris with one empty row": 0.947,
    "Wisconsin diagnostic breast cancer": 0.946,
    "nodules-suspicion": 0.872,
    "10,000 x 20 normal numbers": 0.908,
}
BUDGET = 30


def noisy_numbers(rows):
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(rows, 20))).add_prefix("x")
    return table, (table.x0 + table.x1 > 0) ^ (random.random(rows) < 0.05)


def cpu_seconds(work):
    start = time.process_time()
    value = work()
    return time.process_time() - start, value


def tables(folder):
    for name in ("house-votes", "soybean-large", "tic-tac-toe"):
        table = pd.read_csv(folder / f"{name}.csv", na_values="?")
        yield name, table.iloc[:, :-1], table.iloc[:, -1]
    X, y = load_iris(return_X_y=True, as_frame=True)
    X.iloc[0] = np.nan
    yield "iris with one empty row", X, y
    yield "Wisconsin diagnostic breast cancer", *load_breast_cancer(return_X_y=True, as_frame=True)
    yield "10,000 x 20 normal numbers", *noisy_numbers(10_000)


def accuracies(folder):
    folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=3, random_state=0)
    found = {}
    for name, X, y in tables(folder):
        rules = cross_val_score(RuleClassifier(), X, y, cv=folds).mean()
        found[name] = (
            rules,
            cross_val_score(DecisionTreeClassifier(random_state=0), pd.get_dummies(X), y, cv=folds).mean(),
        )
    tested = [rv.cross_validate(rv.example("nodules-suspicion"), seed=seed).table().accuracy for seed in range(3)]
    found["nodules-suspicion"] = [statistics.fmean(one.iloc[row] for one in tested) for row in (0, -1)]
    for name, (rules, tree) in found.items():
        print(f"{name}: {rules:.3f} ({verdict(rules >= PROTOTYPE[name] - 0.02)}); a tree {tree:.3f}", flush=True)


def speeds():
    table, labels = noisy_numbers(1_000)
    system = rv.load(table.assign(d=labels), decision="d", quiet=True)
    many = noisy_numbers(10_000)
    works = {
        "lem2 with cuts, 1,000 rows": (lambda: rv.lem2(system, cuts=True, seconds=600), 1.5),
        "the same with seconds=0.1": (lambda: rv.lem2(system, cuts=True, seconds=0.1), 1),
        "RuleClassifier().fit, 10,000 rows": (lambda: RuleClassifier().fit(*many).rules_, 3),
    }
    for name, (work, target) in works.items():
        seconds, rules = cpu_seconds(work)
        print(f"{name}: {seconds:.2f} s ({verdict(seconds <= target)}), {len(rules)} rules", flush=True)


def budgets():
    for name, make in SHAPES.items():
        system = make()
        for certain in (False, True) if system.decision else ():

            def attempt(system=system, certain=certain):
                try:
                    return rv.cross_validate(system, certain=certain, seconds=BUDGET).sentence
                except rv.RoughvizError as error:
                    return f"refused: {error}"

            seconds, said = cpu_seconds(attempt)
            kind = "certain" if certain else "likely"
            print(
                f"cross_validate, {name}, {kind}: {seconds:.1f} s ({verdict(seconds <= 1.2 * BUDGET)}). {said}",
                flush=True,
            )


if __name__ == "__main__":
    speeds()
    accuracies(Path(sys.argv[1]))
    budgets()
