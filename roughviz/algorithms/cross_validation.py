"""How well rules predict objects that they were not made from, beside two baselines."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from roughviz.algorithms.folds import each_fold
from roughviz.algorithms.lem2 import FINDING_RULES
from roughviz.algorithms.rule_sets import RuleSet
from roughviz.algorithms.tree import by_tree, features_of
from roughviz.algorithms.voting import match, vote
from roughviz.model.cells import Ints
from roughviz.model.language import later
from roughviz.model.progress import tracked
from roughviz.model.system import System
from roughviz.theory.evidence import commonest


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
    system: System,
    fold_of: Ints,
    seed: int,
    find_reduct: Callable[[System], list[int]],
    find_rules: Callable[[System, list[int]], RuleSet],
) -> Iterator[Tested]:
    """Scales, reducts and rules are all fitted to the known objects alone."""
    decision = system.need_decision(later("Cross-validation"))
    features = features_of(system)
    for known, new in each_fold(fold_of):
        training = system.take(known)
        held_out = system.take(new, scales=False)
        codes_in_training = np.unique(decision.codes[known])
        attributes = {Method.ALL: list(range(len(system.names))), Method.REDUCT: find_reduct(training)}
        for method in tracked(list(attributes), FINDING_RULES):
            rules = find_rules(training, attributes[method])
            voters = rules.voters
            poll = vote(rules.decision, voters, match(training, rules.alpha, voters, held_out))
            predicted = codes_in_training[poll.winners]
            yield Tested(method, new, predicted, len(voters), len(attributes[method]), rules.complete)
        always = np.full(len(new), commonest(decision.codes[known]))
        yield Tested(Method.COMMONEST, new, always, rules=1, attributes=0)
        yield Tested(Method.TREE, new, *by_tree(features, decision.codes, known, new, seed))
