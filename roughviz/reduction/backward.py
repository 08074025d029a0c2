"""Algorithm 2, the deletion strategy: drop attributes while nothing is lost."""

import heapq
from collections.abc import Iterator
from functools import partial

from roughviz.granules.relation import changed
from roughviz.model.progress import tracked
from roughviz.model.system import Choice
from roughviz.model.words import braces, count
from roughviz.reduction.question import Question
from roughviz.reduction.steps import Quiz, Step, Trace, held_in, outcome, removals
from roughviz.reduction.titles import search_title

PSEUDOCODE = (
    "B ← all attributes, at the optimal scale",
    "for each a in B: score B without a",
    "  if that loses too much: keep a",
    "  otherwise drop a from B",
    "return B",
)


def backward(question: Question, pool: Choice) -> Trace:
    """Drop the attribute whose removal leaves the least entropy while that equals the target; ties in table order.

    An attribute that cannot go now never can, so one pass in table order gives the same answer.

    Wang, Wu and Xie (2023), Algorithm 2.
    """
    steps = [start_from_all(question, pool, 1), *prune(question, pool, keep_line=3, drop_line=4)]
    return Trace(
        search_title("backward", question.preserve), PSEUDOCODE, [*steps, finish(question, steps[-1].choice, 5)]
    )


def start_from_all(question: Question, pool: Choice, line: int) -> Step:
    def say() -> str:
        held = f"{count(len(pool), 'attribute')} at scale {max(pool)}"
        return f"Start with all that there is: {held}. {count(question.total, 'pair')} must stay apart."

    return Step(question, line, pool, say, candidates=partial(removals, question, pool))


def prune(question: Question, choice: Choice, keep_line: int, drop_line: int) -> Iterator[Step]:
    """Take out every attribute that can go. Where loss is allowed, the one that confuses fewest pairs goes first."""
    order = cheapest_first(question, choice) if question.allowance else tracked(held_in(choice), "Dropping attributes")
    for attribute in order:
        name, tried = question.system.names[attribute], changed(choice, attribute, 0)
        spare = question.passes(tried)
        say, scores = partial(_verdict, question, choice, attribute, spare), partial(removals, question, choice)
        choice = tried if spare else choice
        quiz = Quiz.yes_or_no(f"May {name} go?", spare) if any(tried) else None
        yield Step(question, drop_line if spare else keep_line, choice, say, tried, scores, f"without {name}", quiz)
        if question.allowance and not spare:
            return


def cheapest_first(question: Question, choice: Choice) -> Iterator[int]:
    """The attributes in the order of dropping, each time, the one that confuses fewest pairs."""
    # What dropping an attribute costs only grows as others go, so an old cost is a lower bound.
    queue = [(0, attribute) for attribute in held_in(choice)]
    for _ in tracked(range(len(queue)), "Ranking attributes"):
        lost, fresh = question.lost(question.at(choice)), set[int]()
        while queue[0][1] not in fresh:
            attribute = queue[0][1]
            fresh.add(attribute)
            heapq.heapreplace(queue, (question.lost(question.at(changed(choice, attribute, 0))) - lost, attribute))
        attribute = heapq.heappop(queue)[1]
        choice = changed(choice, attribute, 0)
        yield attribute


def finish(question: Question, choice: Choice, line: int) -> Step:
    names = braces(question.system.named(choice))
    if question.keep < 1:
        sentence = f"No attribute can go within the loss allowed, which leaves {names}."
    elif any(choice):
        sentence = f"No attribute can go without confusing a pair, so {names} is a reduct."
    else:
        sentence = "No pair has to stay apart, so no attribute is needed: the reduct is empty."
    return Step(question, line, choice, lambda: sentence, candidates=partial(removals, question, choice))


def indispensable(question: Question, pool: Choice, among: Choice) -> Choice:
    """The core: the attributes without which the rest of `pool` fails. It lies within any reduct, `among`."""
    core = list(question.nothing)
    for attribute in tracked(held_in(among), "Finding the core"):
        if not question.passes(changed(pool, attribute, 0)):
            core[attribute] = pool[attribute]
    return tuple(core)


def _verdict(question: Question, before: Choice, attribute: int, spare: bool) -> str:
    name = question.system.names[attribute]
    what = outcome(question, before, changed(before, attribute, 0))
    return f"Without {name}, {what}. {'Drop' if spare else 'Keep'} {name}."
