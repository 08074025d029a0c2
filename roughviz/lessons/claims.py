"""A value that a source prints, beside what roughviz computes."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from roughviz.model.words import braces, number


class Agreement(StrEnum):
    AGREES = "agrees"
    COMPUTED_ONLY = "computed only"
    ERRATUM = "differs: see the errata"
    DIFFERS = "DIFFERS"


@dataclass(frozen=True)
class Claim:
    what: str
    printed: str | None
    """None where no printed value survives."""
    computed: str | float
    erratum: bool = False

    @property
    def _places(self) -> int:
        return len((self.printed or "").partition(".")[2])

    @property
    def verdict(self) -> Agreement:
        if self.printed is None:
            return Agreement.COMPUTED_ONLY
        if isinstance(self.computed, str):
            same = self.computed == self.printed
        else:
            same = round(self.computed, self._places or 9) == float(self.printed)
        return Agreement.AGREES if same else Agreement.ERRATUM if self.erratum else Agreement.DIFFERS

    @property
    def computed_text(self) -> str:
        return self.computed if isinstance(self.computed, str) else number(self.computed, max(4, self._places))


def sets(members: Iterable[Iterable[str]]) -> str:
    return " ".join(map(braces, members))
