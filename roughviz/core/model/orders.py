"""Orders of words: those that words often have, and the columns that an order fits."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from roughviz.core.model.cells import Value

Order: TypeAlias = tuple[Value, ...]

_NEUTRAL = "neutral/neither agree nor disagree/neither disagree nor agree/undecided"
_CONTENT = "neutral/neither satisfied nor dissatisfied"
_AGREEMENT = (
    f"strongly disagree|disagree|{_NEUTRAL}|agree|strongly agree",
    f"strongly disagree|somewhat disagree|{_NEUTRAL}|somewhat agree|strongly agree",
    f"strongly disagree|disagree|somewhat disagree/slightly disagree|{_NEUTRAL}|somewhat agree/slightly agree|agree"
    "|strongly agree",
    f"very dissatisfied|dissatisfied/somewhat dissatisfied|{_CONTENT}|satisfied/somewhat satisfied|very satisfied",
    f"very dissatisfied|dissatisfied|somewhat dissatisfied|{_CONTENT}|somewhat satisfied|satisfied|very satisfied",
    "dislike extremely|dislike very much|dislike moderately|dislike slightly|neither like nor dislike|like slightly"
    "|like moderately|like very much|like extremely",
    "非常不同意/很不同意/完全不同意|不同意/比较不同意/不太同意|一般/中立|同意/比较同意|非常同意/很同意/完全同意",
    "非常不满意/很不满意|不满意/比较不满意/不太满意|一般|满意/比较满意|非常满意/很满意",
)
"""Whole scales of a questionnaire. A bar separates the steps, and a slash the names of one step."""
_USUAL = (
    "strongly disagree|disagree|somewhat disagree|slightly disagree|neutral|neither agree nor disagree|slightly agree"
    "|somewhat agree|agree|strongly agree",
    "never|rarely|seldom|sometimes|often|usually|always",
    "very poor|very bad|poor|bad|fair|average|good|very good|excellent",
    "none|very low|low|medium|moderate|normal|high|very high",
    "none|mild|moderate|severe",
    "small|medium|large|big",
    "低|中|高",
)
"""These have no fixed steps, so they are only ever proposed."""
_MOST_STEPS = 9
_MOST_WRITTEN = 12


def agreement_scale(values: Sequence[Value]) -> Order:
    """The first common scale of agreement on which each value is a step of its own. Unused steps keep their places.

    >>> agreement_scale(["Agree", "Strongly disagree"])
    ('Strongly disagree', 'Disagree', 'Neutral', 'Agree', 'Strongly agree')
    >>> agreement_scale(["Agree", "Disagree", "No idea"])
    ()
    """
    if not 1 < len(values) <= _MOST_STEPS:
        return ()
    spelling = {str(value).casefold(): value for value in values}
    has_capitals = all(str(value)[:1].isupper() for value in values)
    for scale in _AGREEMENT:
        order = []
        for step in scale.split("|"):
            names = step.split("/")
            used = [spelling[name] for name in names if name in spelling]
            unused = names[0].capitalize() if has_capitals else names[0]
            order.append(used[0] if used else unused)
        if set(values) <= set(order):
            return tuple(order)
    return ()


def usual_order(values: Sequence[Value]) -> Order:
    """The values from low to high, if they all belong to one common scale.

    >>> usual_order(["Agree", "Neutral", "Strongly disagree"]), usual_order(["red", "white"])
    (('Strongly disagree', 'Neutral', 'Agree'), ())
    """
    if steps := agreement_scale(values):
        return tuple(step for step in steps if step in values)
    for scale in _USUAL:
        words = scale.split("|")
        if len(values) > 1 and all(str(value).casefold() in words for value in values):
            return tuple(sorted(values, key=lambda value: words.index(str(value).casefold())))
    return ()


def spelled_as(values: Sequence[Value], order: Sequence[Value]) -> Order:
    """The order as a column spells its words. Case counts only where it tells two words apart.

    >>> spelled_as(["Good", 2], ["2", "fair", "good"])
    (2, 'fair', 'Good')
    """
    exact = {str(value): value for value in values}
    in_any_case = {text.casefold(): value for text, value in exact.items()}
    spellings = Counter(str(word).casefold() for word in order)
    spelled = []
    for word in order:
        folded = str(word).casefold()
        nearest = in_any_case.get(folded, word) if spellings[folded] == 1 else word
        spelled.append(exact.get(str(word), nearest))
    return tuple(spelled)


def lacking(values: Sequence[Value], order: Sequence[Value]) -> list[Value]:
    """The values that the order does not hold."""
    held = set(spelled_as(values, order))
    return [value for value in values if value not in held]


def agree(one: Sequence[Value], other: Sequence[Value]) -> bool:
    """Whether the words that two orders share stand in the same order in both."""
    shared = set(one) & set(other)
    return [word for word in one if word in shared] == [word for word in other if word in shared]


def written(order: Sequence[Value]) -> str:
    """As in poor < fair < good."""
    if len(order) > _MOST_WRITTEN:
        order = [*order[: _MOST_WRITTEN - 2], "…", order[-1]]
    return " < ".join(map(str, order))
