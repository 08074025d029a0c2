"""Columns whose types are known, as scikit-learn hands them over. Nothing is guessed.

A number is a number, and text is a word, exactly as it is. None and NaN are missing. A list or a mapping of counts is
a multiset. A boolean is the word True or False. A date or a duration is a number of days, from 1970 for a date.
"""

import datetime
import math
from collections import Counter
from collections.abc import Callable, Mapping
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd

from roughviz.core.model.attribute import Attribute
from roughviz.core.model.cells import Cells, Multiset, Value, in_order, one_hot
from roughviz.core.model.notation import tidy
from roughviz.tables.formats.frame import check_count
from roughviz.tables.known_values import KnownValues
from roughviz.text.errors import RoughvizError
from roughviz.text.language import later

_DAY = pd.Timedelta(days=1)


def _value(item: Any, name: str) -> Value | None:
    if isinstance(item, str):
        return str(item)
    if pd.isna(item):
        return None
    if isinstance(item, bool | np.bool_):
        return str(bool(item))
    if isinstance(item, datetime.timedelta | np.timedelta64):
        return tidy(pd.Timedelta(item) / _DAY)
    if isinstance(item, pd.Period):
        return _value(item.start_time, name)
    if isinstance(item, datetime.date | np.datetime64):
        return tidy(pd.Timestamp(item).timestamp() / _DAY.total_seconds())
    if isinstance(item, Integral):
        return int(item)
    if not isinstance(item, Real | Decimal):
        return str(item)
    if math.isinf(item):
        raise RoughvizError(later("A number must be finite, but {name} holds {found}.", name=name, found=item))
    return _as_written(float(item))


def _as_written(number: float) -> Value:
    """A 32-bit 0.1 is still 0.1, even after an array of 64 bits has held it."""
    fits_in_32_bits = (math.frexp(number)[0] * 2**24).is_integer()
    if fits_in_32_bits and abs(number) < 1e6:
        short = float(f"{number:.6g}")
        if float(np.float32(short)) == number:
            return tidy(short)
    return tidy(number)


def _multiset(cell: Any, read: Callable[[Any], Value | None]) -> Multiset:
    if isinstance(cell, Mapping):
        items = list(cell.items())
    elif pd.api.types.is_list_like(cell):
        items = [(item, 1) for item in np.array(list(cell), object).ravel()]
    else:
        items = [(cell, 1)]
    counts: Counter[Value] = Counter()
    for item, times in items:
        value = read(item)
        if check_count(times) and value is not None:
            counts[value] += int(times)
    return counts


def _cells(column: "pd.Series[Any]", read: Callable[[Any], Value | None]) -> Cells:
    if column.dtype == object:
        return Cells.of([_multiset(cell, read) for cell in column])
    which, distinct = pd.factorize(column)
    images = [read(item) for item in distinct.tolist()]
    values = in_order(image for image in images if image is not None)
    level: dict[Value | None, int] = {value: position for position, value in enumerate(values)}
    # A missing cell takes a further level, which is then cut off.
    levels = np.array([level.get(image, len(values)) for image in [*images, None]], np.int64)
    return Cells(values, one_hot(levels[which], len(values) + 1)[:, :-1])


def typed_attribute(name: str, column: "pd.Series[Any]") -> Attribute:
    """Categories are words, even if they are written as numbers, unless they are ordered numbers."""
    if not isinstance(column.dtype, pd.CategoricalDtype):
        return Attribute(name, _cells(column, lambda item: _value(item, name)))
    categories = [_value(category, name) for category in column.dtype.categories]
    if column.dtype.ordered and not any(isinstance(category, str) for category in categories):
        return Attribute(name, _cells(column, lambda item: _value(item, name)))
    order = tuple(map(str, categories)) if column.dtype.ordered else ()
    return Attribute(name, _cells(column, lambda item: str(_value(item, name))), order=order)


def typed_cells(attribute: Attribute, column: "pd.Series[Any]") -> Cells:
    """New cells of a known attribute. The other columns of a batch can change this one's dtype, so that is undone."""
    known = KnownValues(attribute)

    def read(item: Any) -> Value | None:
        value = _value(item, attribute.name)
        if value is None or (value == "nan" and value not in known):  # NaN in an array of text
            return None
        return known.in_its_type(value)

    return _cells(column, read)
