"""Dominance in homework and in the report."""

from running import said, visit

import roughviz as rv


def test_dominance_of_the_flats():
    flats = rv.example("flats").with_lower_is_better(["rent", "commute"])
    cone, undominated, union = rv.homework(flats, questions=["dominance"])
    assert ("dominate 3" in cone.question, cone.answer) == (True, ("1", "2", "3"))
    assert "4 is not at least as good as 3 on rent." in cone.working
    assert undominated.answer == ("1", "2")
    assert ("at least fair" in union.question, union.answer) == (True, tuple("1234"))


def test_own_homework_follows_its_link():
    words = said(visit("exercises", example="flats", tab="own", questions=["dominance", "lower"], decision="good"))
    assert "1. Give the objects that dominate" in words
    assert "4. Give the lower approximation of X = {1, 2}" in words


def test_a_report_has_dominance_when_asked():
    flats = rv.example("flats").with_lower_is_better([])
    assert "Who is better?" not in rv.report(flats, advice=False)
    assert "Who is better?" in rv.report(flats, advice=False, dominance=True)
