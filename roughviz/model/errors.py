"""Every refusal is a RoughvizError."""

from collections.abc import Iterable, Sequence

from roughviz.model.language import Text, Words, later
from roughviz.model.words import listing, quoted

MOST_PROBLEMS = 5


class RoughvizError(ValueError):
    """Bad input. The message says what must be, what was found, and where."""


def several(problems: Sequence[str], total: int | None = None) -> RoughvizError:
    """One error for several problems, of which the first five are spelled out."""
    more = (total or len(problems)) - MOST_PROBLEMS
    return RoughvizError("\n".join([*problems[:MOST_PROBLEMS], *([f"And {more:,} more."] if more > 0 else [])]))


def unknown(kind: Text, name: object, known: Iterable[str], most: int = 20) -> RoughvizError:
    """`kind` is a noun, such as later("attribute")."""
    choices = Words(listing, list(known), most, "or")
    return RoughvizError(
        later("There is no {kind} {name}. Choose from {choices}.", kind=kind, name=quoted(name), choices=choices)
    )
