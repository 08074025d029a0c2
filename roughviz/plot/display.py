"""Tables, systems and results as HTML, for notebooks, the app and the report. All text is escaped."""

from collections.abc import Iterable
from html import escape

import pandas as pd

from roughviz.model.cells import Bools
from roughviz.model.system import System
from roughviz.model.words import exact, number
from roughviz.reduction.analysis import Result
from roughviz.reduction.steps import Trace

_MOST_ROWS, _MOST_STEPS = 30, 40


def cell_text(value: object) -> str:
    return ("" if value != value else number(value)) if isinstance(value, float) else str(value)


def _block(*parts: str) -> str:
    """The classes tell a notebook that dollar signs in here are not TeX."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def paragraphs(texts: Iterable[str]) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts if text)


def table_html(table: pd.DataFrame, total: int | None = None, lit: Bools | None = None) -> str:
    """`total` is how many rows there are in all, and `lit` marks the cells that stand out."""

    def cell(row: int, column: int, value: object) -> str:
        text = escape(cell_text(value))
        return f"<td><mark>{text}</mark></td>" if lit is not None and lit[row, column] else f"<td>{text}</td>"

    head = "".join(f"<th>{escape(str(name))}</th>" for name in [table.index.name or "", *table.columns])
    rows = "".join(
        f"<tr><th>{escape(cell_text(name))}</th>{''.join(cell(row, *item) for item in enumerate(values))}</tr>"
        for row, (name, values) in enumerate(zip(table.index, table.to_numpy(object).tolist(), strict=True))
    )
    cut = f"<p><small>The first {len(table):,} of {total:,} rows.</small></p>" if total and total > len(table) else ""
    return _block(cut, f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>")


def system_html(system: System) -> str:
    heading = f"<p><b>{escape(system.title or 'System')}</b>: {escape(system.summary)}</p>"
    credit = f"<small>{paragraphs([system.credit])}</small>"
    return _block(
        heading, paragraphs([system.description]), table_html(system.table(rows=_MOST_ROWS), len(system)), credit
    )


def result_html(result: Result) -> str:
    entropies = ", ".join(f"{number(value)} at scale {scale}" for scale, value in enumerate(result.entropy, 1))
    answer = f"<p><b>α = {exact(result.alpha)}. {escape(result.answer)}</b></p>"
    return _block(answer, paragraphs([" ".join(result.remarks), f"Rough entropy: {entropies}."]))


def pseudocode_html(trace: Trace, line: int | None = None) -> str:
    def item(position: int, text: str) -> str:
        lit = ' class="lit" aria-current="step"' * (position == line)
        return f'<li{lit} style="white-space: pre-wrap">{escape(text)}</li>'

    items = "".join(item(position, text) for position, text in enumerate(trace.pseudocode, 1))
    return f'<div class="pseudocode"><b>{escape(trace.title)}</b><ol>{items}</ol></div>'


def trace_html(trace: Trace) -> str:
    return _block(pseudocode_html(trace), table_html(trace.table(_MOST_STEPS), len(trace)))
