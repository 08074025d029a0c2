import math
import re
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from helpers import read, system_of
from reference import random_table

import roughviz as rv
from roughviz.lessons import main_paper as paper
from roughviz.lessons.claims import Claim
from roughviz.lessons.exercises import SIZES
from roughviz.lessons.texts import TEXTS


def test_every_printed_value_agrees_except_the_known_errata():
    verdicts = {text: rv.check_paper(text).verdict.value_counts().to_dict() for text in TEXTS}
    assert verdicts["main paper"] == {"agrees": 26}
    assert verdicts["blocks paper"] == {"agrees": 7, "differs: see the errata": 2}
    assert verdicts["textbook chapter"] == {"agrees": 11, "computed only": 4}
    assert set(verdicts["combined-measure paper"]) == set(verdicts["matrices paper"]) == {"computed only"}


def test_the_comparison_can_fail():
    claims = [("1.58", 1.585 - 1e-4), ("1.58", 1.6), ("0", 0.3), ("{a}", "{b}")]
    assert [Claim("", *claim).verdict for claim in claims] == ["agrees", "DIFFERS", "DIFFERS", "DIFFERS"]


@pytest.mark.parametrize("sizes", list(product(*((sizes[0], sizes[-1]) for sizes in SIZES.values()))))
def test_an_exercise_is_worth_working(sizes):
    system = rv.exercise(3, *sizes)
    result = rv.analyze(system)
    assert (len(system), len(system.names), system.attributes[0].raw.sizes[0]) == sizes
    assert result.optimal_scale > 1
    assert 0 < len(result.reduct) < len(system.names)
    for name, scale in product(system.names, (1, 2, 3)):
        assert np.abs(rv.similarity(system, name, scale).to_numpy() - system.alpha).min() > 0.01
    assert all(rv.check(system, reduct).correct for reduct in rv.reducts(system))


def test_the_seed_decides_the_exercise():
    assert rv.exercise(1) == rv.exercise(1)
    assert rv.exercise(1).attributes != rv.exercise(2).attributes


@pytest.mark.parametrize(
    ("claim", "scale", "words"),
    [
        (["processor", "battery"], 2, "is a reduct at scale 2"),
        (["processor", "fluency"], 2, "confuses x3 and x8"),
        (["processor", "fluency", "battery"], 2, "processor or fluency can be dropped"),
        (["battery"], 1, "Scale 1 is not optimal"),
        (
            ["fluency", "battery"],
            1,
            "{fluency, battery} is the right set for the optimal scale. Scale 1 is not optimal",
        ),
    ],
)
def test_a_claim_is_explained(claim, scale, words):
    sentence = rv.check(rv.example("phones"), claim, scale).sentence
    assert words in sentence
    assert scale == 2 or sentence.startswith(words)


def test_every_relation_that_the_paper_prints_is_reproduced():
    for printed in (*paper.EXAMPLE_5, *paper.EXAMPLE_6, *paper.EXAMPLE_7):
        assert printed.pairs_claim.verdict == "agrees"
    assert "9/4 log2 3 + 1/2" in rv.check_paper().computed.tolist()


@pytest.mark.parametrize("seed", range(12))
def test_an_exact_form_has_the_value_of_the_entropy(seed):
    table = random_table(seed, objects=15)
    terms = [term.partition("log2 ") for term in rv.exact_entropy(rv.similar(system_of(table), 0.3, "a0")).split(" + ")]
    value = sum(Fraction(weight.strip() or 1) * math.log2(int(prime or 2)) for weight, _, prime in terms)
    assert value == pytest.approx(table.entropy(0.3, (1,)))


def test_a_seed_keeps_its_exercise():
    assert (rv.exercise(7).alpha, rv.exercise(7).table().loc["x1"].tolist()) == (
        0.75,
        ["{3, 3, 3, 4}", "{3, 4, 4, 6}", "{4, 5, 5, 6}"],
    )


def test_the_counterexamples_in_the_errata_hold():
    said = " ".join(TEXTS["blocks paper"].errata)
    rows = re.findall(r"[01*]{3}", said.partition("On the rows")[2].partition("it goes")[0])
    system = read("a,b,c / " + " / ".join(map(",".join, rows)), missing="*")
    rising = [rv.block_entropies(rv.similar(system, attributes=system.names[:n])).rough for n in (1, 2, 3)]
    assert "it goes {:.4f}, {:.4f}, {:.4f}.".format(*rising) in said
    first, second = (names.split(", ") for names in re.findall(r"\{(.*?)\}", said))
    cars = rv.example("cars")
    assert list(rv.blocks(rv.similar(cars, attributes=first))) == list(rv.blocks(rv.similar(cars, attributes=second)))
