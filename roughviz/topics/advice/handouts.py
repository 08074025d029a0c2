"""Advice in the report and on the command line.

The JSON object gains `recommendation` (`similarity`, `alpha`, `scales`, `score`, `is_supported`, `judged`).
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from roughviz.explain.evidence.raters import raters
from roughviz.explain.evidence.scores import evidence
from roughviz.explain.handouts import Answer, Planned, fields
from roughviz.explain.reduction.analysis import Result
from roughviz.figures import evidence as scores_over_alpha
from roughviz.text.language import tr
from roughviz.text.markup import table_html
from roughviz.topics.advice.figures import prices
from roughviz.topics.advice.result import can_recommend, recommend
from roughviz.topics.record import Wanted


def sections(result: Result, wanted: Wanted, _: float) -> Iterator[Planned]:
    if wanted.get("advice") and can_recommend(result.system) and not result.system.advised:
        yield Planned(tr("Advice"), partial(_section, result), leads=True)


def _section(result: Result) -> list[Any]:
    # With these settings as its own, the advice is set beside this answer and no other.
    found = recommend(result.with_settings)
    tables = [found.attributes(printed=True), found.side_by_side(result.alpha)]
    if result.system.raters:
        tables.append(raters(result.system, printed=True))
    shown = [table_html(table) for table in tables if len(table)]
    if not found.is_supported:
        return [found._repr_html_(), *shown]
    scores = scores_over_alpha.evidence(evidence(found.as_system, seed=result.seed), found.alpha)
    curve = [prices(found)] if found.judged else []
    return [found._repr_html_(), *curve, *shown, scores]


def answers(result: Result, _: Wanted) -> Iterator[Answer]:
    found = recommend(result.system, result.seed)
    values = fields(found, "similarity", "alpha", "scales", "score", "is_supported")
    values["judged"] = found.judged._asdict() if found.judged else None
    yield Answer({"recommendation": values}, ["", found.paragraph, *(f"  {remark}" for remark in found.remarks)])
