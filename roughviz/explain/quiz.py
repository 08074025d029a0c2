"""What a student is asked before a step is shown."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quiz:
    text: str
    options: tuple[str, ...]
    answer: str
    as_good: tuple[str, ...] = ()
    """Options that score the same, and lose only the tie-break."""

    def accepts(self, given: str) -> bool:
        return given == self.answer or given in self.as_good

    def reply(self, given: str) -> str:
        if given == self.answer:
            return "Right."
        if given in self.as_good:
            return f"A fair answer: {given} has the same score, but {self.answer} wins the tie."
        return "That is not right."


class YesOrNo(Quiz):
    def __init__(self, text: str, truth: bool) -> None:
        super().__init__(text, ("Yes", "No"), "Yes" if truth else "No")
