"""A comparison shows equal answers once, and keeps its rows."""

import pickle

import pandas as pd
from helpers import read

import roughviz as rv
from roughviz.core.engine.budget import Budget
from roughviz.explain.reduction.search import Search

# Its reducts are {a} and {b, c}.
SYSTEM = read("a,b,c,d / 0,0,0,n / 1,1,0,y / 1,0,1,y / 0,0,0,n", decision="d")


def only_b(question, offered):
    yield rv.Stopped(offered.only([1]))


def standings(found):
    summary = found.summary.set_index("answer")
    return summary.loc[summary["preserve"].str.contains("positive-region"), "it is"].to_dict()


def test_equal_answers_are_shown_once_with_their_distance():
    found = pickle.loads(pickle.dumps(rv.comparison(SYSTEM, searches=["backward", "forward", "smallest", only_b])))
    said = standings(found)
    assert (said["{a}"], said["{b, c}"]) == ("a smallest reduct", "a reduct, 1 more than the smallest")
    assert "not a reduct" in said["{b}"]
    assert "QuickReduct (positive-region), Smallest reduct" in found.summary.set_index("answer").loc["{a}", "search"]
    assert [text.count("{a}") for text in (str(found), repr(found), found._repr_html_())] == [1, 1, 1]
    assert (len(found), list(found)) == (24, ["search", "scale", "answer", "it is", "size", "seconds"])


def test_nothing_is_called_smallest_without_a_proof():
    said = standings(rv.comparison(SYSTEM, searches=["backward", "forward"]))
    assert said == {
        "{a}": "a reduct, the best found, but not proven best",
        "{b, c}": "a reduct, 1 more than the best found",
    }


def test_a_derived_or_changed_frame_prints_its_rows():
    found = rv.comparison(SYSTEM, searches="forward")
    assert {type(one) for one in (found.head(), found.copy(), found[["size"]], found.reset_index())} == {pd.DataFrame}
    found["mine"] = 1
    assert (repr(found), found._repr_html_()) == (repr(found.copy()), found.copy()._repr_html_())


def test_the_smallest_runs_last_and_answers_when_its_time_ends(monkeypatch):
    order = []
    run = Search.__call__

    def with_no_time(search, *given):
        order.append(search.name)
        with Budget(0).shared():
            return run(search, *given)

    monkeypatch.setattr(Search, "__call__", with_no_time)
    needs_two = read("a,b,c,d / 0,0,0,n / 0,1,1,y / 1,0,1,y / 1,1,2,n / 1,1,0,n / 0,0,1,n", decision="d")
    found = rv.comparison(needs_two, searches=["smallest", "genetic", only_b])
    assert order[-6:] == ["smallest"] * 6
    assert found.loc["positive-region", "it is"].iloc[0] == "a reduct, but the time ran out before it was proven best"
    assert not found.summary["it is"].str.contains("smallest").any()
