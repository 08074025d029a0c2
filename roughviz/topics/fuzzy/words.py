"""Fuzzy QuickReduct as a search, with the pseudocode that its trace points into."""

from roughviz.core.theory.question import Question
from roughviz.explain.reduction.search import Search
from roughviz.explain.traces.listings import OURS, RETURN_B, START_EMPTY, adding_loop, what_a_is, worse
from roughviz.explain.traces.pseudocode import Line, Part, Pseudocode
from roughviz.text.language import later
from roughviz.topics.fuzzy.algorithm.quickreduct import fuzzy_quickreduct
from roughviz.topics.fuzzy.definitions import FUZZY_DEPENDENCY


def _pseudocode(question: Question) -> Pseudocode:
    score = FUZZY_DEPENDENCY
    lines = (
        START_EMPTY,
        *adding_loop(score, worse(score, "B")),
        Line(Part.TIE, later("on a tie, the one that leaves fewest pairs too similar"), 1, OURS),
        Line(Part.PRUNE, later("drop each a with {score} = {target}", score="γ′(B − {a})", target="γ′(A)"), 0, OURS),
        RETURN_B,
    )
    too_similar = later("A pair is too similar if, at some α, it makes an object uncertain that is certain on A.")
    checked = later("The answer serves every α, but is checked as a reduct at this one.")
    return Pseudocode(lines, (what_a_is(question), score.definition, too_similar, checked))


SEARCH = Search(
    "fuzzy-rough",
    fuzzy_quickreduct,
    later("Fuzzy QuickReduct"),
    _pseudocode,
    measure=FUZZY_DEPENDENCY,
    needs_decision=True,
)
