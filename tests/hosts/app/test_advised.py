"""A system that follows advice leads with the advice, and gives its reduct second."""

from html import unescape

import pytest
from running import markup, press, said, visit

import roughviz as rv
from roughviz.tables.editing.draft import Draft

REASON = "A reduct is shorter because it only has to fit this table"


@pytest.fixture(scope="module")
def advice():
    return rv.recommend(rv.example("jams"))


def reloaded(system, tmp_path):
    rv.save(system, tmp_path / "advised.toml")
    return rv.load(tmp_path / "advised.toml")


def green_boxes(part):
    return [unescape(body) for body in markup(part) if "say answer" in body]


def test_overview_and_the_sidebar_lead_with_the_advice(advice):
    view = press(visit("advice", example="jams"), "Use this").session_state.view
    test = visit("overview", view)
    result = rv.analyze(advice.as_system)
    assert len(result.reduct) < len(advice.scales) == 3
    (box,) = green_boxes(test.main)
    assert advice.paragraph in box
    (box,) = green_boxes(test.sidebar)
    assert "sweet, sour and firm" in box
    assert said(test).count(advice.paragraph) == 1
    assert f"{result.answer} {REASON}" in said(test)


def test_the_report_leads_with_the_advice_after_a_save_and_a_reload(advice, tmp_path):
    result = rv.analyze(reloaded(advice.as_system, tmp_path))
    report = unescape(rv.report(result))
    assert report.index(advice.paragraph) < report.index(result.answer) < report.index(REASON)


CHANGES = {
    "fewer attributes": lambda system: system.reduced({"sweet": 1, "firm": 1}),
    "other scales": lambda system: system.with_scales({"sweet": rv.Cuts([2])}),
    "another similarity": lambda system: system.with_similarity(
        "earth-mover" if system.similarity == "hellinger" else "hellinger"
    ),
    "shuffled": rv.shuffled,
    "a rater left out": lambda system: Draft.of_system(system).without_rater("T5").system,
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_system_no_longer_claims_to_follow_the_advice(advice, change, tmp_path):
    result = rv.analyze(reloaded(CHANGES[change](advice.as_system), tmp_path))
    report = unescape(rv.report(result, advice=False))
    assert report.index(result.answer) < report.index("Before editing: This system follows")
    assert REASON not in report
