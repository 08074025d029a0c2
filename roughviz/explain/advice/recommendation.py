"""What to do with a table: a similarity, an α, the attributes worth keeping, and how sure that is."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from roughviz.algorithms.recommend import Round, rounds, scored, start
from roughviz.algorithms.validation import FOLDS, RESAMPLES, cross_validated, resampled
from roughviz.explain.advice.advice_steps import Move, Moves
from roughviz.explain.advice.evidence import sample_sentence, score_text, signal
from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.terms import written
from roughviz.model import limits
from roughviz.model.lazy import cached_property
from roughviz.model.markup import as_text, paragraphs
from roughviz.model.own_similarity import Function
from roughviz.model.system import SIMILARITY_NAMES, System, check_system
from roughviz.model.words import count, exact, listing, sentences
from roughviz.theory.similarities import title_of
from roughviz.theory.trial import Trial, has_score

MOST_ATTRIBUTES = 100
_MOST_PAIRS, _MOST_WORK = 9e6, 5e8


class Validation(NamedTuple):
    """Shares that are right among objects held out, and the mean number of attributes that the folds kept."""

    everything: float
    recommended: float
    baseline: float
    attributes: float


def _most_pairs(system: System) -> float:
    return min(_MOST_PAIRS, _MOST_WORK / (sum(system.depths) * max(4, len(system.names))))


def _trials(system: System, seed: int) -> list[Trial]:
    """The system's own similarity comes first."""
    others = [name for name in SIMILARITY_NAMES if name != system.similarity and len(system) <= limits.OBJECTS]
    systems = [system, *map(system.with_similarity, others)]
    return [Trial.of(one, _most_pairs(system), seed).remembering() for one in systems]


@dataclass(frozen=True, eq=False, repr=False)
class Recommendation:
    """It is no reduct: it may confuse objects, as long as that costs no more than noise does."""

    given: System
    system: System
    """The same, under the recommended similarity."""
    seed: int
    objects: int
    """How many were scored."""
    rounds: tuple[Round, ...]

    def __repr__(self) -> str:
        return self.paragraph

    def _repr_html_(self) -> str:
        return as_text(paragraphs([self.paragraph]))

    @property
    def similarity(self) -> str | Function:
        return self.system.similarity

    @property
    def alpha(self) -> float:
        return self.rounds[-1].held.alpha

    @property
    def scales(self) -> dict[str, int]:
        return self.system.named(self.rounds[-1].held.choice)

    @property
    def score(self) -> float:
        """The score that it was tuned on, which flatters it. For a forecast, see `validation`."""
        return self.rounds[-1].held.score

    @cached_property
    def steps(self) -> Moves:
        befores = [None, *(found.held.choice for found in self.rounds)]
        return Moves(Move(self.system, *pair) for pair in zip(self.rounds, befores, strict=False))

    @cached_property
    def validation(self) -> Validation | None:
        """Stratified five-fold cross-validation of the whole procedure, where there is a decision."""
        if not self.system.decision or self.objects < 3:
            return None
        folds = np.array(list(cross_validated(_trials(self.given, self.seed), _most_pairs(self.given), self.seed)))
        everything, recommended, baseline = (folds[:, :3].sum(axis=0) / self.objects).tolist()
        return Validation(everything, recommended, baseline, float(folds[:, 3].mean()))

    @property
    def is_supported(self) -> bool:
        """Whether it beats chance by two standard errors."""
        if self.system.decision:
            found = self.validation or Validation(0, 0, 0, 0)
            gain, spread = found.recommended - found.baseline, found.baseline * (1 - found.baseline)
        else:
            gain, spread = self.score, self.score * (1 - self.score)
        return bool(self.scales) and gain > 2 * math.sqrt(max(0, spread) / self.objects)

    @property
    def paragraph(self) -> str:
        system, found, sample = self.system, self.validation, sample_sentence(self.system, self.objects)
        if not self.is_supported:
            if found:
                why = f"On objects held out, the best choice gets {found.recommended:.0%} right, and always giving the"
                why += f" commonest decision gets {found.baseline:.0%}."
            else:
                why = "No choice of attributes tells the objects apart clearly better than chance."
            return sentences("These data support no recommendation.", why, "More objects or ratings may help.", sample)
        names = (f"{name} (at scale {scale})" if scale > 1 else name for name, scale in self.scales.items())
        everything = len(self.scales) == len(system.names)
        which = "every attribute" if everything else f"{len(self.scales)} of the {len(system.names)} attributes"
        advice = f"Use {title_of(system)} at α = {exact(self.alpha)}. Keep {which}: {listing(names, 12)}."
        if found:
            trust = (
                f"On objects held out for testing, this method gets {found.recommended:.0%} right. All attributes get "
                f"{found.everything:.0%}, and always giving the commonest decision gets {found.baseline:.0%}."
            )
        else:
            trust = (
                "This choice tells the objects apart almost as well as all attributes do, or better. It was made on "
                "these same ratings, so also check how often random samples keep each attribute."
            )
        return sentences(advice, trust, sample)

    def attributes(self) -> pd.DataFrame:
        """Each attribute's signal, what to do with it, and the share of resamples that keep it."""
        kept = np.array([found.choice for found in resampled(_trials(self.given, self.seed), self.seed)]) > 0
        advice = [f"keep, scale {self.scales[n]}" if n in self.scales else "drop" for n in self.system.names]
        return signal(self.system).assign(advice=advice, kept=kept.sum(axis=0) / RESAMPLES)

    def side_by_side(self, alpha: float | None = None) -> pd.DataFrame:
        """The tuned scores of each similarity, the recommendation, and the reduct at `alpha`."""
        trials, result = _trials(self.given, self.seed), analyze(self.given, alpha, keep=1, search="backward")
        found = {f"all attributes, {title_of(t.system)}": scored(t, t.system.choose()) for t in trials}
        found[f"recommended, {title_of(self.system)}"] = self.rounds[-1].held
        found[f"the reduct at α = {exact(result.alpha)}, at its best α"] = scored(trials[0], result.choice)
        rows = {name: (written(self.system, one.choice), one.alpha, one.score) for name, one in found.items()}
        hundredth = max(1, round(100 * result.alpha))
        own = trials[0].curves(trials[0].least(result.choice))["score"][hundredth - 1]
        rows["the same reduct, at its own α"] = (written(self.system, result.choice), hundredth / 100, own)
        cells = [(held, exact(at), score_text(self.system, score)) for held, at, score in rows.values()]
        return pd.DataFrame(cells, list(rows), ["attributes", "α", "tuned score"])

    def held_out(self) -> pd.DataFrame:
        """`validation` as a table."""
        if not (found := self.validation):
            return pd.DataFrame()
        rows = {
            "all attributes": (str(len(self.system.names)), found.everything),
            "recommended": (f"{found.attributes:.1f} on average", found.recommended),
            "the commonest decision": ("0", found.baseline),
        }
        cells = [(attributes, f"{share:.1%}") for attributes, share in rows.values()]
        return pd.DataFrame(cells, list(rows), ["attributes", f"right, over {count(FOLDS, 'fold')} held out"])


def can_recommend(system: System) -> bool:
    return has_score(system) and len(system.names) <= MOST_ATTRIBUTES


def recommend(system: System, seed: int = 0) -> Recommendation:
    """A similarity, an α, and the attributes and scales that score about as well as any.

    >>> recommend(example("nodules-suspicion")).similarity
    'earth-mover'

    It starts from the attributes that show `signal`. It then drops one or makes one coarser, for as long as the best
    score of `evidence` stays within one standard error of the best so far.
    """
    check_system(system)
    limits.at_most(MOST_ATTRIBUTES, len(system.names), "attributes for a recommendation")
    trials = _trials(system, seed)
    best, starts = start(trials)
    found = tuple(rounds(trials[best], starts[best]))
    return Recommendation(system, trials[best].system, seed, len(trials[best].rows), found)
