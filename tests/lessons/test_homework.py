"""Each part of a decision table's homework, against the definitions on plain values."""

import re
from itertools import chain, combinations, product

import pytest
from helpers import cells, system_of
from reference import Table, random_table

import roughviz as rv


@pytest.mark.parametrize(("seed", "objects", "attributes"), [(1, 6, 3), (2, 4, 3), (3, 8, 5), (4, 5, 4), (5, 8, 3)])
def test_each_part_accepts_exactly_the_right_answers(seed, objects, attributes):
    system = rv.table_exercise(seed, objects, attributes)
    assert system == rv.table_exercise(seed, objects, attributes)
    rows, names = system.table().to_dict("index"), system.names

    def like(x, some=("a1", "a2")):
        return {y for y in rows if all(rows[x][a] == rows[y][a] for a in some)}

    def subsets(items):
        return map(set, chain.from_iterable(combinations(items, size) for size in range(len(items) + 1)))

    def minimal(objects):
        good = [s for s in subsets(names) if all(rows[y]["d"] == rows[x]["d"] for x in objects for y in like(x, s))]
        return [some for some in good if not any(other < some for other in good)]

    problems, yes = rv.homework(system), {x for x in rows if rows[x]["d"] == "yes"}
    x, y = problems[3].question.rstrip(".").split(" for ")[1].split(" and ")
    expected = [
        [like(x)],
        [{z for z in rows if like(z) <= yes}],
        [{z for z in rows if like(z) & yes}],
        [{a for a in names if rows[x][a] != rows[y][a]}],
        minimal(rows),
        minimal([x]),
    ]
    for problem, right in zip(problems, expected, strict=True):
        assert [given for given in subsets(problem.options) if problem.mark(given)[0]] == right
        assert set(problem.answer) in right


def test_a_wrong_answer_is_explained_and_the_sheet_gives_nothing_away():
    system = rv.table_exercise(1)
    lower = rv.homework(system)[1]
    reply = "Not yet. x6 does not belong. The class of x6, {x5, x6}, does not lie inside X."
    assert lower.mark(["x1", "x2", "x6"]) == (False, reply)
    assert "Answer: {x1, x2}." in rv.exercise_solution(system)
    assert not [word for word in ("Answer", "With α", "None") if word in rv.exercise_sheet(system).split("<body")[1]]


@pytest.mark.parametrize("seed", range(24))
def test_the_marks_and_their_reasons_on_any_small_table(seed):
    table = random_table(seed, objects=6, attributes=3)
    table.decisions[:2] = "pq"
    problems = rv.homework(system_of(table))
    assert all(problem.mark(problem.answer)[0] for problem in problems)
    classes = table.classes(0.5, (1, 1, 0))
    target = {x for x in table.objects if table.decisions[x] == max(table.decisions)}
    for problem in problems[1:3]:
        reasons = re.findall(r"The class of (\d), \{(.*?)\}, (.*?) X\.", problem.working)
        assert len(reasons) == 6
        for x, members, words in reasons:
            found = classes[int(x)]
            true = {
                "lies inside": found <= target,
                "does not lie inside": not found <= target,
                "has a member in": bool(found & target),
                "has no member in": not found & target,
            }
            assert (set(map(int, members.split(", "))), true[words]) == (found, True)
            assert (x in problem.answer) == (words in ("lies inside", "has a member in"))
    x, y = map(int, re.findall(r"\d", problems[3].question))
    must_stay_apart = (min(x, y), max(x, y)) in table.must_stay_apart("positive-region", 0.5)
    assert ("entry" in problems[3].question) == must_stay_apart
    reducts = table.minimal("positive-region", 0.5, [(1, 0)] * 3)
    for choice in product((1, 0), repeat=3):
        assert problems[4].mark([f"a{a}" for a in range(3) if choice[a]])[0] == (choice in reducts)
    assert len(problems) == (6 if len(table.shares(table.classes(0.5, (1, 1, 1))[x])) == 1 else 5)


def test_the_answer_that_is_given_is_right_at_the_scale_that_is_marked():
    """Scale 2 is optimal, and needs both attributes. At scale 1, the first is enough."""
    table = Table([[(0,), (1,), (2,)], [(0,), (2,), (2,)]], [2, 2], list("pqr"))
    problem = rv.homework(system_of(table))[4]
    assert (problem.answer, problem.mark(["a0"])[0], problem.mark(["a0", "a1"])[0]) == (("a0",), True, False)


def test_a_seed_keeps_its_table():
    initials = {name: "".join(cell[0] for cell in column) for name, column in cells(rv.table_exercise(7)).items()}
    assert initials == {"a1": "100112", "a2": "011112", "a3": "011121", "d": "nnnnyy"}
