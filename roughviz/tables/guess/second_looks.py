"""Rows and columns that were read as data, but may not be. Nothing changes unless the user takes an offer."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from roughviz.core.evidence.signal import LEVEL, p_value
from roughviz.core.model.attribute import Attribute
from roughviz.core.model.cells import Cells
from roughviz.core.model.system import System
from roughviz.tables.guess.header import Sign, signs
from roughviz.tables.guess.words import ID, is_rater_or_round
from roughviz.tables.options import only
from roughviz.tables.reading.layout import Layout
from roughviz.tables.remarks import Account, Remark, offer, remark
from roughviz.text.deferred import later_listing, later_sentences
from roughviz.text.language import Words, later
from roughviz.text.words import quoted

_SAMPLE = 300
_MOST_UNUSUAL = 0.2


def second_looks(layout: Layout, system: System, cells_read: Account) -> Iterator[Remark]:
    table = layout.table
    first, *below = [list(map(str, row)) for row in table.rows(0, _SAMPLE)]
    names = signs(first, below)[1:].count(Sign.NAME)
    if len(below) > 1 and not table.grid.declared.header and names > max(0, len(first) / 2 - 1):
        line = int(table.lines[0])
        said = later(
            "{line} has words above columns of numbers, and is read as an object.", line=table.grid.place(line)
        )
        yield remark(said, offer(later("Set it aside"), set_aside=only(line)))
    # Marks that are given replace the usual ones, so those that the table uses are given too.
    in_use = sorted(layout.roles.marks.intersection(cells_read.missing) - {""})
    for word, columns in cells_read.strays.items():
        said = later(
            "{word} stands among the numbers of {names}. Is it a missing value?",
            word=quoted(word),
            names=later_listing(columns),
        )
        yield remark(said, offer(later("Make it missing"), missing=(*in_use, word)))
    for position, attribute in enumerate(system.attributes):
        name = attribute.name
        could_be_id = position == 0 and not layout.roles.id
        why = _bookkeeping(attribute, layout.pooled, could_be_id)
        if why and name in table.header and len(system.attributes) > 1:
            yield _what_it_is(attribute, why, layout, system)
        elif example := _choices(attribute.raw):
            said = later("{name} holds {value}, which looks like several choices.", name=name, value=quoted(example))
            yield remark(said, offer(later("Split the choices"), multi=(name,)))
    known = sum(attribute.raw.sizes for attribute in system.attributes)
    if blank := system.objects_at(np.flatnonzero(known == 0)):
        said = later(
            "No value is known for {objects}. Such an object is similar to every other.", objects=later_listing(blank)
        )
        yield remark(said, offer(later("Leave out"), leave_out={"": blank}))


def _what_it_is(attribute: Attribute, why: Words, layout: Layout, system: System) -> Remark:
    name = attribute.name
    if not layout.pooled or attribute.raw.single_valued:
        return remark(later_sentences(why, later("Is it only a label?")), offer(later("Ignore it"), ignore=(name,)))
    question = later("Should it be set aside?")
    ways = [offer(later("Set it aside"), ignore=(name,))]
    if not layout.roles.rater:
        question = later("Is it the rater, or should it be set aside?")
        ways.insert(0, offer(later("It is the rater"), rater=name))
    others = [other for other in system.names if other != name]
    holds_words = not attribute.raw.numeric
    if len(others) == 1 and holds_words:
        ways.append(offer(later("It names the attributes"), attribute=name, value=others[0]))
    if holds_words and layout.roles.id and not layout.roles.rater and not is_rater_or_round(name):
        # Where everyone rates everything, the rows may have been pooled by the rater.
        ways.append(offer(later("It names the objects"), id=name, rater=layout.roles.id))
    return remark(later_sentences(why, question), *ways)


def _nearly_the_same(cells: Cells) -> bool:
    """Most objects have each of several values equally often, as a panel's design gives them and ratings seldom do."""
    if len(cells) < 3 or 2 * cells.counts.nnz < len(cells) * len(cells.values):
        return False
    counts = cells.counts.toarray()
    usual = np.ceil(np.median(counts, axis=0))
    held = usual[usual > 0]
    is_even = len(held) >= 3 and held.max() - held.min() <= held.min() // 2
    return bool(is_even and np.abs(counts - usual).sum() <= _MOST_UNUSUAL * counts.sum())


def _choices(cells: Cells) -> str | None:
    """A word that is a list, whose parts occur elsewhere too."""
    words = [value for value in cells.values[-_SAMPLE:] if isinstance(value, str) and value[:1] not in "[("]
    parts = {word: set(re.split(r" ?[;；┋|,、] ?", word)) for word in words}
    uses = Counter(part for found in parts.values() for part in found)
    for word in words:
        if len(parts[word]) > 1 and all(uses[part] > 1 for part in parts[word]):
            return word
    return None


def _bookkeeping(attribute: Attribute, pooled: bool, could_be_id: bool) -> Words | None:
    """Why an attribute may be no more than a label."""
    name = attribute.name
    cells = attribute.raw
    objects = len(cells)
    whole = all(isinstance(value, int) for value in cells.values)
    like_codes = whole or not cells.numeric
    if objects > 1 and cells.single_valued and not cells.missing and len(cells.values) == objects:
        counts_up = whole and int(cells.values[-1]) - int(cells.values[0]) == objects - 1
        telling = (objects >= 5 and (counts_up or not cells.numeric)) or (could_be_id and objects >= 4 and like_codes)
        if pooled or telling or ID.fullmatch(name):
            return later("{name} is different for every object, so it would be a reduct by itself.", name=name)
    if not pooled or not cells.values:
        return None
    if like_codes and len(cells.values) == cells.totals.sum() >= 6:
        return later("{name} is different in every row, so it would be a reduct by itself.", name=name)
    if objects > 1 and len(cells.values) > 1 and cells.counts.nnz == objects * len(cells.values):
        counts = cells.counts.data.reshape(objects, -1)
        if np.all(counts == counts[0]):
            return later("{name} is the same for every object, as a judge or a round would be.", name=name)
    once_each = like_codes and cells.counts.max() == 1 and 1 < len(cells.values) <= 2 * cells.sizes.max()
    if once_each and p_value(attribute) > LEVEL:
        return later(
            "{name} shows no signal and never repeats within an object, as a judge or a round would.", name=name
        )
    if like_codes and _nearly_the_same(cells):
        return later("{name} is nearly the same for every object, as a judge or a round would be.", name=name)
    if is_rater_or_round(name):
        return later("{name} is named like a judge or a round.", name=name)
    return None
