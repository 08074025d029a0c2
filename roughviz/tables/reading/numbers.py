"""Numbers as people write them: with a decimal comma, grouped thousands, full-width digits or a unit."""

import re
import unicodedata
from typing import NamedTuple

from roughviz.core.model.notation import CURRENCIES, as_number

_FIGURE = re.compile(
    rf"(?P<sign>[-+]?)(?P<currency>[{CURRENCIES}]?) ?(?P<digits>[-+]?[.,]?\d(?:[\d.,' ]{{0,60}}\d)?(?:[eE][-+]?\d+)?)"
    rf"(?P<unit> ?(?:[%{CURRENCIES}]|(?:°|[^\W\d_])[^\W\d_]{{0,7}}(?:/[^\W\d_]{{1,4}})?))?"
)
_GROUPED = {
    mark: re.compile(rf"[-+]?(\d*|[1-9]\d{{0,2}}([{other} ']\d{{3}})+)(\{mark}\d+)?([eE][-+]?\d+)?")
    for mark, other in (".,", ",.")
}


class Figure(NamedTuple):
    by_mark: dict[str, int | float]
    """Its value under each decimal mark that it fits."""
    unit: str

    def value(self, decimal: str) -> int | float:
        return self.by_mark.get(decimal, next(iter(self.by_mark.values())))


def figure(text: str) -> Figure | None:
    """The number in a text, or None.

    >>> figure("$1,200.50"), figure("1.200 kg").by_mark
    (Figure(by_mark={'.': 1200.5}, unit='$'), {'.': 1.2, ',': 1200})
    """
    match = _FIGURE.fullmatch(text if text.isascii() else unicodedata.normalize("NFKC", text).replace("−", "-"))
    if not match or (match["currency"] and match["unit"]):
        return None
    digits = match["sign"] + match["digits"]
    unit = match["currency"] or match["unit"] or ""
    by_mark = {}
    for mark, grouped in _GROUPED.items():
        if grouped.fullmatch(digits):
            plain = re.sub(rf"[^\d{mark}eE+-]", "", digits).replace(mark, ".")
            if (number := as_number(plain)) is not None:
                by_mark[mark] = number
    if not by_mark:
        return None
    is_a_sign = unit.strip() in f"%{CURRENCIES}"
    return Figure(by_mark, unit.strip() if is_a_sign else unit)


def number_in(text: str) -> int | float | None:
    found = figure(text)
    return None if found is None else found.value(".")
