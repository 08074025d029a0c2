"""The recommendation, move by move."""

from dataclasses import dataclass

import pandas as pd

from roughviz.algorithms.recommend import Round, Scored
from roughviz.explain.evidence import score_text
from roughviz.explain.pseudocode import Line, Part, Pseudocode
from roughviz.explain.quiz import Quiz
from roughviz.explain.terms import sentences, written
from roughviz.model.choice import Choice
from roughviz.model.markup import as_text, table_html
from roughviz.model.system import System
from roughviz.model.words import exact, listing
from roughviz.theory.similarities import title_of

_LINES = (
    Line(Part.START, "B ← the attributes with signal, at scale 1"),
    Line(Part.START, "take the similarity that scores best on B"),
    Line(Part.SCORE, "score each move: drop one attribute of B, or make one coarser"),
    Line(Part.TEST, "if the best is within one standard error of the best score so far"),
    Line(Part.ACCEPT, "    make that move, and go to line 3"),
    Line(Part.END, "return B and its best α"),
)
_STOP = "none: stop"


@dataclass(frozen=True, eq=False, repr=False)
class Move:
    """One step of a recommendation. Its scores are those that it was tuned on."""

    system: System
    round: Round
    before: Choice | None

    def __repr__(self) -> str:
        return f"<Step: {self.sentence}>"

    @property
    def held(self) -> dict[str, int]:
        return self.system.named(self.round.held.choice)

    @property
    def alpha(self) -> float:
        return self.round.held.alpha

    @property
    def score(self) -> float:
        return self.round.held.score

    @property
    def is_made(self) -> bool:
        return self.round.best == self.round.held

    @property
    def lines(self) -> tuple[int, ...]:
        return (1, 2) if self.before is None else (3, 4, 5 if self.is_made else 6)

    @property
    def line(self) -> int:
        return self.lines[-1]

    def _name(self, move: Scored) -> str:
        pairs = zip(self.system.names, self.before or (), move.choice, strict=True)
        name, scale = next((name, new) for name, old, new in pairs if old != new)
        return f"{name} to scale {scale}" if scale else f"drop {name}"

    @property
    def name(self) -> str:
        return self._name(self.round.best) if self.round.best else "start"

    @property
    def scores(self) -> dict[str, float]:
        return {self._name(move): move.score for move in self.round.moves}

    @property
    def quiz(self) -> Quiz | None:
        if not self.round.best:
            return None
        ties = [name for name, score in self.scores.items() if score == self.round.best.score and name != self.name]
        answer = (self.name, tuple(ties)) if self.is_made else (_STOP, ())
        return Quiz("Which move costs least, if any is cheap enough?", (*self.scores, _STOP), *answer)

    @property
    def sentence(self) -> str:
        system, found = self.system, self.round
        at = f"{score_text(system, self.score)} at α = {exact(self.alpha)}"
        if found.best is None:
            noise = [name for name in system.names if name not in self.held]
            left_out = f"Leave out {listing(noise)}, with no signal." if noise else ""
            return sentences(left_out, f"Start with {title_of(system)}, which scores {at}.")
        best, floor = score_text(system, found.best.score), score_text(system, found.floor)
        if self.is_made:
            return f"The best move is: {self.name}. It scores {at}, which is not below {floor}, so it is made."
        return f"The best move is: {self.name}. It scores {best}, which is below {floor}, so the search stops at {at}."


class Moves(list[Move]):
    title = "The recommendation (our own method)"
    pseudocode = tuple(line.text for line in _LINES)

    def pseudocode_html(self, step: Move | None = None) -> str:
        terms = ("A move's score is its best over α. The standard error of a score s is √(s(1 − s)/n).",)
        return Pseudocode(_LINES, terms).html(self.title, *((step.line, step.lines) if step else ()))

    def table(self) -> pd.DataFrame:
        rows = [(step.line, written(step.system, step.round.held.choice), step.sentence) for step in self]
        return pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1, name="step"), ["line", "held", "what happens"])

    def _repr_html_(self) -> str:
        return as_text(self.pseudocode_html(), table_html(self.table()))
