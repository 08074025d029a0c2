"""Orders that words often have."""

from collections.abc import Sequence

from roughviz.model.cells import Value

_USUAL = (
    "strongly disagree|disagree|somewhat disagree|slightly disagree|neutral|neither agree nor disagree|slightly agree"
    "|somewhat agree|agree|strongly agree",
    "very dissatisfied|dissatisfied|somewhat dissatisfied|neutral|somewhat satisfied|satisfied|very satisfied",
    "dislike extremely|dislike very much|dislike moderately|dislike slightly|neither like nor dislike|like slightly"
    "|like moderately|like very much|like extremely",
    "never|rarely|seldom|sometimes|often|usually|always",
    "very poor|very bad|poor|bad|fair|average|good|very good|excellent",
    "none|very low|low|medium|moderate|normal|high|very high",
    "none|mild|moderate|severe",
    "small|medium|large|big",
    "非常不同意|不同意|一般|同意|非常同意",
    "非常不满意|不满意|一般|满意|非常满意",
    "低|中|高",
)


def usual_order(values: Sequence[Value]) -> tuple[Value, ...]:
    """The values from low to high, if they all belong to one common scale.

    >>> usual_order(["Agree", "Neutral", "Strongly disagree"]), usual_order(["red", "white"])
    (('Strongly disagree', 'Neutral', 'Agree'), ())
    """
    for scale in _USUAL:
        words = scale.split("|")
        if len(values) > 1 and all(str(value).casefold() in words for value in values):
            return tuple(sorted(values, key=lambda value: words.index(str(value).casefold())))
    return ()
