import re
from itertools import combinations, pairwise, product

import pytest
from helpers import read, system_of
from reference import random_table

import roughviz as rv


def truth_table(formula, names):
    python = formula.translate(str.maketrans({"∧": "and", "∨": "or", "[": "(", "]": ")"}))
    rows = product((False, True), repeat=len(names))
    return [eval(python, {"true": True} | dict(zip(names, row, strict=True))) for row in rows]


def test_the_function_is_absorbed_then_distributed():
    lines = rv.discernibility_matrix(rv.example("matrix")).simplification()
    assert [formula for _, formula in lines[1:]] == ["b ∧ (a ∨ d)", "(a ∧ b) ∨ (b ∧ d)"]
    assert lines[-1][0].endswith("These 2 terms are the reducts: {a, b} and {b, d}.")
    assert "9 terms are the reducts" in rv.discernibility_matrix(rv.example("tic-tac-toe")).simplification()[-1][0]


@pytest.mark.parametrize("seed", range(24))
def test_every_step_changes_the_formula_and_none_its_meaning(seed):
    table = random_table(seed, objects=6, attributes=5)
    system = system_of(table)
    lines = rv.discernibility_matrix(system, 0.5, "relation").simplification()
    assert lines.complete
    for (_, before), (_, after) in pairwise(lines):
        assert re.sub(r"[][()]", "", before) != re.sub(r"[][()]", "", after)
        assert truth_table(before, system.names) == truth_table(after, system.names)
    named = {tuple(names.split(", ")) for names in re.findall(r"\{(.*?)\}", lines[-1][0])}
    assert (named or {()}) == table.reducts("relation", 0.5)


def test_products_are_written_before_they_are_absorbed():
    system = read("a,b,c / 0,0,0 / 1,1,0 / 1,0,1")
    assert [formula for _, formula in rv.discernibility_matrix(system).simplification()] == [
        "(a ∨ b) ∧ (a ∨ c) ∧ (b ∨ c)",
        "[a ∨ (a ∧ c) ∨ (a ∧ b) ∨ (b ∧ c)] ∧ (b ∨ c)",
        "[a ∨ (b ∧ c)] ∧ (b ∨ c)",
        "(a ∧ b) ∨ (a ∧ c) ∨ (b ∧ c) ∨ (b ∧ c)",
        "(a ∧ b) ∨ (a ∧ c) ∨ (b ∧ c)",
    ]


def test_terms_are_not_called_reducts_where_the_attributes_fail():
    matrix = rv.discernibility_matrix(rv.example("phones"), attributes=["processor", "fluency"])
    assert "None is a reduct, because even together they confuse x3 and x8" in matrix.simplification()[-1][0]


@pytest.mark.parametrize("seed", range(16))
def test_a_pair_has_an_entry_or_a_true_reason(seed):
    table = random_table(seed, objects=7)
    classes = table.classes(0.5, table.everything())
    for preserve in table.preserves_at(0.5):
        matrix, apart = rv.discernibility_matrix(system_of(table), 0.5, preserve), table.must_stay_apart(preserve, 0.5)
        ones = matrix.table("boolean").to_numpy()
        for x, y in combinations(table.objects, 2):
            blank = matrix.blank(str(x), str(y))
            assert (blank is None) == ((x, y) in apart) == ones[x, y]
            sign = (
                "~"
                if y in classes[x]
                else "="
                if table.decisions[x] == table.decisions[y] and "distribution" not in preserve
                else "·"
            )
            assert blank is None or (blank.sign, bool(blank.reason)) == (sign, True)


def test_an_entry_is_explained_beside_its_rows_and_columns():
    matrix = rv.discernibility_matrix(rv.example("inconsistent"), preserve="discernibility")
    assert "have no entry. The two objects have the same decision" in matrix.entry_sentence("1", "3")
    shown = matrix.excerpt("1", "4")
    assert (shown.lit_rows, list(shown.table.columns[list(shown.lit_columns)])) == ((0, 3), ["a", "e"])
