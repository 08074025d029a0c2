"""A visitor's own systems: opening, changing, undoing, removing and keeping them."""

import json
import time
from dataclasses import replace

import pytest
from helpers import saved, workbook

import roughviz as rv
from roughviz.scenes import commands, keeper, packing, sheet
from roughviz.scenes.view import View
from roughviz.scenes.work import MOST_UNDONE
from roughviz.scenes.workbench import MOST_OWN, NewFile
from roughviz.tables.editing.draft import Draft
from roughviz.tables.formats.file import File

TEAS = b"id,secret,body\nassam,{1;2},3\nsencha,{2;9},3\n"


def opened(view, name, data=TEAS):
    commands.open_table(view, lambda: Draft.of_file(File(name, data)))
    return view


def type_in(view, line, column, text):
    commands.change(view, lambda draft: sheet.pasted(draft, line, column, text))


def restarted(view):
    return keeper.restored("unknown", json.loads(json.dumps(keeper.for_the_tab(view.bench, []))))[0]


def test_a_changed_example_joins_the_list_and_each_system_keeps_its_name_and_settings():
    view = opened(View(), "teas.csv")
    view.alpha = 0.3
    commands.change(view, lambda draft: draft.amended(title="Mine"))
    view.switch_to("balance")
    commands.change(view, lambda draft: draft.amended(title="Scales"))
    assert [work.draft.system.title for work in view.bench.own.values()] == ["Mine", "Scales"]
    view.switch_to("your data")
    assert view.alpha == 0.3
    commands.remove(view)
    view.bench = restarted(view)
    commands.bring_back(view)
    assert (view.system.title, view.alpha) == ("Mine", 0.3)


def test_a_full_list_refuses_and_drops_nothing():
    view = View()
    for number in range(MOST_OWN + 1):
        opened(view, f"{number}.csv")
    assert [work.draft.system.title for work in view.bench.own.values()] == list(map(str, range(MOST_OWN)))
    assert "Remove one" in view.bench.refusal[0].text


def test_a_table_that_cannot_be_read_waits_through_other_work_and_a_restart():
    view = opened(opened(View(), "a.csv", b"id,v\nA,1\n"), "b.csv", b"id,x\nA,1\nB\n")
    type_in(view, 2, 1, "5")
    view.bench = restarted(view)
    waiting = view.bench.waiting.latest
    assert (view.system.table().v.tolist(), "Line 3 of b.csv" in waiting.problems[0].text) == (["5"], True)
    commands.correct(view, waiting, waiting.problems[0].offers[0].applied_to(waiting.options))
    assert (view.system.names, len(view.bench.own), view.bench.waiting) == (("x",), 2, None)


def test_a_large_system_waits_on_the_server_for_hours_but_not_for_ever(monkeypatch):
    monkeypatch.setattr(packing, "_MOST_BYTES", 0)
    bench = opened(View(), "large.csv").bench
    now = time.monotonic()
    keeper.keep("secret", bench)
    copy = keeper.for_the_tab(bench, [])
    assert keeper.too_large_for_the_tab(bench) == ["your data"]
    for hours, lost in ((2, []), (25, ["your data"])):
        monkeypatch.setattr(keeper.time, "monotonic", lambda hours=hours: now + 3600 * hours)
        keeper.keep("another", bench)
        assert keeper.restored("secret", copy)[1] == lost
    assert keeper.restored("a guess", copy)[0].own == {}


def test_the_tab_is_sent_a_file_once():
    view = opened(View(), "teas.csv")
    held = list(keeper.for_the_tab(view.bench, [])["texts"])
    type_in(view, 2, 1, "5")
    assert [text is None for text in keeper.for_the_tab(view.bench, held)["texts"].values()] == [False, True]


@pytest.mark.parametrize(
    ("edits", "objects", "names"),
    [
        ([(2, 1, "1\t2\t3\t4\t5\n" * 6)], "x1 x2 x3 x4 x5 x6", "a1 a2 a3 a4 a5"),
        ([(sheet.HEADER, 0, "colour\tsize\nred\t1\nred\t2\n")], "x1 x2", "colour size"),
        ([(2, 0, "\t1\t2\t3\n" * 4)], "x1 x2 x3 x4", "a1 a2 a3"),
        ([(2, 0, "Rioja"), (sheet.HEADER, 0, "wine")], "Rioja x2 x3 x4", "a1 a2 a3"),
    ],
)
def test_what_is_pasted_into_a_blank_table_is_kept_whole(edits, objects, names):
    view = opened(View(), sheet.BLANK.name, sheet.BLANK.data)
    for line, column, text in edits:
        type_in(view, line, column, text)
    assert (" ".join(view.system.objects), " ".join(view.system.names)) == (objects, names)


def test_a_row_of_totals_stays_aside_when_a_cell_above_it_changes():
    view = opened(View(), "sums.csv", b"id,v,w\nA,1,2\nB,2,2\nC,3,2\nTotal,6,6\n")
    type_in(view, 2, 1, "9")
    assert view.system.table().v.to_dict() == {"A": "9", "B": "2", "C": "3"}


def test_a_renamed_column_of_an_example_keeps_its_unit_and_scales():
    view = View.of("phones")
    type_in(view, sheet.HEADER, 3, "charge")
    assert view.system.names[2] == "charge"
    for scale in (1, 2):
        assert view.system.table(scale).charge.equals(rv.example("phones").table(scale).battery.rename("charge"))


def test_another_sheet_is_another_system_once_there_is_work_on_this_one():
    book = saved(workbook([["id", "v"], ["A", 1], ["B", 2]], Other=[["id", "w"], ["C", 3], ["D", 4]]))
    view = opened(View(), "book.xlsx", book)
    type_in(view, 2, 1, "9")
    commands.correct(view, view.latest, replace(view.latest.options, sheet="Other"))
    tables = [work.draft.system.table().iloc[:, 0].tolist() for work in view.bench.own.values()]
    assert tables == [["9", "2"], ["3", "4"]]


def test_undo_never_goes_back_past_the_last_table_that_could_be_read():
    view = View.of("flu")
    for _ in range(MOST_UNDONE + 5):
        type_in(view, 1, 1, "{")
    while view.work.can_undo:
        commands.undo(view)
    assert (view.latest.problems, view.system.table().equals(rv.example("flu").table())) == ((), True)


def test_the_system_to_save_has_the_settings_on_show():
    view = View.of("cars")
    view.alpha, view.preserve, view.search, view.keep = 0.7, "discernibility", "forward", 0.9
    system = view.system_to_save
    assert (system.alpha, system.preserve, system.search, system.keep) == (0.7, "discernibility", "forward", 0.9)


def test_undo_takes_back_the_answer_that_made_a_table_readable():
    view = opened(View(), "ratings.csv", b"id,v\nA,1\nA,2\nB,3\n")
    question = view.bench.waiting.latest
    commands.correct(view, question, question.problems[0].offers[0].applied_to(question.options))
    assert view.system.objects == ("A", "B")
    opened(view, "ragged.csv", b"id,x\nA,1\nB\n")
    view.bench = restarted(view)
    view.tab = "cells"
    commands.undo(view)
    assert (view.bench.own, view.example, view.tab) == ({}, "phones", "reading")
    assert view.bench.waiting.latest.options == question.options
    assert [work.latest.source.name for work in view.bench.removed] == ["ragged.csv"]


@pytest.mark.parametrize(
    ("data", "options", "names", "decisions"),
    [
        (b"id,a,d,e\nA,1,y,1\nB,2,y,2\n", {"decision": ("d", "e")}, ("a",), ("(y, 1)", "(y, 2)")),
        (b"who,A sweet,B sweet\nAl,1,5\nBo,2,5\n", {"objects": ("A", "B"), "rater": "who"}, ("sweet",), None),
        (b"who,p,q\nAl,1,5\nBo,2,5\n", {"columns": {"p": ("sweet", "A"), "q": ("sweet", "B")}}, ("sweet",), None),
        (b"id,p,q\nA,1,5\nB,2,5\n", {"columns": {"p": ("sweet", ""), "q": ("sweet", "")}}, ("sweet",), None),
    ],
)
def test_what_was_said_of_the_columns_outlasts_a_restart(data, options, names, decisions):
    view = opened(View(), "t.csv", data)
    commands.correct(view, view.latest, replace(view.latest.options, **options))
    draft = restarted(view).own["your data"].latest
    assert draft.options == view.latest.options
    assert (draft.system.objects, draft.system.names) == (("A", "B"), names)
    assert (draft.system.decision and draft.system.decision.labels) == decisions


def test_a_change_keeps_the_choices_that_the_system_still_offers():
    view = opened(View(), "teas.csv", b"id,leaf,body,class\nassam,dark,3,yes\nsencha,pale,4,no\n")
    commands.change(view, lambda draft: draft.with_options(replace(draft.options, decision=("class",))))
    chosen = {"questions": ["rule", "matrix"], "attributes": ["leaf"], "set": ["assam"], "decision": "no"}
    for name, value in chosen.items():
        setattr(view, name, value)
    commands.change(view, lambda draft: draft.with_orders({"leaf": ["pale", "dark"]}))
    assert len(view.work.history) == 3
    assert {name: getattr(view, name) for name in chosen} == chosen
    commands.change(
        view, lambda draft: draft.with_options(replace(draft.options, decision=(), ignore=("leaf", "class")))
    )
    assert [getattr(view, name) for name in ("attributes", "set", "decision")] == [None, ["assam"], None]


def test_new_objects_follow_their_system_through_a_change_and_go_with_it():
    view = View.of("students")
    new = view.new_objects = NewFile(File("new.csv", b"midterm,attends,homework\n60,often,yes\n"))
    commands.change(view, lambda draft: draft.amended(title="Mine"))
    assert (view.example, view.new_objects) == ("your data", new)
    commands.remove(view)
    assert opened(view, "teas.csv").new_objects is None
