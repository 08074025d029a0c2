"""Reducts and rules as scikit-learn estimators. A cell may be a number, a word, a list of ratings or missing."""

from dataclasses import replace
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.feature_selection import SelectorMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.rules.new_objects import new_objects
from roughviz.explain.rules.rules import lem2
from roughviz.io.load import load
from roughviz.model.own_similarity import Function
from roughviz.model.proposals import with_bins
from roughviz.model.system import Decision, System

_ANY_CELLS = {"dtype": None, "ensure_all_finite": False}


class _OnASystem(BaseEstimator):  # type: ignore[misc]
    similarity: str | Function
    bins: str | int | None

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = tags.input_tags.categorical = True
        return tags

    def _table(self, cells: Any) -> pd.DataFrame:
        names = getattr(self, "feature_names_in_", [f"x{column}" for column in range(cells.shape[1])])
        return pd.DataFrame(cells, columns=names)

    def _system(self, X: Any, y: Any) -> tuple[System, Any]:
        """And the classes."""
        cells, y = (
            (validate_data(self, X, **_ANY_CELLS), None) if y is None else validate_data(self, X, y, **_ANY_CELLS)
        )
        system, classes = load(self._table(cells), id="", header=True, quiet=True), None
        if y is not None:
            check_classification_targets(y)
            classes, codes = np.unique(y, return_inverse=True)
            name = max(system.names, key=len) + "′" if "class" in system.names else "class"
            system = replace(system, decision=Decision(name, tuple(str(classes[code]) for code in codes)))
        if self.bins is not None and any(attribute.raw.numeric for attribute in system.attributes):
            system = with_bins(system, self.bins)
        return system.with_similarity(self.similarity), classes


class ReductSelector(SelectorMixin, _OnASystem):  # type: ignore[misc]
    """Keeps the attributes of one reduct. The parameters are as in `analyze` and `load`; `result_` is the analysis."""

    def __init__(
        self,
        alpha: float = 0.5,
        similarity: str | Function = "hellinger",
        preserve: str | None = None,
        search: str = "backward",
        keep: float = 1.0,
        bins: str | int | None = None,
        seed: int = 0,
    ) -> None:
        self.alpha, self.similarity, self.preserve, self.search = alpha, similarity, preserve, search
        self.keep, self.bins, self.seed = keep, bins, seed

    def fit(self, X: Any, y: Any = None) -> Self:
        """Find a reduct of the columns of `X`. With the decisions `y`, it preserves the positive region."""
        self.result_ = analyze(self._system(X, y)[0], self.alpha, self.preserve, self.search, self.keep, self.seed)
        return self

    def _get_support_mask(self) -> Any:
        check_is_fitted(self)
        return np.array(self.result_.choice) > 0


class RuleClassifier(ClassifierMixin, _OnASystem):  # type: ignore[misc]
    """Votes by LEM2's rules, which are in `rules_`. By default, it uses cuts for numbers unless `bins` are given."""

    def __init__(
        self,
        alpha: float = 0.5,
        similarity: str | Function = "hellinger",
        possible: bool = False,
        cuts: bool | None = None,
        bins: str | int | None = None,
    ) -> None:
        self.alpha, self.similarity, self.possible, self.cuts, self.bins = alpha, similarity, possible, cuts, bins

    def fit(self, X: Any, y: Any) -> Self:
        """Find rules that give the decisions `y` from the columns of `X`."""
        if y is None:
            raise ValueError("RuleClassifier requires y to be passed, but the target y is None.")
        system, self.classes_ = self._system(X, y)
        cuts = self.bins is None and self.similarity == System.similarity if self.cuts is None else self.cuts
        self.rules_ = lem2(system, self.alpha, self.possible, cuts, seconds=np.inf)
        return self

    def predict(self, X: Any) -> Any:
        """The decision for each row of `X`."""
        check_is_fitted(self)
        table = self._table(validate_data(self, X, reset=False, **_ANY_CELLS))
        found = self.rules_.poll(new_objects(self.rules_.system, table.rename(index=str), id=None))
        code = {str(label): position for position, label in enumerate(self.classes_)}
        return self.classes_[[code[str(label)] for label in found.decisions]]
