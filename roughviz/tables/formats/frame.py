"""DataFrames, and the Python values that they and workbooks hold."""

import datetime
import math
from collections.abc import Mapping
from dataclasses import replace
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd

from roughviz.core.model import limits
from roughviz.core.model.notation import tidy
from roughviz.tables.grid import Bag, Cell, Declared, Grid, GridBuilder, Item, Word, cleaned
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later
from roughviz.text.words import quoted


def check_count(times: Any) -> int:
    if not isinstance(times, Real) or times % 1 or not 0 <= float(times) <= limits.MULTIPLICITY:
        raise RoughvizError(
            later(
                "A count must be a whole number from 0 to {most:,}, not {found}.",
                most=limits.MULTIPLICITY,
                found=quoted(times),
            )
        )
    return int(float(times))


def typed(value: Any) -> Cell:
    if isinstance(value, Mapping):
        return Bag(tuple((_item(item), int(times)) for item, times in value.items() if check_count(times)))
    if isinstance(value, str | float | int) or not pd.api.types.is_list_like(value):
        return _item(value)
    return Bag(tuple((_item(item), 1) for item in (value.ravel() if isinstance(value, np.ndarray) else value)))


def _item(value: object) -> Item:
    if isinstance(value, str):
        return cleaned(value)
    if isinstance(value, float | np.floating):
        number = float(value) if isinstance(value, float) else float(str(value))  # a 32-bit 0.1 is still 0.1
        if not math.isfinite(number):
            return "" if math.isnan(number) else Word(str(number))
        # 0.1 + 0.2 is the 0.3 that a spreadsheet shows. A number that really has many digits keeps them all.
        short = float(f"{number:.15g}")
        return tidy(short if short == float(f"{number:.11g}") and abs(number) < 1e11 else number)
    if isinstance(value, Integral) and not isinstance(value, bool) and abs(int(value)) < 10**39:
        return int(value)
    if value is None or value is pd.NA or value is pd.NaT:
        return ""
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)


def frame_grid(frame: pd.DataFrame) -> Grid:
    """The index becomes the first column, unless it only counts."""
    labelled = any(name is not None for name in frame.index.names) or not pd.api.types.is_integer_dtype(frame.index)
    if labelled:
        names = ["" if name is None else name for name in frame.index.names]
        frame = frame.reset_index(names=names, allow_duplicates=True)
    limits.at_most(limits.COLUMNS, frame.shape[1], later("columns"))
    header = [" ".join(map(str, name)) if isinstance(name, tuple) else str(typed(name)) for name in frame.columns]
    builder = GridBuilder(keep_blank=True)
    codes = np.empty((len(frame) + 1, len(header)), np.int32)
    codes[0] = builder.coded(header)
    orders = {}
    for position, name in enumerate(header):
        column = frame.iloc[:, position]
        if isinstance(column.dtype, pd.CategoricalDtype) and column.dtype.ordered:
            orders[cleaned(name)] = tuple(str(typed(category)) for category in column.dtype.categories)
        if column.dtype == object or (column.dtype.kind == "O" and not isinstance(column.dtype, pd.StringDtype)):
            codes[1:, position] = builder.coded(map(typed, column))
        else:
            which, distinct = column.array.factorize()
            values = np.asarray(distinct) if column.dtype.kind == "f" else distinct
            codes[1:, position] = builder.coded([*map(typed, values), ""])[which]
    builder.add(codes.ravel(), np.full(len(codes), len(header)), np.arange(len(codes)))
    return replace(builder.grid(), declared=Declared(header=True, labelled=labelled, orders=orders))
