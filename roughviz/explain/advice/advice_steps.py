"""The recommendation, move by move."""

from collections.abc import Iterable
from dataclasses import dataclass

from roughviz.algorithms.recommend import Round, Scored
from roughviz.explain.advice.evidence import score_text
from roughviz.explain.terms import written
from roughviz.explain.traces.pseudocode import Line, Part, Pseudocode
from roughviz.explain.traces.quiz import Quiz, choose_among
from roughviz.explain.traces.trace import Steps
from roughviz.model.choice import Choice
from roughviz.model.system import System
from roughviz.model.words import exact, listing, sentences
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

    @property
    def row(self) -> dict[str, object]:
        return {"held": written(self.system, self.round.held.choice), "what happens": self.sentence}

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
        return choose_among(
            "Which move keeps the best score? Or should the search stop?", (*self.scores, _STOP), *answer
        )

    @property
    def sentence(self) -> str:
        system, found = self.system, self.round
        at = f"{score_text(system, self.score)} at α = {exact(self.alpha)}"
        if found.best is None:
            noise = [name for name in system.names if name not in self.held]
            left_out = f"Leave out what shows no signal: {listing(noise)}." if noise else ""
            return sentences(left_out, f"Start with {title_of(system)}, which scores {at}.")
        best, floor = score_text(system, found.best.score), score_text(system, found.floor)
        if self.is_made:
            return f"The best move is: {self.name}. It scores {at}, which is not below {floor}, so it is made."
        return f"The best move is: {self.name}. It scores {best}, which is below {floor}, so the search stops at {at}."


class Moves(Steps[Move]):
    def __init__(self, moves: Iterable[Move]) -> None:
        terms = ("A move's score is its best over α. The standard error of a score s is √(s(1 − s)/n).",)
        super().__init__("The recommendation (our own method)", Pseudocode(_LINES, terms), moves)
