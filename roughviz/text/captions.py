"""Our own text in a system, such as an example's description. A user's own is a plain string, and stays as it is."""

from typing import Self

from roughviz.text.language import ENGLISH, Text, Words, later, speaking


class Caption(str):
    """A string in English, as it is compared and saved. Like `Words`, `str` gives it in the reader's language."""

    words: Words

    @classmethod
    def of(cls, words: Words) -> Self:
        caption = cls(in_english(words))
        caption.words = words
        return caption

    def __str__(self) -> str:
        return str(self.words)


class Outdated(Caption):
    """What was said of a table that has been edited since."""


def in_english(text: Text) -> str:
    with speaking(ENGLISH):
        return str(text)


def before_editing(text: str) -> str:
    """The text with a warning that it may no longer be true. One warning is enough."""
    if not text or isinstance(text, Outdated):
        return text
    return Outdated.of(later("Before editing: {text}", text=text))
