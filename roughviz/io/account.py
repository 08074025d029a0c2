"""What a reading says that it did."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from roughviz.io.options import Offer, Remark, remark
from roughviz.model.words import count, listing, quoted

_MOST_NAMED = 60


@dataclass
class Account:
    """All that the reading merged, set aside or took as missing."""

    remarks: list[Remark] = field(default_factory=list)
    missing: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """For each mark, how often each column holds it."""

    def say(self, text: str, *offers: Offer) -> None:
        self.remarks.append(remark(text, *offers))

    def whole(self) -> list[Remark]:
        said = []
        for mark, columns in self.missing.items():
            where = listing((f"{count(times, 'time')} in {name}" for name, times in columns.items()), _MOST_NAMED)
            said.append(remark(f"Took {quoted(mark) if mark else 'an empty cell'} as missing: {where}."))
        return [*{said.text: said for said in self.remarks}.values(), *said]
