"""Short rules, and what they say of new objects."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Any

import pandas as pd

from roughviz.core.engine.budget import MOST_SECONDS, Budget, Listed
from roughviz.core.engine.object_sets import positions_in
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.system import Names, System, check_system
from roughviz.explain.evidence.signal import p_without_signal, with_p_values
from roughviz.explain.rule import about_likeness, rule_table
from roughviz.tables.load import Loadable
from roughviz.tables.new_objects.reading import NewObjects, new_objects
from roughviz.text.language import tr, trn
from roughviz.text.markup import MOST_ROWS, as_text, paragraphs, table_html
from roughviz.text.words import listing, sentences
from roughviz.topics.rules.algorithm.rule_sets import Kind, Lem2Rules, LikelyRules, RuleSet, find_rules
from roughviz.topics.rules.algorithm.voting import attributes_used
from roughviz.topics.rules.result.predictions import Predictions
from roughviz.topics.rules.result.rule import VotingRule, voting_rules
from roughviz.topics.rules.words.lem2_steps import lem2_steps
from roughviz.topics.rules.words.likely_steps import likely_steps
from roughviz.topics.rules.words.rule_steps import RuleSteps


class Rules(Listed[VotingRule]):
    """A list of `Rule`.

    Attributes
    ----------
    system, alpha
        What they were made from.
    kind
        "likely", "certain" or "possible".
    cuts
        Whether some attribute offered cuts.
    complete
        False if the budget ran out before all objects were covered.
    """

    def __init__(self, found: RuleSet) -> None:
        super().__init__(voting_rules(found.system, found.voters), found.complete)
        self._found = found
        self.system = found.system
        self.alpha = found.alpha
        self.kind = found.kind
        self.cuts = bool(found.cut)

    def _repr_html_(self) -> str:
        return as_text(paragraphs([self.caution, self.sentence]), table_html(self.table(MOST_ROWS), len(self)))

    @property
    def attributes(self) -> tuple[str, ...]:
        """The names of those that some rule asks about."""
        return tuple(self.system.names[attribute] for attribute in attributes_used(self._found.voters))

    @property
    def caution(self) -> str:
        """A sentence, where some rule asks about an attribute with no signal."""
        asked_about = set(self.attributes)
        used = {name: p for name, p in p_without_signal(self.system).items() if name in asked_about}
        if not used:
            return ""
        return trn(
            "Caution: some rules use {names}, which shows no signal. They may hold by chance alone.",
            "Caution: some rules use {names}, which show no signal. They may hold by chance alone.",
            len(used),
            names=with_p_values(used),
        )

    @property
    def sentence(self) -> str:
        """How many rules there are, and what they leave out."""
        if self.kind is Kind.LIKELY:
            how_many = trn("There is {count:,} likely rule.", "There are {count:,} likely rules.", len(self))
        elif self.kind is Kind.POSSIBLE:
            how_many = trn("LEM2 gives {count:,} possible rule.", "LEM2 gives {count:,} possible rules.", len(self))
        else:
            how_many = trn("LEM2 gives {count:,} certain rule.", "LEM2 gives {count:,} certain rules.", len(self))
        conditions = sum(len(rule.conditions) for rule in self)
        size = trn("That is {count:,} condition in all.", "That is {count:,} conditions in all.", conditions)
        likeness = about_likeness(self, self.alpha)
        return sentences(how_many, size if self else "", self._left_out, likeness)

    @property
    def _left_out(self) -> str:
        if not self.complete:
            return tr("The search stopped at its time budget, so some objects are not covered.")
        members = {covering.decision: covering.members for covering in self._found.coverings}
        covered = reduce(or_, (voter.matches & members[voter.decision] for voter in self._found.voters), 0)
        uncovered = positions_in(((1 << len(self.system)) - 1) & ~covered)
        if not len(uncovered):
            return ""
        objects = listing(self.system.objects_at(uncovered))
        if self.kind is Kind.LIKELY:
            return trn(
                "No rule for its own decision matches {objects}.",
                "No rule for their own decision matches {objects}.",
                len(uncovered),
                objects=objects,
            )
        return trn(
            "No certain rule covers {objects}: it looks like an object with another decision.",
            "No certain rule covers {objects}: each looks like an object with another decision.",
            len(uncovered),
            objects=objects,
        )

    @cached_property
    def steps(self) -> RuleSteps:
        """How they were found."""
        if isinstance(self._found, LikelyRules):
            return likely_steps(self._found)
        assert isinstance(self._found, Lem2Rules)
        return lem2_steps(self._found)

    def table(self, most: int | None = None) -> pd.DataFrame:
        """A row for each rule, with all its matches. With `most`, only the first rules and their first matches."""
        table = rule_table(self, most)
        if self.system.missing and self.kind is not Kind.LIKELY:
            most_named = len(self.system) if most is None else 8
            table[tr("matched by a missing value")] = [listing(rule.by_missing, most_named) for rule in self[:most]]
        return table

    def poll(self, new: Loadable | Mapping[str, Any] | NewObjects, **options: Any) -> Predictions:
        """The rules' votes on new objects, which are read in the way that the system was.

        Parameters
        ----------
        new
            What `load` takes. One object can also be a mapping of attribute to cell, or a row of a DataFrame.
        options
            Those of `load`, where the new table differs from the known one.
        """
        if not isinstance(new, NewObjects):
            new = new_objects(self.system, new, attributes_used(self._found.voters), **options)
        matching = self._found.match(new.cells, len(new.names))
        return Predictions(self._found, new, matching, self._found.vote(matching))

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


def rules_of(
    system: System,
    kind: Kind,
    alpha: float | None = None,
    cuts: bool | None = None,
    attributes: Names = None,
    seconds: float | None = MOST_SECONDS,
) -> Rules:
    check_system(system)
    used = system.choose(attributes).attributes
    return Rules(find_rules(system, system.threshold(alpha), used, Kind(kind), cuts, Budget(seconds)))


def lem2(
    system: System,
    alpha: float | None = None,
    possible: bool = False,
    cuts: bool | None = None,
    attributes: Names = None,
    *,
    seconds: float | None = MOST_SECONDS,
) -> Rules:
    """Short rules that cover each decision class. To predict on a real table, `likely_rules` does better.

    The algorithm is Grzymala-Busse's. Running it on multisets and across scales is ours.

    Parameters
    ----------
    system, alpha, attributes
        As in `similar`. The system needs a decision.
    possible
        A certain rule matches only objects of its class, and a possible one only the class's upper approximation.
    cuts
        Whether an attribute of single numbers gives conditions such as x < 2.5, on its raw values (MLEM2). By default
        that is so where an unbinned one has more than 12 distinct numbers and the similarity is Hellinger's.
    seconds
        After this CPU time it stops, and the rules are not `complete`.

    Examples
    --------
    >>> lem2(example("cars"))
    [IF Max-speed = low THEN d = good, IF Size = compact THEN d = poor]
    """
    return rules_of(system, Kind.POSSIBLE if possible else Kind.CERTAIN, alpha, cuts, attributes, seconds)


def likely_rules(
    system: System,
    alpha: float | None = None,
    cuts: bool | None = None,
    attributes: Names = None,
    *,
    seconds: float | None = MOST_SECONDS,
) -> Rules:
    """Rules for prediction. Each gives the commonest decision among its matches. A missing cell meets no condition.

    The method is ours, built from standard parts.

    Parameters
    ----------
    system, alpha, attributes
        As in `similar`. The system needs a decision.
    cuts
        Whether attributes of numbers give conditions such as x < 2.5, on the mean where a cell holds several. By
        default, those do that are not binned at scale 1, if the similarity is Hellinger's.
    seconds
        After this CPU time it stops, and the rules are not `complete`.

    Examples
    --------
    >>> likely_rules(example("flu"))
    [IF muscle pain = no THEN flu = no, IF muscle pain = yes THEN flu = yes]
    """
    return rules_of(system, Kind.LIKELY, alpha, cuts, attributes, seconds)
