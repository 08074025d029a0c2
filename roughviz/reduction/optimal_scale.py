"""Algorithm 1: the coarsest scale that keeps apart what must stay apart."""

from collections.abc import Iterator
from functools import partial

from roughviz.model.system import Choice
from roughviz.model.words import count, number
from roughviz.reduction.question import Question
from roughviz.reduction.steps import Quiz, Step, Trace, outcome

PSEUDOCODE = (
    "k* ← 1; score all attributes at scale 1",
    "for k = 2 … I: score them at scale k",
    "  if scale k loses too much: stop",
    "  otherwise k* ← k",
    "return k*",
)


def optimal_scale(question: Question) -> tuple[int, Trace]:
    """Walk from the finest scale, and stop at the first that confuses a pair.

    Wang, Wu and Xie (2023), Definition 14 and Algorithm 1. As printed, the algorithm never looks at the last scale
    and never raises k*; this follows the definition.
    """
    steps = list(_walk(question))
    return max(steps[-1].choice), Trace("Algorithm 1", PSEUDOCODE, steps)


def _walk(question: Question) -> Iterator[Step]:
    system = question.system
    best = system.choose()
    yield Step(question, 1, best, partial(_start, question), None, partial(_scales, question, 1), "scale 1")
    for scale in range(2, system.depth + 1):
        tried = system.choose(scale=scale)
        passes = question.passes(tried)
        say, seen = partial(_verdict, question, best, scale, passes), partial(_scales, question, scale)
        good = "consistent: does it confuse no pair" if question.keep == 1 else "within the loss allowed"
        quiz = Quiz.yes_or_no(f"Is scale {scale} {good}?", passes)
        best = tried if passes else best
        yield Step(question, 4 if passes else 3, best, say, tried, seen, f"scale {scale}", quiz)
        if not passes:
            break
    why = "There is no coarser scale" if max(best) == system.depth else "Coarser scales can only confuse more"
    found = "the optimal scale" if question.keep == 1 else "the coarsest scale within the loss allowed"
    yield Step(question, 5, best, lambda: f"{why}, so {found} is {max(best)}.")


def _scales(question: Question, up_to: int) -> dict[str, Choice]:
    return {f"scale {scale}": question.system.choose(scale=scale) for scale in range(1, up_to + 1)}


def _start(question: Question) -> str:
    score = f"{question.score.name} = {number(question.score.of(question.full))}"
    return f"At scale 1, {count(question.total, 'pair')} of objects must stay apart, and {score}."


def _verdict(question: Question, before: Choice, scale: int, passes: bool) -> str:
    good = "consistent" if question.keep == 1 else "within the loss allowed"
    what = outcome(question, before, question.system.choose(scale=scale))
    return f"At scale {scale}, {what}. Scale {scale} is {'' if passes else 'not '}{good}."
