"""A small system, and large ones of several shapes. All are within the limits."""

import numpy as np
import pandas as pd

import roughviz as rv
from benchmarks.common import hidden_scores, panel, panel_scores, ratings_frame


def _table(objects, attributes, values):
    return pd.DataFrame(np.random.default_rng(0).integers(0, values, (objects, attributes))).add_prefix("a")


def _noisy_decision(table, classes=3):
    return (table.a0 + table.a1 * table.a2 + (np.random.default_rng(1).random(len(table)) < 0.05)) % classes


def many_rows():
    table = _table(200_000, 20, 4)
    return rv.load(table.assign(d=_noisy_decision(table)), decision="d", quiet=True)


def many_attributes():
    table = ratings_frame(np.random.default_rng(0).integers(1, 6, (60, 4, 1_000)))
    return rv.load(table.assign(d=table.id % 3), id="id", decision="d", quiet=True)


def many_classes():
    table = _table(20_000, 10, 4).astype(float)
    table.iloc[0, 0] = np.nan
    return rv.load(table.assign(d=np.random.default_rng(1).integers(0, 1_000, 20_000)), decision="d", quiet=True)


def missing_values():
    table = _table(20_000, 20, 4)
    known = table.mask(np.random.default_rng(2).random(table.shape) < 0.1)
    return rv.load(known.assign(d=_noisy_decision(table)), decision="d", quiet=True)


def readings(objects=20_000, decision=False):
    scores = hidden_scores(objects, 8, 10)
    table = ratings_frame(scores)
    if decision:
        table["d"] = np.repeat(np.digitize(scores[:, :, :2].mean(axis=(1, 2)), [5, 6.5]), 10)
    return rv.load(table, id="id", decision="d" if decision else None, bins="16,8,4", quiet=True)


SHAPES = {
    "small": lambda: rv.example("students"),
    "panel": lambda: panel(panel_scores(20_000)),
    "rows": many_rows,
    "attributes": many_attributes,
    "classes": many_classes,
    "missing": missing_values,
    "readings": readings,
    "readings-decided": lambda: readings(decision=True),
}
