"""Every reduct, and every optimal combination of scales.

Both are the minimal sets that meet every entry of the discernibility matrix. Their items are (attribute, scale).
"""

from roughviz.core.algorithms.backward import backward
from roughviz.core.algorithms.combination import combination
from roughviz.core.algorithms.facts import answer_of
from roughviz.core.algorithms.optimal_scale import at_optimal_scale
from roughviz.core.engine.budget import Listed
from roughviz.core.engine.hitting import HittingSets
from roughviz.core.model.choice import Choice
from roughviz.core.theory.question import Question
from roughviz.core.theory.reducts import smallest_first


def all_reducts(question: Question, most: int | None, seconds: float | None) -> Listed[Choice]:
    """A list that is cut short still holds at least one."""
    offered = at_optimal_scale(question)
    found = HittingSets.for_reducts(question.apart, offered).search(most, seconds)
    if not found:
        found.append(answer_of(backward(question, offered)))
    found.sort(key=smallest_first)
    return found


def all_combinations(question: Question, most: int | None, seconds: float | None) -> Listed[Choice]:
    """With loss allowed, the full list is not defined, and the list holds one."""
    found = Listed[Choice](complete=False)
    if question.keep == 1:
        depths = enumerate(question.system.depths)
        items = [(attribute, scale) for attribute, depth in depths for scale in range(1, depth + 1)]
        found = HittingSets(question.apart, items).search(most, seconds)
    if not found:
        found.append(answer_of(combination(question, at_optimal_scale(question))))
    found.sort(key=smallest_first)
    return found
