"""Searches that follow a measure in place of pairs. A measure need not be monotone, so no reduct is promised."""

from collections.abc import Iterator

from roughviz.core.algorithms.facts import Added, Dropped, Fact, Started, Stopped
from roughviz.core.engine.ranking import Additions, Removals
from roughviz.core.model.choice import Choice
from roughviz.core.theory.question import Question
from roughviz.core.theory.scores import Score


def add_by_measure(score: Score, question: Question, offered: Choice) -> Iterator[Fact]:
    """Add the attribute that gives the best score, until the score is as good as that of all attributes."""
    target = score.cost(question.value(score, offered))
    held = question.nothing
    yield Started(held)
    while held != offered and score.cost(question.value(score, held)) > target:
        additions = Additions(question, score, held, offered)
        held = additions.candidate(additions.best)
        yield Added(held, additions.best, additions)
    yield Stopped(held)


def drop_by_measure(score: Score, question: Question, offered: Choice) -> Iterator[Fact]:
    """Drop the attribute that leaves the best score, for as long as that is as good as the score of all attributes.

    With the fuzzy-degree entropy, this is the search F*. Its steps are a reconstruction from the source's aim.
    """
    target = score.cost(question.value(score, offered))
    held = offered
    yield Started(held)
    while True:
        removals = Removals(question, score, held)
        if not held.attributes or removals.cost(removals.best) > target:
            yield Stopped(held, removals)
            return
        yield Dropped(held, removals.best, removals)
        held = held.without(removals.best)
