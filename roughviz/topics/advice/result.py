"""What to do with a table: a similarity, an α, the attributes worth keeping, and how sure that is.

Another choice *does about as well* if it has no more attributes, and its score on the price curve's measure is
within two points, or within a twentieth if that is less.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from roughviz.core.evidence.sample import Sample, has_score
from roughviz.core.model import limits
from roughviz.core.model.choice import Choice
from roughviz.core.model.given import check_seed
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.own_similarity import Function
from roughviz.core.model.system import System, check_system
from roughviz.core.theory.similarities import alpha_matters
from roughviz.explain.evidence.scores import evidence
from roughviz.explain.evidence.signal import signal
from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.terms import title_of, written
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr, trn
from roughviz.text.markup import as_text, paragraphs
from roughviz.text.words import exact, listing, sentences
from roughviz.topics.advice.algorithm.facts import Scored
from roughviz.topics.advice.algorithm.on_decisions import scored
from roughviz.topics.advice.algorithm.search import Judged, Search, SearchOnDecisions, search_for_advice
from roughviz.topics.advice.words.paragraph import confused, paragraph, what_to_keep
from roughviz.topics.advice.words.steps import Moves

MOST_ATTRIBUTES = 100


class Validation(NamedTuple):
    """How the whole procedure does on objects that are held out, by the vote in the classes.

    Attributes
    ----------
    everything, recommended, baseline
        The shares that all attributes, the recommendation and the commonest decision get right.
    attributes
        The mean number of attributes that the folds kept.
    """

    everything: float
    recommended: float
    baseline: float
    attributes: float


class Alternative(NamedTuple):
    """Other attributes than a recommendation keeps.

    Attributes
    ----------
    sentence
        What to keep, and how that compares with the advice.
    as_system
        Those attributes alone, with the similarity and α that suit them.
    """

    sentence: str
    as_system: System


@dataclass(frozen=True, eq=False, repr=False)
class Recommendation:
    """What `recommend` found. It is no reduct: it may confuse objects, as long as that costs no more than noise does.

    Attributes
    ----------
    search
        What the search reported. `steps` puts it into words.
    """

    search: Search

    def __repr__(self) -> str:
        return self.paragraph

    def _repr_html_(self) -> str:
        return as_text(paragraphs([self.paragraph]))

    @property
    def system(self) -> System:
        """The whole system, under the recommended similarity."""
        return self.search.system

    @property
    def seed(self) -> int:
        """Of the halves, the folds and the samples."""
        return self.search.seed

    @property
    def similarity(self) -> str | Function:
        """The one to use."""
        return self.system.similarity

    @cached_property
    def alpha(self) -> float:
        """The one to use."""
        return self.search.found.alpha or self._suggested_alpha(self.search.found.choice)

    def _suggested_alpha(self, choice: Choice) -> float:
        return evidence(self.system, scale=self.system.named(choice), seed=self.seed).alpha

    @property
    def scales(self) -> dict[str, int]:
        """The attributes to keep, with their scales."""
        return self.system.named(self.search.found.choice)

    @property
    def score(self) -> float:
        """The share of the objects that are predicted or recognised. It was tuned on these data, so see `judged`."""
        return self.search.found.score

    @cached_property
    def steps(self) -> Moves:
        """How it was found."""
        return Moves(self.system, self.search.rounds)

    @property
    def judged(self) -> Judged | None:
        """The figures on data held out, where there are enough data for a test."""
        return self.search.judged

    @property
    def validation(self) -> Validation | None:
        """Stratified five-fold cross-validation of the vote in the classes, where there is a decision."""
        voted = self.search.voted if isinstance(self.search, SearchOnDecisions) else None
        return Validation(voted.all, voted.kept, voted.baseline, voted.attributes) if voted else None

    @property
    def is_supported(self) -> bool:
        """Whether the data hold clearly more than chance would give."""
        return self.search.is_supported

    @property
    def paragraph(self) -> str:
        """The advice, and how far to trust it."""
        return paragraph(self.search, self.alpha)

    @property
    def summary(self) -> str:
        """What the search chose, before any test on data held out."""
        return what_to_keep(self.system, self.search.found.choice, self.alpha) if self.scales else ""

    def _need_support(self) -> None:
        if not self.is_supported:
            raise RoughvizError(later("These data support no recommendation."))

    def _as_system(self, choice: Choice, alpha: float, title: str, description: str) -> System:
        reduced = self.system.reduced(self.system.named(choice))
        own_alpha = alpha if alpha_matters(self.system) else reduced.alpha
        return replace(reduced, alpha=own_alpha, title=title, description=description, advised=True)

    @property
    def as_system(self) -> System:
        """The kept attributes alone, each at its scale, with this similarity and α. Its description is the advice."""
        self._need_support()
        title = self.system.title or tr("As advised")
        if self.system.title and not self.system.advised:
            title = tr("{title}, as advised", title=title)
        description = sentences(tr("This system follows the advice on the whole table."), self.paragraph)
        return self._as_system(self.search.found.choice, self.alpha, title, description)

    @property
    def measure(self) -> str:
        """What the price curve shows."""
        if self.system.decision:
            return tr("right by a tree")
        return tr("recognised by similarity")

    def prices(self) -> pd.DataFrame:
        """What each further attribute buys: by the number kept, those that were `added`, and the `score`."""
        self._need_support()
        rows = {}
        before: set[str] = set()
        for point in self.search.prices:
            names = self.system.named(point.choice)
            rows[len(names)] = (listing([name for name in names if name not in before], 3), point.score)
            before = set(names)
        return pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="attributes"), ["added", "score"])

    def keeping(self, attributes: int | Iterable[str]) -> Alternative:
        """Another choice of attributes.

        Parameters
        ----------
        attributes
            How many to keep: one of the numbers in `prices`. Or their names. Each is then at its advised scale, or at
            scale 1 if the advice drops it.
        """
        self._need_support()
        choice = self._choice_of(attributes)
        if choice.attributes == self.search.found.choice.attributes:
            return Alternative(self.paragraph, self.as_system)
        alpha = self._suggested_alpha(choice)
        sentence = sentences(
            tr("This is your choice, and not the advice."),
            what_to_keep(self.system, choice, alpha),
            self._price_of(choice),
            confused(self.system, choice, alpha),
        )
        title = trn("{count:,} attribute", "{count:,} attributes", len(choice.attributes))
        if self.system.title:
            title = tr("{title}, {attributes}", title=self.system.title, attributes=title)
        return Alternative(sentence, self._as_system(choice, alpha, title, sentence))

    def _choice_of(self, attributes: int | Iterable[str]) -> Choice:
        if isinstance(attributes, Iterable):
            return self.system.choose(attributes, self.scales)
        if attributes == len(self.scales):
            return self.search.found.choice
        for point in self.search.prices:
            if len(point.choice.attributes) == attributes:
                return point.choice
        raise RoughvizError(later("The price curve has no point for {attributes} attributes.", attributes=attributes))

    def _price_of(self, choice: Choice) -> str:
        for point in self.search.prices:
            if point.choice == choice:
                return tr(
                    "On the price curve it scores {score:.1%}, and the advice scores {advised:.1%}. It has not been "
                    "tested on data held out.",
                    score=point.score,
                    advised=self.search.worth,
                )
        return tr("It is not on the price curve, and has not been tested on data held out.")

    def attributes(self, printed: bool = False) -> pd.DataFrame:
        """Each attribute's signal and, where there is advice, what to do with it and the share of tests that keep it.

        Parameters
        ----------
        printed
            Whether the table is for reading, as in `signal`.
        """
        table = signal(self.system, printed)
        advice = [self._advice_on(name) for name in self.system.names]
        choices = self.search.choices_in_tests if self.is_supported else []
        times_kept = np.count_nonzero(np.reshape(choices, (len(choices), len(table))), axis=0)
        if not printed:
            return table.assign(advice=advice, kept=times_kept / (len(choices) or np.nan))
        if self.is_supported:
            table[tr("advice")] = advice
        if choices:
            table[tr("kept")] = [tr("{some} of {all}", some=times, all=len(choices)) for times in times_kept]
        return table

    def _advice_on(self, name: str) -> str:
        if not self.is_supported:
            return ""
        return tr("keep, scale {scale}", scale=self.scales[name]) if name in self.scales else tr("drop")

    def side_by_side(self, alpha: float | None = None) -> pd.DataFrame:
        """The scores of `evidence` for each similarity, for the recommendation and for the reduct.

        Parameters
        ----------
        alpha
            At which the reduct is found. The default is the system's own, or 0.5.
        """
        samples = self.search.samples()
        own = samples[0]
        result = analyze(own.system, alpha, keep=1)
        rows = [(tr("all attributes"), one.system, scored(one, one.system.choose())) for one in samples]
        if self.is_supported:
            advised = next(one for one in samples if one.system.similarity == self.similarity)
            choice = self.search.found.choice
            rows.append((tr("recommended"), self.system, _scored_at(advised, choice, self.alpha)))
        if result.is_reduct:
            label = tr("the reduct at α = {alpha}", alpha=exact(result.alpha))
        else:
            label = tr("the search's answer at α = {alpha}", alpha=exact(result.alpha))
        rows.append((label, own.system, _scored_at(own, result.choice, result.alpha)))
        rows.append((tr("the same, at its best α"), own.system, scored(own, result.choice)))
        cells = [
            (title_of(system), written(system, row.choice), exact(row.alpha or 1), score_text(system, row.score))
            for _, system, row in rows
        ]
        headings = [tr("similarity"), tr("attributes"), "α", tr("tuned score")]
        return pd.DataFrame(cells, [label for label, *_ in rows], headings)

    def held_out(self) -> pd.DataFrame:
        """`judged` as a table, with `validation` where α matters."""
        judged = self.judged
        if judged is None:
            return pd.DataFrame()
        baseline = tr("the commonest decision") if self.system.decision else tr("chance")
        measure = self.measure if self.system.decision else tr("recognised by mean ratings")
        columns = {
            tr("attributes"): [str(len(self.system.names)), tr("{mean:.1f} on average", mean=judged.attributes), "0"],
            measure: [f"{share:.1%}" for share in (judged.all, judged.kept, judged.baseline)],
        }
        if self.validation and alpha_matters(self.system):
            columns[tr("right by the vote in the classes")] = [f"{share:.1%}" for share in self.validation[:3]]
        tests = trn("{count} test on data held out", "{count} tests on data held out", judged.tests)
        return pd.DataFrame(columns, pd.Index([tr("all attributes"), tr("chosen in this way"), baseline], name=tests))


def _scored_at(sample: Sample, choice: Choice, alpha: float) -> Scored:
    """At the nearest hundredth."""
    hundredth = max(1, round(100 * alpha))
    return Scored(choice, sample.curves(sample.least(choice))["score"][hundredth - 1], hundredth / 100)


def can_recommend(system: System) -> bool:
    return has_score(system) and len(system.names) <= MOST_ATTRIBUTES


def recommend(system: System, seed: int | None = None) -> Recommendation:
    """A similarity, an α, and the attributes and scales that are worth keeping, tested on data held out.

    With no decision, it keeps the attributes by which some raters best recognise the objects that other raters
    describe. With one, it gives up attributes and detail for as long as the classes and a decision tree still predict.

    Parameters
    ----------
    system
        With a decision, or with several ratings of each object.
    seed
        For the halves, the folds and the samples. The default is as the system was saved.

    Examples
    --------
    >>> recommend(example("nodules-suspicion")).similarity
    'earth-mover'
    """
    check_system(system)
    limits.at_most(MOST_ATTRIBUTES, len(system.names), later("attributes for a recommendation"))
    return Recommendation(search_for_advice(system, check_seed(system.seed if seed is None else seed)))


def score_text(system: System, score: float) -> str:
    return f"{score:.1%}" if system.decision else f"{score:z.3f}"
