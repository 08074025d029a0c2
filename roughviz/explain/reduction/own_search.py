"""The facts of a user's own search, checked so that all that is said of them is true."""

from collections.abc import Iterable, Iterator, Sequence
from numbers import Integral

from roughviz.core.algorithms.facts import Added, Dropped, Fact, Rescaled, SearchFunction, Started, Stopped
from roughviz.core.model.choice import Choice
from roughviz.core.model.progress import task
from roughviz.core.theory.question import Question
from roughviz.explain.terms import written
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later


def own_search(
    function: SearchFunction, question: Question, offered: Choice, any_scale: bool = False
) -> Iterator[Fact]:
    """If the search leaves out `Started` or `Stopped`, its first and last facts stand for them."""
    depths = question.system.depths if any_scale else None
    facts: object = function(question, offered)
    if not isinstance(facts, Iterable):
        raise _not_a_fact(facts)
    held: Choice | None = None
    with task(later("Running your search")) as report:
        for number, given in enumerate(facts, 1):
            report(0)
            fact = _checked(given, number, offered, depths)
            if held is None:
                held = fact.before if isinstance(fact, Added | Dropped | Rescaled) else fact.held
                yield Started(held)
            elif isinstance(fact, Started):
                raise RoughvizError(later("A search starts once, but fact {number} is Started.", number=number))
            if isinstance(fact, Added | Dropped | Rescaled):
                if fact.before != held:
                    raise RoughvizError(
                        later(
                            "Each fact must go on from the one before. "
                            "Fact {number} starts from {found}, but {held} was held.",
                            number=number,
                            found=written(question.system, fact.before),
                            held=written(question.system, held),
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
            "A search must yield facts, such as Added, Dropped and Stopped, but it gives a {type}.",
            type=type(found).__name__,
        )
    )


def _is_among(value: object, allowed: Sequence[int]) -> bool:
    """A float may equal a position or a scale, but cannot serve as one."""
    return isinstance(value, Integral) and int(value) in allowed


def _checked_choice(choice: object, number: int, offered: Choice, depths: Sequence[int] | None) -> Choice:
    allowed = [range(depth + 1) for depth in depths] if depths else [(0, scale) for scale in offered]
    if isinstance(choice, Choice) and len(choice) == len(allowed) and all(map(_is_among, choice, allowed)):
        return Choice(map(int, choice))
    if depths:
        raise RoughvizError(
            later(
                "A fact must hold a Choice with a scale for each attribute, from 0 up to {depths}. "
                "Fact {number} holds {found}.",
                depths=tuple(depths),
                number=number,
                found=repr(choice),
            )
        )
    raise RoughvizError(
        later(
            "A fact must hold a Choice of some of the attributes offered, {offered}, at those scales. "
            "Fact {number} holds {found}.",
            offered=offered,
            number=number,
            found=repr(choice),
        )
    )


def _checked(fact: object, number: int, offered: Choice, depths: Sequence[int] | None) -> Fact:
    """With `depths`, the search chooses the scales too."""
    if not isinstance(fact, Started | Added | Dropped | Rescaled | Stopped):
        raise _not_a_fact(fact)
    given = fact.before if isinstance(fact, Dropped | Rescaled) else fact.held
    choice = _checked_choice(given, number, offered, depths)
    if isinstance(fact, Started | Stopped):
        return type(fact)(choice)
    if not _is_among(fact.attribute, choice.attributes):
        raise RoughvizError(
            later(
                "{kind} takes the choice with the attribute in it, and that attribute's position. "
                "Fact {number} has {choice} and {attribute}.",
                kind=type(fact).__name__,
                number=number,
                choice=choice,
                attribute=repr(fact.attribute),
            )
        )
    attribute = int(fact.attribute)
    if not isinstance(fact, Rescaled):
        # A search may pass on the facts of one of ours. It need not have followed their scores.
        return type(fact)(choice, attribute)
    if not depths:
        raise RoughvizError(
            later(
                "A search for a reduct may not change a scale, but fact {number} is Rescaled. "
                "Give this search to scale_combination, or to ScaleEncoder as its combination.",
                number=number,
            )
        )
    if not _is_among(fact.scale, range(1, depths[attribute] + 1)) or fact.scale == choice[attribute]:
        raise RoughvizError(
            later(
                "Rescaled takes another of the attribute's scales, which go from 1 to {depth}. "
                "Fact {number} goes from {old} to {new}.",
                depth=depths[attribute],
                number=number,
                old=choice[attribute],
                new=repr(fact.scale),
            )
        )
    return Rescaled(choice, attribute, int(fact.scale))
