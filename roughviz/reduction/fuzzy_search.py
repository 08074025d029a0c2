"""F*: attributes chosen by fuzzy-degree entropy."""

from functools import partial

from roughviz.granules.measures import fuzzy_degree_entropy
from roughviz.granules.relation import changed
from roughviz.model.progress import tracked
from roughviz.model.system import Choice
from roughviz.model.words import braces, number
from roughviz.reduction.question import Question, Score
from roughviz.reduction.steps import Quiz, Step, Trace, held_in, movement, removals
from roughviz.reduction.titles import search_title

SCORE = Score("F", fuzzy_degree_entropy)
PSEUDOCODE = (
    "B ← all attributes; F* ← F(B)",
    "find the a that leaves the least F",
    "  if F ≤ F* without a: drop it, go to 2",
    "  otherwise stop",
    "return B",
)


def fuzzy_search(question: Question, pool: Choice) -> Trace:
    """Look for a minimal B with F(B) ≤ F(all). The steps are a reconstruction: the source breaks off before them.

    F is not monotone, so the answer need not be a reduct.
    """
    system = question.system
    system.need_decision("The search by fuzzy entropy")
    step, limit, choice = partial(Step, question, ranked_by=SCORE, aim=pool), SCORE.cost(question.at(pool)), pool
    steps = [step(1, pool, lambda: f"With all attributes, F is {number(limit, 8)}. It may not rise above that.")]

    def verdict(before: Choice, after: Choice, name: str, spare: bool) -> str:
        end = f"Drop {name}." if spare else "That is above F of all attributes, so stop."
        return f"Without {name}, {movement(question, before, after, SCORE)}, the least on offer. {end}"

    spare = True
    while spare and any(choice):
        options = {system.names[a]: changed(choice, a, 0) for a in held_in(choice)}
        costs = {name: SCORE.cost(question.at(options[name])) for name in tracked([*options], "Scoring attributes")}
        name = min(costs, key=costs.__getitem__)
        spare = costs[name] <= limit
        say, scores = partial(verdict, choice, options[name], name, spare), partial(removals, question, choice)
        choice, quiz = options[name] if spare else choice, Quiz.yes_or_no(f"May {name} go?", spare)
        steps.append(step(3 if spare else 4, choice, say, options[name], scores, f"without {name}", quiz))
    end = f"The search ends with {braces(system.named(choice))}."
    return Trace(search_title("fuzzy-entropy", question.preserve), PSEUDOCODE, [*steps, step(5, choice, lambda: end)])
