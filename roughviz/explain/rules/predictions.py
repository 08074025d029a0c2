"""Rules vote on new objects."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from roughviz.io.load import Loadable, draft_of
from roughviz.io.plan import USUAL_MARKS
from roughviz.model.cells import Bools, Cells, Ints, Value
from roughviz.model.errors import RoughvizError
from roughviz.model.new_cells import as_known
from roughviz.model.progress import tracked
from roughviz.model.system import System
from roughviz.model.words import listing, quoted
from roughviz.theory.conditions import Test, met_by_new


@dataclass(frozen=True)
class Voter:
    tests: tuple[Test, ...]
    decision: int
    support: int


@dataclass(frozen=True, eq=False)
class Poll:
    system: System
    voters: Sequence[Voter]
    objects: int
    cells: Mapping[int, Cells]
    meets: Mapping[Test, Bools]
    unseen: Mapping[int, set[Value]]

    @staticmethod
    def of(system: System, alpha: float, voters: Sequence[Voter], new: Mapping[str, Cells], objects: int) -> "Poll":
        groups: defaultdict[tuple[int, int], list[Test]] = defaultdict(list)
        for test in dict.fromkeys(test for voter in voters for test in voter.tests):
            groups[test.attribute, getattr(test, "scale", 0)].append(test)
        needed = sorted({attribute for attribute, _ in groups})
        if lacking := [quoted(system.names[a]) for a in needed if system.names[a] not in new]:
            raise RoughvizError(f"The new objects have no column {listing(lacking, last='or')}, which the rules need.")
        cells, meets = {a: as_known(new[system.names[a]], system.attributes[a]) for a in needed}, {}
        unseen: defaultdict[int, set[Value]] = defaultdict(set)
        for (a, _), tests in groups.items():
            for test, (met, values) in zip(tests, met_by_new(system, alpha, tests, cells[a]), strict=True):
                meets[test], unseen[a] = met, unseen[a] | values
        return Poll(system, voters, objects, cells, meets, unseen)

    def met(self, voter: Voter) -> Ints:
        """How many of a rule's conditions each object meets."""
        return np.sum([np.zeros(self.objects, np.int64), *(self.meets[test] for test in voter.tests)], axis=0)  # type: ignore[no-any-return]

    def votes(self) -> tuple[Ints, Bools]:
        """By object and decision; and whether some rule matches the object in full.

        A rule votes its support times its number of conditions. If no rule matches, each votes with the share it meets.
        """
        shape = (len(self.system.need_decision("A rule").classes), self.objects)
        full, partial, matched = np.zeros(shape, np.int64), np.zeros(shape, np.int64), np.zeros(self.objects, np.bool_)
        for voter in tracked(self.voters, "Counting votes"):
            met = self.met(voter)
            partial[voter.decision] += voter.support * met
            full[voter.decision] += np.where(met == len(voter.tests), voter.support * met, 0)
            matched |= met == len(voter.tests)
        return np.where(matched, full, partial).T, matched

    def winners(self, votes: Ints) -> list[Value]:
        """A tie goes to the decision that is commonest in the table, and then to the first."""
        decision = self.system.need_decision("A rule")
        order = np.argsort(-np.bincount(decision.codes), kind="stable")
        return [decision.classes[code] for code in order[votes[:, order].argmax(axis=1)].tolist()]

    def remarks(self) -> list[str]:
        said: list[list[str]] = [[] for _ in range(self.objects)]
        for a, cells in self.cells.items():
            name = self.system.names[a]
            for x in np.flatnonzero(cells.sizes == 0).tolist():
                said[x].append(f"{name} is missing, which counts as a match.")
            entries = cells.counts.tocoo()
            never = np.array([value in self.unseen[a] for value in cells.values], np.bool_)[entries.col]
            for x, value in zip(entries.row[never].tolist(), entries.col[never].tolist(), strict=True):
                said[x].append(
                    f"No known object has the value or interval of {quoted(cells.values[value])} for {name}."
                )
        return [" ".join(remarks) for remarks in said]


def new_objects(system: System, source: Loadable | Mapping[str, Any], **options: Any) -> System:
    """Columns that the system has are attributes here too, and its words are no marks of a missing value."""
    if isinstance(source, System):
        return source
    words = {value for attribute in system.attributes for value in attribute.raw.values}
    marks = {"missing": sorted(USUAL_MARKS - words)} if USUAL_MARKS & words else {}
    table = pd.DataFrame([dict(source)], ["new"]) if isinstance(source, Mapping) else source
    draft = draft_of(table, **{"header": True, "decision": "", **marks, **options})
    columns, given = draft.table.columns, draft.options
    id_ = given.id if given.id in columns or given.attribute else None
    return draft.with_options(replace(given, id=id_, use=tuple(set(columns) & set(system.names)))).system
