"""Core values, value reducts and the smallest set of rules, by name and in words."""

from dataclasses import dataclass
from functools import reduce
from operator import and_

import numpy as np
import pandas as pd

from roughviz.core.engine.object_sets import Objects, positions_in, set_of
from roughviz.core.engine.relation import Relation
from roughviz.core.engine.set_cover import cover
from roughviz.core.model.cells import Value
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.marks import DO_NOT_CARE, ONLY_IN_LEM2
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import System
from roughviz.core.theory.relations import as_relation
from roughviz.explain.conditions import about_likeness, all_of, cell_condition, if_then
from roughviz.explain.excerpt import Excerpt, excerpt
from roughviz.text.language import later, tr, trn
from roughviz.text.markup import MOST_ROWS, as_text, bold, paragraphs, table_html
from roughviz.text.words import braces, listing, names_and_scales, sentences
from roughviz.topics.rules.algorithm.covering import FINDING_RULES
from roughviz.topics.rules.definitions import value_reducts as theory

_MOST_CANDIDATES = 100_000
_MOST_STEPS = 200_000
_MOST_NAMED = 8


@dataclass(frozen=True, repr=False)
class ValueRule:
    """The rule of one value reduct.

    Attributes
    ----------
    object, attributes
        The object, and its value reduct.
    conditions
        The object's cells on those attributes, as text.
    decisions
        The decisions in the object's class. The rule is certain if there is one.
    covers
        The objects that it matches, and whose classes hold exactly those decisions.
    conclusion
        The decisions as text.
    """

    object: str
    attributes: tuple[str, ...]
    conditions: tuple[str, ...]
    decisions: tuple[Value, ...]
    covers: tuple[str, ...]
    conclusion: str

    def __repr__(self) -> str:
        return if_then(all_of(self.conditions), self.conclusion)


class ValueReducts:
    """Each object's core values and value reducts, and the rules that they give.

    Attributes
    ----------
    relation, system
        What they were found in.
    attributes
        The names of the relation's attributes.
    """

    def __init__(self, relation: Relation) -> None:
        self.relation = relation
        self.system = relation.system
        self.attributes = tuple(self.system.named(relation.choice))
        self._decision = self.system.need_decision(later("A value reduct"))
        theory.check_size(relation)
        self._decisions = theory.generalised_decisions(relation, self._decision.codes)
        table = theory.value_reduct_table(relation, self._decision.codes, self._decisions)
        self._sets = [np.flatnonzero(column).astype(np.int32) for column in table.T]

    def __repr__(self) -> str:
        lines = [self.sentence, *map(str, self.rules[:MOST_ROWS])]
        if len(self.rules) > MOST_ROWS:
            lines.append("…")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return as_text(
            paragraphs([self.sentence]),
            table_html(self.rule_table(MOST_ROWS), len(self.rules)),
            bold(tr("Core values")),
            table_html(self.core_values(MOST_ROWS), len(self.system)),
            bold(tr("Value reducts")),
            table_html(self.table(MOST_ROWS), len(self.system)),
        )

    def _reducts(self, x: int, most: int | None = None) -> list[tuple[int, ...]]:
        """As positions in `attributes`. The shorter come first, and then they are in table order."""
        sets = self._sets[x].tolist()
        if most is not None and most < len(sets):
            longest = sorted(map(int.bit_count, sets))[most]
            sets = [one for one in sets if one.bit_count() <= longest]
        return sorted(map(theory.members, sets), key=lambda bits: (len(bits), bits))[:most]

    def _names(self, bits: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(self.attributes[bit] for bit in bits)

    def _core(self, x: int) -> tuple[int, ...]:
        return theory.members(int(np.bitwise_and.reduce(self._sets[x])))

    def _decisions_of(self, x: int) -> tuple[Value, ...]:
        return tuple(self._decision.classes[code] for code in np.flatnonzero(self._decisions[x]))

    def of(self, name: str) -> list[tuple[str, ...]]:
        """An object's value reducts, as names of attributes. The shorter come first.

        Parameters
        ----------
        name
            The object's name.
        """
        return [self._names(bits) for bits in self._reducts(self.system.object_index(name))]

    def core_of(self, name: str) -> dict[str, str]:
        """The attribute of each of an object's core values, with the first object that forbids dropping that value.

        Parameters
        ----------
        name
            The object's name.
        """
        x = self.system.object_index(name)
        found = theory.forbidding(self.relation, x, ~self._decisions[x][self._decision.codes])
        return {self.attributes[bit]: self.system.objects[y] for bit, y in found.items()}

    def explain(self, name: str) -> list[str]:
        """Sentences that give an object's value reducts, and the reason for each of its core values.

        Parameters
        ----------
        name
            The object's name.
        """
        x = self.system.object_index(name)
        if self._decisions[x].all():
            return [tr("The class of {x} holds every decision, so its rule needs no value.", x=name)]
        listed = trn(
            "{x} has {count:,} value reduct: {reducts}.",
            "{x} has {count:,} value reducts: {reducts}.",
            len(self._sets[x]),
            x=name,
            reducts=self._written(x, 4),
        )
        reasons = []
        for attribute, y in self.core_of(name).items():
            reason = tr(
                "Without {condition}, its rule would match {y}, which has {decision}.",
                condition=self._condition(x, self.attributes.index(attribute)),
                y=y,
                decision=f"{self._decision.name} = {self._decision.labels[self.system.object_index(y)]}",
            )
            reasons.append(reason)
        return [listed, *(reasons or [tr("It has no core value: any one of its values can go.")])]

    def excerpt(self, name: str) -> Excerpt:
        """The data table, with an object, its core values and the objects that forbid dropping them lit.

        Parameters
        ----------
        name
            The object's name.
        """
        core = self.core_of(name)
        objects = [self.system.object_index(one) for one in (name, *core.values())]
        attributes = list(map(self.system.attribute_index, core))
        choice = self.relation.choice
        scales = Choice(scale or 1 for scale in choice)
        about = later("Pink rows: the object, and those that forbid dropping a value.")
        return excerpt(self.system, scales, choice, objects, attributes, about_objects=about, letters=64)

    def _written(self, x: int, most: int | None) -> str:
        written = [braces(self._names(bits)) for bits in self._reducts(x, most)]
        if len(written) < len(self._sets[x]):
            written.append(trn("{count:,} more", "{count:,} more", len(self._sets[x]) - len(written)))
        return listing(written, len(written))

    def core_values(self, most: int | None = None) -> pd.DataFrame:
        """The table with its decision, in which every cell that is no core value is blank.

        Parameters
        ----------
        most
            How many rows to give, from the top. The default is all.
        """
        rows = range(len(self.system))[:most]
        table = self.system.part_of_table(self.relation.choice, rows)
        cores = [self._core(x) for x in rows]
        for bit, name in enumerate(self.attributes):
            table[name] = table[name].where(np.array([bit in core for core in cores], np.bool_), "")
        return table

    def table(self, most: int | None = None) -> pd.DataFrame:
        """A row for each object, with its decisions and its value reducts.

        Parameters
        ----------
        most
            With it, only so many objects are given, each with its first few value reducts.
        """
        rows = []
        for x in tracked(range(len(self.system))[:most], later("Writing the table")):
            rows.append((braces(self._decisions_of(x)), self._written(x, None if most is None else _MOST_NAMED)))
        index = pd.Index(self.system.objects[:most], name="U")
        return pd.DataFrame(rows, index, [tr("decisions in its class"), tr("value reducts")])

    def _condition(self, x: int, bit: int) -> str:
        attribute = self.relation.choice.attributes[bit]
        return cell_condition(self.system, attribute, self.relation.choice[attribute], x, self.relation.alpha).text

    def _rule(self, x: int, bits: tuple[int, ...], covers: Objects) -> ValueRule:
        decisions = self._decisions_of(x)
        return ValueRule(
            self.system.objects[x],
            self._names(bits),
            tuple(self._condition(x, bit) for bit in bits),
            decisions,
            self.system.objects_at(positions_in(covers)),
            f"{self._decision.name} = {listing(decisions, len(decisions), 'or')}",
        )

    @cached_property
    def _cover(self) -> tuple[list[tuple[int, tuple[int, ...], Objects]], bool]:
        """Each conclusion is a problem of its own. Of very many value reducts, only the shortest are offered."""
        singles = theory.on_each_attribute(self.relation)
        conclusions = np.unique(self._decisions, axis=0, return_inverse=True)[1].ravel()
        count = int(conclusions.max()) + 1
        is_smallest = sum(map(len, self._sets)) <= _MOST_CANDIDATES
        most = None if is_smallest else _MOST_CANDIDATES // len(self.system)
        chosen = []
        for conclusion in tracked(range(count), FINDING_RULES):
            objects = np.flatnonzero(conclusions == conclusion)
            wanted = set_of(conclusions == conclusion)
            blocks = [list(map(set_of, single.matrix(objects))) for single in singles]
            offered = []
            for row, x in enumerate(tracked(objects.tolist(), FINDING_RULES)):
                for bits in self._reducts(x, most):
                    offered.append((x, bits, reduce(and_, (blocks[bit][row] for bit in bits), wanted)))
            lengths = [len(bits) for _, bits, _ in offered]
            taken, is_exact = cover([covers for *_, covers in offered], lengths, wanted, _MOST_STEPS // count)
            chosen += [offered[rule] for rule in taken]
            is_smallest &= is_exact
        return sorted(chosen, key=lambda rule: rule[0]), is_smallest

    @cached_property
    def rules(self) -> list[ValueRule]:
        """The smallest set of rules that covers every object, or a greedy cover if `is_smallest` is false."""
        return [self._rule(*rule) for rule in self._cover[0]]

    @property
    def is_smallest(self) -> bool:
        """False where the search for the smallest set of rules would take too long."""
        return self._cover[1]

    @property
    def sentence(self) -> str:
        """How many rules there are, and whether they are the fewest."""
        likeness = about_likeness((one for rule in self.rules for one in rule.conditions), self.relation.alpha)
        return sentences(self._how_many, likeness, ONLY_IN_LEM2 if self.system.marks - {DO_NOT_CARE} else "")

    @property
    def _how_many(self) -> str:
        named = self.system.named(self.relation.choice)
        attributes = names_and_scales(named) if self.system.depth > 1 else braces(named)
        if self.is_smallest:
            return trn(
                "On {attributes}, the smallest set of rules has {count:,} rule.",
                "On {attributes}, the smallest set of rules has {count:,} rules.",
                len(self.rules),
                attributes=attributes,
            )
        greedy = trn(
            "On {attributes}, a greedy cover has {count:,} rule.",
            "On {attributes}, a greedy cover has {count:,} rules.",
            len(self.rules),
            attributes=attributes,
        )
        return sentences(greedy, tr("Finding the smallest set would take too long, so a smaller one may exist."))

    def rule_table(self, most: int | None = None) -> pd.DataFrame:
        """A row for each of the `rules`, with the objects that it covers.

        Parameters
        ----------
        most
            With it, only so many rules are given, each with its first few objects.
        """
        named = None if most is None else _MOST_NAMED
        rows = [(str(rule), braces(rule.covers[:named], len(rule.covers))) for rule in self.rules[:most]]
        return pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), [tr("rule"), tr("covers")])


def value_reducts(relation: Relation | System) -> ValueReducts:
    """For each object, the minimal sets of its own cells that leave the decisions in its class the same.

    The limit is 5,000 objects, and 40 million for the objects times 2 to the power of the attributes.

    Parameters
    ----------
    relation
        From `similar`, or a system. It needs a decision.

    Examples
    --------
    >>> found = value_reducts(similar(example("bread")))
    >>> found.of("3")
    [('kneading', 'room'), ('kneading', 'tin')]
    >>> found.rules[-1]
    IF yeast = fresh THEN crumb = dense or light
    """
    return ValueReducts(as_relation(relation))
