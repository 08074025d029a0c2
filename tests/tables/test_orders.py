"""Orders of words: given, declared, assumed under earth mover's similarity, and carried to other columns."""

from dataclasses import replace

import pandas as pd
import pytest
from helpers import BRACKETS, ROOT, notes, read, said, unbracketed

import roughviz as rv
from roughviz.core.evidence.signal import p_value
from roughviz.core.model.column_orders import orders_in, reaching
from roughviz.hosts import cli
from roughviz.tables.system_file import dumps, loads
from roughviz.text.language import speaking

GRADES = ("poor", "fair", "good")
TABLE = "id,taste,look,size,d / A,good,Good,1,poor / B,poor,Poor,2,good / C,fair,Poor,3,good"


def column(*words, **options):
    frame = pd.DataFrame({"q": list(words)}, index=[f"o{n}" for n in range(len(words))])
    return rv.load(frame, id="1", quiet=True, **options)


def sims(system):
    """Of the first object with each of the others."""
    return [rv.compare(system, "o0", other, "q").similarity for other in system.objects[1:]]


@pytest.mark.parametrize("order", ["poor,fair,good", "poor， fair，good", GRADES, [GRADES], ["poor,fair,good"]])
def test_an_order_with_no_name_applies_wherever_it_fits(order):
    system = read(TABLE, order=order, decision="d")
    assert orders_in(system) == {"taste": GRADES, "look": ("Poor", "fair", "Good"), "size": (), "d": GRADES}
    assert "The order of taste and d is poor < fair < good." in notes(system)


def test_a_name_overrules_and_the_shortest_order_is_next():
    system = read(TABLE, order=[GRADES, "poor,good", {"TASTE": "good,fair,poor"}])
    assert orders_in(system) == {"taste": GRADES[::-1], "look": ("Poor", "Good"), "size": (), "d": ("poor", "good")}


@pytest.mark.parametrize(
    ("order", "refusal"),
    [
        ("poor,fair,god", "The nearest is taste, for which it lacks “good”."),
        ("1,2,3", "must hold all the words of some attribute"),
        ({"size": "3,2,1"}, "size holds no words"),
        ({"taste": "poor,good"}, "lacks “fair”"),
        ({"tast": GRADES}, "There is no attribute “tast”"),
        ("poor,poor,good", "each once"),
        ("poor", "two or more words"),
        ("poor,,good", "two or more words"),
        (set(GRADES), "A set has no order"),
        ([GRADES, GRADES[::-1]], "Two orders fit taste"),
    ],
)
def test_an_order_that_cannot_be_meant_is_refused(order, refusal):
    assert refusal in said(TABLE, order=order)


def test_a_column_with_one_word_more_is_named():
    system = read("id,p,q / A,poor,poor / B,fair,good / C,good,unsure", order=GRADES)
    assert orders_in(system) == {"p": GRADES, "q": ()}
    assert "does not apply to q, which also holds “unsure”" in notes(system)


def test_numbers_among_words_and_a_finished_system_take_an_order():
    assert column("3+", "1", "2", order="1,2,3+").attributes[0].order == (1, 2, "3+")
    first = replace(read(TABLE, order=GRADES), description="Tea")
    again = rv.load(first, order={"taste": GRADES[::-1]}, quiet=True)
    assert (again.attributes[0].order, again.attributes[3].order, again.description) == (GRADES[::-1], GRADES, "Tea")


def test_the_flag_may_be_repeated(tmp_path):
    (tmp_path / "t.csv").write_text("id,a,b,c\nA,good,<=5,x\nB,poor,>5,y\n")
    flags = ["--order", "poor,fair,good", "--order", "<=5,>5", "--order", "c=y,x", "--save", str(tmp_path / "t.toml")]
    with pytest.raises(SystemExit, match="0"):
        cli.main(["analyze", str(tmp_path / "t.csv"), *flags])
    assert orders_in(rv.load(tmp_path / "t.toml", quiet=True)) == {"a": GRADES, "b": ("<=5", ">5"), "c": ("y", "x")}


def graded(*words, order=GRADES, ordered=True):
    return pd.Categorical(words, order, ordered=ordered)


def test_an_ordered_categorical_is_an_order_in_every_layout():
    frame = pd.DataFrame(
        {
            "id": ["A", "B"],
            "r1": graded("good", "poor"),
            "r2": graded("poor", None),
            "plain": graded("good", "poor", ordered=False),
            "down": graded(1, 3, order=[3, 2, 1]),
            "d": graded("fair", "good"),
        }
    )
    system = rv.load(frame, pool="r", decision="d", quiet=True)
    assert orders_in(system) == {"r": GRADES, "plain": (), "down": (), "d": GRADES}
    assert "not the declared 3 < 2 < 1" in notes(system)
    assert orders_in(rv.load(frame, order={"r1": GRADES[::-1]}, quiet=True))["r1"] == GRADES[::-1]
    frame["r2"] = graded("poor", "good", order=GRADES[::-1])
    assert "r has no order, because its columns declare" in notes(rv.load(frame, pool="r", quiet=True))
    long = pd.DataFrame({"id": list("AABB"), "what": list("pqpq"), "v": graded("good", "poor", "fair", "poor")})
    assert orders_in(rv.load(long, id="id", attribute="what", value="v", quiet=True)) == {"p": GRADES, "q": GRADES}


def test_only_a_preference_makes_a_files_labels_an_order():
    text = (ROOT / "tests/files/forms/jmaf.isf").read_text()
    expected = {"soil": (), "light": (), "water": ("low", "high"), "grows": ("no", "yes")}
    assert orders_in(read(text)) == orders_in(read(text.replace("gain", "cost"))) == expected
    assert "also holds “soaked”" in said(text.replace("clay\tsun\thigh", "clay\tsun\tsoaked"))
    assert not any(orders_in(rv.load(ROOT / "tests/files/forms/keel.dat", quiet=True)).values())


def test_the_decisions_order_is_saved_and_changes_no_answer():
    plain = read(TABLE, decision="d")
    ordered = plain.with_order({"d": GRADES})
    assert (ordered.decision.classes, ordered.decision.codes.tolist()) == (("good", "poor"), [1, 0, 0])
    assert loads(dumps(ordered).encode()).decision.order == GRADES
    assert ordered.with_order({"d": []}) == plain
    with pytest.raises(rv.RoughvizError, match="lacks “good”"):
        plain.with_order({"d": ["poor", "fair"]})


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["Disagree", "Neutral", "Agree"], [0.5, 0]),
        (["不同意", "一般", "同意"], [0.5, 0]),
        (["strongly disagree", "agree", "strongly agree"], [0.25, 0]),
        (["Strongly disagree", "Somewhat disagree", "Neither agree nor disagree", "Strongly agree"], [0.75, 0.5, 0]),
    ],
)
def test_earth_mover_assumes_a_scale_of_agreement_however_it_is_chosen(words, expected):
    plain = column(*words)
    moved = plain.with_similarity("earth-mover")
    others = [column(*words, similarity="earth-mover"), replace(plain, similarity="earth-mover")]
    for system in (moved, *others, loads(dumps(moved).encode()), moved.reduced(1)):
        assert sims(system) == pytest.approx(expected)
        assert "For q, earth mover's similarity assumes a common scale" in rv.analyze(system).cautions[-1]
    assert moved.with_similarity("hellinger") == plain
    assert "order" not in dumps(moved)
    assert not rv.analyze(plain).cautions


def test_a_given_order_overrules_the_assumed_one():
    system = column("Disagree", "Neutral", "Agree", similarity="earth-mover")
    system = system.with_order({"q": ["Disagree", "Agree", "Neutral"]})
    assert (sims(system), rv.analyze(system).cautions) == ([0, 0.5], [])


def test_the_assumed_scale_leaves_the_test_for_signal_alone_and_is_in_the_advice():
    words = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]
    rows = [(f"o{n}", words[n % 5], "yes" if n % 5 > 2 else "no") for n in range(40) for _ in range(3)]
    plain = rv.load(pd.DataFrame(rows, columns=["id", "q", "d"]), id="id", decision="d", quiet=True)
    moved = plain.with_similarity("earth-mover")
    assert rv.signal(moved).equals(rv.signal(plain))
    assert p_value(plain.with_order({"q": words}).attributes[0]) != p_value(moved.attributes[0])
    advice = rv.recommend(moved)
    assert advice.system.similarity == "earth-mover"
    assert " < ".join(words) in " ".join(advice.remarks)


@pytest.mark.parametrize("words", [["Agree", "Disagree", "No idea"], ["Agree", "Neutral", "Undecided"], GRADES])
def test_other_words_keep_hellinger_and_are_named(words):
    system = column(*words, similarity="earth-mover")
    assert sims(system) == [0, 0]
    assert rv.analyze(system).cautions[-1].startswith("q has no order, so it keeps Hellinger's similarity.")
    with speaking(BRACKETS):
        assert not unbracketed(" ".join(rv.analyze(system).cautions))


def test_an_order_reaches_the_columns_that_use_its_words():
    system = read(
        "id,q,part,more,odd,own,n / A,Disagree,agree,Agree,Agree,Agree,1 / B,Neutral,neutral,Strongly agree,Neutral,"
        "Neutral,2 / C,Agree,agree,Neutral,No idea,Agree,3",
        order={"own": "Agree,Neutral"},
    )
    order = ("Disagree", "Neutral", "Agree")
    reached = reaching(system, "q", order)
    assert reached == {"q": order, "part": ("Disagree", "neutral", "agree"), "more": (*order, "Strongly agree")}
    system = system.with_order(reached)
    assert reaching(system, "q", order[::-1]) == {name: words[::-1] for name, words in reached.items()}
    assert reaching(system, "q", ()) == dict.fromkeys(reached, ())
    assert set(reaching(system, "q", ("Disagree", "Agree", "Neutral"))) == {"q", "part"}
