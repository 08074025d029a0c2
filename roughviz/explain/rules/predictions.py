"""The rules' votes on new objects, as tables and in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from roughviz.algorithms.voting import Matching, Poll, attributes_used, match, vote
from roughviz.explain.rules.conditions import conclusion, decision_of
from roughviz.explain.rules.rule import Rule
from roughviz.model.cells import Value
from roughviz.model.errors import RoughvizError
from roughviz.model.language import later, tr
from roughviz.model.markup import MOST_ROWS, table_html
from roughviz.model.system import System
from roughviz.model.words import listing, quoted, sentences

_MATCHES = {"full": later("full"), "partial": later("partial"), "none": later("none")}


@dataclass(frozen=True, eq=False, repr=False)
class Predictions:
    """What rules say of new objects.

    Attributes
    ----------
    system, rules
        The known objects, and their rules.
    objects
        The names of the new objects.
    matching, poll
        Which conditions they meet, and the count of the votes.
    """

    system: System
    rules: Sequence[Rule]
    objects: tuple[str, ...]
    matching: Matching
    poll: Poll

    def __repr__(self) -> str:
        return repr(self.table(printed=True))

    def _repr_html_(self) -> str:
        return table_html(self.table(printed=True).head(MOST_ROWS), len(self.objects))

    @property
    def decisions(self) -> list[Value]:
        """For each object, the decision that wins."""
        classes = decision_of(self.system).classes
        return [classes[code] for code in self.poll.winners.tolist()]

    @property
    def matches(self) -> list[str]:
        """For each object, how the best rule matches it: "full", "partial" or "none"."""
        in_part = np.where(self.poll.votes.any(axis=1), "partial", "none")
        return list(np.where(self.poll.is_full, "full", in_part).tolist())

    @property
    def remarks(self) -> list[str]:
        """For each object, the values that are missing or that no known object has."""
        said: list[list[str]] = [[] for _ in self.objects]
        for attribute, cells in self.matching.cells.items():
            name = self.system.names[attribute]
            missing = tr("{attribute} is missing, which counts as a match.", attribute=name)
            for x in np.flatnonzero(cells.sizes == 0).tolist():
                said[x].append(missing)
            entries = cells.counts.tocoo()
            unseen = self.matching.unseen[attribute]
            is_unseen = np.array([value in unseen for value in cells.values], np.bool_)[entries.col]
            for x, level in zip(entries.row[is_unseen].tolist(), entries.col[is_unseen].tolist(), strict=True):
                said[x].append(
                    tr(
                        "No known object has the value or interval of {value} for {attribute}.",
                        value=quoted(cells.values[level]),
                        attribute=name,
                    )
                )
        return [sentences(*remarks) for remarks in said]

    def table(self, printed: bool = False) -> pd.DataFrame:
        """A row for each object. If it is `printed`, its headings are in the reader's language."""
        classes = decision_of(self.system).classes
        columns: list[Any] = [self.decisions, self.matches, *self.poll.votes.T, self.remarks]
        headings = ["decision", "match", *(f"votes for {label}" for label in classes), "remark"]
        if printed:
            columns[1] = [str(_MATCHES[how]) for how in self.matches]
            votes = (tr("votes for {decision}", decision=label) for label in classes)
            headings = [tr("decision"), tr("match"), *votes, tr("remark")]
        return pd.DataFrame(dict(zip(headings, columns, strict=True)), pd.Index(self.objects, name="U"))

    def voters(self, position: int = 0) -> pd.DataFrame:
        """The rules that vote on the object at `position`, strongest first."""
        rows = {}
        for number, rule in enumerate(self.rules, 1):
            met = int(self.matching.conditions_met(rule.voter)[position])
            if met == len(rule.tests) or (met and not self.poll.is_full[position]):
                share = tr("{some} of {all}", some=met, all=len(rule.tests))
                rows[number] = (str(rule), share, rule.support, rule.support * met)
        headings = [tr("rule"), tr("conditions met"), tr("support"), tr("votes")]
        table = pd.DataFrame(list(rows.values()), list(rows), headings)
        return table.sort_values(headings[-1], ascending=False, kind="stable")

    def sentence(self, position: int = 0) -> str:
        """The decision for the object at `position`, and how it came about."""
        classes = decision_of(self.system).classes
        counts = self.poll.votes[position].tolist()
        votes = listing(
            tr("{votes:,} for {decision}", votes=count, decision=label)
            for count, label in zip(counts, classes, strict=True)
        )
        if not any(counts):
            how = tr("No rule votes, so this is only the commonest decision.")
        elif self.poll.is_full[position]:
            how = tr("The rules that match vote {votes}.", votes=votes)
        else:
            how = tr("No rule matches in full. By partial matches, the votes are {votes}.", votes=votes)
        decision = tr("The decision is {decision}.", decision=conclusion(self.system, self.poll.winners[position]))
        return sentences(decision, how, self._tie(position))

    def _tie(self, position: int) -> str:
        decision = decision_of(self.system)
        votes = self.poll.votes[position]
        sizes = np.bincount(decision.codes)[votes == votes.max()]
        winner = decision.classes[self.poll.winners[position]]
        if np.count_nonzero(sizes == sizes.max()) > 1:
            return tr("The table holds the tied decisions equally often, so {winner} wins as the first.", winner=winner)
        if len(sizes) > 1 and votes.any():
            return tr("That is a tie, and {winner} wins it as the commoner decision in the table.", winner=winner)
        return ""


def predictions(system: System, alpha: float, rules: Sequence[Rule], new: System) -> Predictions:
    voters = [rule.voter for rule in rules]
    needed = [system.names[attribute] for attribute in attributes_used(voters)]
    if lacking := [quoted(name) for name in needed if name not in new.names]:
        names = listing(lacking, last="or")
        raise RoughvizError(later("The new objects have no column {names}, which the rules need.", names=names))
    matching = match(system, alpha, voters, new)
    return Predictions(system, rules, new.objects, matching, vote(decision_of(system), voters, matching))
