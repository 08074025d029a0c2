"""One optimal combination of scales: each attribute as coarse as it can be, or dropped."""

from functools import partial

from roughviz.granules.relation import changed
from roughviz.model.progress import tracked
from roughviz.model.system import Choice, System
from roughviz.reduction.backward import prune, start_from_all
from roughviz.reduction.optimal_scale import optimal_scale
from roughviz.reduction.question import Question, ask
from roughviz.reduction.steps import Quiz, Step, Trace, held_in, outcome, written

PSEUDOCODE = (
    "B ← all attributes, at the optimal scale",
    "drop each attribute that can go",
    "for each a in B: try its next scale",
    "  if that loses too much: leave a",
    "  otherwise take it, and try again",
    "return B",
)


def scale_combination(
    system: System, alpha: float | None = None, preserve: str | None = None, keep: float = 1
) -> Trace:
    """The trace to one optimal combination. Its last step holds the answer.

    >>> scale_combination(example("phones"), alpha=0.8)[-1].held
    {'battery': 1}
    """
    question = ask(system, alpha, preserve, keep)
    pool = optimal_scale(question)[1].choice
    steps = [start_from_all(question, pool, 1), *prune(question, pool, 2, 2)]
    choice = steps[-1].choice
    for attribute in tracked(held_in(choice), "Coarsening attributes"):
        name, passes = system.names[attribute], True
        while passes and choice[attribute] < system.depths[attribute]:
            scale = choice[attribute] + 1
            tried = changed(choice, attribute, scale)
            passes = question.passes(tried)
            say = partial(_verdict, question, choice, tried, attribute, passes)
            scores = partial(_before_and_after, name, attribute, choice, tried)
            quiz = Quiz.yes_or_no(f"May {name} go to scale {scale}?", passes)
            choice = tried if passes else choice
            steps.append(Step(question, 5 if passes else 4, choice, say, tried, scores, f"{name}:{scale}", quiz))
    end = f"Nothing can go coarser or be dropped{' within the loss allowed' * (keep < 1)}: {written(question, choice)}."
    return Trace("A scale for each attribute", PSEUDOCODE, [*steps, Step(question, 6, choice, lambda: end)])


def _before_and_after(name: str, attribute: int, *choices: Choice) -> dict[str, Choice]:
    return {f"{name}:{choice[attribute]}": choice for choice in choices}


def _verdict(question: Question, before: Choice, after: Choice, attribute: int, passes: bool) -> str:
    end = "Take it." if passes else f"Leave it at scale {before[attribute]}."
    what = outcome(question, before, after)
    return f"With {question.system.names[attribute]} at scale {after[attribute]}, {what}. {end}"
