"""A table as CSV or LaTeX, in which a user's text stays text."""

import csv
import io
import re
import unicodedata

import pandas as pd

from roughviz.model.markup import cell_text
from roughviz.model.notation import as_number
from roughviz.model.progress import tracked

_SPECIAL = {character: "\\" + character for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "-": "-{}",
    ",": ",{}",
    "[": "{[}",
    "*": "{*}",
    "\n": " ",
}
_MATH = dict(
    zip(
        "αγρχμ∧∨≈≥≤≠∅←−′",
        [
            r"\alpha",
            r"\gamma",
            r"\rho",
            r"\chi",
            r"\mu",
            r"\wedge",
            r"\vee",
            r"\approx",
            r"\geq",
            r"\leq",
            r"\neq",
            r"\emptyset",
            r"\leftarrow",
            "-",
            "'",
        ],
        strict=True,
    )
)
_LATIN = re.compile(r"[ -~À-ĥĨ-ķĹ-ľŁ-ňŌ-ťŨ-ž°±µ£€×“”‘’–—…·]")
_CHINESE = re.compile(r"[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff5e]")
_COLUMNS_A_PAGE = 12


def _rows(table: pd.DataFrame) -> list[list[object]]:
    body = zip(table.index, table.to_numpy(object).tolist(), strict=True)
    return [[table.index.name or "", *table.columns], *([name, *row] for name, row in body)]


def to_csv(table: pd.DataFrame, stamp: str = "") -> str:
    """CSV with the stamp as a title line. Text that a spreadsheet would run as a formula gets a leading apostrophe."""

    def inert(value: object) -> str:
        text = "" if value is None or value is pd.NA or value != value else str(value)
        return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) and as_number(text) is None else text

    file = io.StringIO()
    # Quotes keep a cell whole in a spreadsheet that splits at semicolons.
    rows: list[list[object]] = [[stamp], *_rows(table)] if stamp else _rows(table)
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(map(inert, row) for row in tracked(rows, "Writing"))
    return file.getvalue()


def _escaped(text: str) -> str:
    def one(character: str) -> str:
        if character in _MATH:
            return f"${_MATH[character]}$"
        if character in _SPECIAL or _LATIN.match(character) or _CHINESE.match(character):
            return _SPECIAL.get(character, character)
        return rf"\unusual{{{character}}}{{{ord(character):04X}}}" if character.isprintable() else " "

    return "".join(map(one, unicodedata.normalize("NFC", text)))


def to_latex(table: pd.DataFrame, stamp: str = "", bare: bool = False) -> str:
    """A whole document, for pdflatex or, where it holds other scripts, xelatex. Its first line says which.

    With `bare`, it is only a `tabular` to paste into a paper, and the stamp is a comment.
    """
    rows = [[cell_text(value) for value in row] for row in _rows(table)]
    if bare:
        head, *lines = (" & ".join(map(_escaped, row)) + r" \\" for row in rows)
        start = [*(f"% {line}" for line in stamp.splitlines()), rf"\begin{{tabular}}{{{'l' * len(rows[0])}}}"]
        text = "\n".join([*start, r"\hline", head, r"\hline", *lines, r"\hline", r"\end{tabular}", ""])
        return re.sub(r"\\unusual\{(.)\}\{\w+\}", r"\1", text)
    parts = range(1, max(2, len(rows[0])), _COLUMNS_A_PAGE)
    body = "\n\n".join(_longtable([[row[0], *row[start : start + _COLUMNS_A_PAGE]] for row in rows]) for start in parts)
    body = f"\\noindent {_escaped(stamp)}\n\n{body}"
    preamble = [r"\documentclass{article}", r"\usepackage[landscape, margin=15mm]{geometry}", r"\usepackage{longtable}"]
    if _CHINESE.search(body) or r"\unusual" in body:
        preamble = ["% !TeX program = xelatex", *preamble, r"\usepackage{fontspec}"]
        if _CHINESE.search(body):
            preamble.append(r"\usepackage[scheme=plain]{ctex}")
        preamble.append(
            r'\newcommand\unusual[2]{\iffontchar\font"#2 #1\else[U+#2]\fi}  % shown by number if the font lacks it'
        )
    else:
        preamble = ["% !TeX program = pdflatex", *preamble, r"\usepackage[T1]{fontenc}"]
    return "\n".join([*preamble, r"\begin{document}", r"\small", body, r"\end{document}", ""])


def _longtable(rows: list[list[str]]) -> str:
    lengths = [min(80, max(map(len, column))) + 3 for column in zip(*rows, strict=True)]
    if sum(lengths) > 140 or max(lengths) > 80:
        columns = "".join(rf"p{{\dimexpr{length / sum(lengths):.3f}\linewidth-2\tabcolsep}}" for length in lengths)
    else:
        columns = "l" * len(lengths)
    head, *body = (" & ".join(map(_escaped, row)) + r" \\" for row in rows)
    return "\n".join(
        [rf"\begin{{longtable}}{{{columns}}}", r"\hline", head, r"\hline\endhead", *body, r"\hline", r"\end{longtable}"]
    )
