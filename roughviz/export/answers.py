"""What the command line prints: lines to read, and the same as values for JSON."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from roughviz.explain.reduction.analysis import Result
from roughviz.explain.reduction.lists import reducts, scale_combinations
from roughviz.explain.reduction.loss import Loss, loss
from roughviz.explain.terms import title_of
from roughviz.model.system import System
from roughviz.model.version import __version__
from roughviz.model.words import braces, count, exact, listing, names_and_scales, number

# What only some flags need is imported when they are given, so that a plain answer starts sooner.
if TYPE_CHECKING:
    from roughviz.explain.rules.rules import Rules

_COPIED = (
    *("alpha", "preserve", "search", "entropy", "optimal_scale"),
    *("reduct", "core", "keep", "seed", "dependency", "cautions", "no_signal"),
)


@dataclass
class Answers:
    result: Result
    lines: list[str]
    values: dict[str, Any]

    @staticmethod
    def of(result: Result, all_reducts: bool, combinations: bool, every_alpha: bool, advice: bool) -> Answers:
        system = result.system
        values = {"version": __version__, "objects": len(system), "attributes": system.names}
        values |= {"decision": system.decision and system.decision.name, "similarity": system.similarity}
        values |= {name: getattr(result, name) for name in _COPIED}
        under = "" if system.similarity == System.similarity else f", with {title_of(system)}"
        lines = [
            f"α = {exact(result.alpha)}{under}",
            f"Rough entropy by scale: {', '.join(map(number, result.entropy))}",
        ]
        answers = Answers(result, [*lines, result.answer, *result.remarks], values)
        if result.needs_bins:
            answers.lines.append("For example: --bins 8,4,2")
        if result.keep < 1:
            answers._add_loss()
        if all_reducts:
            answers._add_reducts()
        if combinations:
            answers._add_combinations()
        if every_alpha:
            answers._add_alpha_map()
        if advice:
            answers._add_advice()
        return answers

    def add_rules(self, rules: Rules) -> None:
        self.values["rules"] = [
            {"conditions": list(map(str, rule.conditions))}
            | {name: getattr(rule, name) for name in ("decision", "matches", "support", "confidence")}
            for rule in rules
        ]
        self.values["complete"] = self.values.get("complete", True) and rules.complete
        self.lines += ["", rules.sentence]
        self.lines += [f"  {rule} (support {rule.support:,}, confidence {number(rule.confidence)})" for rule in rules]

    def add_predictions(self, table: pd.DataFrame) -> None:
        self.values["predictions"] = table.rename_axis("object").reset_index().to_dict("records")
        self.lines += ["", "Predictions:"]
        for name, decision, match, remark in table[["decision", "match", "remark"]].itertuples():
            how = {"full": "", "partial": " (a partial match)", "none": " (no rule matches)"}[match]
            self.lines.append(f"  {name}: {decision}{how}. {remark}".rstrip())

    def _add_advice(self) -> None:
        from roughviz.explain.advice.recommendation import recommend

        found = recommend(self.result.system, self.result.seed)
        values = {name: getattr(found, name) for name in ("similarity", "alpha", "scales", "score", "is_supported")}
        self.values["recommendation"] = values | {"validation": found.validation and found.validation._asdict()}
        self.lines += ["", found.paragraph]

    def _add_loss(self) -> None:
        given = self.result.loss
        self.values["loss"] = _loss_values(given)
        if pairs := [f"{x} ~ {y}" for x, y, *_ in given.pairs(10).itertuples(index=False)]:
            more = [f"{given.lost - len(pairs):,} more"] if given.lost > len(pairs) else []
            self.lines.append(f"Confused pairs: {listing([*pairs, *more], 11)}.")

    def _add_reducts(self) -> None:
        found = self.values["reducts"] = reducts(self.result.system, self.result.alpha, self.result.preserve)
        self._add_list("reduct", list(map(braces, found)), found.complete)

    def _add_combinations(self) -> None:
        system, alpha, preserve, keep = self.result.system, self.result.alpha, self.result.preserve, self.result.keep
        found = self.values["scale_combinations"] = scale_combinations(system, alpha, preserve, keep)
        if keep == 1:
            self._add_list("scale combination", list(map(names_and_scales, found)), found.complete)
        else:
            given = loss(system, alpha, scale=found[0], preserve=preserve)
            self.values |= {"scale_combination_loss": _loss_values(given), "complete": False}
            self.lines += ["", f"One combination, with loss allowed: {names_and_scales(found[0])}", given.sentence]

    def _add_list(self, noun: str, texts: list[str], complete: bool) -> None:
        cut = "" if complete else " (cut short at the budget: there may be more)"
        self.lines += ["", f"{count(len(texts), noun)}{cut}:", *(f"  {text}" for text in texts)]
        self.values["complete"] = self.values.get("complete", True) and complete

    def _add_alpha_map(self) -> None:
        from roughviz.explain.alpha.alpha_map import alpha_map
        from roughviz.explain.alpha.intervals import answer_in

        result = self.result
        mapped = alpha_map(result.system, result.preserve, result.search, result.seed)
        of_a_gap = ("above", "up_to", "optimal_scale")
        of_a_row = (*of_a_gap, "reduct", *([] if result.method.promises_reduct else ["is_reduct"]))
        self.values["alpha_map"] = [{key: getattr(row, key) for key in of_a_row} for row in mapped]
        self.values["alpha_map_gaps"] = [{key: getattr(gap, key) for key in of_a_gap} for gap in mapped.gaps]
        self.values["alpha_map_exact"] = mapped.exact
        self.values.setdefault("complete", True)
        self.lines += [
            "",
            "The α map:" if mapped.exact else "The α map (blank where there was no time to find the reduct):",
        ]
        self.lines += [
            f"  {run.words}: scale {run.optimal_scale}, {answer_in(run)}".rstrip(", ") for run in mapped.answers
        ]


def _loss_values(given: Loss) -> dict[str, Any]:
    shares = {"share_kept": given.share_kept, "share_affected": given.share_affected}
    return {"pairs": given.lost, **shares, "dependency": given.dependency}
