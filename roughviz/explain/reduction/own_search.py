"""The facts of a user's own search, checked so that all that is said of them is true."""

from collections.abc import Iterable, Iterator

from roughviz.core.algorithms.facts import Added, Dropped, Fact, SearchFunction, Started, Stopped
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import task
from roughviz.core.theory.question import Question
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later


def own_search(function: SearchFunction, question: Question, offered: Choice) -> Iterator[Fact]:
    """If the search leaves out `Started` or `Stopped`, its first and last facts stand for them."""
    facts: object = function(question, offered)
    if not isinstance(facts, Iterable):
        raise _not_a_fact(facts)
    held: Choice | None = None
    with task(later("Running your search")) as report:
        for number, given in enumerate(facts, 1):
            report(0)
            fact = _checked(given, number, offered)
            if held is None:
                held = fact.before if isinstance(fact, Added | Dropped) else fact.held
                yield Started(held)
            elif isinstance(fact, Started):
                raise RoughvizError(later("A search starts once, but fact {number} is Started.", number=number))
            if isinstance(fact, Added | Dropped):
                if fact.before != held:
                    raise RoughvizError(
                        later(
                            "Each fact must go on from the one before. "
                            "Fact {number} starts from {found}, but {held} was held.",
                            number=number,
                            found=list(question.system.named(fact.before)),
                            held=list(question.system.named(held)),
                        )
                    )
                yield fact
            held = fact.held
            if isinstance(fact, Stopped):
                break
    if held is None:
        raise RoughvizError(later("A search must yield at least one fact, such as Stopped, but it yields none."))
    yield Stopped(held)


def _not_a_fact(found: object) -> RoughvizError:
    return RoughvizError(
        later(
            "A search must yield the facts Started, Added, Dropped and Stopped, but it gives a {type}.",
            type=type(found).__name__,
        )
    )


def _checked(fact: object, number: int, offered: Choice) -> Started | Added | Dropped | Stopped:
    if not isinstance(fact, Started | Added | Dropped | Stopped):
        raise _not_a_fact(fact)
    choice: object = fact.before if isinstance(fact, Dropped) else fact.held
    if not isinstance(choice, Choice) or choice != offered.only(choice.attributes):
        raise RoughvizError(
            later(
                "A fact must hold a Choice of some of the attributes offered, {offered}, at those scales. "
                "Fact {number} holds {found}.",
                offered=offered,
                number=number,
                found=repr(choice),
            )
        )
    if isinstance(fact, Added | Dropped) and fact.attribute not in choice.attributes:
        raise RoughvizError(
            later(
                "Added and Dropped take the choice with the attribute in it, and that attribute's position. "
                "Fact {number} has {choice} and {attribute}.",
                number=number,
                choice=choice,
                attribute=repr(fact.attribute),
            )
        )
    # A search may pass on the facts of one of ours. It need not have followed their scores.
    if isinstance(fact, Added):
        return Added(fact.held, fact.attribute)
    if isinstance(fact, Dropped):
        return Dropped(fact.before, fact.attribute)
    return type(fact)(fact.held)
