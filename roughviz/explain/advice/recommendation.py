"""What to do with a table: a similarity, an α, the attributes worth keeping, and how sure that is."""

from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np
import pandas as pd

from roughviz.algorithms.recommend import Round, Scored, rounds, scored, start
from roughviz.algorithms.validation import FOLDS, RESAMPLES, cross_validated, resampled
from roughviz.explain.advice.advice_steps import Move, Moves
from roughviz.explain.advice.evidence import sample_sentence, score_text
from roughviz.explain.advice.signal import signal
from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.similarity.distances import about_distances
from roughviz.explain.terms import title_of, written
from roughviz.model import limits
from roughviz.model.language import later, tr, trn
from roughviz.model.lazy import cached_property
from roughviz.model.markup import as_text, paragraphs
from roughviz.model.own_similarity import Function
from roughviz.model.system import SIMILARITY_NAMES, System, check_system
from roughviz.model.words import exact, listing, sentences
from roughviz.theory.evidence import standard_error
from roughviz.theory.sample import Sample, has_score

MOST_ATTRIBUTES = 100
_MOST_PAIRS = 9e6
_MOST_WORK = 5e8


class Validation(NamedTuple):
    """How the whole procedure does on objects that are held out.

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


def _most_pairs(system: System) -> float:
    return min(_MOST_PAIRS, _MOST_WORK / (sum(system.depths) * max(4, len(system.names))))


def _samples(system: System, seed: int) -> list[Sample]:
    """One for each similarity. The system's own comes first."""
    others = [name for name in SIMILARITY_NAMES if name != system.similarity and len(system) <= limits.OBJECTS]
    systems = [system, *map(system.with_similarity, others)]
    return [Sample.of(one, _most_pairs(system), seed).remembering() for one in systems]


@dataclass(frozen=True, eq=False, repr=False)
class Recommendation:
    """What `recommend` found. It is no reduct: it may confuse objects, as long as that costs no more than noise does.

    Attributes
    ----------
    given, system
        The system as it was given, and under the recommended similarity.
    seed
        Of the halves, the folds and the samples.
    objects
        How many were scored.
    rounds
        What the search reported. `steps` puts it into words.
    score_of_all
        The tuned score of all attributes at scale 1, under the recommended similarity.
    """

    given: System
    system: System
    seed: int
    objects: int
    rounds: tuple[Round, ...]
    score_of_all: float

    def __repr__(self) -> str:
        return self.paragraph

    def _repr_html_(self) -> str:
        return as_text(paragraphs([self.paragraph]))

    @property
    def _found(self) -> Scored:
        return self.rounds[-1].held

    @property
    def similarity(self) -> str | Function:
        """The one to use."""
        return self.system.similarity

    @property
    def alpha(self) -> float:
        """The one to use."""
        return self._found.alpha

    @property
    def scales(self) -> dict[str, int]:
        """The attributes to keep, with their scales."""
        return self.system.named(self._found.choice)

    @property
    def score(self) -> float:
        """The score that it was tuned on, which flatters it. For a forecast, see `validation`."""
        return self._found.score

    @cached_property
    def steps(self) -> Moves:
        """How it was found."""
        befores = [None, *(found.held.choice for found in self.rounds)]
        return Moves(Move(self.system, found, before) for found, before in zip(self.rounds, befores, strict=False))

    @cached_property
    def validation(self) -> Validation | None:
        """Stratified five-fold cross-validation of the whole procedure, where there is a decision."""
        if not self.system.decision or self.objects < 3:
            return None
        folds = list(cross_validated(_samples(self.given, self.seed), _most_pairs(self.given), self.seed))
        return Validation(
            everything=sum(fold.everything for fold in folds) / self.objects,
            recommended=sum(fold.recommended for fold in folds) / self.objects,
            baseline=sum(fold.commonest for fold in folds) / self.objects,
            attributes=fmean(fold.attributes_kept for fold in folds),
        )

    @property
    def is_supported(self) -> bool:
        """Whether it beats chance by two standard errors."""
        if not self.scales:
            return False
        if not self.system.decision:
            return self.score > 2 * standard_error(self.score, self.objects)
        found = self.validation
        if found is None:
            return False
        return found.recommended - found.baseline > 2 * standard_error(found.baseline, self.objects)

    @property
    def paragraph(self) -> str:
        """The advice, and how far to trust it."""
        sample = sample_sentence(self.system, self.objects)
        if self.is_supported:
            return sentences(self._advice, *about_distances(self.system, self.scales), self._trust, sample)
        none = tr("These data support no recommendation.")
        return sentences(none, self._why_none, tr("More objects or ratings may help."), sample)

    @property
    def _why_none(self) -> str:
        if self.validation:
            return tr(
                "On objects held out, this method gets {recommended:.0%} right, and always giving the commonest "
                "decision gets {baseline:.0%}.",
                **self.validation._asdict(),
            )
        if self.system.decision:
            return tr("There are too few objects to hold any out for a test.")
        return tr("The best choice that was found does not tell the objects apart clearly better than chance.")

    @property
    def _advice(self) -> str:
        use = tr("Use {similarity} at α = {alpha}.", similarity=title_of(self.system), alpha=exact(self.alpha))
        names = listing(map(self._with_scale, self.scales), 12)
        if len(self.scales) == len(self.system.names):
            return sentences(use, tr("Keep every attribute: {names}.", names=names))
        keep = tr(
            "Keep {kept} of the {attributes} attributes: {names}.",
            kept=len(self.scales),
            attributes=len(self.system.names),
            names=names,
        )
        return sentences(use, keep)

    def _with_scale(self, name: str) -> str:
        if self.scales[name] == 1:
            return name
        return tr("{attribute} (at scale {scale})", attribute=name, scale=self.scales[name])

    @property
    def _trust(self) -> str:
        if self.validation:
            return tr(
                "On objects held out for testing, this method gets {recommended:.0%} right. All attributes get "
                "{everything:.0%}, and always giving the commonest decision gets {baseline:.0%}.",
                **self.validation._asdict(),
            )
        return tr(
            "On halves of the ratings, this choice scores {score}, and all attributes score {score_of_all}. It was "
            "made on these same ratings, so also check how often random samples keep each attribute.",
            score=score_text(self.system, self.score),
            score_of_all=score_text(self.system, self.score_of_all),
        )

    @cached_property
    def _times_kept(self) -> list[int]:
        choices = [found.choice for found in resampled(_samples(self.given, self.seed), self.seed)]
        return [int(times) for times in np.count_nonzero(choices, axis=0)]

    def attributes(self, printed: bool = False) -> pd.DataFrame:
        """Each attribute's signal, what to do with it, and the share of resamples that keep it.

        Parameters
        ----------
        printed
            Whether the table is for reading, as in `signal`.
        """
        table = signal(self.system, printed)
        advice = [
            tr("keep, scale {scale}", scale=self.scales[name]) if name in self.scales else tr("drop")
            for name in self.system.names
        ]
        if not printed:
            return table.assign(advice=advice, kept=np.array(self._times_kept) / RESAMPLES)
        table[tr("advice")] = advice
        table[tr("kept")] = [tr("{some} of {all}", some=times, all=RESAMPLES) for times in self._times_kept]
        return table

    def side_by_side(self, alpha: float | None = None) -> pd.DataFrame:
        """The tuned scores of each similarity, the recommendation, and the reduct at `alpha`."""
        samples = _samples(self.given, self.seed)
        result = analyze(self.given, alpha, keep=1)
        rows = {}
        for sample in samples:
            label = tr("all attributes, {similarity}", similarity=title_of(sample.system))
            rows[label] = scored(sample, sample.system.choose())
        rows[tr("recommended, {similarity}", similarity=title_of(self.system))] = self._found
        blanks = {"alpha": exact(result.alpha), "similarity": title_of(self.given)}
        if result.is_reduct:
            label = tr("the reduct at α = {alpha}, {similarity}, at its best α", **blanks)
        else:
            label = tr("the search's answer at α = {alpha}, {similarity}, at its best α", **blanks)
        rows[label] = scored(samples[0], result.choice)
        hundredth = max(1, round(100 * result.alpha))
        scores = samples[0].curves(samples[0].least(result.choice))["score"]
        rows[tr("the same, at its own α")] = Scored(result.choice, hundredth / 100, scores[hundredth - 1])
        cells = [
            (written(self.system, row.choice), exact(row.alpha), score_text(self.system, row.score))
            for row in rows.values()
        ]
        return pd.DataFrame(cells, list(rows), [tr("attributes"), "α", tr("tuned score")])

    def held_out(self) -> pd.DataFrame:
        """`validation` as a table."""
        found = self.validation
        if found is None:
            return pd.DataFrame()
        rows = {
            tr("all attributes"): (str(len(self.system.names)), found.everything),
            tr("recommended"): (tr("{mean:.1f} on average", mean=found.attributes), found.recommended),
            tr("the commonest decision"): ("0", found.baseline),
        }
        cells = [(attributes, f"{share:.1%}") for attributes, share in rows.values()]
        folds = min(FOLDS, self.objects)
        right = trn("right, over {count} fold held out", "right, over {count} folds held out", folds)
        return pd.DataFrame(cells, list(rows), [tr("attributes"), right])


def can_recommend(system: System) -> bool:
    return has_score(system) and len(system.names) <= MOST_ATTRIBUTES


def recommend(system: System, seed: int | None = None) -> Recommendation:
    """A similarity, an α, and the attributes and scales that score about as well as any.

    It starts from the attributes that show `signal`. It then drops one or makes one coarser, for as long as the best
    score of `evidence` stays within one standard error of the best so far.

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
    seed = system.seed if seed is None else seed
    samples = _samples(system, seed)
    best, first = start(samples)
    sample = samples[best]
    everything = system.choose()
    of_all = first if first.choice == everything else scored(sample, everything)
    return Recommendation(system, sample.system, seed, len(sample.rows), tuple(rounds(sample, first)), of_all.score)
