"""How well rules predict objects that they were not made from."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from roughviz.algorithms.validation import stratified_folds
from roughviz.engine.budget import MOST_SECONDS_IN_ALL
from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.rules.rules import lem2
from roughviz.model.cells import Floats, Ints
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.markup import as_text, paragraphs, table_html
from roughviz.model.progress import tracked
from roughviz.model.system import System, check_seed, check_system

ALL, REDUCT, COMMONEST, TREE = METHODS = ("all attributes", "a reduct", "the commonest decision", "a decision tree")
_MOST_WORDS = 50


@dataclass(frozen=True, eq=False, repr=False)
class CrossValidation:
    system: System
    fold_of: Ints
    predicted: dict[str, Ints]
    """By method, each object's decision while it was held out."""
    sizes: dict[str, list[tuple[int, int]]]
    """By method, each fold's numbers of rules (or leaves) and attributes."""
    complete: bool

    def __repr__(self) -> str:
        return self.table().to_string()

    def _repr_html_(self) -> str:
        return as_text(paragraphs([self.sentence]), table_html(self.table()))

    def _is_right(self, method: str) -> Floats:
        return np.asarray(self.predicted[method] == self.system.need_decision("Accuracy").codes, float)

    @property
    def accuracy(self) -> float:
        """Of the rules from all attributes."""
        return float(self._is_right(ALL).mean())

    @property
    def sentence(self) -> str:
        everything, reduct, commonest, tree = (f"{self._is_right(method).mean():.1%}" for method in METHODS)
        found = (
            f"On objects held out, rules from all attributes get {everything} right, and rules from a reduct {reduct}."
        )
        cut_short = "" if self.complete else " In some folds, LEM2 stopped at its time budget."
        return f"{found} The commonest decision gets {commonest}, and a decision tree {tree}.{cut_short}"

    def table(self) -> pd.DataFrame:
        """`spread` is the standard deviation between folds. The numbers of rules and attributes are means."""
        rows = []
        for method in METHODS:
            by_fold = np.bincount(self.fold_of, self._is_right(method)) / np.bincount(self.fold_of)
            rows.append((self._is_right(method).mean(), by_fold.std(ddof=1), *np.mean(self.sizes[method], axis=0)))
        return pd.DataFrame(rows, list(METHODS), ["accuracy", "spread", "rules", "attributes"])

    def confusion(self, method: str = ALL) -> pd.DataFrame:
        """A row for each true decision, and a column for each predicted one."""
        from sklearn.metrics import confusion_matrix

        if method not in METHODS:
            raise unknown("method", method, METHODS)
        decision = self.system.need_decision("A confusion matrix")
        counts = confusion_matrix(decision.codes, self.predicted[method], labels=range(len(decision.classes)))
        return pd.DataFrame(counts, pd.Index(decision.classes, name="true \\ predicted"), list(decision.classes))


def _features(system: System) -> tuple[Floats, Ints]:
    """For the tree: a cell's mean, or else its share of each common word. And each feature's attribute."""
    blocks = []
    for attribute in system.attributes:
        raw = attribute.raw
        if attribute.is_ordered:
            block = (raw.counts @ np.array(raw.values if raw.numeric else range(len(raw.values)), float))[:, None]
        else:
            block = raw.counts[:, np.argsort(-raw.totals, kind="stable")[:_MOST_WORDS]].toarray()
        blocks.append((block / np.where(raw.sizes, raw.sizes, np.nan)[:, None]).clip(-1e30, 1e30))
    owners = np.repeat(np.arange(len(blocks)), [block.shape[1] for block in blocks])
    return np.hstack([*blocks, np.zeros((len(system), 1))]), np.append(owners, -1)


def cross_validate(
    system: System,
    folds: int = 5,
    seed: int = 0,
    alpha: float | None = None,
    possible: bool = False,
    cuts: bool = False,
    preserve: str | None = None,
    *,
    seconds: float = MOST_SECONDS_IN_ALL,
) -> CrossValidation:
    """Stratified cross-validation of `lem2` on all attributes and on a reduct, beside two baselines.

    >>> cross_validate(example("tic-tac-toe")).accuracy > 0.97
    True

    Cuts, reducts and rules are all fitted inside each fold. The sets of rules share `seconds` equally.
    """
    from sklearn.tree import DecisionTreeClassifier

    check_system(system)
    decision = system.need_decision("Cross-validation")
    if not isinstance(folds, int) or not 2 <= folds <= len(system):
        raise RoughvizError(
            f"The number of folds must be from 2 to the number of objects, {len(system):,}, not {folds}."
        )
    fold_of, (features, owners) = stratified_folds(decision.codes, folds, check_seed(seed)), _features(system)
    predicted, complete = {method: np.zeros(len(system), np.int64) for method in METHODS}, True
    sizes: dict[str, list[tuple[int, int]]] = {method: [] for method in METHODS}
    code = {label: position for position, label in enumerate(decision.classes)}
    for fold in tracked(range(folds), "Cross-validating"):
        known, new = np.flatnonzero(fold_of != fold), np.flatnonzero(fold_of == fold)
        training, held_out = system.take(known), system.take(new, scales=False)
        on = ((ALL, system.names), (REDUCT, analyze(training, alpha, preserve).reduct))
        for method, names in tracked(on, "Finding rules"):
            rules = lem2(training, alpha, possible, cuts, names, seconds=seconds / folds / len(on))
            poll, complete = rules.poll(held_out), complete and rules.complete
            predicted[method][new] = [code[label] for label in poll.winners(poll.votes()[0])]
            sizes[method].append((len(rules), len(names)))
        predicted[COMMONEST][new] = np.bincount(decision.codes[known]).argmax()
        tree = DecisionTreeClassifier(random_state=seed % 2**32).fit(features[known], decision.codes[known])
        predicted[TREE][new], asked = tree.predict(features[new]), tree.tree_.feature
        sizes[TREE].append((tree.get_n_leaves(), len(np.unique(owners[asked[asked >= 0]]))))
        sizes[COMMONEST].append((1, 0))
    return CrossValidation(system, fold_of, predicted, sizes, complete)
