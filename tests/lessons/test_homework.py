"""Each part of a decision table's homework, against the definitions on plain values."""

from itertools import chain, combinations

import pytest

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
    assert (
        lower.mark(["x1", "x2", "x6"])[1] == "Not yet. x6 does not belong, as its class {x5, x6} does not lie inside X."
    )
    assert "Answer: {x1, x2}." in rv.exercise_solution(system)
    assert not [word for word in ("Answer", "With α", "None") if word in rv.exercise_sheet(system).split("<body")[1]]
