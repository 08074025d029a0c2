"""The report's section on fuzzy-rough sets, with all attributes at scale 1."""

import numpy as np

from roughviz import plot
from roughviz.core.model.system import System
from roughviz.hosts.handouts.page import drawn
from roughviz.text.language import later, tr
from roughviz.text.markup import paragraphs
from roughviz.topics.fuzzy.result import area_sentence, fuzzy_approximate, fuzzy_positive, fuzzy_reduct

_MOST_CLASSES = 4


def fuzzy_section(system: System, alpha: float) -> list[str]:
    decision = system.need_decision(later("The fuzzy dependency"))
    found = fuzzy_reduct(system)
    definition = tr("γ(α) is the share of objects whose whole class has one decision.")
    parts = [
        paragraphs([definition, area_sentence(np.asarray(fuzzy_positive(system)), alpha)]),
        drawn(plot.fuzzy_dependency(system, alpha)),
        found._repr_html_(),
        drawn(plot.fuzzy_reduct(found)),
        paragraphs([tr("An object's membership is the length of the range of α in which it is in that crisp set.")]),
    ]
    for label in decision.classes[:_MOST_CLASSES]:
        memberships = fuzzy_approximate(system, label)
        title = tr("X: {name} = {decision}", name=decision.name, decision=label)
        parts.append(paragraphs([title, memberships.sentence(alpha)]))
        parts.append(drawn(plot.fuzzy_approximation(memberships, alpha)))
    if len(decision.classes) > _MOST_CLASSES:
        left_out = tr(
            "Showing {shown} of {total:,} decision classes.", shown=_MOST_CLASSES, total=len(decision.classes)
        )
        parts.append(paragraphs([left_out]))
    return parts
