"""Each row of new objects has one result, and a remark only where it is doubtful."""

import io
import json

import pandas as pd
import pytest
from click.testing import CliRunner
from helpers import read, saved, workbook

import roughviz as rv
from roughviz.hosts import cli

KNOWN = "a,b,d\nu,1,no\nv,1,yes\nv,2,yes\n"


def polled(text, known=KNOWN, **options):
    new = io.BytesIO(text) if isinstance(text, bytes) else io.StringIO(text)
    return rv.likely_rules(read(known, decision="d")).poll(new, **options)


@pytest.mark.parametrize(
    ("text", "names", "lines", "values"),
    [
        ("a,b\nv,1\n,\nu,2\n", ["x1", "x2", "x3"], [2, 3, 4], ["v", "", "u"]),
        ('"a";"b"\n"";""\n\n"u";"2"\n;\n\n', ["x1", "x2", "x3"], [2, 4, 5], ["", "u", ""]),
        ("a\nv\n\nu\n\n", ["x1", "x2", "x3"], [2, 3, 4], ["v", "", "u"]),
        (",\na,b\nv,1\n\nu,2\n", ["x1", "x2"], [3, 5], ["v", "u"]),
        ("id,a,b\nP,v,1\n,,\nQ,u,2\n", ["P", "line 3", "Q"], [2, 3, 4], ["v", "", "u"]),
        (saved(workbook([["a", "b"], ["v", 1], [], ["u", 2]])), ["x1", "x2", "x3"], [2, 3, 4], ["v", "", "u"]),
    ],
    ids=["commas", "first and last", "one column", "no rows", "named", "sheet"],
)
def test_an_empty_row_keeps_its_place(text, names, lines, values):
    table = polled(text).table_with_values()
    assert (list(table.index), list(table.line), list(table.a)) == (names, lines, values)
    assert list(table.decision) == ["no" if value == "u" else "yes" for value in values]
    assert ["a is missing" in remark for remark in table.remark] == [not value for value in values]


def test_an_empty_row_can_be_set_aside():
    assert list(polled("a,b\nv,1\n,\nu,2\n", set_aside=3).table_with_values().line) == [2, 4]


def test_between_pooled_rows_it_is_no_object():
    table = polled("id,a\nP,v\nP,v\n,\nQ,u\n", id="id").table_with_values()
    assert (list(table.index), list(table.line), list(table.a)) == (["P", "Q"], [2, 5], ["{2/v}", "u"])


def test_the_command_line_gives_lines_and_values(tmp_path):
    (tmp_path / "known.csv").write_text(KNOWN)
    (tmp_path / "new.csv").write_text("a,b\n,\nu,2\n")
    flags = ["--decision", "d", "--predict", str(tmp_path / "new.csv"), "--json"]
    printed = CliRunner().invoke(cli.commands, ["analyze", str(tmp_path / "known.csv"), *flags]).stdout
    found = [(one["line"], one["values"], one["decision"]) for one in json.loads(printed)["predictions"]]
    assert found == [(2, {"a": "", "b": ""}, "yes"), (3, {"a": "u", "b": "2"}, "no")]


@pytest.mark.parametrize("reading", [{}, {"similarity": "earth-mover"}, {"bins": "2"}])
@pytest.mark.parametrize("find", [rv.likely_rules, rv.lem2])
def test_a_number_has_a_remark_only_outside_the_known_range(reading, find):
    system = read("w,d / 1,no / 1.2,no / 2,no / 8,yes / 8.2,yes / 8.5,yes / 9,yes", decision="d", **reading)
    rules = find(system, 0.8, cuts=not reading)
    assert rules.poll(io.StringIO("w\n1.1\n9\n-999\n")).remarks == [
        "",
        "",
        "The known values of w run from 1 to 9, but this is “-999”.",
    ]


@pytest.mark.parametrize(
    ("new", "names", "headers"),
    [
        ({"a": "v", "b": 1}, ["new"], ["a", "b"]),
        ({"id": "P", "a": "v", "b": 1}, ["P"], ["id", "a", "b"]),
        (pd.DataFrame({"a": ["v", "u"], "b": [1, 2]}, ["P", "Q"]), ["P", "Q"], ["a", "b"]),
        (pd.DataFrame({"id": ["P"], "a": ["v"], "b": [1]}, ["other"]), ["P"], ["column 1", "id", "a", "b"]),
        (pd.DataFrame({"a": ["v"], "b": [1]}, pd.Index(["P"], name="item")), ["P"], ["a", "b"]),
        (io.StringIO(",a,b\nP,v,1\nQ,u,2\n"), ["P", "Q"], ["a", "b"]),
    ],
    ids=["dict", "dict with an id", "index", "index that is no name", "named index", "empty header"],
)
def test_the_names_are_not_given_again_from_an_index(new, names, headers):
    known = read("id,a,b,d\nA,u,1,no\nB,v,1,yes\nC,v,2,yes\n", decision="d")
    table = rv.likely_rules(known).poll(new).table_with_values()
    assert (list(table.index), list(table.loc[:, :"b"])) == (names, ["line", *headers])
