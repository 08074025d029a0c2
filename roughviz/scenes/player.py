"""The one player for every trace: which step is on show, what is asked, and where each control leads."""

from dataclasses import dataclass
from typing import Any

from roughviz.explain.traces.quiz import Quiz
from roughviz.explain.traces.trace import Steps
from roughviz.scenes.view import View
from roughviz.text.language import tr

SECONDS_A_STEP = 2.5


@dataclass(frozen=True)
class Player:
    """It keeps nothing itself: all its state is in the view. Times are in seconds, by any one clock."""

    view: View
    trace: Steps[Any]

    def settle(self) -> str:
        """Bring the view within this trace. It gives a notice if a link's step is past the end."""
        view = self.view
        notice = ""
        if view.step > len(self.trace) and view.followed_link:
            notice = tr("The link's step, {step}, is past the end, so the last step is shown.", step=view.step)
        if view.predict and view.asked_at not in (None, view.alpha):
            view.restart()  # or the step on show would answer the new question unasked
        view.asked_at = view.alpha
        view.step = min(view.step, len(self.trace))
        if self.is_at_the_end:
            view.playing_since = None
        return notice

    @property
    def is_at_the_end(self) -> bool:
        return self.view.step >= len(self.trace)

    @property
    def is_playing(self) -> bool:
        return self.view.playing_since is not None

    @property
    def step(self) -> Any:
        return self.trace[self.view.step - 1]

    @property
    def coming(self) -> Any:
        """The step after the one on show."""
        return self.trace[self.view.step]

    @property
    def quiz(self) -> Quiz | None:
        """What must be answered before the coming step is shown."""
        if not self.view.predict or self.is_at_the_end:
            return None
        quiz: Quiz | None = self.coming.quiz
        return quiz

    @property
    def can_go_back(self) -> bool:
        return self.view.step > 1

    @property
    def can_go_forward(self) -> bool:
        return not self.is_at_the_end and self.quiz is None

    @property
    def reply(self) -> tuple[str, bool]:
        """What to say to the guess that led to this step, and whether the guess was accepted."""
        guess = self.view.guess
        if guess is None:
            return "", True
        answered: Quiz = self.step.quiz
        return answered.reply(guess), answered.accepts(guess)

    def go_to(self, step: int) -> None:
        self.view.step = max(1, min(step, len(self.trace)))
        self.view.playing_since = None
        self.view.guess = None

    def back(self) -> None:
        self.go_to(self.view.step - 1)

    def forward(self) -> None:
        if self.can_go_forward:
            self.go_to(self.view.step + 1)

    def answer(self, option: int, asked_at_step: int) -> None:
        """Take a guess, unless it answers an earlier question."""
        if self.quiz and self.view.step == asked_at_step:
            self.go_to(self.view.step + 1)
            self.view.guess = option

    def play_or_pause(self, now: float) -> None:
        if self.is_playing:
            self.view.playing_since = None
            return
        if self.is_at_the_end:
            self.go_to(1)
        self.view.playing_since = now

    def tick(self, now: float) -> bool:
        """Go on if the step has been on show for long enough, and say whether it had."""
        since = self.view.playing_since
        if since is None or now - since <= SECONDS_A_STEP:
            return False
        self.go_to(self.view.step + 1)
        if not self.is_at_the_end:
            self.view.playing_since = now
        return True
