"""A value that a source prints, beside what roughviz computes."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from roughviz.text.language import later
from roughviz.text.words import braces, number


class Agreement(StrEnum):
    """Its values are the same in every language. A reader is shown its `words`."""

    AGREES = "agrees"
    COMPUTED_ONLY = "computed only"
    ERRATUM = "differs: see the errata"
    DIFFERS = "DIFFERS"

    @property
    def words(self) -> str:
        return str(_WORDS[self])


_WORDS = {
    Agreement.AGREES: later("agrees"),
    Agreement.COMPUTED_ONLY: later("computed only"),
    Agreement.ERRATUM: later("differs: see the errata"),
    Agreement.DIFFERS: later("DIFFERS"),
}
_NO_SETS = later("none")


@dataclass(frozen=True)
class Claim:
    what: str
    printed: str | None
    """None where no printed value survives. It is empty for a list of no sets, as `computed` is."""
    computed: str | float
    erratum: bool = False

    @property
    def _places(self) -> int:
        _, _, decimals = (self.printed or "").partition(".")
        return len(decimals)

    @property
    def verdict(self) -> Agreement:
        if self.printed is None:
            return Agreement.COMPUTED_ONLY
        if isinstance(self.computed, str):
            same = self.computed == self.printed
        else:
            same = round(self.computed, self._places or 9) == float(self.printed)
        if same:
            return Agreement.AGREES
        return Agreement.ERRATUM if self.erratum else Agreement.DIFFERS

    @property
    def printed_text(self) -> str:
        if self.printed is None:
            return ""
        return self.printed or str(_NO_SETS)

    @property
    def computed_text(self) -> str:
        if isinstance(self.computed, str):
            return self.computed or str(_NO_SETS)
        return number(self.computed, max(4, self._places))


def sets(members: Iterable[Iterable[str]]) -> str:
    return " ".join(map(braces, members))
