"""The simplification of the discernibility function, in formulas and words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from roughviz.core.algorithms.discernibility import Absorbed, Attributes, Multiplied, products, simplify
from roughviz.core.engine.budget import Budget, Listed
from roughviz.core.model.choice import Choice
from roughviz.core.theory.question import Question
from roughviz.text.language import later, tr, trn
from roughviz.text.words import braces, listing, sentences

_MOST_WRITTEN = 24
_AND = " ∧ "
_OR = " ∨ "
_TERMS = later("The parts that ∨ joins are called terms.")
Line = tuple[str, str]
"""What was done, and the formula that it gives."""


class Written(NamedTuple):
    sets: Iterable[Attributes]
    how_many: int


@dataclass(frozen=True)
class Function:
    question: Question
    choice: Choice

    def steps(self, entries: Written | None, smallest_first: Iterable[Attributes], budget: Budget) -> Listed[Line]:
        """`entries` are the distinct ones in table order, or None where they are too many to write."""
        lines = Listed[Line](complete=False)
        has_multiplied = False
        if entries is not None:
            how = tr("Write each distinct entry as a clause. Put ∨ (or) inside a clause, and ∧ (and) between clauses.")
            made = trn("That makes {count:,} clause.", "That makes {count:,} clauses.", entries.how_many)
            lines.append((sentences(how, made), self._formula(entries.sets, entries.how_many, _OR, _AND)))
        for fact in budget.within(simplify(smallest_first)):
            if isinstance(fact, Absorbed):
                lines += self._absorbed(fact.clauses, entries)
            elif isinstance(fact, Multiplied):
                lines += self._multiplied(fact, is_first=not has_multiplied)
                has_multiplied = True
            else:
                said, formula = lines.pop()
                if not has_multiplied and fact.terms != [frozenset()]:
                    said = sentences(said, tr("Nothing is left to multiply out."), _TERMS)
                lines.append((sentences(said, self._conclusion(fact.terms)), formula))
                lines.complete = True
        return lines

    def _absorbed(self, clauses: list[Attributes], entries: Written | None) -> Iterator[Line]:
        if entries is None:
            how = tr("Write the entries that contain no other entry as clauses, joined with ∧ (and).")
            made = trn("That makes {count:,} clause.", "That makes {count:,} clauses.", len(clauses))
            yield sentences(how, made), self._clauses(clauses)
        elif len(clauses) < entries.how_many:
            how = tr("Remove each clause that contains another, since p ∧ (p ∨ q) = p.")
            left = trn("That leaves {count:,} clause.", "That leaves {count:,} clauses.", len(clauses))
            yield sentences(how, left), self._clauses(clauses)

    def _multiplied(self, fact: Multiplied, is_first: bool) -> Iterator[Line]:
        def whole(terms: Iterable[Attributes], how_many: int) -> str:
            written = self._formula(terms, how_many, _AND, _OR)
            if not fact.clauses_left:
                return written
            return f"[{written}]{_AND}{self._clauses(fact.clauses_left)}"

        clause = self._clauses([fact.clause])
        if is_first:
            before = self._formula(fact.before, len(fact.before), _AND, _OR)
            before = f"({before})" if len(fact.before) > 1 else before
            how = tr("Multiply out {terms} with {clause}.", terms=before, clause=clause)
        else:
            how = tr("Multiply each term with each attribute of {clause}.", clause=clause)
        repeat = tr("Here p ∧ p = p.") if any(term & fact.clause for term in fact.before) else ""
        how_many = len(fact.before) * len(fact.clause)
        made = trn("That makes {count:,} term.", "That makes {count:,} terms.", how_many)
        yield (
            sentences(how, repeat, _TERMS if is_first else "", made),
            whole(products(fact.before, fact.clause), how_many),
        )
        if len(fact.terms) < how_many:
            how = tr("Remove each term that repeats or contains another, since p ∨ (p ∧ q) = p.")
            left = trn("That leaves {count:,} term.", "That leaves {count:,} terms.", len(fact.terms))
            yield sentences(how, left), whole(fact.terms, len(fact.terms))

    def _conclusion(self, terms: list[Attributes]) -> str:
        system = self.question.system
        sets = listing(braces(system.names[a] for a in sorted(term)) for term in terms)
        pair = self.question.witness(self.choice)
        if pair:
            return tr(
                "Each term tells apart the same pairs as all these attributes do: {sets}. None is a reduct, because "
                "even together they confuse {pair}.",
                sets=sets,
                pair=listing(system.objects_at(pair)),
            )
        if terms == [frozenset()]:
            return tr("No pair has to stay apart, so the only reduct is the empty set.")
        if not all(self.choice):
            return trn(
                "This one term is the only reduct among these attributes: {sets}.",
                "These {count:,} terms are the reducts among these attributes: {sets}.",
                len(terms),
                sets=sets,
            )
        if system.depth > 1:
            return trn(
                "This one term is the only reduct at scale {scale}: {sets}.",
                "These {count:,} terms are the reducts at scale {scale}: {sets}.",
                len(terms),
                sets=sets,
                scale=max(self.choice),
            )
        return trn(
            "This one term is the only reduct: {sets}.",
            "These {count:,} terms are the reducts: {sets}.",
            len(terms),
            sets=sets,
        )

    def _clauses(self, clauses: list[Attributes]) -> str:
        return self._formula(clauses, len(clauses), _OR, _AND)

    def _formula(self, sets: Iterable[Attributes], how_many: int, inner: str, outer: str) -> str:
        def one(attributes: Attributes) -> str:
            joined = inner.join(self.question.system.names[a] for a in sorted(attributes))
            return f"({joined})" if len(attributes) > 1 else joined

        parts = list(map(one, islice(sets, _MOST_WRITTEN)))
        if how_many > _MOST_WRITTEN:
            parts.append(trn("… ({count:,} more)", "… ({count:,} more)", how_many - _MOST_WRITTEN))
        return outer.join(parts) or tr("true")
