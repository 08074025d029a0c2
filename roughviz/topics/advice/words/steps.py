"""The recommendation, move by move."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from roughviz.core.model.choice import Choice
from roughviz.core.model.system import System
from roughviz.explain.terms import title_of, written
from roughviz.explain.traces.pseudocode import Line, Part, Pseudocode
from roughviz.explain.traces.quiz import Quiz
from roughviz.explain.traces.trace import Steps, step_html, step_repr
from roughviz.text.language import later, tr, trn
from roughviz.text.markup import table_html
from roughviz.text.words import exact, listing, sentences
from roughviz.topics.advice.algorithm.facts import Did, Round, Scored

_WITH_A_DECISION = Pseudocode(
    (
        Line(Part.START, later("B ← the attributes with signal, at scale 1")),
        Line(Part.START, later("take the similarity that scores best on B")),
        Line(Part.SCORE, later("score each move: drop one attribute of B, or make one coarser")),
        Line(Part.TEST, later("if the best is within one standard error of the best score so far")),
        Line(Part.ACCEPT, later("make that move, and go to line 3"), depth=2),
        Line(Part.TEST, later("while a tree does over 1.5 points worse on B than on all attributes")),
        Line(Part.ACCEPT, later("give back what is most important to the tree"), depth=2),
        Line(Part.END, later("return B and its best α")),
    ),
    (
        later("The score is the share of the objects whose decision is the commonest among the others in their class."),
        later("A move's score is its best over α. The standard error of a score s is √(s(1 − s)/n)."),
    ),
)
_WITH_NO_DECISION = Pseudocode(
    (
        Line(Part.TEST, later("stop, unless the ratings show more signal than shuffled ones")),
        Line(Part.START, later("split the raters into two halves, in many ways")),
        Line(Part.SCORE, later("add the attribute with signal that scores best, until all are in")),
        Line(Part.ACCEPT, later("B ← the shortest start of that list with the best score")),
        Line(Part.TEST, later("from last to first, make each coarser while 98% of that score is left")),
        Line(Part.END, later("return B and its suggested α")),
    ),
    (later("The score is the share of the objects that one half finds most like the other half's same object."),),
)
_TITLE = later("The recommendation (our own method)")
_LINES = {
    Did.GIVE_UP: (1,),
    Did.START: (1, 2),
    Did.ADD: (3,),
    Did.KEEP_THE_START: (4,),
    Did.COARSEN: (5,),
    Did.GIVE_BACK: (6, 7),
}


def _code(system: System) -> Pseudocode:
    return _WITH_A_DECISION if system.decision else _WITH_NO_DECISION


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

    def _repr_html_(self) -> str:
        scores = pd.DataFrame({tr("score"): {name: f"{score:.1%}" for name, score in self.scores.items()}})
        code = _code(self.system).html(str(_TITLE), self.line, self.lines)
        return step_html(self.sentence, code, table_html(scores) if self.scores else "")

    @property
    def held(self) -> dict[str, int]:
        """The attributes that are held after the step, with their scales."""
        return self.system.named(self.round.held.choice)

    @property
    def alpha(self) -> float | None:
        """The best α for what is held. With no decision, the search needs none."""
        return self.round.held.alpha

    @property
    def score(self) -> float:
        """Of what is held."""
        return self.round.held.score

    @property
    def is_made(self) -> bool:
        """Whether the best move was good enough."""
        return self.round.best is not None and self.round.best.choice == self.round.held.choice

    @property
    def lines(self) -> tuple[int, ...]:
        """The lines of the pseudocode that the step runs."""
        if self.round.did == Did.WEAKEN:
            return (3, 4, 5) if self.is_made else (3, 4)
        return _LINES[self.round.did]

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
        if self.round.did == Did.KEEP_THE_START:
            return tr("keep the first {count}", count=len(move.choice.attributes))
        if move.choice == self.before:
            return tr("as it is")
        changed = next(a for a, scale in enumerate(move.choice) if scale != self.before[a])
        name = self.system.names[changed]
        if not move.choice[changed]:
            return tr("drop {attribute}", attribute=name)
        if not self.before[changed]:
            return tr("add {attribute}", attribute=name)
        return tr("{attribute} to scale {scale}", attribute=name, scale=move.choice[changed])

    @property
    def name(self) -> str:
        """Of the best move."""
        return self._name(self.round.best) if self.round.best else tr("start")

    @property
    def scores(self) -> dict[str, float]:
        """Of each move, by name. Where something is given back, they are the tree's."""
        return {self._name(move): move.score for move in self.round.moves}

    @property
    def quiz(self) -> Quiz | None:
        """What to ask before the step is shown."""
        best = self.round.best
        moves = self.round.moves
        if best is None or self.round.did == Did.GIVE_BACK:
            return None
        options = tuple(map(self._name, moves))
        if self.round.did == Did.COARSEN:
            text = tr("Is enough of the score left after this move?")
            options += (tr("no: refuse it"),)
        elif self.round.did == Did.WEAKEN:
            text = tr("Which move keeps the best score? Or should the search stop?")
            options += (tr("none: stop"),)
        else:
            text = tr("Which move gives the best score?")
        if len(options) == 1:
            return None
        if not self.is_made:
            return Quiz(text, options, right=len(moves))
        tied = [place for place, move in enumerate(moves) if move is not best and move.ties_with(best)]
        return Quiz(text, options, moves.index(best), tuple(tied))

    @property
    def sentence(self) -> str:
        """What happens."""
        best = self.round.best
        if self.round.did == Did.GIVE_UP:
            return tr("The ratings do not show clearly more signal than shuffled ones, so the search stops.")
        if best is None:
            return self._start
        if self.round.did == Did.KEEP_THE_START:
            return trn(
                "The best score, {score:.1%}, is reached with the first attribute, so it alone stays.",
                "The best score, {score:.1%}, is first reached with {count} attributes, so those stay.",
                len(self.held),
                score=best.score,
            )
        if self.round.floor is None:
            return tr("The best move is: {move}. It scores {score:.1%}.", move=self.name, score=best.score)
        if self.round.did == Did.GIVE_BACK:
            too_low, floor = shares_apart(self.round.moves[0].score, self.round.floor)
            return tr(
                "A tree gets {too_low} right, which is below {floor}. The move is: {move}. It then gets {score:.1%}.",
                too_low=too_low,
                floor=floor,
                move=self.name,
                score=best.score,
            )
        return self._against(best, self.round.floor)

    def _against(self, best: Scored, least_allowed: float) -> str:
        score, floor = shares_apart(best.score, least_allowed)
        if self.round.did == Did.WEAKEN:
            move = tr("The best move is: {move}.", move=self.name)
        else:
            move = tr("The next move is: {move}.", move=self.name)
        if not self.is_made:
            outcome = tr("It scores {score}, which is below {floor}, so it is refused.", score=score, floor=floor)
        elif best.alpha is None:
            outcome = tr("It scores {score}, which is not below {floor}, so it is made.", score=score, floor=floor)
        else:
            outcome = tr(
                "It scores {score} at α = {alpha}, which is not below {floor}, so it is made.",
                score=score,
                alpha=exact(best.alpha),
                floor=floor,
            )
        return sentences(move, outcome)

    @property
    def _start(self) -> str:
        if self.alpha is None:
            return tr(
                "Start with no attribute, under {similarity}. Chance then recognises {score:.1%} of the objects.",
                similarity=title_of(self.system),
                score=self.score,
            )
        noise = [name for name in self.system.names if name not in self.held]
        left_out = tr("Leave out what shows no signal: {attributes}.", attributes=listing(noise)) if noise else ""
        start = tr(
            "Start with {similarity}, which scores {score:.1%} at α = {alpha}.",
            similarity=title_of(self.system),
            score=self.score,
            alpha=exact(self.alpha),
        )
        return sentences(left_out, start)


class Moves(Steps[Move]):
    """The steps of a recommendation, as a list of `Move`, with the pseudocode that they point into."""

    def __init__(self, system: System, rounds: Sequence[Round]) -> None:
        befores = [None, *(one.held.choice for one in rounds)]
        moves = (Move(system, one, before) for one, before in zip(rounds, befores, strict=False))
        super().__init__(_TITLE, _code(system), moves, system, rounds[-1].held.alpha or system.alpha)


def shares_apart(first: float, second: float) -> tuple[str, str]:
    """In per cent, with more places where two different shares would read the same."""
    pairs = [(f"{first:.{places}%}", f"{second:.{places}%}") for places in range(1, 10)]
    return next((pair for pair in pairs if pair[0] != pair[1]), pairs[0])
