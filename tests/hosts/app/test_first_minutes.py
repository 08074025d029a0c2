"""The guided start, the Overview's opening, the glossary and the menu."""

from urllib.parse import parse_qsl

import pytest
from running import link, page_links, press, relayed, said, visit

import roughviz as rv
from roughviz.scenes.captions import rule_of_scale
from roughviz.scenes.course import COURSE, LESSONS, after
from roughviz.scenes.glossary import GLOSSARY
from roughviz.scenes.shelf import SHELF
from roughviz.tables.editing.draft import Draft


def scale_on_show(test):
    return next(group.value for group in test.get("button_group") if group.label == "Scale")


def test_overview_opens_at_the_answers_scale_and_a_drag_leaves_it_there():
    test = visit("overview")
    assert scale_on_show(test) == 2
    assert "This is the answer's scale." in said(test)
    assert "This is coarser than the answer's scale 1." in said(relayed(test, "alpha", "0.5"))
    assert scale_on_show(test) == 2
    assert scale_on_show(visit("overview", **dict(parse_qsl(link(test))))) == 2


def test_overview_keeps_the_scale_of_a_link_and_does_not_give_a_guess_away():
    test = visit("overview", scale=1)
    assert scale_on_show(test) == 1
    assert link(test) == "example=phones&alpha=0.95&scale=1"
    assert scale_on_show(visit("overview", predict="true")) == 1


def test_classes_shows_the_scale_at_which_overview_opened():
    assert scale_on_show(visit("classes", **dict(parse_qsl(link(visit("overview")))))) == 2


def test_the_link_of_overview_at_scale_1_reopens_it_after_the_answer_has_moved():
    test = relayed(visit("overview", alpha=0.5), "alpha", "0.95")
    assert scale_on_show(test) == 1
    assert scale_on_show(visit("overview", **dict(parse_qsl(link(test))))) == 1


@pytest.mark.parametrize(("example", "question"), [("flu", "riddle"), ("phones", "rule")])
def test_homework_drops_a_question_that_the_system_does_not_offer(example, question):
    test = visit("exercises", example=example, tab="own", questions=question)
    assert "questions" not in link(test)
    assert "The link's questions" in said(test)


def test_the_rule_of_scale_2_is_the_papers():
    assert rule_of_scale(rv.example("phones"), 2) == (
        "For processor: <6 → 1, ≥6 → 2. For fluency: {b} → l, {m, w} → s. "
        "For battery: <10 → 0, [10, 20) → 1, [20, 30) → 2, …, ≥90 → 9."
    )


@pytest.mark.parametrize("decision", [None, "d"])
@pytest.mark.parametrize("keep", [1, 0.9])
def test_an_answer_says_to_raise_alpha_only_where_all_is_similar(decision, keep, tmp_path):
    path = tmp_path / "two.csv"
    last = ["yes", "no"] if decision else ["1", "1"]
    path.write_text(f'id,v,d\nA,"{{1, 2}}",{last[0]}\nB,"{{1, 3}}",{last[1]}\n')
    system = rv.load(path, decision=decision)
    low = rv.analyze(system, 0.1, keep=keep)  # their SIM is 0.29
    assert "raise α" in low.answer
    assert low.explanation.count("raise α") == 1
    assert "raise α" not in rv.analyze(system, 0.9, keep=keep).answer


def test_next_follows_the_course_and_every_page_has_terms():
    assert [after(LESSONS[name]).name for name in ("overview", "start", "data")] == ["start", *["similarity"] * 2]
    assert after(COURSE[-1]) is None
    assert {page for term in GLOSSARY for page in term.pages.split()} == set(LESSONS)


@pytest.mark.parametrize(
    ("alpha", "scale", "kept", "sentence"),
    [
        (0.95, 2, ["fluency", "battery"], "Nothing is lost"),
        (0.8, 2, ["processor", "fluency", "battery"], "scale 2 has already merged 1 pair."),
        (0.5, 2, ["fluency", "battery"], "scale 2 has already merged 5 pairs."),
        (0.5, 2, ["processor", "battery"], "2 more pairs look alike"),
        (0.2, 1, ["fluency", "battery"], "Nothing is lost"),
    ],
)
def test_the_guide_says_that_nothing_is_lost_only_if_the_classes_are_the_finest(alpha, scale, kept, sentence):
    phones = rv.example("phones")
    text = said(visit("start", tab="drop", alpha=alpha, scale=scale, attributes=kept))
    assert sentence in text
    assert ("Nothing is lost" in text) == (
        rv.similar(phones, alpha, kept, scale).pairs == rv.similar(phones, alpha).pairs
    )


@pytest.mark.parametrize("chosen", [{"example": "cars"}, {"similarity": "earth-mover"}])
def test_the_guide_opens_the_phones_whatever_was_chosen(chosen):
    assert "of x1 the scores {6, 7, 7, 8}" in said(press(visit("start", **chosen), "Open the phones"))


def test_the_guide_opens_the_phones_when_another_system_has_their_name(monkeypatch):
    monkeypatch.setitem(SHELF, "phones", Draft.of_system(rv.example("phones").with_similarity("earth-mover")))
    assert "of x1 the scores {6, 7, 7, 8}" in said(press(visit("start"), "Open the phones"))


def test_only_the_guides_last_screen_leads_to_the_next_page():
    screens = [tab.key for tab in LESSONS["start"].tabs]
    assert [key for key in screens if page_links(visit("start", tab=key))] == ["answer"]
