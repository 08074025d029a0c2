"""How far a workbook reaches, found before it is opened: the reader allocates every cell up to the last one used."""

import io
import re
import zipfile
from typing import IO
from xml.parsers import expat

import xlrd

from roughviz.core.model import limits
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later

Merged = list[tuple[range, range]]
"""The rows, from 1, and the columns, from 0, of each merged cell."""
_REFERENCE = re.compile(r"([A-Za-z]{1,4})([0-9]{1,12})")


def survey(data: bytes) -> dict[str, Merged]:
    """Refuse a workbook that is too large. For an ods file, give each sheet's merged cells."""
    if not data.startswith(b"PK"):
        book = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=io.StringIO())
        cells = sum(sheet.nrows * sheet.ncols for sheet in book.sheets())
        if cells > limits.SHEET_CELLS:
            raise RoughvizError(
                later(
                    "The limit is {limit:,} cells, but this workbook reaches its last cells, which makes {cells:,}. "
                    "Delete the cells outside the table.",
                    limit=limits.SHEET_CELLS,
                    cells=cells,
                )
            )
        return {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
            limit = limits.FILE_BYTES // 2**20
            raise RoughvizError(later("Unpacked, this workbook is larger than the limit of {limit:,} MB.", limit=limit))
        if "xl/workbook.bin" in archive.namelist():
            raise RoughvizError(later("A binary workbook (xlsb) cannot be read. Save it as xlsx."))
        walker = _Walker()
        for name in archive.namelist():
            if name == "content.xml" or ("worksheets/" in name and name.endswith(".xml")):
                with archive.open(name) as part:
                    walker.walk(part)
    return walker.merged


class _Walker:
    """Follows the position through the XML of all sheets of an xlsx or ods file."""

    def __init__(self) -> None:
        self.earlier_sheets = self.row = self.column = self.last_row = self.last_column = 0
        self.merged: dict[str, Merged] = {}
        self._of_this_sheet: Merged = []

    def walk(self, part: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.ParseFile(part)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                if reference := _REFERENCE.fullmatch(attributes.get("r", "")):
                    self.row = int(reference[2])
                    self.column = 0
                    for letter in reference[1].upper():
                        self.column = 26 * self.column + ord(letter) - ord("A") + 1
            case "v" | "is":
                self._filled()
            case "row":
                self.row = int(attributes.get("r", self.row + 1))
                self.column = 0
            case "table-cell" | "covered-table-cell":
                down = int(attributes.get("table:number-rows-spanned", 1))
                across = int(attributes.get("table:number-columns-spanned", 1))
                if down * across > 1:
                    self._of_this_sheet.append(
                        (range(self.row, self.row + down), range(self.column, self.column + across))
                    )
                self.column += int(attributes.get("table:number-columns-repeated", 1))
                if any(name.startswith("office:") for name in attributes):
                    self._filled()
            case "table-row":
                self.row = self.row + int(attributes.get("table:number-rows-repeated", 1))
                self.column = 0
            case "table" | "sheetData":
                self.earlier_sheets += self.last_row * self.last_column
                self.row = self.last_row = self.last_column = 0
                if "table:name" in attributes:
                    self._of_this_sheet = self.merged[attributes["table:name"]] = []

    def _filled(self) -> None:
        if self.row > self.last_row or self.column > self.last_column:
            self.last_row = max(self.last_row, self.row)
            self.last_column = max(self.last_column, self.column)
            cells = self.earlier_sheets + self.last_row * self.last_column
            if cells > limits.SHEET_CELLS:
                raise RoughvizError(
                    later(
                        "The limit is {limit:,} cells, but this workbook reaches row {row:,} and column {column:,}, "
                        "which makes {cells:,}. Delete the cells outside the table.",
                        limit=limits.SHEET_CELLS,
                        row=self.last_row,
                        column=self.last_column,
                        cells=cells,
                    )
                )
