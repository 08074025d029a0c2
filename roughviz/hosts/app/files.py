"""A table on screen, as the file that its button gives."""

import roughviz as rv
from roughviz.hosts.app.memory import app_time_limit
from roughviz.scenes.drawing import Drawing
from roughviz.tables.reading.lers_file import lers_text
from roughviz.text.language import later, tr


def file_of(drawing: Drawing, name: str) -> bytes:
    if name not in drawing.files:
        raise rv.RoughvizError(later("This table is no longer on the page."))
    piece, heading = drawing.files[name]
    if piece.data_of and name.endswith(".d"):
        if text := lers_text(piece.data_of):
            return text.encode()
        raise rv.RoughvizError(
            later("LERS needs a decision and plain names and values. The system file keeps this table as it is.")
        )
    with app_time_limit():
        table = piece.whole()
    if piece.total and piece.total > len(table):
        heading = tr("{stamp}; {rows:,} of {total:,} rows", stamp=heading, rows=len(table), total=piece.total)
    if name.endswith(".tex"):
        return rv.to_latex(table, heading).encode()
    return rv.to_csv(table, heading).encode("utf-8-sig")  # Excel takes CSV for UTF-8 only if it starts with the mark
