"""The values that an attribute already has, for reading new ones."""

from collections import Counter

from roughviz.core.model.attribute import Attribute
from roughviz.core.model.cells import Value
from roughviz.core.model.notation import as_number

_BOOLEANS = {"False": 0, "True": 1}


class KnownValues:
    """It finds the known value that a new one stands for, where the two differ only in how they were handed over."""

    def __init__(self, attribute: Attribute) -> None:
        self._values = {*attribute.raw.values, *attribute.line}
        self._words = {value for value in self._values if isinstance(value, str)}
        self.has_numbers = len(self._words) < len(self._values)
        spellings = Counter(word.casefold() for word in self._words)
        self._by_case = {word.casefold(): word for word in self._words if spellings[word.casefold()] == 1}

    def __contains__(self, value: object) -> bool:
        return value in self._values

    def in_its_type(self, value: Value) -> Value:
        """A number may come as text, a word as a number, and a boolean as 0 or 1."""
        if value in self._values:
            return value
        if not isinstance(value, str):
            if value in (0, 1) and self._values and self._values <= _BOOLEANS.keys():
                return str(bool(value))
            return value if self.has_numbers and str(value) not in self._words else str(value)
        number = _BOOLEANS.get(value, as_number(value))
        return number if self.has_numbers and number is not None else value

    def in_any_case(self, value: Value) -> Value:
        """A word may also come in another case, as long as just one known word is spelled like that."""
        value = self.in_its_type(value)
        if isinstance(value, str) and value not in self._values:
            return self._by_case.get(value.casefold(), value)
        return value
