"""The terms that a sheet defines. Each meaning is chosen to be true of the system at hand."""

from collections.abc import Collection

from roughviz.core.model.system import System
from roughviz.core.theory.criteria import PositiveRegion, WholeRelation, criterion_for
from roughviz.core.theory.measures import dependency
from roughviz.core.theory.relations import similar
from roughviz.core.theory.similarities import alpha_matters
from roughviz.explain.similarity.distances import about_distances
from roughviz.explain.terms import criterion_words, title_of
from roughviz.lessons.homework import TASKS
from roughviz.text.language import tr
from roughviz.text.words import exact, sentences


def exercise_terms(system: System) -> dict[str, str]:
    """For finding the optimal scale and a reduct."""
    terms = {}
    if system.objects[:2] == ("x1", "x2") and system.names[:2] == ("a1", "a2"):
        terms["U, x1, a1"] = tr(
            "U is the set of objects x1, x2 and so on. The columns a1, a2 and so on are the attributes."
        )
    criterion = criterion_for(system, system.preserve)
    if isinstance(criterion, WholeRelation):
        consistent = tr("A scale is consistent when, on all attributes, the same pairs are similar as at scale 1.")
        reduct = tr(
            "A set of attributes on which, at the optimal scale, the same pairs are similar as on all attributes, and "
            "from which no attribute can be dropped without changing that."
        )
    else:
        words = criterion_words(criterion)
        consistent = tr(
            "A scale is consistent when, on all attributes, it preserves {what}, as at scale 1.", what=words.preserves
        )
        meaning = tr(
            "A set of attributes that, at the optimal scale, preserves {what}, and from which none can be dropped.",
            what=words.preserves,
        )
        reduct = sentences(meaning, words.apart)
    return terms | {
        "{2, 3, 3}": tr(
            "A cell is a multiset: the scores that the raters gave. Here one rater gave 2, and two gave 3."
        ),
        "{3/low, 1/mid}": tr("The same with counts: three scores are low, and one is mid."),
        tr("Scale"): tr("A way to read the scores. Scale 1 is the finest, and each later scale merges some values."),
        tr("Share"): tr("The part of a cell that a value makes up. In {{2, 3, 3}}, the share of 3 is 2/3."),
        "SIM": _sim(system),
        tr("Similar, α"): tr(
            "Two objects are similar on some attributes when SIM ≥ α on every one of them. α is the threshold."
        ),
        tr("Consistent"): consistent,
        tr("Optimal scale"): tr("The coarsest scale that is consistent."),
        tr("Reduct"): reduct,
    }


def _sim(system: System) -> str:
    if system.similarity == System.similarity:
        meaning = tr(
            "The similarity of two cells: SIM = 1 − √(1 − Σ√(pq)). The sum Σ runs over the values, and p and q are a "
            "value's shares of the two cells. Equal shares give 1, and cells with no value in common give 0."
        )
    elif system.similarity == "earth-mover":
        meaning = tr(
            "The similarity of two cells: SIM = 1 − W / range. W is the mean distance that one cell's values must move "
            "to become the other cell, and the range is the attribute's greatest value minus its least."
        )
        if not all(attribute.raw.numeric for attribute in system.attributes):
            meaning = sentences(meaning, *about_distances(system, system.names))
    else:
        meaning = tr("The similarity of two cells, from 0 to 1. Here it is {similarity}.", similarity=title_of(system))
    return sentences(meaning, tr("An empty cell has SIM 1 with every other.") if system.missing else "")


def homework_terms(system: System, topics: Collection[str]) -> dict[str, str]:
    """For the questions on these topics."""
    lower = tr("Of a set X: the objects whose class lies wholly inside X.")
    upper = tr("Of a set X: the objects whose class has at least one member in X.")
    rule = tr("Every object that meets its conditions has its decision, and no condition can be dropped.")
    criterion = criterion_for(system, system.preserve)
    words = criterion_words(criterion)
    matrix = sentences(tr("For two objects that must stay apart, the attributes on which they differ."), words.apart)
    reduct = tr("A set of attributes that preserves {what}, and from which none can be dropped.", what=words.preserves)
    if isinstance(criterion, PositiveRegion):
        reduct = tr(
            "A set of attributes that leaves the same objects certain as all attributes do, and from which none can "
            "be dropped. An object is certain when its whole class has one decision."
        )
        if dependency(similar(system)) == 1:
            matrix = tr("For two objects with different decisions, the attributes on which they differ.")
    by_topic = {
        "lower": {tr("Lower approximation"): lower},
        "upper": {tr("Upper approximation"): upper},
        "matrix": {tr("Discernibility matrix"): matrix},
        "reduct": {tr("Reduct"): reduct},
        "rule": {tr("Minimal certain rule"): rule},
    }
    terms = {"SIM": _sim(system)} if alpha_matters(system) else {}
    terms[tr("Class [x]")] = _class(system)
    for topic in topics:
        terms |= by_topic.get(topic) or TASKS[topic].terms(system)
    return terms


def _class(system: System) -> str:
    if alpha_matters(system):
        meaning = tr(
            "On some attributes B, the objects whose SIM with x is at least {alpha} on all of B, by {similarity}.",
            alpha=exact(system.threshold(None)),
            similarity=title_of(system),
        )
    else:
        meaning = tr("On some attributes B, the objects that have the same values as x on all of B.")
    return sentences(meaning, tr("A missing value matches every value.") if system.missing else "")
