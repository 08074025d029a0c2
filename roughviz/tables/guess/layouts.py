"""Layouts that fit a table better than a row for each object. They are offered, and never taken unasked.

Each proposal comes with the objects, attributes and values that it would give. Where several fit, the user chooses.
A large table is tried on its first rows.
"""

import re
from collections import defaultdict
from itertools import combinations

import numpy as np

from roughviz.core.engine.grouping import numbered
from roughviz.core.model.cells import Floats, Ints
from roughviz.tables.guess import words
from roughviz.tables.guess.words import is_label, is_rater_or_round, is_total_or_mean
from roughviz.tables.options import Options
from roughviz.tables.reading.column_map import given_columns
from roughviz.tables.reading.headers import questions, two_parts
from roughviz.tables.reading.table import Table
from roughviz.tables.remarks import Remark, offer, remark
from roughviz.text.deferred import later_listing, later_sentences
from roughviz.text.language import later

_LEADING_COLUMNS = 6


def better_layouts(table: Table, options: Options) -> list[Remark]:
    """All that fit, with the likeliest first. Any other reading of a long table would mix its attributes."""
    if options.attribute or options.rows_are_raters or options.counts or len(table.header) < 2:
        return []
    taken = {*options.decision, options.rater, *options.ignore, *table.names_at(given_columns(table, options))}
    free = [name for name in table.columns if name not in taken and not name.startswith(options.pool)]
    long = _long(table, options, free)
    by_columns = _rows_of_raters(table, options)
    if not by_columns and (by_groups := _columns_of_ratings(table, free) or _one_count(table, free)):
        by_columns = [by_groups]
    by_rows = long or _rows_of_ratings(table, options, free)
    if not by_rows:
        return by_columns
    if not (times := next(filter(words.FREQUENCY.fullmatch, free), None)):
        return [long] if long else [*by_columns, by_rows]
    if by_columns and not long:
        return by_columns
    said = later(
        "The rows look like ratings, and {column} like how often each was given. "
        "To pool them, save the table with a column of counts for each value.",
        column=times,
    )
    return [remark(said)]


def side_by_side(layouts: list[Remark]) -> list[Remark]:
    """Layouts exclude one another, so several make one question."""
    if len(layouts) < 2:
        return layouts
    offers = [offer for layout in layouts for offer in layout.offers]
    return [remark(later("More than one layout fits this table. Choose by what each would give."), *offers)]


def _rater(options: Options, names: list[str]) -> dict[str, str]:
    """The option that names the raters' column, unless one is given or no name is like a rater's."""
    found = [*filter(words.RATER.fullmatch, names), *filter(words.PERSON.fullmatch, names)]
    return {"rater": found[0]} if found and not options.rater else {}


def _labelled(table: Table, name: str) -> bool:
    return is_label(str(table.grid.cells[table.codes[0, table.header.index(name)]]))


def _groups(table: Table, name: str) -> Ints:
    return numbered(table.column(name).astype(np.int64))[0]


def _keys(table: Table, names: list[str]) -> dict[str, Ints]:
    """The leading columns whose values repeat."""
    groups = {name: _groups(table, name) for name in names[:_LEADING_COLUMNS] if table.header.count(name) == 1}
    return {name: found for name, found in groups.items() if 2 <= found.max() + 1 <= len(table) / 1.5}


def _tell_rows_apart(*keys: Ints) -> bool:
    together = np.zeros(len(keys[0]), np.int64)
    distinct = 1
    for key in keys:
        together, distinct = numbered(together * (int(key.max()) + 1) + key)
    return distinct == len(together)


def _long(table: Table, options: Options, free: list[str]) -> Remark | None:
    """One column is named like values, and the others say whose they are."""
    if not (value := next(filter(words.VALUES.fullmatch, free), None)):
        return None
    keys = _keys(table, [name for name in free if name != value])
    others = [name for name in keys if not is_rater_or_round(name)]
    attribute = next(filter(words.NAMES.fullmatch, others), None)
    only_keys = len(others) > 1 and len(keys) == len(free) - 1 > 2
    if not attribute and only_keys and _labelled(table, others[-1]) and _tell_rows_apart(*keys.values()):
        attribute = others[-1]
    if not attribute or not (ids := [name for name in others if name != attribute]):
        return None
    id_ = min(ids, key=lambda name: (not words.RATED.fullmatch(name), bool(words.RATER_OR_RATED.fullmatch(name))))
    said = later(
        "This looks like a long table: {id} names the objects, {attribute} the attributes and {value} the values.",
        id=id_,
        attribute=attribute,
        value=value,
    )
    rater = _rater(options, [name for name in free if name != id_])
    return remark(said, offer(later("Read it as a long table"), id=id_, attribute=attribute, value=value, **rater))


def _rows_of_raters(table: Table, options: Options) -> list[Remark]:
    """The headers ask the same questions of each object, or else of each rater."""
    asked = questions(table.header)
    if options.pool or options.columns or len(asked) < max(2, len(table.header) / 3) or table.is_unnamed:
        return []
    firsts = list(dict.fromkeys(first for first, _ in asked.values()))
    seconds = list(dict.fromkeys(second for _, second in asked.values()))
    others = [name for position, name in enumerate(table.header) if position not in asked]
    of_raters = any(words.RATER.fullmatch(name) or words.RESPONDENT.fullmatch(name) for name in others)
    (one, _), (another, _), *_ = asked.values()
    object_by_object = one != another and not all(map(str.isdecimal, seconds))
    as_a_form = len(firsts) > 1 and (object_by_object or table.header[min(asked)].endswith("]"))
    is_code = re.compile(r"\w*\d|(.* )?\w").fullmatch
    object_first = all(map(is_code, firsts)) and not any(map(is_code, seconds))
    if len(asked) != len(firsts) * len(seconds) or not (of_raters or as_a_form) or (len(one) < 2 and not object_first):
        return []
    objects = later_listing(firsts if object_first else seconds, 4)
    said = later("Each row looks like one rater, who rates {objects}.", objects=objects)
    orders: list[dict[str, bool]] = [{}, {"object_first": True}]
    likely, other = reversed(orders) if object_first else orders
    # No column is offered as the rater's: it may hold names or addresses, and the rows can be numbered.
    ways = [offer(later("Read each row as a rater"), rater_rows=True, **likely)]
    if len(firsts) > 1 and not any(map(is_code, [*firsts, *seconds])):
        ways.append(offer(later("Those are the attributes"), rater_rows=True, **other))
    if of_raters or object_first or len(table.columns) < len(table.header):
        return [remark(said, *ways)]
    pooled = later("The columns look like several ratings of {names}.", names=later_listing(firsts))
    return [remark(said, *ways), remark(pooled, offer(later("Pool the columns"), pool=tuple(firsts)))]


def _could_be_counts(numbers: Floats) -> bool:
    return bool(np.all(numbers % 1 == 0) and numbers.min() >= 0 and numbers.max() > 1)


def _are_counts(numbers: Floats, named_so: bool) -> bool:
    """Every object tends to have the same number of raters, and scores are seldom 0."""
    totals = numbers.sum(axis=1)
    same_totals = len(totals) > 1 and np.mean(totals == np.median(totals)) > 0.7
    return _could_be_counts(numbers) and bool(same_totals or (named_so and np.mean(numbers == 0) > 0.1))


def _mix_words_and_numbers(numbers: Floats) -> bool:
    """Whether one column holds only words and another only numbers, as no ratings of one attribute do."""
    return bool(np.isnan(numbers).all(axis=0).any() and (numbers > 0).all(axis=0).any())


def _columns_of_ratings(table: Table, free: list[str]) -> Remark | None:
    """Groups of columns share the first part of their names."""
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for name, (stem, rest) in zip(free, map(two_parts, free), strict=True):
        if rest and len(stem) > 1:
            groups[stem].append(name)
    strays = set(free).difference(*groups.values())
    shared = [stem for stem in groups if len(groups[stem]) > 1]
    stems = tuple(stem for stem in shared if not any(name.startswith(stem) for name in strays))
    of_raters = any(map(words.RATER.fullmatch, stems))
    numbered_alike = all(two_parts(name)[1].isdecimal() for stem in stems for name in groups[stem])
    even = len(stems) > 1 and numbered_alike and len({len(groups[stem]) for stem in stems}) == 1
    numbers = [table.numbers(groups[stem][:50]) for stem in stems[:20]]
    if stems and not of_raters and all(_are_counts(some, named_so=even) for some in numbers):
        said = later(
            "The columns look like counts: how many raters gave each value of {names}.", names=later_listing(stems)
        )
        return remark(said, offer(later("Read them as counts"), counts=stems))
    if any(map(_mix_words_and_numbers, numbers)):
        return None
    if of_raters or (even and not any(_could_be_counts(some) and some.min() == 0 for some in numbers)):
        said = later("The columns look like several ratings of {names}.", names=later_listing(stems))
        pooled = [name for stem in stems for name in groups[stem]]
        summaries = tuple(name for name in pooled if is_total_or_mean(two_parts(name)[1]))
        return remark(said, offer(later("Pool the columns"), pool=stems, ignore=summaries))
    return None


def _one_count(table: Table, free: list[str]) -> Remark | None:
    """Each column is named by the value that it counts."""
    names = free[1:] if free and (_labelled(table, free[0]) or words.ID.fullmatch(free[0])) else free
    named_so = all(re.fullmatch(r"-?\d\d?", name) for name in names)
    if 2 < len(names) <= 20 and len(table) > 2 and _are_counts(table.numbers(names), named_so):
        said = later("The columns look like counts: how many raters gave each value.")
        no_header = {"header": False, "id": "" if names == free else free[0]} if table.is_unnamed else {}
        return remark(said, offer(later("Read them as counts"), counts=("",), **no_header))
    return None


def _rows_of_ratings(table: Table, options: Options, free: list[str]) -> Remark | None:
    keys = _keys(table, free)
    if options.id in keys or table.is_unnamed:
        return None
    id_, raters = _rated_and_raters(table, options, free, keys)
    if not id_:
        return None
    counter = [name for name in free[:1] if name not in keys and (0 in table.unnamed or words.ID.fullmatch(name))]
    twins = [name for name in free if name != id_ and np.array_equal(_groups(table, name), keys[id_])]
    named_so = [name for name in free if words.RATER.fullmatch(name) and name != id_] if raters else []
    rater = _rater(options, [*named_so, *raters])
    ignore = tuple(name for name in dict.fromkeys([*counter, *raters, *twins]) if name not in rater.values())
    if ignore:
        advice = later("Pool them by {id} and ignore {columns}.", id=id_, columns=later_listing(ignore))
    else:
        advice = later("Pool them by {id}.", id=id_)
    said = later_sentences(later("The rows look like ratings, several of each object."), advice)
    if rater:
        said = later_sentences(said, later("{column} looks like the rater.", column=rater["rater"]))
    summaries = {}
    for name in raters:
        if found := tuple(filter(is_total_or_mean, table.distinct(name)[1])):
            summaries[name] = found
    more = {"fill_down": True} if table.names_blocks(id_) else {}
    return remark(said, offer(later("Pool the rows"), id=id_, **rater, ignore=ignore, leave_out=summaries, **more))


def _rated_and_raters(table: Table, options: Options, free: list[str], keys: dict[str, Ints]) -> tuple[str, list[str]]:
    """By the columns' names, else by two leading columns that cross, else by labels that come in runs."""
    first = table.header[0]
    raters = list(filter(is_rater_or_round, keys))
    others = sorted((name for name in keys if name not in raters), key=lambda name: not _labelled(table, name))
    if rated := next(filter(words.RATED.fullmatch, keys), None):
        return rated, [*raters, *filter(words.RATER_OR_RATED.fullmatch, others)]
    if raters or options.rater or any(map(words.RATER.fullmatch, options.ignore)):
        for name in others:
            if _labelled(table, name) or name == first or _tell_rows_apart(*(keys[key] for key in (name, *raters))):
                return name, raters
    if sum(_labelled(table, name) for name in free if name not in table.header[:3]) > len(free) / 4 - 0.5:
        return "", []  # ratings are mostly numbers
    for pair in combinations([name for name in keys if name in table.header[:3]], 2):
        one = keys[pair[0]]
        other = keys[pair[1]]
        mostly_crossed = len(table) >= max(12, (one.max() + 1) * (other.max() + 1) / 2)
        if len(table.header) > 3 and mostly_crossed and _tell_rows_apart(one, other):
            rated, rater = sorted(pair, key=lambda name: (not _labelled(table, name), -keys[name].max()))
            return rated, [rater]
    if first in others and _labelled(table, first) and np.all(np.diff(keys[first]) >= 0):
        sizes = np.bincount(keys[first])
        comes_in_runs = len(sizes) >= 3 and 1 < sizes.min() <= sizes.max() <= 2 * len(sizes)
        return (first if comes_in_runs else ""), raters
    return "", []
