"""Values worked out by hand or printed in the sources."""

import pytest
from helpers import ROOT, read

import roughviz as rv

PAPER = rv.load(ROOT / "data/paper/phones-paper-layout.csv", quiet=True)
TRUE_SEARCHES = ("backward", "forward", "core-first", "genetic")


def sets(text):
    return [tuple(part.split()) for part in text.split("|")]


@pytest.mark.parametrize(
    ("alpha", "entropy", "scale", "found", "every"),
    [
        (1, (0, 0), 2, "a2 a3", "a1 a3 | a2 a3"),
        (0.95, (0, 0), 2, "a2 a3", "a1 a3 | a2 a3"),
        (0.8, (0, 0.5), 1, "a3", "a1 | a3"),
        (0.5, (0, 2.7831), 1, "a3", "a3"),
        (0.2, (1.5944, 7.2799), 1, "a3", "a3"),
        (0.1, (4.2343, 9.0391), 1, "a1 a2 a3", "a1 a2 a3"),
    ],
)
def test_the_phones(alpha, entropy, scale, found, every):
    result = rv.analyze(PAPER, alpha)
    assert result.entropy == pytest.approx(entropy, abs=5e-5)
    assert (result.optimal_scale, [result.reduct], rv.reducts(PAPER, alpha)) == (scale, sets(found), sets(every))
    assert ("there are others" in result.answer) == ("|" in every)
    assert rv.analyze(rv.example("phones"), alpha).entropy == result.entropy


def test_the_witnesses_of_the_phones():
    assert rv.analyze(PAPER, 0.8).scale_steps[1].witness == ("x5", "x6")
    assert rv.loss(PAPER, 0.95, ["a1", "a2"], 2).pairs().iloc[:, :2].to_numpy().tolist() == [["x3", "x8"], ["x5", "x6"]]


@pytest.mark.parametrize(
    ("name", "alpha", "pairs", "entropy", "scale", "reduct"),
    [
        (
            "nodules",
            0.5,
            [6, 33, 68],
            [0.9007, 6.1637, 14.7552],
            1,
            "subtlety sphericity lobulation spiculation texture malignancy",
        ),
        ("nodules", 0.8, [0, 0, 4], [0, 0, 0.5585], 2, "subtlety sphericity spiculation malignancy"),
        ("jfk-week", 0.5, [6, 6, 7], [4.3936, 4.3936, 4.9650], 2, "dewp pressure visib"),
    ],
)
def test_real_ratings(name, alpha, pairs, entropy, scale, reduct):
    result = rv.analyze(rv.example(name), alpha)
    assert [relation.pairs for relation in result.relations] == pairs
    assert result.entropy == pytest.approx(entropy, abs=5e-5)
    assert (result.optimal_scale, [result.reduct]) == (scale, sets(reduct))


@pytest.mark.parametrize(("alpha", "pairs", "entropy"), [(0.5, 13_362, 52.1036), (1, 2_014, 6.5890)])
def test_all_nodules(alpha, pairs, entropy):
    system = rv.load(ROOT / "data/ratings/nodules-all.csv", id="nodule", ignore="reader", quiet=True)
    result = rv.analyze(system, alpha)
    assert (len(system), result.relations[0].pairs, result.reduct) == (2637, pairs, system.names)
    assert result.entropy == pytest.approx([entropy], abs=5e-5)


def test_the_alpha_map_of_the_phones():
    found = rv.alpha_map(PAPER)
    bounds = [0.133974596, 0.195980965, 0.617316568, 0.792893219, 0.815408089, 1]
    assert [run.up_to for run in found.changes] == pytest.approx(bounds, abs=1e-9)
    assert [run.optimal_scale for run in found.changes] == [1, 1, 1, 1, 1, 2]
    assert [run.reduct for run in found.changes] == sets("a1 a2 a3 | a1 a3 | a3 | a3 | a3 | a2 a3")
    every = ["a1 a2 a3", "a1 a3", "a3", "a3 | a1 a2", "a1 | a3", "a1 a3 | a2 a3"]
    assert [list(run.reducts) for run in found.changes] == list(map(sets, every))
    assert [row.words for row in found] == [
        "up to 0.1339",
        "from 0.134 to 0.1959",
        "from 0.196 to 0.8154",
        "from 0.8155 to 1",
    ]
    assert found.reach(0.95)[1] == "Below that, the optimal scale is 1. That is because of the pair x5 and x6."
    assert found.neighbours(0.95) == (0.8, None)


@pytest.mark.parametrize(
    ("alpha", "expected"),
    [
        (0.8, "a1:1 | a3:1 | a1:2 a2:1 | a2:1 a3:2"),
        (0.95, "a1:1 | a2:1 | a3:1 | a1:2 a3:2 | a2:2 a3:2"),
        (0.7, "a3:1 | a1:1 a2:2 | a1:2 a2:1 | a2:1 a3:2"),
    ],
)
def test_scale_combinations_of_the_phones(alpha, expected):
    found = rv.scale_combinations(PAPER, alpha)
    assert [tuple(f"{name}:{scale}" for name, scale in mapping.items()) for mapping in found] == sets(expected)


def test_accepting_loss():
    assert [rv.analyze(PAPER, 0.8, keep=keep).optimal_scale for keep in (0.96, 0.97)] == [2, 1]
    result = rv.analyze(PAPER, 0.8, keep=0.96)
    assert (result.loss.share_kept, result.loss.share_affected, result.core) == (pytest.approx(27 / 28), 0.25, None)
    assert result.answer.startswith("With loss")
    assert rv.analyze(rv.example("nodules-all"), 0.5, keep=0.99).loss.share_affected > 0.5


@pytest.mark.parametrize(
    ("name", "preserve", "expected"),
    [
        ("partitions", None, "I1 I2 | I1 I3"),
        ("matrix", None, "a b | b d"),
        ("inconsistent", "relation", "a b e | a c e"),
        ("inconsistent", "discernibility", "a b e | a c e"),
        ("inconsistent", "positive-region", "b | c"),
        ("inconsistent", "assignment", "b | c"),
        ("inconsistent", "distribution", "b e | c e"),
        ("inconsistent", "max-distribution", "e"),
        ("cars", "relation", "Price Size Max-speed"),
        ("cars", "positive-region", "Size Max-speed"),
        ("cars", "discernibility", "Size Max-speed"),
        ("cars", "assignment", "Size Max-speed"),
    ],
)
def test_reducts_of_the_worked_tables(name, preserve, expected):
    system = rv.example(name)
    assert rv.reducts(system, preserve=preserve) == sets(expected)
    assert set(rv.analyze(system, preserve=preserve).core) == set.intersection(*map(set, sets(expected)))


def test_flu_and_tic_tac_toe():
    assert rv.reducts(rv.example("flu")) == [("muscle pain",), ("headache", "temperature")]
    game = rv.example("tic-tac-toe")
    assert (len(rv.reducts(game, preserve="discernibility")), rv.analyze(game, preserve="discernibility").core) == (
        9,
        (),
    )


def test_the_four_views_of_the_matrix():
    system = rv.example("inconsistent")
    matrix = rv.discernibility_matrix(system, preserve="discernibility")
    assert matrix.cardinality == matrix.table("boolean").to_numpy().sum() == 22
    assert matrix.cardinalities()["alone"].tolist() == [12, 6, 6, 16]
    assert [matrix.table(view).loc["2", "3"] for view in ("attributes", "structural", "boolean")] == [
        "a, b, c, e",
        4,
        1,
    ]
    assert matrix.table().loc["1", "3"] == matrix.table().loc["1", "2"] == ""


def test_searches_by_a_measure_of_their_own_are_checked_against_the_definition():
    by_blocks = rv.analyze(rv.example("cars"), search="blocks")
    assert (by_blocks.reduct, by_blocks.verdict.spare) == (("Price", "Size", "Max-speed"), ("Price",))
    assert "not a reduct" in by_blocks.answer
    by_fuzziness = rv.analyze(rv.example("incomplete"), search="fuzzy-entropy")
    assert by_fuzziness.reduct == ("c2", "c3")
    assert all("reconstruction" in result.steps.title for result in (by_blocks, by_fuzziness))


@pytest.mark.parametrize(
    ("rows", "preserve", "expected"),
    [
        ("0,n / 0,y", None, ""),
        ("0,y / 1,y", None, ""),
        ("0,n / 1,y", None, "a1"),
        ("very high,low,n / very,high low,y", None, "a1 | a2"),
        ("0,0,0,n / 1,0,0,y / 0,1,0,y / 0,0,1,y", None, "a1 a2 a3"),
        ("0,0,n / 0,1,y / 1,0,y / 1,1,n", None, "a1 a2"),
        ("0,0,n / 0,0,y / 0,1,n / 0,1,y / 1,0,y", "positive-region", "a1"),
        ("0,0,n / 0,0,y / 0,1,n / 0,1,y / 1,0,y", "discernibility", "a1 a2"),
    ],
)
def test_small_cases_that_trip_other_tools(rows, preserve, expected):
    system = read(rows, header=False, decision=rows.split(" / ")[0].count(",") + 1)
    assert rv.reducts(system, preserve=preserve) == sets(expected)
    for search in TRUE_SEARCHES:
        result = rv.analyze(system, preserve=preserve, search=search)
        assert result.reduct in sets(expected)
        assert ("No attribute can go" if expected else "the reduct is empty") in result.steps[-1].sentence


def test_small_cases_in_words():
    clash = rv.analyze(read("0,n / 0,y", decision=2))
    assert (clash.dependency, "empty" in clash.answer, "preserves little" in clash.cautions[0]) == (0, True, True)
    assert len(rv.decision_rules(rv.similar(read("0,n / 1,y", decision=2)))) == 2
    xor = rv.analyze(read("0,0,n / 0,1,y / 1,0,y / 1,1,n", decision=3), search="forward")
    assert "would be stuck" in xor.steps[1].sentence
    binned = read("0.1,1 / 0.9,2", decision=2, bins="2")
    assert binned.table().to_numpy().tolist() == [["<0.5", "1"], ["≥0.5", "2"]]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("cars", {"preserve": "distribution"}, "some cells are empty"),
        ("phones", {"preserve": "assignment"}, "needs a decision"),
        ("phones", {"search": "blocks"}, "needs a decision"),
        ("cars", {"search": "fuzzy-entropy", "keep": 0.9}, "cannot keep a share"),
        ("phones", {"search": "sideways"}, "no search"),
        *(("phones", {"alpha": alpha}, "above 0 and at most 1") for alpha in (0, 1.01, float("nan"), "high")),
        ("phones", {"keep": 0}, "above 0 and at most 1"),
    ],
)
def test_a_method_that_does_not_apply_says_why(name, options, cause):
    with pytest.raises(rv.RoughvizError, match=cause):
        rv.analyze(rv.example(name), **options)


def test_a_list_cut_short_says_so_and_holds_only_true_reducts():
    game = rv.example("tic-tac-toe")
    for found in (rv.reducts(game, most=4), rv.reducts(game, seconds=0)):
        assert not found.complete
        assert set() < set(found) < set(rv.reducts(game))
    assert rv.reducts(game, most=9).complete


def test_the_comparison_gives_a_reason_where_a_method_does_not_apply():
    table = rv.comparison(rv.example("cars"))
    assert "equivalence" in table.loc["distribution", "it is"]
    assert table.loc["positive-region"].set_index("search").loc["QuickReduct", "answer"] == "{Size, Max-speed}"


def test_an_excerpt_of_a_large_matrix_shows_the_core():
    entries = rv.discernibility_matrix(rv.example("balance")).table(objects=12).to_numpy().ravel()
    assert set(rv.example("balance").names) <= set(entries)


def test_a_result_with_loss_is_never_called_optimal():
    result = rv.analyze(PAPER, 0.8, keep=0.96)
    assert "optimal" not in " ".join([result.answer, *(step.sentence for step in result.scale_steps)]).lower()
