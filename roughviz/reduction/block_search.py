"""MCBARUM: attributes chosen by the conditional entropy of maximal consistent blocks."""

import time
from functools import cache, partial

from roughviz.granules.blocks import block_entropies
from roughviz.granules.budget import MOST_SECONDS
from roughviz.granules.relation import changed
from roughviz.model.progress import tracked
from roughviz.model.system import Choice
from roughviz.model.words import braces, number
from roughviz.reduction.question import Question, Score
from roughviz.reduction.steps import Quiz, Step, Trace, additions, held_in, movement, removals
from roughviz.reduction.titles import search_title

EQUAL_WITHIN = 1e-12
PSEUDOCODE = (
    "H ← block entropy of all attributes",
    "B ← those whose removal raises it",
    "while the entropy of B is not H:",
    "  add what brings it nearest to H",
    "return B",
)


def block_search(question: Question, pool: Choice) -> Trace:
    """Jiang, Cheng and Hu (2012). "Nearest" is a reconstruction: the paper's formula for significance is lost.

    The entropy is not monotone, so the answer need not be a reduct.
    """
    system = question.system
    system.need_decision("The search by blocks")

    deadline = time.monotonic() + MOST_SECONDS

    @cache
    def entropy(choice: Choice) -> float:
        return block_entropies(question.at(choice), deadline - time.monotonic()).conditional or 0.0

    score, target = Score("block entropy", lambda relation: entropy(relation.choice)), entropy(pool)
    step = partial(Step, question, ranked_by=score, aim=pool)
    steps = [step(1, pool, lambda: f"The blocks of all attributes have conditional entropy {number(target)}.")]
    raising = [entropy(changed(pool, a, 0)) > target + EQUAL_WITHIN for a in tracked(held_in(pool), "Finding blocks")]
    choice = tuple(scale * raises for scale, raises in zip(pool, raising, strict=True))
    start = f"Start with the attributes whose removal raises it: {braces(system.named(choice))}."
    steps.append(step(2, choice, lambda: start, candidates=partial(removals, question, pool)))

    def added(before: Choice, after: Choice, name: str) -> str:
        return f"With {name}, {movement(question, before, after, score)}, nearest to {number(target)}. Add {name}."

    while abs(entropy(choice) - target) > EQUAL_WITHIN:
        options = {system.names[a]: changed(choice, a, pool[a]) for a in held_in(pool) if not choice[a]}
        gaps = {name: round(abs(entropy(options[name]) - target), 12) for name in tracked([*options], "Finding blocks")}
        name = min(gaps, key=gaps.__getitem__)
        say, scores = partial(added, choice, options[name], name), partial(additions, question, choice, pool)
        choice, quiz = options[name], Quiz("Which attribute is added next?", tuple(options), name)
        steps.append(step(4, choice, say, None, scores, f"with {name}", quiz))
    end = f"{braces(system.named(choice))} has the block entropy of all attributes, so the search ends."
    return Trace(search_title("blocks", question.preserve), PSEUDOCODE, [*steps, step(5, choice, lambda: end)])
