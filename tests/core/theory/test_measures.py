import math
from itertools import combinations

import pytest
from helpers import read, system_of
from reference import random_table

import roughviz as rv

CARS, SEVEN = rv.example("cars"), rv.example("incomplete")


def digits(sets):
    return " ".join("".join(members) for members in sets)


def cars_on(letters):
    return rv.similar(CARS, attributes=[CARS.names["PMSX".index(letter)] for letter in letters])


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        (1, (1, 0, 1.1828, 0.6584, 0.6584)),
        (2, (1, 0, 1.0045, 0.5445, 0.5445)),
        (3, (0.8085, 0.36, 0.6566, 0.3853, 0.1994)),
        (4, (0, 1, 0, 0, 0)),
    ],
)
def test_balance_scale(held, expected):
    row = rv.measures(rv.example("balance")).iloc[held - 1]
    names = [
        "roughness ρ",
        "dependency γ",
        "H(D|B)",
        "fuzzy exponential entropy FE",
        "combined measure (reconstruction)",
    ]
    assert row[names].tolist() == pytest.approx(expected, abs=5e-5)


def test_the_cars():
    related = rv.similar(CARS)
    good = rv.approximate(related, "good")
    assert digits(rv.classes(related).values()) == "1 26 3 45 456 256"
    assert digits([good.lower, good.upper, good.boundary, good.negative]) == "12 12456 456 3"
    assert (good.accuracy, good.roughness) == (0.4, 0.6)
    assert rv.conditional_entropy(related) == pytest.approx(0.4728, abs=5e-5)
    assert rv.approximate(related, ["4", "5"]).lower == ("4",)


@pytest.mark.parametrize(
    ("letters", "blocks", "rough", "conditional"),
    [
        ("PMSX", "1 26 3 45 56", 1, 0.6667),
        ("PSX", "1 26 3 45 56", 1, 0.6667),
        ("MSX", "126 3 456", 1.585, 0.4591),
        ("SX", "126 3 456", 1.585, 0.4591),
        ("PMX", "1 26 345 356", 1.9183, 1.585),
        ("PMS", "145 256 3", 1.585, 0.9183),
    ],
)
def test_blocks_of_the_cars(letters, blocks, rough, conditional):
    found = rv.block_entropies(cars_on(letters))
    weights = [len(block) / 6 for block in blocks.split()]
    assert digits(rv.blocks(cars_on(letters))) == blocks
    assert (found.rough, found.conditional) == pytest.approx((rough, conditional), abs=5e-5)
    assert found.information == pytest.approx(-sum(w * math.log2(w) for w in weights))
    assert found.without_logarithms == pytest.approx(sum(w * (1 - w) for w in weights))


def test_theorem_4_of_the_blocks_paper_is_false():
    system = read("a,b,c / 0,*,* / 1,*,* / *,0,* / *,1,* / *,*,0 / *,*,1")
    entropies = [rv.block_entropies(rv.similar(system, attributes=list("abc"[:m]))).rough for m in (1, 2, 3)]
    assert entropies == pytest.approx([3.8699, 5.3333, 6.3399], abs=5e-5)


def test_too_many_blocks_are_cut_short_and_have_no_entropies():
    rows = [",".join(value if column == own else "*" for column in range(15)) for own in range(15) for value in "01"]
    related = rv.similar(read(" / ".join(rows), header=False))
    assert (len(rv.blocks(related, most=50)), rv.blocks(related, most=50).complete) == (50, False)
    with pytest.raises(rv.RoughvizError, match="too many"):
        rv.block_entropies(related)


@pytest.mark.parametrize(
    ("reading", "expected"),
    [("tolerance", "12457 125 167"), ("limited", "1245 125 67"), ("non-symmetric", "1245 25 67")],
)
def test_three_readings_of_a_missing_value(reading, expected):
    classes = rv.classes(rv.similar(SEVEN, attributes=["c1", "c3"]), reading)
    assert digits(classes[row] for row in "127") == expected


def test_limited_tolerance_joins_objects_with_nothing_known():
    assert rv.classes(rv.similar(read("a,b / *,* / *,* / 1,2")), "limited")["x1"] == ("x1", "x2")


@pytest.mark.parametrize(
    ("attributes", "expected"),
    {
        "123": 0.11057708,
        "23": 0.11007602,
        "12": 0.13613263,
        "13": 0.11419747,
        "1": 0.17965757,
        "2": 0.15631609,
        "3": 0.11119817,
    }.items(),
)
def test_fuzzy_degree_entropy(attributes, expected):
    related = rv.similar(SEVEN, attributes=[f"c{digit}" for digit in attributes])
    assert rv.fuzzy_degree_entropy(related) == pytest.approx(expected, abs=5e-9)


@pytest.mark.parametrize("seed", range(32))
def test_measures_blocks_and_rules_agree_with_their_definitions(seed):
    table = random_table(seed)
    system, n = system_of(table), len(table.objects)
    related, classes = rv.similar(system, 0.4), table.classes(0.4, table.everything())
    sets = [{x for x in table.objects if table.decisions[x] == d} for d in sorted(set(table.decisions))]
    lower, upper = sum(c <= s for c in classes for s in sets), sum(bool(c & s) for c in classes for s in sets)
    mus = [len(c & s) / len(c) for c in classes for s in sets]
    assert rv.dependency(related) == pytest.approx(lower / n)
    assert rv.accuracy(related) == pytest.approx(lower / upper)
    assert rv.shannon_entropy(related) == pytest.approx(sum(-math.log2(len(c) / n) for c in classes) / n)
    assert rv.conditional_entropy(related) == pytest.approx(-sum(mu * math.log2(mu) for mu in mus if mu) / n)
    fuzzy = sum(mu * math.exp(1 - mu) + (1 - mu) * math.exp(mu) - 1 for mu in mus) / (n * (math.sqrt(math.e) - 1))
    assert rv.fuzzy_exponential_entropy(related) == pytest.approx(fuzzy / len(sets), abs=1e-12)

    subsets = (set(s) for size in range(1, n + 1) for s in combinations(table.objects, size))
    cliques = [s for s in subsets if all(s <= classes[x] for x in s)]
    maximal = sorted(sorted(s) for s in cliques if not any(s < other for other in cliques))
    assert [list(map(int, block)) for block in rv.blocks(related)] == maximal

    rules = rv.decision_rules(related)
    expected = {(len(c & s), len(c & s) / len(c)) for c in classes for s in sets if c & s}
    assert set(zip(rules.support, rules.confidence, strict=True)) == expected
    assert ((rules.kind == "certain") == (rules.confidence == 1)).all()


def test_significance():
    found = rv.significance(rv.example("balance")).loc["right distance"]
    assert found.tolist() == pytest.approx([0.64, 0.64, 0.6566], abs=5e-5)
    assert rv.significance(CARS).loc["Size"].tolist()[:2] == pytest.approx([1 / 6, 1 / 3])


def test_rules_read_as_sentences():
    rules = rv.decision_rules(cars_on("SX"))
    assert rules.iloc[0].tolist() == ["IF Size = full AND Max-speed = low THEN d = good", "certain", 3, 1]
    assert "IF Size = full THEN d = excellent" in rules.rule[rules.kind == "possible"].tolist()


def test_a_measure_without_a_decision_says_why():
    with pytest.raises(rv.RoughvizError, match="needs a decision"):
        rv.dependency(rv.similar(rv.example("phones")))


@pytest.mark.parametrize(
    ("members", "kind"),
    [
        ("12", "exact"),
        ("123", "roughly definable"),
        ("13", "internally undefinable"),
        ("1235", "externally undefinable"),
        ("135", "totally undefinable"),
    ],
)
def test_the_kinds_of_rough_set(members, kind):
    found = rv.approximate(rv.similar(read("id,v / 1,a / 2,a / 3,b / 4,b / 5,c / 6,c")), list(members))
    assert (found.kind, found.sentence.startswith(f"X is {kind}:")) == (kind, True)


def test_the_table_of_an_approximation_lists_every_set():
    sets = rv.approximate(rv.similar(CARS), "good").table()["objects"].tolist()
    assert sets == ["{1, 2, 4, 6}", "{1, 2}", "{1, 2, 4, 5, 6}", "{4, 5, 6}", "{3}"]
