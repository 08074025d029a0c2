"""The addition strategy: add the best attribute until nothing is confused, then prune."""

from collections.abc import Iterator
from functools import partial

from roughviz.granules.relation import changed
from roughviz.model.progress import tracked
from roughviz.model.system import Choice
from roughviz.model.words import braces, count
from roughviz.reduction.backward import finish, indispensable, prune
from roughviz.reduction.question import Question
from roughviz.reduction.steps import Quiz, Step, Trace, additions, held_in, movement
from roughviz.reduction.titles import search_title

_AFTER_THE_START = (
    "while B loses too much:",
    "  add the best-scoring attribute",
    "  on a tie: most pairs told apart",
    "prune: drop what has become spare",
    "return B",
)


def forward(question: Question, pool: Choice) -> Trace:
    """QuickReduct with `positive-region`; significance by conditional entropy with `distribution`."""
    start = Step(
        question,
        1,
        question.nothing,
        lambda: f"Start with no attribute. {count(question.total, 'pair')} must be told apart.",
    )
    return _from(start, pool, "forward", "B ← no attributes")


def core_first(question: Question, pool: Choice) -> Trace:
    """The significance heuristic. With `discernibility`, a reconstruction of the reduct of Ge, Li and Yang (2016)."""
    core = indispensable(question, pool, pool)
    names = braces(question.system.named(core))
    sentence = f"Start with what the other attributes cannot do without: {names if any(core) else 'here, nothing'}."
    return _from(Step(question, 1, core, lambda: sentence), pool, "core-first", "B ← the core")


def _from(start: Step, pool: Choice, search: str, first_line: str) -> Trace:
    title = search_title(search, start.question.preserve)
    return Trace(title, (first_line, *_AFTER_THE_START), completed([start], pool, (3, 4, 5, 6)))


def completed(steps: list[Step], pool: Choice, lines: tuple[int, int, int, int]) -> list[Step]:
    """The steps, carried on to a true reduct. `lines` are those of adding, a tie, pruning and the end."""
    question, (add_line, tie_line, prune_line, last_line) = steps[-1].question, lines
    steps = [*steps, *_grow(question, steps[-1].choice, pool, add_line, tie_line)]
    steps += prune(question, steps[-1].choice, prune_line, prune_line)
    return [*steps, finish(question, steps[-1].choice, last_line)]


def _grow(question: Question, start: Choice, pool: Choice, add_line: int, tie_line: int) -> Iterator[Step]:
    score, names, held = question.score, question.system.names, question.at(start)
    while not question.accepts(held):
        rest = [attribute for attribute in held_in(pool) if not held.choice[attribute]]
        costs = [score.cost(held.refined(a, pool[a])) for a in tracked(rest, "Scoring attributes")]
        least = min(costs)
        tied = [attribute for attribute, cost in zip(rest, costs, strict=True) if cost == least]
        best = tied[0] if len(tied) == 1 else min(tied, key=lambda a: question.lost(held.refined(a, pool[a])))
        say, scores = (
            partial(_added, question, held.choice, best, pool, len(tied)),
            partial(additions, question, held.choice, pool),
        )
        quiz = Quiz(
            "Which attribute is added next?", tuple(names[a] for a in rest), names[best], tuple(names[a] for a in tied)
        )
        held = held.refined(best, pool[best])
        line = tie_line if tied[1:] else add_line
        yield Step(question, line, held.choice, say, None, scores, f"with {names[best]}", quiz)


def _added(question: Question, before: Choice, attribute: int, pool: Choice, tied: int) -> str:
    name, after, score = question.system.names[attribute], changed(before, attribute, pool[attribute]), question.score
    parts = [f"With {name}, {movement(question, before, after)}."]
    if score.cost(question.at(after)) >= score.cost(question.at(before)):
        parts.append("No single attribute improves it, and the published method would stall here.")
    if tied > 1:
        parts.append(f"{tied} attributes tie: pairs told apart decide, then column order.")
    parts.append(f"Add {name}.")
    if pair := question.witness(after):
        parts.append("{} and {} still look alike.".format(*(question.system.objects[x] for x in pair)))
    return " ".join(parts)
