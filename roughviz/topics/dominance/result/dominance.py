"""The answers of dominance, by name."""

from __future__ import annotations

from collections.abc import Iterable
from operator import itemgetter

import numpy as np
import pandas as pd

from roughviz.core.engine import bits
from roughviz.core.engine.budget import MOST_RESULTS, MOST_SECONDS, Budget, Listed
from roughviz.core.model.cells import Bools, Ints, Value
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.system import Names, Scales, System, check_system
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr
from roughviz.text.markup import MOST_ROWS, as_text, paragraphs, table_html
from roughviz.text.words import braces, quoted, sentences
from roughviz.topics.dominance import words as wording
from roughviz.topics.dominance.algorithm.cones import KeptOut
from roughviz.topics.dominance.algorithm.rules import Found, certain_rules
from roughviz.topics.dominance.definitions import apart_for_quality, cones_of, undominated
from roughviz.topics.dominance.result.requirements import check_orders, check_size
from roughviz.topics.dominance.result.unions import DominanceRule, Union

_SECONDS_FOR_SMALLEST = 1.0


def dominance(
    system: System,
    lower_is_better: str | Iterable[str] | None = None,
    attributes: Names = None,
    scale: Scales = 1,
    *,
    decision: bool = True,
    seconds: float | None = MOST_SECONDS,
) -> Dominance:
    """Who is at least as good as whom, and whether an ordered decision agrees (Greco, Matarazzo and Słowiński).

    x dominates y when, on every attribute and at every level, x's share of values at least that good is no less than
    y's. An empty cell passes both ways. The limits are 5,000 objects, 50 attributes and 250,000 values.

    Parameters
    ----------
    system
        Its attributes and its decision must hold numbers, or words with an order.
    lower_is_better
        The attributes, and perhaps the decision, on which lower is better. They stand in place of the system's own.
    attributes
        Their names. The default is all.
    scale
        One scale for all attributes, or a mapping of attribute name to scale.
    decision
        If it is false, the decision is left out.
    seconds
        The CPU time after which the list of reducts is cut short.

    Examples
    --------
    >>> from roughviz import example
    >>> found = dominance(example("flats"), lower_is_better=["rent", "commute"])
    >>> found.undominated, found.breaking_pairs(), found.core
    (('1', '2'), [('6', '5')], ('size',))
    """
    check_system(system)
    choice = system.choose(attributes, scale)
    check_size(system, choice)
    check_orders(system, choice, decision)
    if lower_is_better is not None:
        system = system.with_lower_is_better(lower_is_better)
    return Dominance(system, choice, decision and system.decision is not None, seconds)


class Dominance:
    """What `dominance` gives. Each answer is worked out when it is first asked for.

    Attributes
    ----------
    system
        With the directions that were used.
    attributes
        The names of the attributes that were used.
    has_decision
        Whether a decision was used. Without one there are no unions and no rules, and the quality is None.
    """

    def __init__(self, system: System, choice: Choice, has_decision: bool, seconds: float | None) -> None:
        self.system = system
        self.choice = choice
        self.has_decision = has_decision
        self.attributes = tuple(system.named(choice))
        self._seconds = seconds
        directions = [system.attributes[a].lower_is_better for a in choice.attributes]
        columns = [scale.cells for scale in system.scales_in(choice)]
        self.above, self.below = cones_of(list(zip(columns, directions, strict=True)), len(system))

    def __repr__(self) -> str:
        return sentences(*wording.summary(self))

    def _repr_html_(self) -> str:
        tables = [table_html(self.cone_table(MOST_ROWS), len(self.system))]
        if self.unions:
            tables.append(table_html(self.union_table(MOST_ROWS)))
            tables.append(paragraphs([wording.about_rules(self)]))
            tables.append(table_html(self.rule_table().head(MOST_ROWS), len(self.rules)))
        return as_text(paragraphs(wording.summary(self)), *tables)

    def _named(self, marked: Bools) -> tuple[str, ...]:
        return self.system.objects_at(np.flatnonzero(marked))

    def _written(self, marked: Bools, most: int | None) -> str:
        positions = np.flatnonzero(marked)
        return braces(self.system.objects_at(positions[:most]), len(positions))

    def dominating(self, name: str) -> tuple[str, ...]:
        """The cone D⁺: the objects that dominate one object, itself included.

        Parameters
        ----------
        name
            The object's name.
        """
        return self._named(self.above.matrix[self.system.object_index(name)])

    def dominated(self, name: str) -> tuple[str, ...]:
        """The cone D⁻: the objects that one object dominates, itself included.

        Parameters
        ----------
        name
            The object's name.
        """
        return self._named(self.below.matrix[self.system.object_index(name)])

    @cached_property
    def undominated(self) -> tuple[str, ...]:
        """The objects that dominate whatever dominates them."""
        return self._named(undominated(self.above, self.below))

    @cached_property
    def _grades(self) -> list[Value]:
        """The decisions that occur, from worst to best."""
        decision = self.system.decision
        if not decision or not self.has_decision:
            raise RoughvizError(later("This part of dominance needs an ordered decision."))
        rising = [label for label in decision.order or decision.classes if label in decision.classes]
        return rising[::-1] if decision.lower_is_better else rising

    @cached_property
    def _ranks(self) -> Ints:
        rank = {label: position for position, label in enumerate(self._grades)}
        assert self.system.decision
        return np.array([rank[label] for label in self.system.decision.labels], np.int64)

    @cached_property
    def _worst_above(self) -> Ints:
        return self.above.least(self._ranks)

    @cached_property
    def _best_below(self) -> Ints:
        return -self.below.least(-self._ranks)

    @property
    def _is_consistent(self) -> Bools:
        return np.equal(self._worst_above, self._best_below)

    @property
    def consistent(self) -> tuple[str, ...]:
        """The objects that are in no union's boundary."""
        return self._named(self._is_consistent)

    @property
    def quality(self) -> float | None:
        """The share of the objects that are consistent."""
        return len(self.consistent) / len(self.system) if self.has_decision else None

    @cached_property
    def unions(self) -> list[Union]:
        """The upward unions and then the downward ones, from the best decision down. None holds every object."""
        if not self.has_decision:
            return []
        ranks = self._ranks
        worst = self._worst_above
        best = self._best_below
        best_first = list(enumerate(self._grades))[::-1]
        upward = [Union(self.system, label, True, ranks >= t, worst >= t, best >= t) for t, label in best_first[:-1]]
        downward = [Union(self.system, label, False, ranks <= t, best <= t, worst <= t) for t, label in best_first[1:]]
        return upward + downward

    @property
    def _breaking(self) -> Bools:
        return self.below.matrix & (self._ranks[:, None] < self._ranks)

    @cached_property
    def breaks(self) -> int:
        """How many pairs break the order."""
        return int(np.count_nonzero(self._breaking))

    def breaking_pairs(self, most: int | None = MOST_RESULTS) -> Listed[tuple[str, str]]:
        """The pairs (x, y) in which x dominates y but has a worse decision.

        Parameters
        ----------
        most
            How many to give, in table order. None gives all.
        """
        first, second = np.divmod(np.flatnonzero(self._breaking)[:most], len(self.system))
        pairs = zip(self.system.objects_at(first), self.system.objects_at(second), strict=True)
        return Listed(pairs, len(first) == self.breaks)

    @cached_property
    def _kept_out(self) -> KeptOut:
        apart = apart_for_quality(self._ranks, self._is_consistent) if self.has_decision else ~self.above.matrix
        return KeptOut(self.above, apart)

    def _attributes_at(self, positions: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.attributes[position] for position in positions)

    @cached_property
    def reducts(self) -> Listed[tuple[str, ...]]:
        """The minimal sets of attributes that keep the quality. With no decision, they keep the relation."""
        found = self._kept_out.minimal_sets(MOST_RESULTS, self._seconds)
        return Listed(map(self._attributes_at, found), found.complete)

    @cached_property
    def core(self) -> tuple[str, ...]:
        """The attributes that all reducts share."""
        return self._attributes_at(self._kept_out.core())

    @cached_property
    def _cover(self) -> tuple[list[DominanceRule], bool]:
        if not self.has_decision:
            return [], True
        budget = Budget(_SECONDS_FOR_SMALLEST)
        at_least, first_is_smallest = certain_rules(self.above, self._ranks, budget)
        at_most, second_is_smallest = certain_rules(self.below, -self._ranks, budget)
        rules = [self._rule(found, rank, upward=True) for rank, found in at_least]
        rules += [self._rule(found, -rank, upward=False) for rank, found in sorted(at_most, key=itemgetter(0))]
        return rules, first_is_smallest and second_is_smallest

    def _rule(self, found: Found, rank: int, upward: bool) -> DominanceRule:
        system = self.system
        assert system.decision
        names = self._attributes_at(found.attributes)
        conditions = tuple(self._condition(found.x, system.attribute_index(name), upward) for name in names)
        base = system.objects[found.x]
        support = found.matches.bit_count()
        return DominanceRule(
            conditions, self._grades[rank], upward, base, names, support, system.decision.lower_is_better
        )

    def _condition(self, x: int, position: int, upward: bool) -> str:
        attribute = self.system.attributes[position]
        sign = "≤" if attribute.lower_is_better == upward else "≥"
        cell = self.system.cell(x, position, self.choice[position])
        return f"{attribute.name} {sign} {quoted(cell) if cell.startswith(tuple('<>≤≥')) else cell}"

    @property
    def rules(self) -> list[DominanceRule]:
        """Certain "at least" and "at most" rules. They give each object all that is certain of it."""
        return self._cover[0]

    @property
    def rules_are_smallest(self) -> bool:
        """True if `rules` are known to be a smallest set. Otherwise some were chosen greedily."""
        return self._cover[1]

    def matching(self, rule: DominanceRule) -> tuple[str, ...]:
        """The objects that meet a rule's conditions.

        Parameters
        ----------
        rule
            One of `rules`.
        """
        cones = self.above if rule.upward else self.below
        cone = cones.of(self.system.object_index(rule.base)).on(list(map(self.attributes.index, rule.attributes)))
        return self._named(bits.unpack(cone)[0])

    def cone_table(self, most: int | None = None) -> pd.DataFrame:
        """Each object's two cones.

        Parameters
        ----------
        most
            How many objects to give, and to name in each cone. The default is all.
        """
        rows = range(len(self.system))[:most]
        above = [self._written(self.above.matrix[x], most) for x in rows]
        below = [self._written(self.below.matrix[x], most) for x in rows]
        return pd.DataFrame({"D⁺": above, "D⁻": below}, pd.Index(self.system.objects_at(rows), name="U"))

    def union_table(self, most: int | None = None) -> pd.DataFrame:
        """Each union's two approximations.

        Parameters
        ----------
        most
            How many objects to name in each. The default is all.
        """
        rows = [(self._written(union.in_lower, most), self._written(union.in_upper, most)) for union in self.unions]
        titles = pd.Index([union.title for union in self.unions], name=tr("union"))
        return pd.DataFrame(rows, titles, [tr("lower"), tr("upper")])

    def rule_table(self) -> pd.DataFrame:
        """The rules, each with its support."""
        rows = [(", ".join(rule.conditions), rule.conclusion, rule.support) for rule in self.rules]
        return pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), [tr("if"), tr("then"), tr("support")])

    def entries(self, most: int | None = 100) -> pd.DataFrame:
        """The discernibility matrix. Where x must not dominate y, row x and column y hold the attributes that stop it.

        Rows and columns with no entry are left out.

        Parameters
        ----------
        most
            How many objects to look at, from the top of the table.
        """
        most = len(self.system.objects[:most])
        must = bits.unpack(self._kept_out.outsiders[:most])[:, :most].T
        xs, ys = np.nonzero(must)
        cells = np.full((most, most), "", object)
        told = self._kept_out.told_by([(a, 1) for a in range(len(self.attributes))], ys, xs)
        for x, y, entry in zip(xs, ys, told, strict=True):
            cells[x, y] = ", ".join(self._attributes_at(np.flatnonzero(entry)))
        names = list(self.system.objects[:most])
        table = pd.DataFrame(cells, pd.Index(names, name="x \\ y"), names)
        return table.iloc[np.unique(xs), np.unique(ys)]
