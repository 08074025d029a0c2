"""How well rules predict objects that they were not made from, as tables and in words."""

from dataclasses import dataclass
from numbers import Integral

import numpy as np
import pandas as pd

from roughviz.algorithms.cross_validation import Method, Tested, cross_validated
from roughviz.algorithms.folds import stratified_folds
from roughviz.algorithms.rule_sets import RuleSet, find_rules
from roughviz.engine.budget import MOST_SECONDS_IN_ALL, Budget
from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.rules.conditions import decision_of
from roughviz.model.cells import Bools, Ints
from roughviz.model.errors import RoughvizError, unknown
from roughviz.model.language import later, tr
from roughviz.model.markup import as_text, paragraphs, table_html
from roughviz.model.system import System, check_seed, check_system
from roughviz.model.words import sentences

METHOD_TITLES = {
    Method.ALL: later("all attributes"),
    Method.REDUCT: later("a reduct"),
    Method.COMMONEST: later("the commonest decision"),
    Method.TREE: later("a decision tree"),
}


@dataclass(frozen=True, eq=False, repr=False)
class CrossValidation:
    """What `cross_validate` found.

    Attributes
    ----------
    system
        What was tested.
    tests
        Each method on each fold.
    """

    system: System
    tests: tuple[Tested, ...]

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.table().to_string(), self._cut_short]))

    def _repr_html_(self) -> str:
        return as_text(paragraphs([self.sentence]), table_html(self.table()))

    def _folds(self, method: str) -> list[Tested]:
        return [tested for tested in self.tests if tested.method == method]

    def predicted(self, method: str = Method.ALL) -> Ints:
        """The position among the decision's classes that `method` gave each object while it was held out."""
        if method not in tuple(Method):
            raise unknown(later("method"), method, Method)
        predicted = np.zeros(len(self.system), np.int64)
        for fold in self._folds(method):
            predicted[fold.held_out] = fold.predicted
        return predicted

    def _is_right(self, method: Method) -> Bools:
        return np.asarray(self.predicted(method) == decision_of(self.system).codes)

    @property
    def complete(self) -> bool:
        """False if the rules of some fold were cut short."""
        return all(tested.complete for tested in self.tests)

    @property
    def _cut_short(self) -> str:
        return "" if self.complete else tr("In some folds, the search for rules stopped at its time budget.")

    @property
    def accuracy(self) -> float:
        """Of the rules from all attributes."""
        return float(self._is_right(Method.ALL).mean())

    @property
    def sentence(self) -> str:
        """The accuracy of each method."""
        found = tr(
            "On objects held out, rules from all attributes get {all:.1%} right, and rules from a reduct {reduct:.1%}. "
            "The commonest decision gets {commonest:.1%}, and a decision tree {tree:.1%}.",
            **{method.name.lower(): self._is_right(method).mean() for method in Method},
        )
        return sentences(found, self._cut_short)

    def table(self) -> pd.DataFrame:
        """`spread` is the standard deviation between folds. The numbers of rules and attributes are means."""
        rows = {}
        for method in Method:
            is_right = self._is_right(method)
            folds = self._folds(method)
            spread = np.std([is_right[fold.held_out].mean() for fold in folds], ddof=1)
            rules = np.mean([fold.rules for fold in folds])
            attributes = np.mean([fold.attributes for fold in folds])
            rows[str(METHOD_TITLES[method])] = (is_right.mean(), spread, rules, attributes)
        headings = [tr("accuracy"), tr("spread"), tr("rules"), tr("attributes")]
        return pd.DataFrame(list(rows.values()), list(rows), headings)

    def confusion(self, method: str = Method.ALL) -> pd.DataFrame:
        """A row for each true decision, and a column for each predicted one.

        Parameters
        ----------
        method
            "all attributes", "a reduct", "the commonest decision" or "a decision tree".
        """
        decision = decision_of(self.system)
        counts = np.zeros((len(decision.classes), len(decision.classes)), np.int64)
        np.add.at(counts, (decision.codes, self.predicted(method)), 1)
        return pd.DataFrame(counts, pd.Index(decision.classes, name=tr("true \\ predicted")), list(decision.classes))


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

    Cuts, reducts and rules are all fitted inside each fold.

    Parameters
    ----------
    system
        With a decision.
    folds, seed
        How many folds there are, and what deals the objects into them.
    alpha, possible, cuts
        As in `lem2`.
    preserve
        What the reduct preserves, as in `analyze`.
    seconds
        The sets of rules share this CPU time equally.

    Examples
    --------
    >>> cross_validate(example("tic-tac-toe")).accuracy > 0.97
    True
    """
    check_system(system)
    decision = system.need_decision(later("Cross-validation"))
    if not isinstance(folds, Integral) or not 2 <= folds <= len(system):
        raise RoughvizError(
            later(
                "The number of folds must be from 2 to the number of objects, {objects:,}, not {found}.",
                objects=len(system),
                found=folds,
            )
        )

    def find_reduct(training: System) -> list[int]:
        return analyze(training, alpha, preserve).choice.attributes

    def rules_on(training: System, attributes: list[int]) -> RuleSet:
        share = Budget(seconds / folds / 2)
        return find_rules(training, training.threshold(alpha), attributes, possible, cuts, share)

    fold_of = stratified_folds(decision.codes, folds, check_seed(seed))
    return CrossValidation(system, tuple(cross_validated(system, fold_of, seed, find_reduct, rules_on)))
