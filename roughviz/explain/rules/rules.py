"""Short rules, and what they say of new objects."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Any

import pandas as pd

from roughviz.algorithms.rule_sets import RuleSet, find_rules
from roughviz.engine.budget import MOST_SECONDS, Budget, Listed
from roughviz.engine.object_sets import positions_in
from roughviz.explain.rules.lit_table import named
from roughviz.explain.rules.new_objects import new_objects
from roughviz.explain.rules.predictions import Predictions, predictions
from roughviz.explain.rules.rule import Rule
from roughviz.explain.rules.rule_steps import RuleSteps, lem2_steps
from roughviz.io.load import Loadable
from roughviz.model.language import tr, trn
from roughviz.model.lazy import cached_property
from roughviz.model.markup import MOST_ROWS, as_text, paragraphs, table_html
from roughviz.model.system import Names, System, check_system
from roughviz.model.words import listing, sentences


class Rules(Listed[Rule]):
    """A list of `Rule`.

    Attributes
    ----------
    system, alpha, possible
        What they were made from, and how.
    complete
        False if the budget ran out before all objects were covered.
    """

    def __init__(self, found: RuleSet) -> None:
        super().__init__((Rule(found.system, voter) for voter in found.voters), found.complete)
        self._found = found
        self.system = found.system
        self.alpha = found.alpha
        self.possible = found.possible

    def _repr_html_(self) -> str:
        return as_text(paragraphs([self.sentence]), table_html(self.table(MOST_ROWS), len(self)))

    @property
    def sentence(self) -> str:
        """How many rules there are, and what they leave out."""
        if self.possible:
            rules = trn("LEM2 gives {count:,} possible rule.", "LEM2 gives {count:,} possible rules.", len(self))
        else:
            rules = trn("LEM2 gives {count:,} certain rule.", "LEM2 gives {count:,} certain rules.", len(self))
        conditions = sum(len(rule.tests) for rule in self)
        size = trn("That is {count:,} condition in all.", "That is {count:,} conditions in all.", conditions)
        return sentences(rules, size if self else "", self._left_out)

    @property
    def _left_out(self) -> str:
        if not self.complete:
            return tr("It stopped at its time budget, so some objects are not covered.")
        uncovered = reduce(or_, (covering.uncovered for covering in self._found.coverings))
        if not uncovered:
            return ""
        return trn(
            "No certain rule covers {objects}: it looks like an object with another decision.",
            "No certain rule covers {objects}: each looks like an object with another decision.",
            uncovered.bit_count(),
            objects=listing(self.system.objects_at(positions_in(uncovered))),
        )

    @cached_property
    def steps(self) -> RuleSteps:
        """How they were found."""
        return lem2_steps(self._found)

    def table(self, most: int | None = None) -> pd.DataFrame:
        """A row for each rule, or for the first `most`."""
        shown = self[:most]
        rows = [(str(rule), rule.support, rule.confidence, named(self.system, rule.voter.matches)) for rule in shown]
        headings = [tr("rule"), tr("support"), tr("confidence"), tr("matches")]
        table = pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), headings)
        if self.system.missing:
            table[tr("matched by a missing value")] = [listing(rule.by_missing) for rule in shown]
        return table

    def poll(self, new: Loadable | Mapping[str, Any], **options: Any) -> Predictions:
        """The rules' votes on new objects.

        Parameters
        ----------
        new, options
            What `load` takes. One object can also be a mapping of attribute to cell.
        """
        return predictions(self.system, self.alpha, self, new_objects(self.system, new, **options))

    def predict(self, new: Loadable | Mapping[str, Any], **options: Any) -> pd.DataFrame:
        """For each new object: the `decision`, whether the `match` is full or partial, the votes, and a `remark`.

        Parameters
        ----------
        new, options
            As in `poll`.
        """
        return self.poll(new, **options).table()

    def voters(self, new: Loadable | Mapping[str, Any], position: int = 0, **options: Any) -> pd.DataFrame:
        """The rules that vote on one of the new objects, strongest first.

        Parameters
        ----------
        new, options
            As in `poll`.
        position
            Which object, from 0.
        """
        return self.poll(new, **options).voters(position)


def lem2(
    system: System,
    alpha: float | None = None,
    possible: bool = False,
    cuts: bool = False,
    attributes: Names = None,
    *,
    seconds: float = MOST_SECONDS,
) -> Rules:
    """Short rules that cover each decision class.

    The algorithm is Grzymala-Busse's. Running it on multisets and across scales is ours.

    Parameters
    ----------
    system, alpha, attributes
        As in `similar`. The system needs a decision.
    possible
        A certain rule matches only objects of its class, and a possible one only the class's upper approximation.
    cuts
        Whether an attribute of single numbers gives conditions such as x < 2.5, on its raw values (MLEM2).
    seconds
        After this CPU time it stops, and the rules are not `complete`.

    Examples
    --------
    >>> lem2(example("cars"))
    [IF Max-speed = low THEN d = good, IF Size = compact THEN d = poor]
    """
    check_system(system)
    used = system.choose(attributes).attributes
    return Rules(find_rules(system, system.threshold(alpha), used, possible, cuts, Budget(seconds)))
