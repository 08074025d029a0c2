"""Reducts and rules as scikit-learn estimators. A column is taken as it is typed: see `typed_columns.py`.

A column of unordered words is left out, with a warning, if at least 50 rows have a word and 90% of those differ.
"""

import warnings
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin, OneToOneFeatureMixin, TransformerMixin
from sklearn.feature_selection import SelectorMixin
from sklearn.utils import check_array, check_consistent_length, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from roughviz.core.algorithms.combination import combination
from roughviz.core.algorithms.facts import SearchFunction, answer_of
from roughviz.core.model import limits
from roughviz.core.model.attribute import Attribute, Decision
from roughviz.core.model.encoding import Encoding
from roughviz.core.model.own_similarity import Function
from roughviz.core.model.proposals import with_bins
from roughviz.core.model.system import System
from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.reduction.searches import AnySearch
from roughviz.explain.traces.scale_steps import scale_combination
from roughviz.tables.new_objects.reading import NewObjects
from roughviz.tables.reading.typed_columns import typed_attribute, typed_cells
from roughviz.text.language import later, tr
from roughviz.text.words import listing, unlike_any
from roughviz.topics.rules.algorithm.rule_sets import Kind, kind_of
from roughviz.topics.rules.result.predictions import Predictions
from roughviz.topics.rules.result.rules import rules_of


def _numbered(objects: int) -> tuple[str, ...]:
    return tuple(f"x{row}" for row in range(1, objects + 1))


def _holds_numbers(table: pd.DataFrame) -> bool:
    return all(dtype.kind in "iuf" for dtype in table.dtypes)


def _names_the_rows(attribute: Attribute) -> bool:
    """Such a column tells all rows apart, so it would be the whole answer, and it says nothing of a new row."""
    cells = attribute.raw
    if cells.numeric or attribute.order or not cells.single_valued:
        return False
    words = len(cells) - cells.missing
    return words >= 50 and 10 * len(cells.values) >= 9 * words


def _dense(X: Any) -> Any:
    """scikit-learn would make a sparse matrix of sparse columns, which can leave out only zeros."""
    if not isinstance(X, pd.DataFrame) or not any(isinstance(dtype, pd.SparseDtype) for dtype in X.dtypes):
        return X
    dense = X.copy(deep=False)
    for place, dtype in enumerate(X.dtypes):
        if isinstance(dtype, pd.SparseDtype):
            dense.isetitem(place, np.asarray(X.iloc[:, place]))
    return dense


class _OnASystem(BaseEstimator):  # type: ignore[misc]
    similarity: str | Function
    bins: str | int | None

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.input_tags.string = True
        tags.input_tags.categorical = True
        return tags

    def _table(self, X: Any, reset: bool) -> pd.DataFrame:
        """A DataFrame's columns never pass through one array, which would give them all one type."""
        cells = _dense(X)
        if hasattr(X, "to_pandas"):
            cells = X.to_pandas()
        elif isinstance(X, list | tuple):
            cells = np.array(X, object)
        if not isinstance(cells, pd.DataFrame) or cells.empty:
            cells = check_array(cells, dtype=None, ensure_all_finite=False, estimator=self)
        validate_data(self, X, reset=reset, skip_check_array=True)
        return pd.DataFrame(cells)

    def _system(self, X: Any, y: Any) -> tuple[System, Any]:
        """And the classes."""
        table = self._table(X, reset=True)
        names = list(getattr(self, "feature_names_in_", [f"x{column}" for column in range(table.shape[1])]))
        self._places = {name: place for place, name in enumerate(names)}
        columns = [typed_attribute(name, table.iloc[:, place]) for place, name in enumerate(names)]
        if left_out := [column.name for column in columns if _names_the_rows(column)]:
            warning = tr(
                "Left out {columns}, in which nearly every row has a word of its own.", columns=listing(left_out)
            )
            warnings.warn(warning, stacklevel=3)
        attributes = tuple(column for column in columns if column.name not in left_out)
        decision = None
        classes = None
        if y is not None:
            y = column_or_1d(y, warn=True)
            check_consistent_length(table, y)
            check_classification_targets(y)
            classes, codes = np.unique(y, return_inverse=True)
            name = max(names, key=len) + "′" if "class" in names else "class"
            labels = list(map(str, classes))
            decision = Decision(name, tuple(labels[code] for code in codes))
        system = System(_numbered(len(table)), attributes, decision)
        if self.bins is not None and any(attribute.raw.numeric for attribute in attributes):
            system = with_bins(system, self.bins)
        return system.with_similarity(self.similarity), classes


class _Reducing(_OnASystem):
    def __init__(
        self,
        alpha: float = 0.5,
        similarity: str | Function = "hellinger",
        preserve: str | None = None,
        search: AnySearch = "backward",
        keep: float = 1.0,
        bins: str | int | None = None,
        seed: int = 0,
    ) -> None:
        self.alpha = alpha
        self.similarity = similarity
        self.preserve = preserve
        self.search = search
        self.keep = keep
        self.bins = bins
        self.seed = seed


class ReductSelector(SelectorMixin, _Reducing):  # type: ignore[misc]
    """Keeps the attributes of one reduct. It only picks columns, and hands them on as they came.

    So `bins` changes which columns are kept, but the next step still sees their raw values. For the values at the
    optimal scale, or for multisets, use `ScaleEncoder`.

    Parameters
    ----------
    alpha, preserve, search, keep, seed
        As in `analyze`.
    similarity, bins
        As in `load`.

    Attributes
    ----------
    result_
        The analysis, as a `Result`.
    """

    def fit(self, X: Any, y: Any = None) -> Self:
        """Find a reduct of the columns of `X`. With the decisions `y`, it preserves the positive region."""
        system, _ = self._system(X, y)
        self.result_ = analyze(system, self.alpha, self.preserve, self.search, self.keep, self.seed)
        return self

    def _get_support_mask(self) -> Any:
        check_is_fitted(self)
        return np.array([name in self.result_.reduct for name in self._places])

    def transform(self, X: Any) -> Any:
        """The columns of `X` that are in the reduct."""
        X = _dense(X)
        if not isinstance(X, pd.DataFrame) or _holds_numbers(X):
            return super().transform(X)
        kept = super().transform(X.astype(object))
        columns = X.iloc[:, self.get_support()]
        if isinstance(kept, pd.DataFrame):
            return columns
        return columns.to_numpy(float, na_value=np.nan) if _holds_numbers(columns) else kept


class ScaleEncoder(OneToOneFeatureMixin, TransformerMixin, _Reducing):  # type: ignore[misc]
    """Finds a reduct or a scale combination, and gives its attributes as numbers at those scales.

    An attribute with single ordered values becomes one column: the position of the value's level, from 0. Any other
    becomes a column for each level, named like "colour=red": that level's share of the cell. The levels are those
    that occur in `fit`. A missing cell is NaN in all its columns.

    A new ordered value between two levels counts half for each, and one beyond the ends counts for the nearest. A new
    word with no place in an order counts for no level.

    One call of `transform` gives at most 100,000,000 numbers, which is 800 MB.

    Parameters
    ----------
    alpha, preserve, search, keep, seed
        As in `analyze`.
    similarity, bins
        As in `load`.
    combination
        Whether to go on from the search's answer, and make each attribute as coarse as it can be. Or your own
        generator, as in `scale_combination`, which then chooses the attributes and their scales in place of `search`.

    Attributes
    ----------
    scales_
        The scale of each attribute that is kept, by its name.
    result_
        The analysis, as a `Result`. Its answer is that of `search`, whatever `combination` is.
    steps_
        The `Trace` of your own `combination`, or None.

    Examples
    --------
    >>> encoder = ScaleEncoder(bins="4,2").fit([[0], [3], [5], [8]], ["low", "low", "high", "high"])
    >>> encoder.scales_, encoder.transform([[1], [7]]).tolist()
    ({'x0': 2}, [[0.0], [1.0]])
    """

    def __init__(
        self,
        alpha: float = 0.5,
        similarity: str | Function = "hellinger",
        preserve: str | None = None,
        search: AnySearch = "backward",
        keep: float = 1.0,
        bins: str | int | None = None,
        seed: int = 0,
        combination: bool | SearchFunction = False,
    ) -> None:
        super().__init__(alpha, similarity, preserve, search, keep, bins, seed)
        self.combination = combination

    def fit(self, X: Any, y: Any = None) -> Self:
        """Find the attributes of `X`, their scales and their levels. The decisions `y` are as in `ReductSelector`."""
        system, _ = self._system(X, y)
        self.result_ = analyze(system, self.alpha, self.preserve, self.search, self.keep, self.seed)
        choice = self.result_.choice
        self.steps_ = None
        if callable(self.combination):
            self.steps_ = scale_combination(system, self.alpha, self.preserve, self.keep, self.combination)
            choice = self.steps_.choice
        elif self.combination:
            choice = answer_of(tuple(combination(self.result_.question, choice)))
        self.scales_ = system.named(choice)
        self._encodings = {
            self._places[system.names[a]]: Encoding(system.attributes[a], system.ladders[a][: choice[a]])
            for a in choice.attributes
        }
        return self

    def transform(self, X: Any) -> Any:
        """The numbers for each row of `X`. They do not depend on the other rows."""
        check_is_fitted(self)
        table = self._table(X, reset=False)
        if not self._encodings:
            warnings.warn(tr("No attribute was kept, so there are no columns."), stacklevel=3)
        size = len(table) * len(self.get_feature_names_out())
        limits.at_most(limits.ENCODED_NUMBERS, size, later("numbers (rows times columns)"), later("this output"))
        columns = [np.empty((len(table), 0))]
        for place, encoding in self._encodings.items():
            columns.append(encoding.numbers(typed_cells(encoding.attribute, table.iloc[:, place])))
        return np.hstack(columns)

    def get_feature_names_out(self, input_features: Any = None) -> Any:
        """The names of the columns that `transform` gives. `input_features` names those that it takes."""
        check_is_fitted(self)
        names_in = super().get_feature_names_out(input_features)
        names: dict[str, None] = {}
        for place, encoding in self._encodings.items():
            for name in encoding.names(names_in[place]):
                names[unlike_any(name, names)] = None
        return np.array(list(names), object)


class RuleClassifier(ClassifierMixin, _OnASystem):  # type: ignore[misc]
    """Votes by likely rules, or by LEM2's. It has no time budget.

    Parameters
    ----------
    alpha, cuts
        As in `likely_rules` and `lem2`.
    similarity, bins
        As in `load`.
    certain, possible
        With one of these, the rules are LEM2's, and cuts are the default unless there are bins or another similarity.

    Attributes
    ----------
    rules_
        The `Rules`.
    classes_
        The decisions, in the order of the columns of `predict_proba`.
    """

    def __init__(
        self,
        alpha: float = 0.5,
        similarity: str | Function = "hellinger",
        possible: bool = False,
        cuts: bool | None = None,
        bins: str | int | None = None,
        certain: bool = False,
    ) -> None:
        self.alpha = alpha
        self.similarity = similarity
        self.possible = possible
        self.cuts = cuts
        self.bins = bins
        self.certain = certain

    def fit(self, X: Any, y: Any) -> Self:
        """Find rules that give the decisions `y` from the columns of `X`."""
        if y is None:
            raise ValueError("RuleClassifier requires y to be passed, but the target y is None.")
        system, self.classes_ = self._system(X, y)
        kind = kind_of(Kind.LIKELY, certain=self.certain, possible=self.possible)
        cuts = self.cuts
        if cuts is None and kind is not Kind.LIKELY:
            cuts = self.bins is None and self.similarity == System.similarity
        self.rules_ = rules_of(system, kind, self.alpha, cuts, seconds=None)
        return self

    def _poll(self, X: Any) -> Predictions:
        check_is_fitted(self)
        table = self._table(X, reset=False)
        system = self.rules_.system
        used = map(system.attribute_index, self.rules_.attributes)
        cells = {a: typed_cells(system.attributes[a], table.iloc[:, self._places[system.names[a]]]) for a in used}
        found = self.rules_.poll(NewObjects(_numbered(len(table)), cells))
        if found.caution:
            warnings.warn(found.caution, stacklevel=3)
        return found

    def _positions(self, found: Predictions) -> Any:
        """In `classes_`, of each of the system's decisions."""
        position = {str(label): place for place, label in enumerate(self.classes_)}
        return np.array([position[str(label)] for label in found.rules.decision.classes])

    def predict(self, X: Any) -> Any:
        """The decision for each row of `X`."""
        found = self._poll(X)
        return self.classes_[self._positions(found)[found.poll.winners]]

    def predict_proba(self, X: Any) -> Any:
        """For each row of `X`, each decision's share of the votes."""
        found = self._poll(X)
        shares = found.probabilities
        # The winner of a tie is raised by the least step of a float, so that the greatest share is what is predicted.
        tied = np.flatnonzero(np.count_nonzero(shares == shares.max(axis=1, keepdims=True), axis=1) > 1)
        winners = found.poll.winners[tied]
        shares[tied, winners] = np.nextafter(shares[tied, winners], 1)
        return shares[:, np.argsort(self._positions(found))]
