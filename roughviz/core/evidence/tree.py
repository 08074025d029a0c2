"""A decision tree, as a yardstick that owes nothing to rough sets."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from roughviz.core.engine.canonical import attributes_by_name
from roughviz.core.model.binning import ChiMerge, NaiveScaler
from roughviz.core.model.cells import Floats, Ints
from roughviz.core.model.choice import Choice
from roughviz.core.model.system import System

_MOST_WORDS = 50
_LARGEST = 1e30  # scikit-learn's trees hold their numbers as float32
Table = NDArray[np.float32]


@dataclass(frozen=True)
class Features:
    table: Table
    attribute_of: Ints
    """For each column of the table. The last is constant and has -1, since a tree needs at least one."""

    @staticmethod
    def of(system: System, choice: Choice) -> "Features":
        columns = {a: _columns_of(system, a, choice[a]) for a in attributes_by_name(system, choice.attributes)}
        attribute_of = np.repeat(list(columns), [block.shape[1] for block in columns.values()]).astype(np.int64)
        constant = np.zeros((len(system), 1), np.float32)
        return Features(np.hstack([*columns.values(), constant]), np.append(attribute_of, -1))

    def only(self, attributes: Sequence[int]) -> "Features":
        is_kept = np.isin(self.attribute_of, [*attributes, -1])
        return Features(self.table[:, is_kept], self.attribute_of[is_kept])


def _columns_of(system: System, position: int, scale: int) -> Table:
    """A cell's mean, or else its share of each common word. Of two words, one says it all.

    Cuts that were fitted to the decision have seen the objects that are held out, so the tree gets the raw values.
    """
    attribute = system.attributes[position]
    is_fitted = any(isinstance(binning, ChiMerge | NaiveScaler) for binning in attribute.binnings[:scale])
    cells = attribute.raw if is_fitted else system.ladders[position][scale - 1].cells
    if attribute.is_ordered and not attribute.nominal:
        is_raw_number = cells.numeric and cells.values is attribute.raw.values
        places = np.array(cells.values if is_raw_number else range(len(cells.values)), float)
        sums = (cells.counts @ places)[:, None]
    else:
        common_words = np.argsort(-cells.totals, kind="stable")[: 1 if len(cells.values) == 2 else _MOST_WORDS]
        sums = cells.counts[:, common_words].toarray()
    sizes = np.where(cells.sizes, cells.sizes, np.nan)
    return np.asarray((sums / sizes[:, None]).clip(-_LARGEST, _LARGEST), np.float32)


class Tree:
    """One that has learnt from the `known` objects."""

    def __init__(self, features: Features, decisions: Ints, known: Ints, seed: int) -> None:
        from sklearn.tree import DecisionTreeClassifier  # here, as the import is slow

        self._features = features
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "The number of unique classes")
            self._fitted = DecisionTreeClassifier(random_state=seed % 2**32).fit(
                features.table[known], decisions[known]
            )

    def predicted(self, new: Ints) -> Ints:
        return np.asarray(self._fitted.predict(self._features.table[new], check_input=False))

    @property
    def size(self) -> tuple[int, int]:
        """How many leaves it has, and how many attributes it asks for."""
        asked = self._fitted.tree_.feature
        return self._fitted.get_n_leaves(), len(np.unique(self._features.attribute_of[asked[asked >= 0]]))

    def importance(self, attributes: Sequence[int]) -> Floats:
        is_of = np.equal.outer(attributes, self._features.attribute_of)
        return np.asarray(is_of @ self._fitted.feature_importances_)
