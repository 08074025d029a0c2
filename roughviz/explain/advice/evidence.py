"""Signal and scores, as tables and in words."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from roughviz.model.cells import Floats
from roughviz.model.markup import as_text, paragraphs
from roughviz.model.system import Names, Scales, System, check_system
from roughviz.model.words import exact, listing, sentences
from roughviz.theory.evidence import best_alpha
from roughviz.theory.signal import LEVEL, p_value
from roughviz.theory.trial import Trial, scorable

ALPHAS = [hundredths / 100 for hundredths in range(1, 101)]
_MOST_PAIRS, _MOST_WORK = 1e7, 4e8


def signal(system: System) -> pd.DataFrame:
    """For each attribute, whether objects differ more than the ratings within one object do.

    >>> signal(example("phones")).p.round(5).tolist()[:2]
    [0.00048, 0.00089]

    The test is Kruskal-Wallis for numbers and ordered words, and χ² for other words. With p above 0.05 there is no
    signal. With one rating in each cell, or fewer than 20 in all, p is NaN.
    """
    check_system(system)
    rows = []
    for attribute in system.attributes:
        p = p_value(attribute)
        verdict = "not judged" if np.isnan(p) else "no" if p > LEVEL else "yes"
        rows.append(("Kruskal-Wallis" if attribute.is_ordered else "χ²", p, verdict))
    return pd.DataFrame(rows, pd.Index(system.names, name="attribute"), ["test", "p", "signal"])


def with_printed_p(table: pd.DataFrame) -> pd.DataFrame:
    """Four decimals would show a small p as 0."""
    return table.assign(p=["" if np.isnan(p) else f"{p:.2g}" for p in table["p"]])


def noise_sentence(p_values: dict[str, float]) -> str:
    names = listing((f"{name} (p = {p:.2g})" for name, p in p_values.items()), 4)
    shows, it = ("shows", "it") if len(p_values) == 1 else ("show", "them")
    return f"Caution: this answer uses {names}, which {shows} no signal. Objects may differ on {it} by chance alone."


def score_text(system: System, score: float) -> str:
    return f"{score:.1%}" if system.decision else f"{score:.3f}"


def sample_sentence(system: System, objects: int) -> str:
    possible = len(scorable(system))
    sample = f"It is scored on a random sample of {objects:,} of {possible:,} objects." if objects < possible else ""
    once = (
        f"The {len(system) - possible:,} objects that were rated once are left out." if possible < len(system) else ""
    )
    return sentences(sample, once)


@dataclass(frozen=True, eq=False, repr=False)
class Evidence:
    """The score of one choice of attributes and scales, at every hundredth of α."""

    system: System
    curves: dict[str, Floats]
    objects: int
    """How many were scored."""
    baseline: float
    """The share of the commonest decision, or 0 with no decision."""

    def __repr__(self) -> str:
        return self.sentence

    def _repr_html_(self) -> str:
        return as_text(paragraphs([self.sentence]))

    @property
    def alpha(self) -> float:
        """The suggested α: the one with the best score, and the larger on a tie."""
        return best_alpha(self.curves["score"])[0]

    @property
    def score(self) -> float:
        return best_alpha(self.curves["score"])[1]

    @property
    def beats_chance(self) -> bool:
        """By more than one standard error."""
        return self.score - self.baseline > math.sqrt(max(0, self.score * (1 - self.score)) / self.objects)

    def table(self) -> pd.DataFrame:
        """The score and its parts, as shares."""
        return pd.DataFrame(self.curves, pd.Index(ALPHAS, name="α"))

    @property
    def sentence(self) -> str:
        best = {part: curve[ALPHAS.index(self.alpha)] for part, curve in self.curves.items()}
        if self.system.decision:
            parts = f"{best['right']:.0%} right, {best['wrong']:.0%} wrong and {best['open']:.0%} open"
            how = f"Predicted from the others, objects are {parts}. "
            how += f"The commonest decision gets {self.baseline:.0%} right."
            limit = "This α was chosen on the same objects, so new objects may do worse."
        else:
            how = (
                f"We split each object's ratings into two halves. Halves of one object are similar in "
                f"{best['same']:.0%} of the tests, and halves of different objects in {best['other']:.0%}."
            )
            limit = "Halves vary more than whole cells, so this α tends to be too low."
        lead = "The suggested α is" if self.beats_chance else "No α is clearly better than chance. The best is"
        return sentences(f"{lead} {exact(self.alpha)}.", how, limit, sample_sentence(self.system, self.objects))


def baseline_of(trial: Trial) -> float:
    return float(np.bincount(trial.decisions).max() / len(trial.rows)) if trial.system.decision else 0.0


def evidence(system: System, attributes: Names = None, scale: Scales = 1, seed: int = 0) -> Evidence:
    """The score of every α, and the suggested one.

    >>> evidence(example("nodules-suspicion")).table().loc[0.3, ["right", "wrong", "open"]].mul(869).round().tolist()
    [750.0, 106.0, 13.0]

    With a decision, the score is the share that `leave_one_out` gets right. Without one, each cell is dealt into two
    halves, and the score is how much more often an object's halves are similar than halves of different objects.
    """
    check_system(system)
    choice = system.choose(attributes, scale)
    most_pairs = _MOST_PAIRS if system.decision else 2 * _MOST_PAIRS
    trial = Trial.of(system, min(most_pairs, _MOST_WORK / max(1, len(choice.attributes))), seed)
    return Evidence(system, trial.curves(trial.least(choice)), len(trial.rows), baseline_of(trial))
