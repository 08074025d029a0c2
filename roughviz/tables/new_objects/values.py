"""The cells of new objects, read as the known attribute's were. An item's value never depends on the other items."""

from dataclasses import dataclass

from roughviz.core.model.attribute import Attribute
from roughviz.core.model.cells import Cells, Value
from roughviz.core.model.lazy import cached_property
from roughviz.core.model.notation import as_number
from roughviz.tables.grid import Item, Word
from roughviz.tables.known_values import KnownValues
from roughviz.tables.reading.numbers import Figure, figure
from roughviz.tables.reading.plan import Several
from roughviz.tables.reading.source import Source
from roughviz.tables.reading.values import cells_of, in_quotes
from roughviz.tables.remarks import which_number
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later
from roughviz.text.words import quoted


@dataclass(frozen=True, eq=False)
class NewValues:
    attribute: Attribute
    source: Source
    marks: frozenset[str]
    several: Several
    as_written: bool
    given_decimal: str
    known_decimal: str
    """The decimal mark that the known table showed, if any."""

    def cells(self, objects: int) -> Cells:
        values = {item: self._value(item) for item in self.source.uses(self.several)}
        known = {item: value for item, value in values.items() if value is not None}
        return cells_of(self.source, self.several, known, objects)

    @cached_property
    def _known(self) -> KnownValues:
        return KnownValues(self.attribute)

    @cached_property
    def _missing_numbers(self) -> set[float | None]:
        return {as_number(mark) for mark in self.marks} - {None}

    def _value(self, item: Item) -> Value | None:
        if isinstance(item, str) and item in self._known:
            return item
        if item in self.marks:
            return None
        value = self._read_text(item) if isinstance(item, str) else item
        if isinstance(value, Word):
            value = value.text
        if value in self._missing_numbers:
            return None
        return self._known.in_its_type(value) if self.as_written else self._known.in_any_case(value)

    def _read_text(self, text: str) -> Value:
        word = in_quotes(text)
        if word is not None:
            return word
        found = figure(text) if self._known.has_numbers else None
        if found is None or (found.unit and not self.attribute.raw.numeric):
            return text
        self._check_unit(text, found.unit.strip())
        if decimal := self._decimal(text, found):
            return found.value(decimal)
        raise which_number(self.attribute.name, self.source.sighting(text, self.several), found.by_mark)

    def _check_unit(self, text: str, unit: str) -> None:
        known = self.attribute.unit.strip()
        if unit in ("", known):
            return
        blanks = {"name": self.attribute.name, "found": self.source.sighting(text, self.several), "unit": quoted(unit)}
        if known:
            raise RoughvizError(
                later(
                    "The known objects give {name} in {known}, but {found} is in {unit}. Write it in {known}.",
                    known=quoted(known),
                    **blanks,
                )
            )
        raise RoughvizError(later("The known objects give {name} with no unit, but {found} is in {unit}.", **blanks))

    def _decimal(self, text: str, found: Figure) -> str:
        """Only a number such as 1,200 has two readings. The mark is empty where nothing decides between them."""
        if self.given_decimal or len(set(found.by_mark.values())) == 1:
            return self.given_decimal or "."
        separator = self.source.grid.separator
        if "," in text and separator == ";" and self.known_decimal == ".":
            return ""  # Semicolons mostly come with a decimal comma.
        if "." not in text or separator == ";":
            return self.known_decimal
        if self.known_decimal != ",":
            return "."
        if separator == "\t":
            return ","
        # Programs write a point, and so do our own tables and forms, whatever the known file had.
        with_a_point = found.value(".")
        is_as_we_write_it = text.removesuffix(found.unit).endswith(str(with_a_point))
        return "." if is_as_we_write_it and with_a_point in self._known else ""
