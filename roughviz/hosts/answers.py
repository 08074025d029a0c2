"""What the command line prints: lines to read, and the same as values for JSON, whose keys are never translated.

Beside the keys that are always there, the JSON object has these:

- A search that promises no reduct: `is_reduct`.
- `--keep` below 1: `loss` (`pairs`, `share_kept`, `share_affected`, and `dependency`: the γ that is left).
- `--keep` below 1 with `--combinations`: `scale_combination_loss`: the same for the one combination.
- With their flags: `reducts`; `scale_combinations`; `alpha_map` (rows of `above`, `up_to`, `optimal_scale`,
  `reduct`, and `is_reduct` for a search that promises no reduct), `alpha_map_gaps` and `alpha_map_exact`.
- `--recommend`: `recommendation` (`similarity`, `alpha`, `scales`, `score`, `is_supported`, `judged`,
  `validation`).
- `--fuzzy`: `fuzzy` (`dependency`, `reduct`, `added`, and `positive` by object), at scale 1.
- `--agreement`: `raters` (each with `rater`, `ratings`, `level`, `agreement`, `at_odds`; null where a number is not
  defined).
- `--rules` or `--likely`: `rules` (each with `conditions`, `decision`, `matches`, `support`, `confidence`).
- `--value-reducts`: `value_reducts`: `attributes`, `objects` (each with `core` and `reducts`), `rules` (each with
  `object`, `conditions`, `decisions`, `covers`), `is_smallest`.
- `--predict`: `predictions` (each with `object`, `decision`, `match`, the votes, `remark`, its `line` and its
  `values`), `predicted_by`.
- `--dominance`: `dominance` (`lower_is_better`, `undominated`, `quality`, `reducts`, `core`; with a decision also
  `unions`, `rules`, `rules_are_smallest`, the count `breaks` and the first 10,000 `breaking_pairs`).
- `--all`, `--combinations`, `--alpha-map` or rules: `complete`: false when a list was cut short.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from roughviz.core.model.system import System
from roughviz.explain.reduction.analysis import Result
from roughviz.explain.reduction.lists import reducts, scale_combinations
from roughviz.explain.reduction.loss import Loss, loss
from roughviz.explain.terms import title_of
from roughviz.text.language import later, tr, trn
from roughviz.text.version import __version__
from roughviz.text.words import braces, exact, listing, names_and_scales, number, sentences

# What only some flags need is imported when they are given, so that a plain answer starts sooner.
if TYPE_CHECKING:
    from roughviz.tables.load import Loadable
    from roughviz.topics.dominance.result.dominance import Dominance
    from roughviz.topics.rules.result.rules import Rules

_OF_A_RESULT = (
    *("alpha", "preserve", "search", "entropy", "optimal_scale"),
    *("reduct", "core", "keep", "seed", "dependency", "cautions", "no_signal"),
)
_OF_A_GAP = ("above", "up_to", "optimal_scale")
_MOST_PAIRS = 10
_PREDICTED_BY = {
    "likely": later("Predictions by likely rules:"),
    "certain": later("Predictions by certain rules:"),
    "possible": later("Predictions by possible rules:"),
}


@dataclass
class Answers:
    result: Result
    lines: list[str]
    values: dict[str, Any]

    @staticmethod
    def of(result: Result, all_reducts: bool, combinations: bool, every_alpha: bool, advice: bool) -> Answers:
        answers = Answers(result, _first_lines(result), _first_values(result))
        if result.keep < 1:
            answers._add_loss()
        if all_reducts:
            answers._add_reducts()
        if combinations and result.keep == 1:
            answers._add_combinations()
        elif combinations:
            answers._add_combination_with_loss()
        if every_alpha:
            answers._add_alpha_map()
        if advice:
            answers._add_advice()
        return answers

    def add_fuzzy(self) -> None:
        from roughviz.topics.fuzzy.result import fuzzy_positive, fuzzy_reduct

        found = fuzzy_reduct(self.result.system)
        values = {"reduct": found.attributes, "positive": fuzzy_positive(self.result.system).to_dict()}
        self.values["fuzzy"] = _fields(found, ("dependency", "added")) | values
        self._add_list(found.sentence, (f"+ {name}: γ′ = {number(value)}" for name, value in found.added.items()))

    def add_raters(self) -> None:
        from roughviz.explain.evidence.raters import raters, verdict_on_raters

        system = self.result.system
        self.values["raters"] = raters(system).replace({math.nan: None}).reset_index().to_dict("records")
        table = raters(system, printed=True).reset_index().to_string(index=False)
        self._add_list(verdict_on_raters(system), table.splitlines())

    def add_dominance(self, found: Dominance) -> None:
        from roughviz.topics.dominance.handouts import dominance_lines, dominance_values

        self.values["dominance"] = dominance_values(found)
        self.lines += ["", *dominance_lines(found)]
        self._note_complete(found.reducts.complete)

    def add_rules(self, rules: Rules) -> None:
        self.values["rules"] = []
        lines = []
        for rule in rules:
            conditions = [str(condition) for condition in rule.conditions]
            facts = _fields(rule, ("decision", "matches", "support", "confidence"))
            self.values["rules"].append({"conditions": conditions, **facts})
            blanks = {"rule": rule, "support": rule.support, "confidence": number(rule.confidence)}
            lines.append(tr("{rule} (support {support:,}, confidence {confidence})", **blanks))
        self._add_list(sentences(rules.caution, rules.sentence), lines)
        self._note_complete(rules.complete)

    def add_value_reducts(self) -> None:
        from roughviz.topics.rules.handouts import as_lines, as_values, within_the_answer

        found = within_the_answer(self.result)
        self.values["value_reducts"] = as_values(found)
        self.lines += as_lines(found)

    def add_predictions(self, rules: Rules, new: Loadable) -> None:
        votes = rules.poll(new)
        table = votes.table()
        self.values["predicted_by"] = rules.kind
        self._note_complete(rules.complete)
        given = votes.new.as_given(rules.system)
        values = [dict(zip(given.columns, row, strict=True)) for row in given.to_numpy().tolist()]
        whole = table.assign(line=votes.new.lines, values=pd.Series(values, table.index))
        self.values["predictions"] = whole.rename_axis("object").reset_index().to_dict("records")
        rows = table[["decision", "match", "remark"]].itertuples()
        lines = [sentences(_prediction(name, decision, match), remark) for name, decision, match, remark in rows]
        self._add_list(sentences(rules.caution, _PREDICTED_BY[rules.kind]), lines)

    def _add_list(self, heading: str, items: Iterable[str]) -> None:
        self.lines += ["", heading, *(f"  {item}" for item in items)]

    def _note_complete(self, complete: bool) -> None:
        self.values["complete"] = self.values.get("complete", True) and complete

    def _add_advice(self) -> None:
        from roughviz.topics.advice.result import recommend

        found = recommend(self.result.system, self.result.seed)
        values = _fields(found, ("similarity", "alpha", "scales", "score", "is_supported"))
        values["validation"] = found.validation._asdict() if found.validation else None
        values["judged"] = found.judged._asdict() if found.judged else None
        self.values["recommendation"] = values
        self.lines += ["", found.paragraph]

    def _add_loss(self) -> None:
        given_up = self.result.loss
        self.values["loss"] = _loss_values(given_up)
        pairs = [f"{x} ~ {y}" for x, y, *_ in given_up.pairs(_MOST_PAIRS).itertuples(index=False)]
        if given_up.lost > len(pairs):
            pairs.append(trn("{count:,} more", "{count:,} more", given_up.lost - len(pairs)))
        if pairs:
            self.lines.append(tr("Confused pairs: {pairs}.", pairs=listing(pairs, len(pairs))))

    def _add_reducts(self) -> None:
        found = reducts(self.result.system, self.result.alpha, self.result.preserve)
        if found.complete:
            heading = trn("{count:,} reduct:", "{count:,} reducts:", len(found))
        else:
            heading = trn(
                "{count:,} reduct (cut short at the budget: there may be more):",
                "{count:,} reducts (cut short at the budget: there may be more):",
                len(found),
            )
        self.values["reducts"] = found
        self._add_list(heading, map(braces, found))
        self._note_complete(found.complete)

    def _add_combinations(self) -> None:
        found = scale_combinations(self.result.system, self.result.alpha, self.result.preserve)
        if found.complete:
            heading = trn("{count:,} scale combination:", "{count:,} scale combinations:", len(found))
        else:
            heading = trn(
                "{count:,} scale combination (cut short at the budget: there may be more):",
                "{count:,} scale combinations (cut short at the budget: there may be more):",
                len(found),
            )
        self.values["scale_combinations"] = found
        self._add_list(heading, map(names_and_scales, found))
        self._note_complete(found.complete)

    def _add_combination_with_loss(self) -> None:
        result = self.result
        found = scale_combinations(result.system, result.alpha, result.preserve, result.keep)
        given_up = loss(result.system, result.alpha, scale=found[0], preserve=result.preserve)
        self.values["scale_combinations"] = found
        self.values["scale_combination_loss"] = _loss_values(given_up)
        heading = tr("One combination, with loss allowed: {combination}", combination=names_and_scales(found[0]))
        self.lines += ["", heading, given_up.sentence]
        self._note_complete(False)

    def _add_alpha_map(self) -> None:
        from roughviz.explain.alpha.alpha_map import alpha_map
        from roughviz.explain.alpha.intervals import answer_in

        result = self.result
        mapped = alpha_map(result.system, result.preserve, result.method, result.seed)
        of_a_row = [*_OF_A_GAP, "reduct"]
        if not result.method.promises_reduct:
            of_a_row.append("is_reduct")
        self.values["alpha_map"] = [_fields(row, of_a_row) for row in mapped]
        self.values["alpha_map_gaps"] = [_fields(gap, _OF_A_GAP) for gap in mapped.gaps]
        self.values["alpha_map_exact"] = mapped.exact
        self.values.setdefault("complete", True)
        lines = []
        for run in mapped.answers:
            blanks = {"alphas": run.words, "scale": run.optimal_scale, "answer": answer_in(run)}
            if run.reduct is None:
                lines.append(tr("{alphas}: scale {scale}", **blanks))
            else:
                lines.append(tr("{alphas}: scale {scale}, {answer}", **blanks))
        if mapped.exact:
            self._add_list(tr("The α map:"), lines)
        else:
            self._add_list(tr("The α map (blank where there was no time to find the answer):"), lines)


def _fields(record: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names}


def _first_lines(result: Result) -> list[str]:
    if result.system.similarity == System.similarity:
        settings = f"α = {exact(result.alpha)}"
    else:
        settings = tr("α = {alpha}, with {similarity}", alpha=exact(result.alpha), similarity=title_of(result.system))
    entropies = tr("Rough entropy by scale: {values}", values=", ".join(map(number, result.entropy)))
    return [settings, entropies, result.answer, *result.remarks]


def _first_values(result: Result) -> dict[str, Any]:
    system = result.system
    values = {
        "version": __version__,
        "objects": len(system),
        "attributes": system.names,
        "decision": system.decision.name if system.decision else None,
        "similarity": system.similarity,
        **_fields(result, _OF_A_RESULT),
    }
    if not result.method.promises_reduct:
        values["is_reduct"] = result.is_reduct
    return values


def _prediction(name: str, decision: object, match: str) -> str:
    if match == "full":
        return tr("{name}: {decision}.", name=name, decision=decision)
    if match == "partial":
        return tr("{name}: {decision} (a partial match).", name=name, decision=decision)
    return tr("{name}: {decision} (no rule matches).", name=name, decision=decision)


def _loss_values(given_up: Loss) -> dict[str, Any]:
    return {"pairs": given_up.lost, **_fields(given_up, ("share_kept", "share_affected", "dependency"))}
