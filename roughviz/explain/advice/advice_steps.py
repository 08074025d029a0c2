"""The recommendation, move by move."""

from collections.abc import Iterable
from dataclasses import dataclass

from roughviz.algorithms.recommend import Round, Scored
from roughviz.explain.advice.evidence import score_text, scores_apart
from roughviz.explain.terms import title_of, written
from roughviz.explain.traces.pseudocode import Line, Part, Pseudocode
from roughviz.explain.traces.quiz import Quiz
from roughviz.explain.traces.trace import Steps, step_repr
from roughviz.model.choice import Choice
from roughviz.model.language import later, tr
from roughviz.model.system import System
from roughviz.model.words import exact, listing, sentences

_PSEUDOCODE = Pseudocode(
    (
        Line(Part.START, later("B ← the attributes with signal, at scale 1")),
        Line(Part.START, later("take the similarity that scores best on B")),
        Line(Part.SCORE, later("score each move: drop one attribute of B, or make one coarser")),
        Line(Part.TEST, later("if the best is within one standard error of the best score so far")),
        Line(Part.ACCEPT, later("make that move, and go to line 3"), depth=2),
        Line(Part.END, later("return B and its best α")),
    ),
    (later("A move's score is its best over α. The standard error of a score s is √(s(1 − s)/n)."),),
)


@dataclass(frozen=True, eq=False, repr=False)
class Move:
    """One step of a recommendation. Its scores are those that it was tuned on.

    Attributes
    ----------
    system
        Under the recommended similarity.
    round
        What the search reported.
    before
        What was held before the step, or None at the start.
    """

    system: System
    round: Round
    before: Choice | None

    def __repr__(self) -> str:
        return step_repr(self.sentence)

    @property
    def held(self) -> dict[str, int]:
        """The attributes that are held after the step, with their scales."""
        return self.system.named(self.round.held.choice)

    @property
    def alpha(self) -> float:
        """The best α for what is held."""
        return self.round.held.alpha

    @property
    def score(self) -> float:
        """Of what is held, at that α."""
        return self.round.held.score

    @property
    def is_made(self) -> bool:
        """Whether the best move was good enough."""
        return self.round.best == self.round.held

    @property
    def lines(self) -> tuple[int, ...]:
        """The lines of the pseudocode that the step runs."""
        if self.before is None:
            return tuple(_PSEUDOCODE.numbers(Part.START))
        return tuple(_PSEUDOCODE.numbers(Part.SCORE, Part.TEST, Part.ACCEPT if self.is_made else Part.END))

    @property
    def line(self) -> int:
        """The line that the step is about."""
        return self.lines[-1]

    @property
    def row(self) -> dict[str, object]:
        """What the table of steps says of it."""
        return {tr("held"): written(self.system, self.round.held.choice), tr("what happens"): self.sentence}

    def _name(self, move: Scored) -> str:
        assert self.before is not None
        changed = next(a for a, scale in enumerate(move.choice) if scale != self.before[a])
        name = self.system.names[changed]
        if move.choice[changed]:
            return tr("{attribute} to scale {scale}", attribute=name, scale=move.choice[changed])
        return tr("drop {attribute}", attribute=name)

    @property
    def name(self) -> str:
        """Of the best move."""
        return self._name(self.round.best) if self.round.best else tr("start")

    @property
    def scores(self) -> dict[str, float]:
        """Of each move, by name."""
        return {self._name(move): move.score for move in self.round.moves}

    @property
    def quiz(self) -> Quiz | None:
        """What to ask before the step is shown."""
        best = self.round.best
        moves = self.round.moves
        if best is None:
            return None
        text = tr("Which move keeps the best score? Or should the search stop?")
        options = (*map(self._name, moves), tr("none: stop"))
        if not self.is_made:
            return Quiz(text, options, right=len(moves))
        tied = [place for place, move in enumerate(moves) if move is not best and move.ties_with(best)]
        return Quiz(text, options, moves.index(best), tuple(tied))

    @property
    def sentence(self) -> str:
        """What happens."""
        best = self.round.best
        if best is None:
            return self._start
        score, floor = scores_apart(self.system, best.score, self.round.floor)
        move = tr("The best move is: {move}.", move=self.name)
        if self.is_made:
            outcome = tr(
                "It scores {score} at α = {alpha}, which is not below {floor}, so it is made.",
                score=score,
                alpha=exact(self.alpha),
                floor=floor,
            )
        else:
            outcome = tr(
                "It scores {score}, which is below {floor}, so the search stops at {held} at α = {alpha}.",
                score=score,
                floor=floor,
                held=score_text(self.system, self.score),
                alpha=exact(self.alpha),
            )
        return sentences(move, outcome)

    @property
    def _start(self) -> str:
        noise = [name for name in self.system.names if name not in self.held]
        left_out = tr("Leave out what shows no signal: {attributes}.", attributes=listing(noise)) if noise else ""
        start = tr(
            "Start with {similarity}, which scores {score} at α = {alpha}.",
            similarity=title_of(self.system),
            score=score_text(self.system, self.score),
            alpha=exact(self.alpha),
        )
        return sentences(left_out, start)


class Moves(Steps[Move]):
    """The steps of a recommendation, as a list of `Move`, with the pseudocode that they point into."""

    def __init__(self, moves: Iterable[Move]) -> None:
        super().__init__(later("The recommendation (our own method)"), _PSEUDOCODE, moves)
