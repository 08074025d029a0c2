"""What a reading says that it did."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from roughviz.tables.remarks import Offer, Remark, remark
from roughviz.text.deferred import later_listing
from roughviz.text.language import Words, later, latern
from roughviz.text.words import quoted

_MOST_NAMED = 60


@dataclass
class Account:
    """All that the reading merged, set aside or took as missing."""

    remarks: list[Remark] = field(default_factory=list)
    missing: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """For each mark, how often each column holds it."""

    strays: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """For each word that stands among numbers, the attributes that hold it."""

    def say(self, text: Words, *offers: Offer) -> None:
        self.remarks.append(remark(text, *offers))

    def whole(self) -> list[Remark]:
        remarks = list(self.remarks)
        for mark, columns in self.missing.items():
            places = [
                latern("{count:,} time in {column}", "{count:,} times in {column}", times, column=name)
                for name, times in columns.items()
            ]
            where = later_listing(places, _MOST_NAMED)
            if mark:
                remarks.append(remark(later("Took {mark} as missing: {where}.", mark=quoted(mark), where=where)))
            else:
                remarks.append(remark(later("Took an empty cell as missing: {where}.", where=where)))
        return remarks
