"""What a student is asked before a step is shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from roughviz.core.model.system import System
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later, tr
from roughviz.text.words import quoted


@dataclass(frozen=True)
class Quiz:
    """A question about the coming step. A guess is an option's position, from 0, or its text.

    Attributes
    ----------
    text
        The question.
    options
        What may be answered.
    right
        The position of the option that the algorithm took.
    tied
        The positions of options that score the same, and lose only the tie-break.
    """

    text: str
    options: tuple[str, ...]
    right: int
    tied: tuple[int, ...] = ()

    @property
    def answer(self) -> str:
        """The text of the right option."""
        return self.options[self.right]

    def accepts(self, given: int | str) -> bool:
        """Whether the guess `given` is right, or scores the same."""
        return self._position(given) in (self.right, *self.tied)

    def reply(self, given: int | str) -> str:
        """What to say to the guess `given`."""
        position = self._position(given)
        if position == self.right:
            return tr("Right.")
        if position in self.tied:
            return tr(
                "A fair answer: {guess} has the same score, but {answer} wins the tie.",
                guess=self.options[position],
                answer=self.answer,
            )
        return tr("That is not right.")

    def _position(self, given: int | str) -> int:
        if not isinstance(given, str):
            return given
        if given not in self.options:
            raise RoughvizError(later("This question has no option {given}.", given=quoted(given)))
        return self.options.index(given)


def among_attributes(
    text: str, system: System, attributes: Sequence[int], right: int, tied: Sequence[int]
) -> Quiz | None:
    """With one option there is nothing to ask."""
    if len(attributes) < 2:
        return None
    position = {attribute: place for place, attribute in enumerate(attributes)}
    names = tuple(system.names[attribute] for attribute in attributes)
    return Quiz(text, names, position[right], tuple(position[attribute] for attribute in tied))


class YesOrNo(Quiz):
    def __init__(self, text: str, truth: bool) -> None:
        super().__init__(text, (tr("Yes"), tr("No")), 0 if truth else 1)
