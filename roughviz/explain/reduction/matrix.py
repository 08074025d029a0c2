"""The discernibility matrix in its views."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from roughviz.algorithms.discernibility import Attributes
from roughviz.algorithms.optimal_scale import at_optimal_scale
from roughviz.engine.budget import MOST_RESULTS, MOST_SECONDS, Listed
from roughviz.engine.grouping import by_rows, firsts
from roughviz.engine.hitting import HittingSets
from roughviz.explain.excerpt import Excerpt, excerpt
from roughviz.explain.reduction.function import Function
from roughviz.explain.terms import at_scale, criterion_words
from roughviz.model import limits
from roughviz.model.cells import Bools, Ints
from roughviz.model.choice import Choice
from roughviz.model.errors import unknown
from roughviz.model.progress import tracked
from roughviz.model.system import Names, System
from roughviz.model.words import listing
from roughviz.theory.question import Question, ask

VIEWS = {
    "attributes": "An entry holds the attributes that tell the pair apart.",
    "structural": "An entry counts the attributes that tell the pair apart. It is 0 if the pair need not stay apart.",
    "boolean": "An entry is 1 if the pair must stay apart and some attribute tells it apart. Otherwise it is 0.",
}
MOST_OBJECTS = 300


@dataclass(frozen=True)
class Blank:
    """Why a pair has no entry, and the sign that stands for that."""

    sign: str
    reason: str


@dataclass(frozen=True, repr=False)
class Matrix:
    """For each pair that must stay apart, the attributes that tell it apart. Ge, Li and Yang (2016)."""

    question: Question
    choice: Choice

    def _told_by(self, first: Ints, second: Ints) -> Bools:
        """Pair by attribute."""
        held, differ = self.choice.attributes, np.zeros((len(first), len(self.choice)), np.bool_)
        if held and len(first):
            differ[:, held] = self.question.apart.told_by([(a, self.choice[a]) for a in held], first, second)
        return differ

    def _entries(self, rows: Ints) -> tuple[Ints, Ints, Bools]:
        """The pairs among some objects that must stay apart, as places in `rows`, and their entries."""
        limits.at_most(MOST_OBJECTS, len(rows), "objects in a written matrix")
        first, second = np.nonzero(np.triu(self.question.apart.among(rows, rows)))
        return first, second, self._told_by(rows[first], rows[second])

    def _names(self, entry: Bools) -> list[str]:
        return [self.question.system.names[a] for a in np.flatnonzero(entry)]

    def table(self, view: str = "attributes", objects: int | None = None) -> pd.DataFrame:
        """Each entry as its `attributes` (Hu), their number (`structural`), or whether there are any (`boolean`).

        With `objects`, only that many are written, first among them a pair for each attribute of the core.
        """
        if view not in VIEWS:
            raise unknown("view", view, VIEWS)
        rows = self._shown(objects)
        first, second, entries = self._entries(rows)
        if view == "attributes":
            cells = np.full((len(rows), len(rows)), "", object)
            cells[first, second] = cells[second, first] = [", ".join(self._names(entry)) for entry in entries]
        else:
            cells = np.zeros((len(rows), len(rows)), np.int64)
            cells[first, second] = cells[second, first] = (
                entries.sum(axis=1) if view == "structural" else entries.any(axis=1)
            )
        names = list(self.question.system.objects_at(rows))
        return pd.DataFrame(cells, names, names)

    def _shown(self, most: int | None) -> Ints:
        everyone = range(len(self.question.system))
        if not most or len(everyone) <= most:
            return np.array(everyone)
        witnesses = (self.question.witness(self.choice.without(a)) for a in self.choice.attributes[: 4 * most])
        wanted = dict.fromkeys([*(x for pair in witnesses for x in pair or ()), *everyone[:most]])
        return np.sort(list(wanted)[:most])

    def blank(self, first: str, second: str) -> Blank | None:
        """None where the two objects must stay apart."""
        question, decision = self.question, self.question.system.decision
        x, y = (np.array([question.system.object_index(name)]) for name in (first, second))
        if question.full.matrix(x, y).item():
            return Blank("~", "they are similar even on all attributes")
        if question.apart.conflict.between(x, y).item():
            return None
        words = criterion_words(question.criterion)
        if words.by_own_decisions and decision and decision.codes[x] == decision.codes[y]:
            return Blank("=", "they have the same decision")
        return Blank("·", words.exempt)

    def entry_sentence(self, first: str, second: str) -> str:
        """How one entry arises."""
        if first == second:
            return "An object is never told apart from itself."
        if blank := self.blank(first, second):
            return (
                f"The objects {first} and {second} need not stay apart, because {blank.reason}. So they have no entry."
            )
        names, where = self._names(self._entry(first, second)), at_scale(self.question.system, max(self.choice))
        must = f"The objects {first} and {second} must stay apart"
        if not names:
            return f"{must}, but none of these attributes tells them apart{where}."
        if len(names) == 1:
            return f"{must}, and only {names[0]} tells them apart{where}. So it cannot go."
        return f"{must}. Any one of {listing(names)} tells them apart{where}."

    def _entry(self, first: str, second: str) -> Bools:
        x, y = (np.array([self.question.system.object_index(name)]) for name in (first, second))
        return np.asarray(self._told_by(x, y)[0])

    def excerpt(self, first: str, second: str, objects: int | None = None) -> Excerpt:
        """The data table of the objects in `table`, with a pair and the attributes of its entry lit."""
        system = self.question.system
        lit = [] if self.blank(first, second) else np.flatnonzero(self._entry(first, second)).tolist()
        pair = [system.object_index(first), system.object_index(second)]
        scales = Choice(scale or 1 for scale in self.choice)
        return excerpt(system, scales, self.choice, pair, lit, sorted({*self._shown(objects).tolist(), *pair}))

    @property
    def cardinality(self) -> int:
        """The ones in the Boolean matrix of all objects, counted with no matrix."""
        return 2 * (self.question.total - self.question.lost(self.choice))

    def cardinalities(self) -> pd.DataFrame:
        """The cardinality of each attribute alone, and of the others without it."""
        choices = [(self.choice.only([a]), self.choice.without(a)) for a in self.choice.attributes]
        rows = [[Matrix(self.question, choice).cardinality for choice in pair] for pair in tracked(choices, "Counting")]
        names = pd.Index(list(self.question.system.named(self.choice)), name="attribute")
        return pd.DataFrame(rows, names, ["alone", "without it"])

    def simplification(self, seconds: float = MOST_SECONDS) -> Listed[tuple[str, str]]:
        """The discernibility function step by step, as (what was done, the formula), down to the reducts."""
        question, function = self.question, Function(self.question, self.choice)
        if len(question.system) <= MOST_OBJECTS:
            entries = self._entries(np.arange(len(question.system)))[2]
            entries = entries[firsts(by_rows(entries))]
            entries = entries[entries.any(axis=1)]
            by_size = np.argsort(entries.sum(axis=1), kind="stable")
            return function.steps(_as_sets(entries), _as_sets(entries[by_size]), len(entries), seconds)
        search = HittingSets(question.apart, [(a, self.choice[a]) for a in self.choice.attributes])
        if not question.passes(self.choice) or not search.search(MOST_RESULTS, seconds).complete:
            return Listed(complete=False)
        return function.steps(None, sorted(search.entries(), key=len), 0, seconds)


def _as_sets(entries: Bools) -> Iterator[Attributes]:
    return (frozenset(np.flatnonzero(entry).tolist()) for entry in entries)


def discernibility_matrix(
    system: System,
    alpha: float | None = None,
    preserve: str | None = None,
    attributes: Names = None,
    scale: int | None = None,
) -> Matrix:
    """The matrix of some attributes (default all) at a scale (default the optimal one).

    >>> discernibility_matrix(example("matrix")).simplification()[-1][1]
    '(a ∧ b) ∨ (b ∧ d)'
    """
    question = ask(system, alpha, preserve)
    return Matrix(question, system.choose(attributes, max(at_optimal_scale(question)) if scale is None else scale))
