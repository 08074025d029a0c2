"""From a layout and its attributes' types to a system."""

from dataclasses import replace
from itertools import pairwise
from pathlib import PurePath

import numpy as np

from roughviz.io.account import Account
from roughviz.io.layout import Layout
from roughviz.io.options import CONSENSUS, Doubt, offer, remark
from roughviz.io.plan import Plan, Roles
from roughviz.io.source import Source
from roughviz.io.value_map import recover
from roughviz.io.values import read_cells
from roughviz.model import limits
from roughviz.model.binning import Binning, Raw
from roughviz.model.cells import Bools, Cells, Value
from roughviz.model.errors import MOST_PROBLEMS, RoughvizError, several, unknown
from roughviz.model.progress import tracked
from roughviz.model.system import Attribute, Decision, System
from roughviz.model.words import count, listing, quoted

_MOST_NAMED = 30


def read(layout: Layout, plan: Plan, account: Account) -> System:
    if unwanted := plan.roles.leave_out.get(""):
        for name in set(unwanted).difference(layout.objects):
            raise unknown("object", name, layout.objects, 8)
        layout = _without(layout, np.isin(layout.objects, unwanted), "Left out {many}: {names}.", account)
    layout, decision = _decided(layout, plan, account)
    names = [name for name in layout.sources if name != plan.roles.decision]
    attributes = tuple(_attribute(name, layout, plan, account) for name in tracked(names, "Reading"))
    return System(tuple(layout.objects), attributes, decision, title=PurePath(layout.table.grid.name).stem)


def check_limits(layout: Layout, roles: Roles) -> None:
    """Refuse a long table at the sight of a missing or plural cell, before any is parsed."""
    if len(layout.objects) <= limits.OBJECTS or layout.pooled or roles.leave_out.get(""):
        return
    undecided = np.zeros(len(layout.objects), np.bool_)
    for name, (source, *_) in sorted(layout.sources.items(), key=lambda item: item[0] != roles.decision):
        if source.times is not None or len(source.which) != len(undecided):
            continue
        unfit = [
            cell in roles.marks or (isinstance(cell, str) and cell[0] in "{｛" and "," in cell) for cell in source.cells
        ]
        if name == roles.decision:
            undecided = np.array(unfit)[source.which]
        elif any(unfit) and (rows := np.array(unfit)[source.which] & ~undecided).any():
            cause = f"{source.grid.place(source.lines[rows.argmax()])} must have exactly one known value for {name}."
            limits.check_objects(int(np.count_nonzero(~undecided)), classical=False, cause=cause)


def _without(layout: Layout, gone: Bools, note: str, account: Account) -> Layout:
    """`note` has blanks for how `many` objects go, and for their `names`."""
    if not gone.any():
        return layout
    names = np.array(layout.objects, object)
    note = note.format(many=count(int(gone.sum()), "object"), names=listing(names[gone], _MOST_NAMED))
    if gone.all():
        raise RoughvizError(f"No object is left. {note}")
    account.say(note)
    new_owner = np.where(gone, -1, np.cumsum(~gone) - 1)
    sources = {name: [source.of_objects(new_owner) for source in scales] for name, scales in layout.sources.items()}
    return replace(layout, objects=names[~gone].tolist(), sources=sources)


def _decided(layout: Layout, plan: Plan, account: Account) -> tuple[Layout, Decision | None]:
    name, consensus = plan.roles.decision, plan.roles.consensus
    if not name:
        return layout, None
    cells = read_cells(layout.sources[name][0], plan.types[name], plan.roles, len(layout.objects), account)[0]
    held, starts = np.diff(cells.counts.indptr), cells.counts.indptr[:-1]
    labels: list[Value | None] = [
        cells.values[cells.counts.indices[s]] if n else None for s, n in zip(starts, held, strict=True)
    ]
    if len(torn := np.flatnonzero(held > 1).tolist()):
        if consensus is None or (consensus == "median" and not cells.numeric):
            raise _disagreement(name, cells, torn, layout.objects, consensus)
        account.say(f"The ratings of {name} differ for {count(len(torn), 'object')}, so each takes their {consensus}.")
        for x in torn:
            labels[x] = _median(cells[x]) if consensus == "median" else _majority(cells[x])
    tied = np.array([label is None for label in labels]) & (held > 0)
    layout = _without(layout, held == 0, "Set aside {many} with no decision: {names}.", account)
    layout = _without(layout, tied[held > 0], "Set aside {many} whose ratings of the decision tie: {names}.", account)
    return layout, Decision(name, tuple(label for label in labels if label is not None))


def _median(cell: dict[Value, int]) -> Value:
    """The lower one, so that it is a rating that was given."""
    so_far = np.cumsum(list(cell.values()))
    return list(cell)[int(np.argmax(2 * so_far >= so_far[-1]))]


def _majority(cell: dict[Value, int]) -> Value | None:
    commonest = [value for value, times in cell.items() if times == max(cell.values())]
    return commonest[0] if len(commonest) == 1 else None


def _disagreement(name: str, cells: Cells, torn: list[int], objects: list[str], consensus: str | None) -> Doubt:
    problems = [
        f"An object must have one {name}, but {objects[x]} has {listing(map(quoted, cells[x]))}."
        for x in torn[:MOST_PROBLEMS]
    ]
    said = str(several(problems, len(torn)))
    offers = (offer(f"Take the {way}", consensus=way) for way in CONSENSUS if cells.numeric or way != "median")
    return Doubt(remark(f"Words have no median. {said}" if consensus else said, *offers))


def _attribute(name: str, layout: Layout, plan: Plan, account: Account) -> Attribute:
    sources, type_ = layout.sources[name], plan.types[name]
    raw, unit = read_cells(sources[0], type_, plan.roles, len(layout.objects), account)
    limits.check_objects(len(raw), raw.single_valued and not raw.missing, f"Some cells of {name} do not.")
    if not raw.values:
        account.say(f"{name} holds no value at all.")
    return Attribute(name, raw, (Raw(), *_coarser_scales(sources, layout, plan, account)), unit)


def _coarser_scales(sources: list[Source], layout: Layout, plan: Plan, account: Account) -> list[Binning]:
    """Those that the file gives as columns. Their maps are recovered row by row, where they show best."""
    if len(sources) == 1:
        return []
    name, binnings = sources[0].name, list[Binning]()
    lines, first = np.unique(sources[0].lines, return_index=True)
    by_row = (replace(source, owner=np.searchsorted(lines, source.lines)) for source in sources)
    cells = [read_cells(source, plan.types[name], plan.roles, len(lines), Account())[0] for source in by_row]
    for scale, (finer, coarser) in enumerate(pairwise(cells), 2):
        groups, one_of_several = recover(
            name, scale, finer, coarser, lambda row: layout.objects[sources[0].owner[first[row]]]
        )
        if one_of_several:
            account.say(f"Several maps turn scale {scale - 1} of {name} into scale {scale}; all give these cells.")
        binnings.append(groups)
    return binnings
