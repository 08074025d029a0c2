"""Every refusal is a RoughvizError."""

from collections.abc import Iterable, Sequence

from roughviz.text.deferred import later_lines, later_listing, later_sentences
from roughviz.text.language import Text, Words, later, latern
from roughviz.text.words import quoted

MOST_PROBLEMS = 5


class RoughvizError(ValueError):
    """Bad input. The message says what must be, what was found, and where.

    Parameters
    ----------
    message
        It is worded when the error is shown, in the reader's language and with options named as she gives them.
    """

    @property
    def words(self) -> Words:
        """The message, to be worded later."""
        return later_sentences(*self.args)


def several(problems: Sequence[Text], total: int | None = None) -> Words:
    """One message for `total` problems, of which the first five are spelled out.

    >>> str(several(["One.", "Two.", "Three.", "Four.", "Five."], total=7)).splitlines()[-2:]
    ['Five.', 'And 2 more.']
    """
    spelled_out = problems[:MOST_PROBLEMS]
    more = (total or len(problems)) - len(spelled_out)
    if more <= 0:
        return later_lines(*spelled_out)
    return later_lines(*spelled_out, latern("And {count:,} more.", "And {count:,} more.", more))


def unknown(kind: Text, name: object, known: Iterable[str], most: int = 20) -> RoughvizError:
    """`kind` is a noun, such as later("attribute")."""
    choices = later_listing(known, most, "or")
    return RoughvizError(
        later("There is no {kind} {name}. Choose from {choices}.", kind=kind, name=quoted(name), choices=choices)
    )
