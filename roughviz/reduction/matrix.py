"""The discernibility matrix in its views, and its function simplified to the reducts."""

import time
from dataclasses import dataclass

import numpy as np
import pandas as pd

from roughviz.granules.budget import MOST_RESULTS, MOST_SECONDS, Listed
from roughviz.granules.relation import changed
from roughviz.model import limits
from roughviz.model.cells import Ints
from roughviz.model.errors import unknown
from roughviz.model.progress import tracked
from roughviz.model.system import Choice, Names, System
from roughviz.model.words import count
from roughviz.reduction.hitting import HittingSets, absorbed, ones
from roughviz.reduction.optimal_scale import optimal_scale
from roughviz.reduction.question import Question, ask
from roughviz.reduction.steps import held_in

VIEWS = ("attributes", "structural", "boolean")
MOST_OBJECTS = 300
MOST_TERMS = 1_000
_TERMS_WRITTEN = 24


@dataclass(frozen=True, repr=False)
class Matrix:
    """For each pair that must stay apart, the attributes that tell it apart. Ge, Li and Yang (2016)."""

    question: Question
    choice: Choice

    def entries(self, rows: Ints) -> dict[tuple[int, int], int]:
        """Among some objects, each pair's attributes as a bit mask, under their places in `rows`."""
        limits.at_most(MOST_OBJECTS, len(rows), "objects in a written matrix")
        first, second = np.nonzero(np.triu(self.question.must_stay_apart(rows, rows)))
        held = held_in(self.choice)
        differ = np.zeros((len(first), len(self.choice)), np.bool_)
        if held and len(first):
            differ[:, held] = self.question.tell_apart([(a, self.choice[a]) for a in held], rows[first], rows[second])
        masks = [int.from_bytes(row.tobytes(), "little") for row in np.packbits(differ, axis=1, bitorder="little")]
        return dict(zip(zip(first.tolist(), second.tolist(), strict=True), masks, strict=True))

    def table(self, view: str = "attributes", objects: int | None = None) -> pd.DataFrame:
        """Each entry as its `attributes` (Hu), their number (`structural`), or whether there are any (`boolean`).

        With `objects`, only that many are written, first among them a pair for each attribute of the core.
        """
        if view not in VIEWS:
            raise unknown("view", view, VIEWS)
        rows = self._excerpt(objects or len(self.question.system))
        names, entries = [self.question.system.objects[row] for row in rows], self.entries(rows)
        cells: list[list[str | int]] = [["" if view == "attributes" else 0] * len(names) for _ in names]
        for (x, y), mask in entries.items():
            shown = (self._names(mask, ", "), mask.bit_count(), int(mask > 0))[VIEWS.index(view)]
            cells[x][y] = cells[y][x] = shown
        return pd.DataFrame(cells, list(names), list(names))

    def _excerpt(self, most: int) -> Ints:
        everyone = range(len(self.question.system))
        if len(everyone) <= most:
            return np.array(everyone)
        witnesses = (self.question.witness(changed(self.choice, a, 0)) for a in held_in(self.choice)[: 4 * most])
        wanted = dict.fromkeys([*(x for pair in witnesses for x in pair or ()), *everyone[:most]])
        return np.sort(list(wanted)[:most])

    @property
    def cardinality(self) -> int:
        """The ones in the Boolean matrix of all objects, counted with no matrix."""
        return 2 * (self.question.total - self.question.lost(self.question.at(self.choice)))

    def cardinalities(self) -> pd.DataFrame:
        """The cardinality of each attribute alone, and of the others without it."""
        names, held, question = self.question.system.names, held_in(self.choice), self.question
        choices = [(changed(question.nothing, a, self.choice[a]), changed(self.choice, a, 0)) for a in held]
        rows = [[Matrix(question, choice).cardinality for choice in pair] for pair in tracked(choices, "Counting")]
        return pd.DataFrame(rows, pd.Index([names[a] for a in held], name="attribute"), ["alone", "without it"])

    def simplification(self, seconds: float = MOST_SECONDS) -> Listed[tuple[str, str]]:
        """The discernibility function step by step, as (what was done, the formula): absorb, then distribute."""
        steps, deadline, objects = Listed[tuple[str, str]](), time.monotonic() + seconds, len(self.question.system)
        if objects <= MOST_OBJECTS:
            clauses = list(dict.fromkeys(filter(None, self.entries(np.arange(objects)).values())))
            steps.append((f"Write each distinct entry as a clause ({len(clauses):,} in all).", self._product(clauses)))
        else:
            search = HittingSets(self.question, [(a, self.choice[a]) for a in held_in(self.choice)])
            if not self.question.passes(self.choice) or not search.search(MOST_RESULTS, seconds).complete:
                return Listed(complete=False)
            clauses = [sum(1 << search.items[item][0] for item in ones(entry)) for entry in search.entries]
        if len(clauses := absorbed(clauses, MOST_TERMS)) > MOST_TERMS:
            return Listed(steps, complete=False)
        steps.append((f"Absorb each clause that contains another: {len(clauses):,} left.", self._product(clauses)))
        terms = [0]
        for done, clause in enumerate(clauses, 1):
            products = [term if term & clause else term | 1 << a for term in terms for a in ones(clause)]
            if len(terms := absorbed(products, MOST_TERMS)) > MOST_TERMS or time.monotonic() > deadline:
                return Listed(steps, complete=False)
            rest = clauses[done:]
            formula = f"[{self._sum(terms)}] ∧ {self._product(rest)}" if rest else self._sum(terms)
            steps.append(
                (f"Distribute ({self._names(clause, ' ∨ ')}), and absorb: {count(len(terms), 'term')}.", formula)
            )
        return steps

    def _names(self, mask: int, between: str) -> str:
        return between.join(self.question.system.names[attribute] for attribute in ones(mask))

    def _formula(self, masks: list[int], inner: str, outer: str) -> str:
        parts = [self._names(mask, inner) for mask in masks[:_TERMS_WRITTEN]]
        parts = [f"({part})" if mask.bit_count() > 1 else part for part, mask in zip(parts, masks, strict=False)]
        more = [f"… ({len(masks) - _TERMS_WRITTEN:,} more)"] * (len(masks) > _TERMS_WRITTEN)
        return outer.join(parts + more) or "true"

    def _product(self, clauses: list[int]) -> str:
        return self._formula(clauses, " ∨ ", " ∧ ")

    def _sum(self, terms: list[int]) -> str:
        return self._formula(terms, " ∧ ", " ∨ ")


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
    return Matrix(question, system.choose(attributes, optimal_scale(question)[0] if scale is None else scale))
