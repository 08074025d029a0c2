"""An offer is tried before it is made. One that fails is dropped, and the others say what they would give."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from roughviz.core.model.lazy import cached_property
from roughviz.core.model.system import System
from roughviz.tables.editing.stages import Opened, Reading
from roughviz.tables.guess.layouts import better_layouts, side_by_side
from roughviz.tables.guess.second_looks import second_looks
from roughviz.tables.reading.plan import Role
from roughviz.tables.remarks import Doubt, Offer, Remark, remark
from roughviz.text.deferred import later_listing, later_sentences
from roughviz.text.errors import RoughvizError
from roughviz.text.language import Words, later, latern
from roughviz.text.words import quoted

_MOST_CELLS = 20_000
_FEWEST_ROWS = 30
_COLUMNS_IN_ALL_TRIALS = 600
"""A trial's time grows with the table's width, so a wide table gets fewer."""
_FEWEST_TRIALS = 2
_MOST_NAMED = 4


class TriedReading(Reading):
    """A reading whose questions and proposals hold only the offers that work."""

    @cached_property
    def system(self) -> System:
        try:
            return super().system
        except Doubt as doubt:
            # The layout comes first, since it may settle the doubt.
            raise Doubt(*self._better_layouts(), *answerable(self, doubt.remarks)) from None

    @cached_property
    def proposals(self) -> list[Remark]:
        if self.is_untouched:
            return []
        looks = second_looks(self.layout, self.system, self.accounts["cells"])
        return [*self._better_layouts(), *tried(self, looks)]

    def _better_layouts(self) -> list[Remark]:
        with suppress(RoughvizError):
            if not self.grid.declared.rater:
                return side_by_side(tried(self, better_layouts(self.table, self.options)))
        return []


def tried(reading: Reading, proposals: Iterable[Remark]) -> list[Remark]:
    """A proposal goes if all its offers fail. Those that are too many to try are left with no offers, for now."""
    trials_left = max(_FEWEST_TRIALS, _COLUMNS_IN_ALL_TRIALS // len(reading.table.header))
    kept = []
    for proposal in proposals:
        if trials_left <= 0 or not proposal.offers:
            kept.append(remark(proposal.words))
            continue
        trials_left -= len(proposal.offers)
        working = []
        for offer in proposal.offers:
            with suppress(RoughvizError):
                working.append(replace(offer, outcome=_outcome(reading, offer)))
        if working:
            kept.append(remark(proposal.words, *working))
    return kept


def answerable(reading: Reading, questions: Iterable[Remark]) -> list[Remark]:
    """Questions with the answers that work. Where none does, the fault that must be mended first is named."""
    kept = []
    for question in questions:
        working = []
        faults = []
        for offer in question.offers:
            try:
                _outcome(reading, offer)
                working.append(offer)
            except RoughvizError as error:
                faults.append(remark(error.words))
        kept.append(remark(question.words, *working))
        if not working:
            kept += faults[:1]
    return kept


def _outcome(reading: Reading, offer: Offer) -> Words:
    """It raises where the offer leads to a refusal that is no question."""
    options = offer.applied_to(reading.options)
    grid = reading.grid
    rows = max(_FEWEST_ROWS, _MOST_CELLS * len(grid) // max(1, len(grid.codes)))
    if rows < len(grid) and not reading.edits:
        starts = grid.starts[: rows + 1]
        start = replace(grid, codes=grid.codes[: starts[-1]], starts=starts, lines=grid.lines[:rows], cut=False)
        trial = Reading(Opened(start, reading.opened.origin), options)
        # The first rows may lack something that the options name, so only the whole table can fail.
        with suppress(RoughvizError):
            gives = _what_it_gives(trial, offer)
            scope = latern("That is from the first row.", "That is from the first {count:,} rows.", len(trial.table))
            return later_sentences(gives, scope)
    return _what_it_gives(Reading(reading.opened, options, reading.edits), offer)


def _what_it_gives(trial: Reading, offer: Offer) -> Words:
    label = Words(quoted, offer.words)
    try:
        system = trial.system
    except Doubt:
        return later("{offer} would lead to a further question.", offer=label)
    sizes = [attribute.raw.sizes for attribute in system.attributes]
    fewest = min(int(some.min()) for some in sizes)
    most = max(int(some.max()) for some in sizes)
    if fewest == most:
        values = latern("{count:,} value a cell", "{count:,} values a cell", most)
    else:
        values = latern(
            "{fewest:,} to {count:,} value a cell", "{fewest:,} to {count:,} values a cell", most, fewest=fewest
        )
    gives = later(
        "{offer} would give {objects}, {attributes} and {values}.",
        offer=label,
        objects=latern(
            "{count:,} object ({names})",
            "{count:,} objects ({names})",
            len(system),
            names=later_listing(system.objects, _MOST_NAMED),
        ),
        attributes=latern(
            "{count:,} attribute ({names})",
            "{count:,} attributes ({names})",
            len(system.names),
            names=later_listing(system.names, _MOST_NAMED),
        ),
        values=values,
    )
    left_out = dict.fromkeys(trial.table.names_at(trial.roles.having(Role.ASIDE)))
    if not left_out:
        return gives
    return later_sentences(gives, later("It leaves out {columns}.", columns=later_listing(left_out, _MOST_NAMED)))
