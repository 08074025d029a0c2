"""A search for advice, with the sizes of its samples, and the tests of it that are run when they are first needed."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from roughviz.core.evidence.panel import Panel, most_ratings
from roughviz.core.evidence.sample import Sample, affordable, drawn
from roughviz.core.evidence.scores import standard_error
from roughviz.core.model import limits
from roughviz.core.model.choice import Choice
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.progress import tracked
from roughviz.core.model.system import SIMILARITY_NAMES, System
from roughviz.text.language import later
from roughviz.topics.advice.algorithm import on_decisions as advice_on_decisions
from roughviz.topics.advice.algorithm import on_ratings as advice_on_ratings
from roughviz.topics.advice.algorithm.facts import Did, Round, Scored
from roughviz.topics.advice.algorithm.judge import TreeJudge
from roughviz.topics.advice.algorithm.validation import FoldOfAdvice, Hits, cross_validated

FEWEST_RATINGS_FOR_A_TEST = 4
_MOST_RATED_OBJECTS = 300
_MOST_PRICES = 16


class Judged(NamedTuple):
    """How the whole procedure does on data that it did not see, by a judge that owes nothing to rough sets.

    Attributes
    ----------
    kept, all
        The shares that the judge gets right on the attributes that the procedure keeps, and on all attributes.
    baseline
        The share that chance gets right or, with a decision, the commonest decision.
    attributes
        The mean number of attributes that were kept.
    tests
        How many times the procedure was run.
    """

    kept: float
    all: float
    baseline: float
    attributes: float
    tests: int


class Search(ABC):
    """It holds no matrices, as it may be kept for long."""

    system: System
    """Under the advised similarity."""
    objects: int
    rounds: tuple[Round, ...]

    def __init__(self, given: System, seed: int) -> None:
        self.given = given
        self.seed = seed

    @property
    def found(self) -> Scored:
        return self.rounds[-1].held

    def sample(self, system: System) -> Sample:
        """For scores over α."""
        work = 1.4e8 if system.decision else 5e8
        most_pairs = min(9e6, work / (sum(system.depths) * max(4, len(system.names))))
        return Sample.of(system, drawn(system, affordable(system, most_pairs), self.seed), self.seed)

    def samples(self) -> list[Sample]:
        """One for each similarity. The system's own comes first."""
        given = self.given
        others = [name for name in SIMILARITY_NAMES if name != given.similarity and len(given) <= limits.OBJECTS]
        return [self.sample(system).remembering() for system in (given, *map(given.with_similarity, others))]

    @property
    def is_tested(self) -> bool:
        """Whether the slow part has been done."""
        return "_tests" in vars(self)

    @property
    @abstractmethod
    def is_supported(self) -> bool: ...

    @property
    @abstractmethod
    def judged(self) -> Judged | None: ...

    @property
    @abstractmethod
    def choices_in_tests(self) -> Sequence[Choice]: ...

    @property
    @abstractmethod
    def prices(self) -> Sequence[Scored]:
        """Ever larger choices, each of which holds the one before. The advice is among them."""

    @property
    @abstractmethod
    def worth(self) -> float:
        """The advice's score, by the measure of `prices`."""

    @property
    @abstractmethod
    def _tried(self) -> Sequence[Scored]: ...

    @property
    def rivals(self) -> list[Scored]:
        """Other sets of attributes that were tried and are no larger, by the measure of `prices`. The best is first."""
        kept = self.found.choice.attributes
        others = (one for one in self._tried if one.choice.attributes != kept)
        return sorted((one for one in others if len(one.choice.attributes) <= len(kept)), key=lambda one: -one.score)


class SearchOnRatings(Search):
    def __init__(self, given: System, seed: int) -> None:
        super().__init__(given, seed)
        self.system = given if callable(given.similarity) else given.with_similarity("earth-mover")
        attributes = len(given.names)
        affordable_objects = int(math.sqrt(1.8e7 / (attributes**2 / 2 + 10 * attributes)))
        self._rows = drawn(self.system, min(_MOST_RATED_OBJECTS, affordable_objects), seed)
        self.objects = len(self._rows)
        self._panel = Panel.of(self.system, self._rows)
        if advice_on_ratings.beats_the_shuffles(self._panel, seed):
            self.rounds = tuple(advice_on_ratings.rounds(self._panel, advice_on_ratings.MOST_SPLITS, [seed]))
        else:
            self.rounds = (Round(Did.GIVE_UP, Scored(Choice([0] * attributes), 1 / self.objects)),)

    @property
    def is_supported(self) -> bool:
        return bool(self.found.choice.attributes)

    @property
    def has_a_signal_test(self) -> bool:
        return any(map(self._panel.signal_test, range(len(self.system.names))))

    @cached_property
    def _tests(self) -> list[advice_on_ratings.HeldOut]:
        well_rated = np.count_nonzero(most_ratings(self.system)[self._rows] >= FEWEST_RATINGS_FOR_A_TEST)
        if not self.is_supported or well_rated < 2:
            return []
        work = self.objects**2 * len(self.system.names) ** 2
        tests = 30 if work < 1e5 else 10
        splits = int(np.clip(8e7 / work, 10, advice_on_ratings.MOST_SPLITS))
        return list(advice_on_ratings.held_out(self._panel, tests, splits, self.seed))

    @property
    def judged(self) -> Judged | None:
        if not self._tests:
            return None
        return Judged(
            kept=fmean(test.on_kept for test in self._tests),
            all=fmean(test.on_all for test in self._tests),
            baseline=fmean(test.by_chance for test in self._tests),
            attributes=fmean(len(test.choice.attributes) for test in self._tests),
            tests=len(self._tests),
        )

    @property
    def choices_in_tests(self) -> list[Choice]:
        return [test.choice for test in self._tests]

    @property
    def prices(self) -> list[Scored]:
        size = len(self.found.choice.attributes)
        starts = [one.held for one in self.rounds if one.did == Did.ADD]
        return [self.found if len(start.choice.attributes) == size else start for start in starts]

    @property
    def worth(self) -> float:
        return self.found.score

    @property
    def _tried(self) -> list[Scored]:
        return [move for one in self.rounds if one.did == Did.ADD for move in one.moves]


class SearchOnDecisions(Search):
    def __init__(self, given: System, seed: int) -> None:
        super().__init__(given, seed)
        samples = self.samples()
        best, first = advice_on_decisions.start(samples)
        self.system = samples[best].system
        self.objects = len(samples[best].rows)
        self.rows_of_the_tree = drawn(given, max(2_000, min(20_000, 120_000 // len(given.names))), seed)
        self._judge = TreeJudge(self.system, self.rows_of_the_tree, seed)
        self.rounds = tuple(advice_on_decisions.rounds(samples[best], first, self._judge))

    @cached_property
    def _tests(self) -> list[FoldOfAdvice]:
        return list(cross_validated(self.samples(), self.rows_of_the_tree, self.seed)) if self.objects > 2 else []

    def _summed(self, hits: list[Hits]) -> Judged | None:
        if not hits:
            return None
        objects = sum(fold.objects for fold in hits)
        return Judged(
            kept=sum(fold.on_kept for fold in hits) / objects,
            all=sum(fold.on_all for fold in hits) / objects,
            baseline=sum(fold.commonest for fold in hits) / objects,
            attributes=fmean(len(choice.attributes) for choice in self.choices_in_tests),
            tests=len(hits),
        )

    @property
    def judged(self) -> Judged | None:
        return self._summed([fold.of_the_tree for fold in self._tests])

    @property
    def voted(self) -> Judged | None:
        """As `judged`, by the vote in the classes."""
        return self._summed([fold.of_the_classes for fold in self._tests])

    @property
    def is_supported(self) -> bool:
        judged = self.judged
        if judged is None or not self.found.choice.attributes:
            return False
        return judged.kept - judged.baseline > 2 * standard_error(judged.baseline, len(self.rows_of_the_tree))

    @property
    def choices_in_tests(self) -> list[Choice]:
        return [fold.choice for fold in self._tests]

    def _first(self, count: int) -> Choice:
        """The kept attributes come first, and then the others, each in the order of importance to the tree."""
        kept = self.found.choice
        first = sorted(self._judge.by_importance, key=lambda attribute: not kept[attribute])[:count]
        return Choice((kept[a] or 1) if a in first else 0 for a in range(len(kept)))

    def _by_the_tree(self, choices: Sequence[Choice]) -> list[Scored]:
        return [Scored(one, self._judge.accuracy(one)) for one in tracked(choices, later("Asking a decision tree"))]

    @property
    def prices(self) -> list[Scored]:
        """Each costs five trees, so of many attributes only some numbers are priced."""
        most = len(self.system.names)
        kept = len(self.found.choice.attributes)
        spread = np.geomspace(1, most, _MOST_PRICES).round() if most > _MOST_PRICES else range(1, most + 1)
        counts = sorted({*map(int, spread), kept - 1, kept, kept + 1})
        return self._by_the_tree([self._first(count) for count in counts if 1 <= count <= most])

    @property
    def worth(self) -> float:
        return self._judge.accuracy(self.found.choice)

    @property
    def _tried(self) -> list[Scored]:
        kept = len(self.found.choice.attributes)
        choices = dict.fromkeys((self._first(kept - 1), *self.choices_in_tests))
        return self._by_the_tree([choice for choice in choices if 0 < len(choice.attributes) <= kept])


def search_for_advice(system: System, seed: int) -> Search:
    return SearchOnDecisions(system, seed) if system.decision else SearchOnRatings(system, seed)
