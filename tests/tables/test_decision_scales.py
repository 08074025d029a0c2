"""Columns d^1, d^2 and so on are one decision."""

import io

import pytest
from helpers import notes, read

import roughviz as rv
from roughviz.hosts.app.data.corrections import with_role
from roughviz.tables.editing.draft import Draft
from roughviz.tables.formats.file import File
from roughviz.tables.reading.plan import Role

TABLE = "U,a1^1,a1^2,d^1,d^2,e\nx1,1,L,1,n,p\nx2,2,L,2,n,p\nx3,3,H,3,y,p\nx4,4,H,3,y,q\n"


@pytest.mark.parametrize(
    ("decision", "names", "labels"),
    [
        ("d^2", ("a1", "e"), ("n", "n", "y", "y")),
        ("d^1", ("a1", "e"), (1, 2, 3, 3)),
        ("d", ("a1", "e"), (1, 2, 3, 3)),
        (["d^2", "e"], ("a1",), ("(n, p)", "(n, p)", "(y, p)", "(y, q)")),
        (["e", "d"], ("a1",), ("(p, 1)", "(p, 2)", "(p, 3)", "(q, 3)")),
        ("e", ("a1", "d"), ("p", "p", "p", "q")),
    ],
)
def test_no_scale_of_the_decision_is_an_attribute(decision, names, labels):
    system = read(TABLE, decision=decision)
    assert (system.names, system.decision.labels) == (names, labels)
    assert ("the finest is used" in notes(system)) == (decision in ("d", ["e", "d"]))
    assert ("would give it away" in notes(system)) == (decision != "e")


def test_in_a_long_table_too():
    rows = "id,what,v / A,a,1 / A,d^1,1 / A,d^2,n / B,a,2 / B,d^1,2 / B,d^2,y"
    assert read(rows, id="id", attribute="what", value="v", decision="d^2").names == ("a",)


def test_a_square_with_no_first_scale_is_an_attribute():
    assert read("r,r^2 / 1,1 / 2,4", decision="r").names == ("r^2",)


@pytest.mark.parametrize(("position", "labels"), [(3, (1, 2, 3, 3)), (4, ("n", "n", "y", "y"))])
def test_a_click_takes_the_scale_that_was_clicked(position, labels):
    draft = Draft(File("t.csv", TABLE.encode()))
    system = draft.with_options(with_role(draft, position, Role.DECISION)).system
    assert (system.names, system.decision.labels) == (("a1", "e"), labels)


def test_a_scale_of_the_decision_does_not_name_new_objects():
    rules = rv.lem2(read("a,d^1,d^2 / u,1,n / v,2,y", decision="d"))
    assert rules.predict(io.StringIO("a,d^1,d^2\nv,2,y\nu,1,n")).decision.to_dict() == {"x1": 2, "x2": 1}
