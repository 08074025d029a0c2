"""The words for each criterion and each score."""

from dataclasses import dataclass

from roughviz.model.choice import Choice
from roughviz.model.system import System
from roughviz.model.words import braces, names_and_scales, number
from roughviz.theory import scores
from roughviz.theory.criteria import Criterion
from roughviz.theory.question import Question
from roughviz.theory.scores import Score


@dataclass(frozen=True)
class CriterionWords:
    preserves: str
    apart: str
    """Which pairs must stay apart."""
    exempt: str = ""
    """Why two objects that are not similar need not."""
    by_own_decisions: bool = True
    """Whether having the same decision is reason enough."""


_CRITERIA = {
    "relation": CriterionWords("every class", "Two objects must stay apart when they are not similar."),
    "positive-region": CriterionWords(
        "which objects are certain",
        "Two objects must stay apart when their decisions differ and at least one of them is certain, which means "
        "that its whole class has one decision.",
        "neither object is certain",
    ),
    "discernibility": CriterionWords(
        "the differences between objects with different decisions",
        "Two objects must stay apart when they are not similar and their decisions differ.",
    ),
    "assignment": CriterionWords(
        "each class's possible decisions",
        "Two objects must stay apart when the decision of one does not occur in the class of the other.",
        "the decision of each occurs in the class of the other",
    ),
    "distribution": CriterionWords(
        "each class's decision shares",
        "Two objects must stay apart when the decisions have different shares in their classes.",
        "the decisions have the same shares in their classes",
        by_own_decisions=False,
    ),
    "max-distribution": CriterionWords(
        "each class's commonest decisions",
        "Two objects must stay apart when their classes have different commonest decisions.",
        "their classes have the same commonest decisions",
        by_own_decisions=False,
    ),
}


def criterion_words(criterion: Criterion) -> CriterionWords:
    return _CRITERIA[criterion.name]


@dataclass(frozen=True)
class ScoreWords:
    noun: str
    """As the subject of a sentence."""
    notation: str
    """With a blank for a set of attributes."""
    definition: str
    places: int = 4

    def of(self, attributes: str) -> str:
        return self.notation.format(attributes)

    def written(self, value: float) -> str:
        return number(value, self.places)


_SCORES = {
    scores.ROUGH_ENTROPY: ScoreWords(
        "the entropy",
        "E({})",
        "E(B) is the rough entropy: the mean of |[x]| log₂ |[x]|, where [x] is the class of x on the attributes B.",
    ),
    scores.DEPENDENCY: ScoreWords(
        "γ",
        "γ({})",
        "γ(B) is the share of the objects that are in the positive region of B. That region holds the certain "
        "objects: those whose whole class on the attributes B has one decision.",
    ),
    scores.CONDITIONAL_ENTROPY: ScoreWords(
        "the conditional entropy",
        "H(D | {})",
        "H(D | B) is the conditional entropy: the mean Shannon entropy of the decisions in the classes on B.",
    ),
    scores.PAIRS_TOLD_APART: ScoreWords(
        "the number of pairs told apart",
        "T({})",
        "T(B) counts the pairs that must stay apart and that the attributes B tell apart.",
    ),
    scores.CONFUSED_PAIRS: ScoreWords(
        "the number of confused pairs",
        "L({})",
        "L(B) counts the confused pairs: those that must stay apart but look alike on the attributes B.",
    ),
    scores.FUZZY_DEGREE_ENTROPY: ScoreWords(
        "F",
        "F({})",
        "F(B) is the fuzzy-degree entropy: it measures how mixed the decisions are in the classes on the attributes B.",
        places=8,
    ),
    scores.BLOCK_ENTROPY: ScoreWords(
        "the block entropy",
        "H({})",
        "H(B) is the block entropy: the sum, over the maximal consistent blocks K on the attributes B, of |K|/n times "
        "the Shannon entropy of the decisions in K.",
    ),
}


def score_words(score: Score) -> ScoreWords:
    return _SCORES[score]


def best_word(score: Score) -> str:
    return "greatest" if score.higher_is_better else "least"


def deciding_score(question: Question) -> Score:
    """The score that says whether a choice passes."""
    return question.criterion.score if question.keep == 1 else scores.CONFUSED_PAIRS


def names_in(system: System, choice: Choice) -> str:
    """As in {a, b}."""
    return braces(system.named(choice))


def written(system: System, choice: Choice) -> str:
    """As in {a, b}, or {a:1, b:2} where the system has scales."""
    return names_and_scales(system.named(choice)) if system.depth > 1 else names_in(system, choice)


def at_scale(system: System, scale: int) -> str:
    """The end of a sentence, where there is a scale to name."""
    return f" at scale {scale}" if system.depth > 1 else ""
