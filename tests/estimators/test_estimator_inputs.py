"""Columns of names, large outputs and NumPy's parameters."""

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import GridSearchCV

import roughviz as rv
from roughviz.estimators import ReductSelector, RuleClassifier, ScaleEncoder


def customers(rows, names):
    table = pd.DataFrame({"name": [f"n{row % names}" for row in range(rows)], "plan": ["a", "b"] * (rows // 2)})
    return table, table.plan == "a"


@pytest.mark.parametrize(
    ("estimator", "method", "expected"),
    [
        (ScaleEncoder(), "transform", [[0, 1], [1, 0]]),
        (ReductSelector(), "transform", [["b"], ["a"]]),
        (RuleClassifier(), "predict", [False, True]),
        (RuleClassifier(certain=True), "predict", [False, True]),
    ],
)
def test_a_column_of_names_is_left_out(estimator, method, expected):
    with pytest.warns(UserWarning, match="Left out name,") as warned:
        estimator.fit(*customers(50, 45))
    assert warned[0].filename == __file__
    new = pd.DataFrame({"name": ["Ann", "Bob"], "plan": ["b", "a"]})
    assert getattr(estimator, method)(new).tolist() == expected


@pytest.mark.parametrize(
    "name",
    [
        customers(48, 48)[0].name,
        customers(50, 44)[0].name,
        pd.Series(range(50)),
        customers(50, 50)[0].name.astype(pd.CategoricalDtype(ordered=True)),
    ],
    ids=["few rows", "repeated", "numbers", "ordered"],
)
def test_other_columns_stay(name):
    assert ReductSelector().fit(name.to_frame("name")).result_.system.names == ("name",)


def test_an_output_that_is_too_large_is_refused():
    table = pd.DataFrame({"town": [f"t{row // 2}" for row in range(4_000)]})
    encoder = ScaleEncoder().fit(table)
    with pytest.raises(rv.RoughvizError, match=r"limit is 100,000,000 numbers .* has 104,000,000"):
        encoder.transform(pd.concat([table] * 13))


def test_a_grid_search_over_an_array_of_bins():
    X = np.tile([0, 1, 4, 5, 8, 9], 4)[:, None]
    grid = GridSearchCV(RuleClassifier(), {"bins": np.arange(2, 4)}, cv=2, error_score="raise")
    assert grid.fit(X, X[:, 0] // 4).best_params_ == {"bins": 3}
