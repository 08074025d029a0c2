"""Fuzzy-rough sets in the report and on the command line, with all attributes at scale 1.

The JSON object gains `fuzzy` (`dependency`, `reduct`, `added`, and `positive` by object).
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from roughviz.core.model.limits import check_fuzzy
from roughviz.core.model.system import System
from roughviz.explain.handouts import Answer, Planned, fields, under
from roughviz.explain.reduction.analysis import Result
from roughviz.text.language import later, tr
from roughviz.text.markup import paragraphs
from roughviz.text.words import number
from roughviz.topics.fuzzy import figures
from roughviz.topics.fuzzy.result import area_sentence, fuzzy_approximate, fuzzy_positive, fuzzy_reduct
from roughviz.topics.record import Wanted

_MOST_CLASSES = 4


def prepare(system: System, _: Wanted) -> System:
    system.need_decision("--fuzzy")
    check_fuzzy(len(system), searched_attributes=len(system.names))
    return system


def answers(result: Result, _: Wanted) -> Iterator[Answer]:
    found = fuzzy_reduct(result.system)
    values = {"reduct": found.attributes, "positive": fuzzy_positive(result.system).to_dict()}
    added = (f"+ {name}: γ′ = {number(value)}" for name, value in found.added.items())
    yield Answer({"fuzzy": fields(found, "dependency", "added") | values}, under(found.sentence, added))


def sections(result: Result, wanted: Wanted, _: float) -> Iterator[Planned]:
    if wanted.get("fuzzy") or result.search == "fuzzy-rough":
        yield Planned(tr("Fuzzy-rough sets, at scale 1"), partial(_section, result.system, result.alpha))


def _section(system: System, alpha: float) -> list[Any]:
    decision = system.need_decision(later("The fuzzy dependency"))
    found = fuzzy_reduct(system)
    definition = tr("γ(α) is the share of objects whose whole class has one decision.")
    parts = [
        paragraphs([definition, area_sentence(np.asarray(fuzzy_positive(system)), alpha)]),
        figures.fuzzy_dependency(system, alpha),
        found._repr_html_(),
        figures.fuzzy_reduct(found),
        paragraphs([tr("An object's membership is the length of the range of α in which it is in that crisp set.")]),
    ]
    for label in decision.classes[:_MOST_CLASSES]:
        memberships = fuzzy_approximate(system, label)
        title = tr("X: {name} = {decision}", name=decision.name, decision=label)
        parts.append(paragraphs([title, memberships.sentence(alpha)]))
        parts.append(figures.fuzzy_approximation(memberships, alpha))
    if len(decision.classes) > _MOST_CLASSES:
        left_out = tr(
            "Showing {shown} of {total:,} decision classes.", shown=_MOST_CLASSES, total=len(decision.classes)
        )
        parts.append(paragraphs([left_out]))
    return parts
