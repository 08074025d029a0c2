"""The simplification of the discernibility function, in formulas and words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from roughviz.algorithms.discernibility import Absorbed, Attributes, Multiplied, products, simplify
from roughviz.engine.budget import Budget, Listed
from roughviz.explain.terms import at_scale
from roughviz.model.choice import Choice
from roughviz.model.words import braces, count, listing, sentences
from roughviz.theory.question import Question

_MOST_WRITTEN = 24
_AND, _OR = " ∧ ", " ∨ "
_TERMS = "The parts that ∨ joins are called terms."
Line = tuple[str, str]


@dataclass(frozen=True)
class Function:
    question: Question
    choice: Choice

    def steps(
        self, entries: Iterable[Attributes] | None, smallest_first: Iterable[Attributes], how_many: int, seconds: float
    ) -> Listed[Line]:
        """`entries` are the `how_many` distinct ones in table order, or None where they are too many to write."""
        lines = Listed[Line](complete=False)
        budget = Budget(seconds)
        multiplied = False
        if entries is not None:
            said = "Write each distinct entry as a clause. Put ∨ (or) inside a clause, and ∧ (and) between clauses."
            lines.append(
                (f"{said} That makes {count(how_many, 'clause')}.", self._formula(entries, how_many, _OR, _AND))
            )
        for fact in simplify(smallest_first):
            if isinstance(fact, Absorbed):
                lines += self._absorbed(fact.clauses, None if entries is None else how_many)
            elif isinstance(fact, Multiplied):
                lines += self._multiplied(fact, first=not multiplied)
                multiplied = True
            else:
                said, formula = lines[-1]
                read_off = (
                    "" if multiplied or fact.terms == [frozenset()] else f"Nothing is left to multiply out. {_TERMS}"
                )
                lines[-1], lines.complete = (sentences(said, read_off, self._conclusion(fact.terms)), formula), True
            if budget.is_spent:
                break
        return lines

    def _absorbed(self, clauses: list[Attributes], before: int | None) -> Iterator[Line]:
        formula, left = self._formula(clauses, len(clauses), _OR, _AND), count(len(clauses), "clause")
        if before is None:
            yield f"Write the entries that contain no other entry as clauses, joined with ∧ (and): {left}.", formula
        elif len(clauses) < before:
            yield f"Remove each clause that contains another, since p ∧ (p ∨ q) = p. That leaves {left}.", formula

    def _multiplied(self, fact: Multiplied, first: bool) -> Iterator[Line]:
        def whole(terms: Iterable[Attributes], how_many: int) -> str:
            written = self._formula(terms, how_many, _AND, _OR)
            if not fact.clauses_left:
                return written
            return f"[{written}]{_AND}{self._formula(fact.clauses_left, len(fact.clauses_left), _OR, _AND)}"

        made, clause = len(fact.before) * len(fact.clause), self._formula([fact.clause], 1, _OR, _AND)
        before = self._formula(fact.before, len(fact.before), _AND, _OR)
        before = f"({before})" if len(fact.before) > 1 else before
        what = (
            f"Multiply out {before} with {clause}" if first else f"Multiply each term with each attribute of {clause}"
        )
        repeat = ", where p ∧ p = p" if any(term & fact.clause for term in fact.before) else ""
        yield (
            sentences(f"{what}{repeat}.", _TERMS if first else "", f"That makes {count(made, 'term')}."),
            whole(products(fact.before, fact.clause), made),
        )
        if len(fact.terms) < made:
            left = count(len(fact.terms), "term")
            yield (
                f"Remove each term that repeats or contains another, since p ∨ (p ∧ q) = p. That leaves {left}.",
                whole(fact.terms, len(fact.terms)),
            )

    def _conclusion(self, terms: list[Attributes]) -> str:
        system = self.question.system
        sets = listing(braces(system.names[a] for a in sorted(term)) for term in terms)
        if pair := self.question.witness(self.choice):
            return (
                f"Each term tells apart the same pairs as all these attributes do: {sets}. None is a reduct, because "
                f"even together they confuse {listing(system.objects_at(pair))}."
            )
        if terms == [frozenset()]:
            return "No pair has to stay apart, so the only reduct is the empty set."
        where = at_scale(system, max(self.choice)) if all(self.choice) else " among these attributes"
        if len(terms) == 1:
            return f"This one term is the only reduct{where}: {sets}."
        return f"These {len(terms):,} terms are the reducts{where}: {sets}."

    def _formula(self, sets: Iterable[Attributes], how_many: int, inner: str, outer: str) -> str:
        def one(attributes: Attributes) -> str:
            joined = inner.join(self.question.system.names[a] for a in sorted(attributes))
            return f"({joined})" if len(attributes) > 1 else joined

        parts = list(map(one, islice(sets, _MOST_WRITTEN)))
        if how_many > _MOST_WRITTEN:
            parts.append(f"… ({how_many - _MOST_WRITTEN:,} more)")
        return outer.join(parts) or "true"
