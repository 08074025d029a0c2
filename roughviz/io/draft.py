"""A system together with what it was made from, so that any one choice can be changed and the rest stay."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

import numpy as np

from roughviz.io.account import Account
from roughviz.io.editing import edited, grid_of
from roughviz.io.files import is_meant_as_system
from roughviz.io.formats.file import File
from roughviz.io.grid import Cell, Declared, Grid, GridBuilder, cleaned
from roughviz.io.guess.layouts import better_layout
from roughviz.io.guess.roles import roles_of
from roughviz.io.guess.rows import propose_rows
from roughviz.io.guess.second_looks import second_looks
from roughviz.io.guess.types import propose_types
from roughviz.io.layout import Layout, lay_out
from roughviz.io.options import NAMING_ONE, NAMING_SEVERAL, Options, option_name
from roughviz.io.plan import Plan, Roles, Rows
from roughviz.io.reading import check_limits, read
from roughviz.io.recipe import recipe_of
from roughviz.io.remarks import Doubt, Remark, offer, remark
from roughviz.io.system_file import loads
from roughviz.io.table import Table, table_of
from roughviz.model import limits
from roughviz.model.binning import Binning
from roughviz.model.cells import Ints, Value
from roughviz.model.errors import RoughvizError
from roughviz.model.language import later
from roughviz.model.lazy import cached_property
from roughviz.model.own_similarity import Function
from roughviz.model.system import System


@dataclass(frozen=True, eq=False)
class Draft:
    """A file or a grid with options and ladders, or a finished system (`origin`) that becomes a grid when it is edited.

    Each stage of the reading is worked out when it is first needed, so those before a refusal can still be shown.
    """

    source: File | Grid | None = None
    options: Options = field(default_factory=Options)
    ladders: Mapping[str, tuple[Binning, ...]] = field(default_factory=dict)
    origin: System | None = None
    title: str = ""
    similarity: str | Function | None = None
    orders: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """The title, the similarity and the orders stand in place of what the file gives."""

    @staticmethod
    def of_file(file: File, options: Options | None = None) -> Draft:
        if is_meant_as_system(file.name, file.data):
            return replace(Draft.of_system(loads(file.data)), options=options or Options())
        return Draft(file, options or Options())

    @staticmethod
    def of_system(system: System) -> Draft:
        ladders = {attribute.name: attribute.binnings for attribute in system.attributes}
        return Draft(ladders=ladders, origin=system, orders={a.name: a.order for a in system.attributes if a.order})

    @cached_property
    def _accounts(self) -> dict[str, Account]:
        """What each stage has said, in the order in which the stages ended."""
        return {}

    @contextmanager
    def _stage(self, name: str) -> Iterator[Account]:
        """A stage that was refused may be tried again. What it says then stands in place of what it said before."""
        account = Account()
        try:
            yield account
        finally:
            self._accounts[name] = account

    @cached_property
    def grid(self) -> Grid:
        if isinstance(self.source, File):
            start = self.source.grid(self.options, whole=False)
            return self.source.grid(self.options, whole=True) if start.cut and self._may_fit(start) else start
        if self.options.sheet is not None:
            raise RoughvizError(
                later("Only a workbook has sheets, so {option} cannot be used here.", option=option_name("sheet"))
            )
        if self.source is not None:
            return self.source
        assert self.origin is not None
        return grid_of(self.origin)

    def _may_fit(self, start: Grid) -> bool:
        """Whether a file with more rows than there may be objects is worth reading to its end."""
        options = self.options
        if options.rater_rows or options.leave_out or options.set_aside:
            return True
        if not options.id:
            return False
        table = Draft(start, options).table
        return len(table.distinct(table.resolve(options.id))[1]) <= limits.CLASSICAL_OBJECTS

    @cached_property
    def rows(self) -> Rows:
        with self._stage("rows") as account:
            return propose_rows(self.grid, self.options, account)

    @cached_property
    def table(self) -> Table:
        return table_of(self.grid, self.rows)

    @cached_property
    def roles(self) -> Roles:
        with self._stage("roles") as account:
            return roles_of(self.table, self.rows.header is not None, self.options, account)

    @cached_property
    def _layout(self) -> Layout:
        if self.grid.cut:
            raise self.too_long()
        with self._stage("layout") as account:
            layout = lay_out(self.table, self.roles, account)
        check_limits(layout, self.roles)
        return layout

    def too_long(self) -> RoughvizError:
        limit = limits.CLASSICAL_OBJECTS
        if self.options.id:
            return RoughvizError(later("The limit is {limit:,} objects, but this table has more.", limit=limit))
        problem = later(
            "The limit is {limit:,} objects, but this table has more rows. "
            "If they are ratings, name the id that pools them.",
            limit=limit,
        )
        return Doubt(remark(problem, offer(later("Pool by the first column"), id=self.table.header[0])))

    @cached_property
    def plan(self) -> Plan:
        with self._stage("types") as account:
            return Plan(self.roles, propose_types(self._layout, self.roles, self.options, account))

    @property
    def _is_untouched(self) -> bool:
        return self.source is None and self.options == Options()

    @cached_property
    def _as_read(self) -> System:
        if self.origin and self._is_untouched:
            return self.origin
        try:
            recipe = recipe_of(self._layout, self.plan, self.options, self.rows.header is not None)
            with self._stage("cells") as account:
                system = read(self._layout, self.plan, recipe, account)
        except Doubt as doubt:
            # The layout comes first, since it may settle the doubt.
            raise Doubt(*self._better_layouts(), *doubt.remarks) from None
        return edited(self.origin, system) if self.origin else system

    def _better_layouts(self) -> list[Remark]:
        with suppress(RoughvizError):
            if found := better_layout(self.table, self.options):
                return [found]
        return []

    @cached_property
    def system(self) -> System:
        """It raises where the options or ladders do not fit the table."""
        system = self._as_read
        own = {attribute.name: attribute.binnings for attribute in system.attributes}
        wanted = {name: ladder for name, ladder in self.ladders.items() if ladder != own.get(name, ladder)}
        if wanted:
            system = system.with_scales(wanted)
        ordered = {}
        for attribute in system.attributes:
            order = self.orders.get(attribute.name, attribute.order)
            if order != attribute.order:
                ordered[attribute.name] = order
        if ordered:
            system = system.with_order(ordered)
        system = system.with_similarity(self.similarity or system.similarity)
        return replace(system, title=self.title) if self.title else system

    def under(self, similarity: str) -> System:
        """The system under a similarity. It is the same object each time, so that its results are remembered."""
        if similarity not in self._under:
            self._under[similarity] = self.system.with_similarity(similarity)
        return self._under[similarity]

    @cached_property
    def _under(self) -> dict[str, System]:
        return {}

    @property
    def remarks(self) -> list[Remark]:
        """All that has been guessed, merged or set aside so far."""
        if self._is_untouched:
            return []
        remarks = [remark(note) for note in self.grid.notes]
        for account in list(self._accounts.values()):
            remarks += account.whole()
        return remarks

    @cached_property
    def proposals(self) -> list[Remark]:
        if self._is_untouched:
            return []
        return [*self._better_layouts(), *second_looks(self._layout, self.roles, self._as_read)]

    @property
    def used_lines(self) -> Ints:
        """The lines whose cells are in the system."""
        layout = self._layout
        objects = set(self._as_read.objects)
        stays = np.array([name in objects for name in layout.objects])
        return layout.table.lines if layout.owner is None else layout.table.lines[stays[layout.owner]]

    @property
    def attribute_names(self) -> list[str]:
        """All that could be the decision."""
        return list(self._layout.sources)

    def with_options(self, options: Options) -> Draft:
        """The file is read again only if that could give another grid."""
        draft = replace(self, options=options)
        old = self.options
        same = (options.sheet, options.encoding, options.separator) == (old.sheet, old.encoding, old.separator)
        if same and "grid" in vars(self) and not self.grid.cut:
            vars(draft)["grid"] = self.grid
        return draft

    def with_ladders_of(self, system: System) -> Draft:
        """This draft with the scales of `system`, a copy of its own system."""
        pairs = zip(system.attributes, self.system.attributes, strict=True)
        changed = {new.name: new.binnings for new, old in pairs if new.binnings != old.binnings}
        return self.amended(ladders={**self.ladders, **changed})

    def amended(self, **changes: Any) -> Draft:
        """With other ladders, orders, title or similarity. Nothing needs reading again."""
        draft = replace(self, **changes)
        stale = (*changes, "system", "_under")
        vars(draft).update({name: stage for name, stage in vars(self).items() if name not in stale})
        return draft

    def with_cells(self, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Draft:
        """This draft after an edit of its table. Options and ladders follow a column that is renamed."""
        old = self.table
        now = {name: cleaned(new) for name, new in zip(old.header, header, strict=False)}

        def follow(name: str | None) -> str | None:
            return name and now.get(name, name)

        was = self.grid.declared
        options = self.options
        declared = Declared(
            header=True,
            labelled=was.labelled or (0 in old.unnamed and self.rows.header is not None),
            decision=follow(was.decision) or None,
            ignore=tuple(filter(None, map(follow, was.ignore))),
            marks=was.marks,
            is_lers=was.is_lers,
            nominal=frozenset(filter(None, map(follow, was.nominal))),
        )
        grid = GridBuilder().add_rows(enumerate(chain([header], rows))).grid(self.grid.separator)
        changes: dict[str, Any] = {name: follow(getattr(options, name)) for name in NAMING_ONE}
        changes |= {name: tuple(filter(None, map(follow, getattr(options, name)))) for name in NAMING_SEVERAL}
        changes["leave_out"] = {follow(name) or "": values for name, values in options.leave_out.items()}
        if self.rows.header is None and options.id is None:
            changes["id"] = ""
        options = replace(options, sheet=None, header=None, header_line=None, set_aside=(), bring_back=(), **changes)
        ladders = {now.get(name, name): binnings for name, binnings in self.ladders.items()}
        orders = {now.get(name, name): order for name, order in self.orders.items()}
        return Draft(
            replace(grid, name=self.grid.name, declared=declared),
            options,
            ladders,
            self.origin,
            self.title,
            self.similarity,
            orders,
        )
