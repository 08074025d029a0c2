"""A table's columns gathered into attributes, and read as cells."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd

from roughviz.io.table import Table
from roughviz.io.values import read_items
from roughviz.model import limits
from roughviz.model.cells import Cells, Value
from roughviz.model.errors import MOST_PROBLEMS, RoughvizError, several
from roughviz.model.notation import split_cell
from roughviz.model.words import count, listing, quoted

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_TO_DIGITS = str.maketrans(_SUPERSCRIPTS + "₀₁₂₃₄₅₆₇₈₉", "0123456789" * 2)
_LIST = re.compile(r"\[(?:'.*'|[^,]+,[^,]+,.+)\]")
"""Quoted words, or three items or more: no interval."""
_SCALE_HEADER = re.compile(rf"\$?(.+?) ?(?:\^\{{?(\d{{1,3}})\}}?|([{_SUPERSCRIPTS}]{{1,3}}))\$?")


def scale_header(name: str) -> tuple[str, int] | None:
    """The attribute and scale that a header names.

    >>> scale_header("a1^2"), scale_header("a_1^2"), scale_header("a₁²")
    (('a1', 2), ('a1', 2), ('a1', 2))
    """
    match = _SCALE_HEADER.fullmatch(name)
    if not match:
        return None
    attribute = re.sub(r"^([^\W\d_])_\{?(\d+)\}?$", r"\1\2", match[1].translate(_TO_DIGITS))
    return attribute, int((match[2] or match[3]).translate(_TO_DIGITS))


def gathered(table: Table, names: Sequence[str], pool: Sequence[str], notes: list[str]) -> dict[str, list[list[int]]]:
    """For each attribute, the positions of its columns at each scale."""
    parsed = {name: scale_header(name) for name in names}
    with_finest = {header[0] for header in parsed.values() if header and header[1] == 1}
    wanted, used = set(names), set[str]()
    found: dict[str, dict[int, list[int]]] = {}
    for position, name in enumerate(table.header):
        if name not in wanted:
            continue
        header, prefixes = parsed[name], [prefix for prefix in pool if name.startswith(prefix)]
        attribute, scale = header if header and header[0] in with_finest else (name, 1)
        if prefixes:
            attribute = max(prefixes, key=len)
            used.add(attribute)
        found.setdefault(attribute, {}).setdefault(scale, []).append(position)
    for prefix in pool:
        if prefix not in used:
            raise RoughvizError(f"No attribute's name starts with {quoted(prefix)}. They are {listing(names, 20)}.")
    limits.at_most(limits.ATTRIBUTES, len(found), "attributes")
    for attribute, scales in found.items():
        limits.at_most(limits.SCALES, len(scales), "scales", attribute)
        if sorted(scales) != list(range(1, len(scales) + 1)):
            raise RoughvizError(f"The scales of {attribute} must count from 1, but are {listing(sorted(scales))}.")
    for attribute, scales in found.items():
        if scales[1][1:]:
            sources = dict.fromkeys(table.header[position] for position in scales[1])
            which = f": {listing(sources, 12)}" if len(sources) > 1 else ""
            notes.append(f"Pooled {count(len(scales[1]), 'column')} into {attribute}{which}.")
    return {attribute: [scales[scale] for scale in sorted(scales)] for attribute, scales in found.items()}


def read_cells(table: Table, positions: list[int], missing: Collection[str], notes: list[str]) -> tuple[Cells, str]:
    """One cell for each row, pooled over some columns, and the unit that its numbers carry."""
    name = table.header[positions[0]]
    which, codes = pd.factorize(table.codes[:, positions].ravel())
    texts = [table.texts[code] for code in codes.tolist()]

    if any(text[:1] == "[" and _LIST.fullmatch(text) for text in texts):
        texts = [f"{{{text[1:-1]}}}" if text[:1] + text[-1:] == "[]" else text for text in texts]
        notes.append("Lists in square brackets are read as multisets.")

    def row_of(text: int) -> int:
        return int(np.argmax(which == text)) // len(positions)

    split, problems, bad = [], [], 0
    for number, text in enumerate(texts):
        try:
            split.append([(text, 1)] if text in missing else split_cell(text))
        except RoughvizError as error:
            if (bad := bad + 1) <= MOST_PROBLEMS:
                problems.append(
                    f"{table.place(row_of(number))}, column {name}: {quoted(text)} is malformed, as {error}."
                )
    if problems:
        raise several(problems, bad)
    items: Counter[str] = Counter()
    for cell, uses in zip(split, np.bincount(which).tolist(), strict=True):
        for item, _ in cell:
            items[item] += uses

    def place(item: str) -> str:
        return table.line_list(np.array([row_of(next(n for n, cell in enumerate(split) if item in dict(cell)))]))

    found = read_items(name, items, missing, table.decimal_mark, place)
    notes += found.notes
    multisets: list[dict[Value, int]] = [{} for _ in split]
    for multiset, cell in zip(multisets, split, strict=True):
        for item, times in cell:
            if (value := found.value_of[item]) is not None:
                multiset[value] = multiset.get(value, 0) + times
    cells = Cells.of(multisets).take(which)
    if len(positions) > 1:
        cells = cells.pooled(np.arange(len(which)) // len(positions), len(table))
    return cells, found.unit if cells.numeric else ""
