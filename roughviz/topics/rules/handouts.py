"""Value reducts for the command line and the report."""

from typing import Any

from roughviz.core.theory.relations import similar
from roughviz.explain.reduction.analysis import Result
from roughviz.text.language import tr
from roughviz.text.words import braces, listing
from roughviz.topics.rules.result.value_reducts import ValueReducts, value_reducts

_OF_A_RULE = ("object", "conditions", "decisions", "covers")


def within_the_answer(result: Result) -> ValueReducts:
    """Attributes are reduced first, and then values."""
    return value_reducts(similar(result.system, result.alpha, scale=result.system.named(result.choice)))


def as_values(found: ValueReducts) -> dict[str, Any]:
    return {
        "attributes": found.attributes,
        "objects": {x: {"core": list(found.core_of(x)), "reducts": found.of(x)} for x in found.system.objects},
        "rules": [{name: getattr(rule, name) for name in _OF_A_RULE} for rule in found.rules],
        "is_smallest": found.is_smallest,
    }


def as_lines(found: ValueReducts) -> list[str]:
    lines = ["", tr("Core values:")]
    lines += [f"  {line}" for line in found.core_values().reset_index().to_string(index=False).splitlines()]
    lines += ["", tr("Value reducts:")]
    lines += [f"  {x}: {' '.join(map(braces, found.of(x)))}" for x in found.system.objects]
    lines += ["", found.sentence]
    lines += ["  " + tr("{rule} (covers {objects})", rule=rule, objects=listing(rule.covers)) for rule in found.rules]
    return lines
