"""A table as LaTeX, in which a user's text stays text."""

import re
import unicodedata

import pandas as pd

from roughviz.hosts.handouts.csv_text import rows_of
from roughviz.text.markup import cell_text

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
_MATH = {
    "α": r"\alpha",
    "γ": r"\gamma",
    "ρ": r"\rho",
    "χ": r"\chi",
    "μ": r"\mu",
    "∧": r"\wedge",
    "∨": r"\vee",
    "≈": r"\approx",
    "≥": r"\geq",
    "≤": r"\leq",
    "≠": r"\neq",
    "∅": r"\emptyset",
    "←": r"\leftarrow",
    "−": "-",
    "′": "'",
}
_LATIN = re.compile(r"[ -~À-ĥĨ-ķĹ-ľŁ-ňŌ-ťŨ-ž°±µ£€×“”‘’–—…·]")
_CHINESE = re.compile(r"[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff5e]")
_COLUMNS_A_PAGE = 12


def to_latex(table: pd.DataFrame, stamp: str = "", bare: bool = False) -> str:
    """A table as a whole document, for pdflatex or, where it holds other scripts, xelatex. Its first line says which.

    Parameters
    ----------
    table
        Its index becomes the first column.
    stamp
        A line above the table, such as `stamp(result)`.
    bare
        Whether to give only a `tabular`, to paste into a paper. The stamp is then a comment.
    """
    rows = [[cell_text(value) for value in row] for row in rows_of(table)]
    if bare:
        return _tabular(rows, stamp)
    parts = [rf"\noindent {_escaped(stamp)}"]
    for start in range(1, max(2, len(rows[0])), _COLUMNS_A_PAGE):
        parts.append(_longtable([[row[0], *row[start : start + _COLUMNS_A_PAGE]] for row in rows]))
    body = "\n\n".join(parts)
    return "\n".join([*_preamble(body), r"\begin{document}", r"\small", body, r"\end{document}", ""])


def _escaped_character(character: str) -> str:
    if character in _MATH:
        return f"${_MATH[character]}$"
    if character in _SPECIAL:
        return _SPECIAL[character]
    if _LATIN.match(character) or _CHINESE.match(character):
        return character
    return rf"\unusual{{{character}}}{{{ord(character):04X}}}" if character.isprintable() else " "


def _escaped(text: str) -> str:
    return "".join(map(_escaped_character, unicodedata.normalize("NFC", text)))


def _line(row: list[str]) -> str:
    return " & ".join(map(_escaped, row)) + r" \\"


def _preamble(body: str) -> list[str]:
    shared = [r"\documentclass{article}", r"\usepackage[landscape, margin=15mm]{geometry}", r"\usepackage{longtable}"]
    has_chinese = _CHINESE.search(body) is not None
    if not has_chinese and r"\unusual" not in body:
        return ["% !TeX program = pdflatex", *shared, r"\usepackage[T1]{fontenc}"]
    lines = ["% !TeX program = xelatex", *shared, r"\usepackage{fontspec}"]
    if has_chinese:
        lines.append(r"\usepackage[scheme=plain]{ctex}")
    unusual = r'\newcommand\unusual[2]{\iffontchar\font"#2 #1\else[U+#2]\fi}  % shown by number if the font lacks it'
    return [*lines, unusual]


def _tabular(rows: list[list[str]], stamp: str) -> str:
    comments = [f"% {line}" for line in stamp.splitlines()]
    begin = rf"\begin{{tabular}}{{{'l' * len(rows[0])}}}"
    head, *body = map(_line, rows)
    text = "\n".join([*comments, begin, r"\hline", head, r"\hline", *body, r"\hline", r"\end{tabular}", ""])
    return re.sub(r"\\unusual\{(.)\}\{\w+\}", r"\1", text)


def _longtable(rows: list[list[str]]) -> str:
    lengths = [min(80, max(map(len, column))) + 3 for column in zip(*rows, strict=True)]
    if sum(lengths) > 140 or max(lengths) > 80:
        columns = "".join(rf"p{{\dimexpr{length / sum(lengths):.3f}\linewidth-2\tabcolsep}}" for length in lengths)
    else:
        columns = "l" * len(lengths)
    begin = rf"\begin{{longtable}}{{{columns}}}"
    head, *body = map(_line, rows)
    return "\n".join([begin, r"\hline", head, r"\hline\endhead", *body, r"\hline", r"\end{longtable}"])
