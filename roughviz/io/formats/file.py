"""Which format a file has."""

import json
import re
from dataclasses import dataclass, field, replace

from roughviz.io.formats.arff import arff_grid
from roughviz.io.formats.courses import course_grid, with_orange_header
from roughviz.io.formats.delimited import decode, delimited_grid
from roughviz.io.formats.workbook import is_workbook, workbook_grid
from roughviz.io.grid import Grid
from roughviz.io.options import Options
from roughviz.model import limits
from roughviz.model.errors import RoughvizError

_NO_TABLE = {
    rb"%PDF-": "a PDF document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\{\\rtf": "a text document",
    rb"(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table|svg)": "a web page or XML",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive",
}
_ADVICE = "Save the table as CSV or xlsx."


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)

    def grid(self, options: Options, whole: bool) -> Grid:
        """Unless `whole`, it is cut soon after there are more rows than there may be objects."""
        what = self.name or "This text"
        limits.check_size(len(self.data), what)
        for start, kind in _NO_TABLE.items():
            if re.match(start, self.data[:100], re.IGNORECASE):
                raise RoughvizError(f"{what} is {kind}, not a table. {_ADVICE}")
        if is_workbook(self.data):
            return replace(workbook_grid(self.data, options.sheet), name=self.name)
        if options.sheet is not None:
            raise RoughvizError(f"Only a workbook has sheets, and {self.name or 'this'} is text.")
        text, encoding = decode(self.data, options.encoding)
        if _is_json(text):
            raise RoughvizError(f"{what} is JSON, not a table. {_ADVICE}")
        most = float("inf") if whole else limits.CLASSICAL_OBJECTS + 100
        grid = arff_grid(text, most) or course_grid(text, most)
        if grid is None:
            grid = with_orange_header(delimited_grid(text, options.separator, most))
        return replace(grid, name=self.name, cut=len(grid) > most).noting(f"The encoding is {encoding}.")


def _is_json(text: str) -> bool:
    """One value, or a record on each line."""
    if re.match(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:', text):
        return True
    try:
        return bool(re.match(r"\s*\[\s*[\[\"]", text) and json.loads(text))
    except (ValueError, RecursionError):
        return False
