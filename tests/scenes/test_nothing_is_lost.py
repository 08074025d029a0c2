"""Random sequences of work on the Data page, beside a plain record of what was entered."""

import json
from copy import deepcopy
from dataclasses import dataclass, field, replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import roughviz as rv
from roughviz.hosts.app.data.corrections import with_line
from roughviz.scenes import commands, keeper, sheet
from roughviz.scenes.view import View
from roughviz.tables.editing.draft import Draft
from roughviz.tables.formats.file import File
from roughviz.tables.system_file import dumps

TEAS = b"id,taste,body,price,buy\nA,poor,thin,1,no\nB,good,full,2,yes\nC,fair,thin,3,no\nD,good,thin,4,yes\n"
SOURCES = [File("teas.csv", TEAS), File("teas.toml", dumps(Draft(File("teas.csv", TEAS)).system).encode())]
COLUMNS = st.integers(1, 4)
TEXTS = st.sampled_from(["poor", "good", "superb", "7", "{1,2", "{poor, good}", ""])
NAMES = st.sampled_from(["taste", "body", "tatse", "price", "x", "y"])


@dataclass
class Entered:
    """Everything is by column, and never by name."""

    header: list
    rows: dict
    aside: set = field(default_factory=set)
    orders: dict = field(default_factory=dict)
    ladders: dict = field(default_factory=dict)
    ignored: set = field(default_factory=set)
    decision: int | None = None

    def is_unique(self, column):
        return self.header.count(self.header[column]) == 1


class DataPage(RuleBasedStateMachine):
    @initialize()
    def open_a_table_and_a_system_file(self):
        self.view = View.of()
        self.histories = {}
        self.typed_in_forms = {}
        for file in SOURCES:
            commands.open_table(self.view, lambda file=file: Draft.of_file(file))
            table = self.view.latest.table
            rows = {line: list(map(str, row)) for line, row in zip(table.lines.tolist(), table.rows(), strict=True)}
            self.histories[self.view.example] = [Entered(list(table.header), rows)]

    @property
    def now(self):
        return self.histories[self.view.example][-1]

    def entering(self):
        self.histories[self.view.example].append(deepcopy(self.now))
        return self.now

    def some_line(self, data):
        return data.draw(st.sampled_from([line for line in self.now.rows if line not in self.now.aside]))

    def attribute_in(self, column):
        """Its name, if the column is an attribute by itself in a table that can be read."""
        name = self.now.header[column]
        is_usable = not self.view.latest.problems and self.now.is_unique(column) and name in self.view.system.names
        return name if is_usable else None

    @precondition(lambda self: self.now.rows.keys() - self.now.aside)
    @rule(data=st.data(), column=COLUMNS, text=TEXTS)
    def type_a_cell(self, data, column, text):
        line = self.some_line(data)
        commands.change(self.view, lambda draft: sheet.typed(draft, line, column, [[text]]))
        self.entering().rows[line][column] = text

    @rule(texts=st.lists(TEXTS, min_size=4, max_size=4))
    def paste_a_row(self, texts):
        line = sheet.line_of_a_new_row(self.view.latest)
        row = [f"new{line}", *texts]
        commands.change(self.view, lambda draft: sheet.pasted(draft, line, 0, "\t".join(row)))
        self.entering().rows[line] = row

    @precondition(lambda self: self.now.rows.keys() - self.now.aside)
    @rule(data=st.data())
    def delete_a_row_with_two_clicks(self, data):
        line = self.some_line(data)
        for _ in range(2):
            commands.change(self.view, lambda draft: sheet.without_row(draft, line))
        del self.entering().rows[line]

    @rule(column=COLUMNS, name=NAMES)
    def rename(self, column, name):
        commands.change(self.view, lambda draft: sheet.typed(draft, sheet.HEADER, column, [[name]]))
        self.entering().header[column] = name

    @rule(column=COLUMNS)
    def order(self, column):
        name = self.attribute_in(column)
        raw = name and self.view.system.attributes[self.view.system.attribute_index(name)].raw
        if name and raw.values and not raw.numeric:
            order = raw.values[::-1]
            commands.change(self.view, lambda draft: draft.with_orders({name: order}))
            self.entering().orders[column] = order

    @rule(column=COLUMNS, label=st.sampled_from(["g", "h"]))
    def scale(self, column, label):
        ladder = (rv.Raw(), rv.Groups({label: ["poor", "thin", 1]}))
        if (name := self.attribute_in(column)) and self.now.ladders.get(column) != ladder:
            commands.rescale(self.view, lambda: self.view.system.with_scales({name: ladder}))
            self.entering().ladders[column] = ladder

    @rule(column=COLUMNS, text=TEXTS)
    def type_into_a_form(self, column, text):
        if name := self.attribute_in(column):
            self.view.form(name, "scale 1").fill("cuts", text)
            self.typed_in_forms[self.view.example, column] = text

    @rule(row=st.integers(1, 3))
    def set_a_row_aside_or_bring_it_back(self, row):
        draft = self.view.latest
        line = int(draft.grid.lines[row])
        commands.correct(self.view, draft, with_line(draft.options, line, is_data=line in self.now.aside))
        self.entering().aside ^= {line}

    @precondition(lambda self: len(set(self.now.header)) == 5)
    @rule(column=COLUMNS, is_decision=st.booleans())
    def give_a_role(self, column, is_decision):
        draft = self.view.latest
        name = self.now.header[column]
        if column in self.now.ignored or column == self.now.decision:
            return
        if is_decision:
            commands.correct(self.view, draft, replace(draft.options, decision=(name,)))
            self.entering().decision = column
        else:
            commands.correct(self.view, draft, replace(draft.options, ignore=(*draft.options.ignore, name)))
            self.entering().ignored.add(column)

    @rule()
    def undo(self):
        commands.undo(self.view)
        history = self.histories[self.view.example]
        del history[max(1, len(history) - 1) :]

    @rule(data=st.data())
    def switch(self, data):
        self.view.switch_to(data.draw(st.sampled_from(sorted(self.histories))))

    @rule()
    def restart_the_server(self):
        in_the_tab = json.loads(json.dumps(keeper.for_the_tab(self.view.bench, [])))
        bench, lost = keeper.restored("a secret that the new server does not know", in_the_tab)
        assert lost == []
        shown = self.view.example
        self.view = View(bench=bench)
        self.view.reset()
        self.view.switch_to(shown)

    @invariant()
    def every_system_holds_what_was_entered(self):
        assert self.view.bench.refusal == ()
        for name, (*_, entered) in self.histories.items():
            table = self.view.bench.own[name].latest.table
            rows = [row for line, row in entered.rows.items() if line not in entered.aside]
            assert (list(table.header), [list(map(str, row)) for row in table.rows()]) == (entered.header, rows)

    @invariant()
    def each_column_has_its_role_order_scales_and_form(self):
        draft = self.view.latest
        now = self.now
        if len(set(now.header)) == 5:
            assert set(draft.options.ignore) == {now.header[column] for column in now.ignored}
            assert draft.options.decision == ((now.header[now.decision],) if now.decision else ())
        for column in range(1, 5):
            if name := self.attribute_in(column):
                attribute = draft.system.attributes[draft.system.attribute_index(name)]
                order = now.orders.get(column, ())
                new_words = set(attribute.raw.values) - set(order) if order and not attribute.raw.numeric else set()
                assert (draft.order_of(name), set(draft.unplaced.get(name, ()))) == (order, new_words)
                assert attribute.order == (() if new_words or attribute.raw.numeric else order)
                assert attribute.binnings == now.ladders.get(column, (rv.Raw(),))
                typed = self.typed_in_forms.get((self.view.example, column))
                assert self.view.form(name, "scale 1").get("cuts", None) == typed


TestDataPage = DataPage.TestCase
TestDataPage.settings = settings(
    max_examples=60, stateful_step_count=30, derandomize=True, deadline=None, database=None
)
