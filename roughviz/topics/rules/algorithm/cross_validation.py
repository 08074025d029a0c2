"""How well rules predict objects that they were not made from, beside two baselines."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from roughviz.core.engine.budget import Budget, OutOfTimeError
from roughviz.core.evidence.folds import each_fold, stratified_folds
from roughviz.core.evidence.scores import commonest
from roughviz.core.evidence.tree import Features, Tree
from roughviz.core.model.cells import Ints
from roughviz.core.model.system import System
from roughviz.text.language import later
from roughviz.topics.rules.algorithm.rule_sets import RuleSet

FindReduct = Callable[[System], list[int]]
FindRules = Callable[[System, list[int], Budget], RuleSet]
_SHARE_FOR_FINDING = 0.7
"""Of the time for one set of rules. The rest is for their votes."""


class Method(StrEnum):
    ALL = "all attributes"
    REDUCT = "a reduct"
    COMMONEST = "the commonest decision"
    TREE = "a decision tree"


@dataclass(frozen=True, eq=False)
class Tested:
    """One method on one fold."""

    method: Method
    held_out: Ints
    predicted: Ints
    rules: int
    """Of a tree, its leaves."""
    attributes: int
    complete: bool = True


def cross_validated(
    system: System, folds: int, seed: int, find_reduct: FindReduct, find_rules: FindRules, budget: Budget
) -> Iterator[Tested]:
    """Scales, reducts and rules are all fitted to the known objects alone.

    The folds share the budget. A reduct that takes too long is left out of its fold, and so is a whole fold that
    would not end in time. The first fold is always tested. The tree is quick, so it alone is tested on further deals,
    as it is for advice.
    """
    codes = system.need_decision(later("Cross-validation")).codes
    features = Features.of(system, system.choose())
    everything = list(range(len(system.names)))
    rows, deals = stratified_folds(system, folds, seed)
    overrun = 0.0

    def by_rules(method: Method, attributes: list[int], seconds: float) -> Tested:
        """On the fold at hand."""
        rules = find_rules(training, attributes, Budget(_SHARE_FOR_FINDING * seconds))
        cells = {a: system.attributes[a].raw.take(new).compact() for a in attributes}
        poll = rules.vote(rules.match(cells, len(new)))
        predicted = np.unique(codes[known])[poll.winners]
        return Tested(method, new, predicted, len(rules.voters), len(attributes), rules.complete)

    def by_tree() -> Tested:
        tree = Tree(features, codes, known, seed)
        return Tested(Method.TREE, new, tree.predicted(new), *tree.size)

    for done, (known, new) in enumerate(each_fold(rows, deals)):
        if done >= folds:
            yield by_tree()
            continue
        if done and budget.left <= overrun:
            return
        share = Budget(budget.left / (folds - done))
        yield Tested(Method.COMMONEST, new, np.full(len(new), commonest(codes[known])), rules=1, attributes=0)
        yield by_tree()
        training = system.take(known)
        yield by_rules(Method.ALL, everything, share.left / 2)
        reduct = None
        with suppress(OutOfTimeError), Budget(share.left).enforced():
            reduct = None if share.is_spent else find_reduct(training)
        if reduct is not None:
            yield by_rules(Method.REDUCT, reduct, share.left)
        overrun = share.spent if share.is_spent else 0.0
