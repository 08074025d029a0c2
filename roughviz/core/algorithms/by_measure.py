"""The addition strategy by a measure. A measure need not be monotone, so no reduct is promised."""

from collections.abc import Iterator

from roughviz.core.algorithms.facts import Added, Fact, Started, Stopped
from roughviz.core.engine.ranking import Additions
from roughviz.core.engine.scoring import Score
from roughviz.core.model.choice import Choice
from roughviz.core.theory.question import Question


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
