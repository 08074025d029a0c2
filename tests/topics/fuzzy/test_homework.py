"""The questions on memberships."""

import roughviz as rv


def test_memberships_of_the_avocados():
    avocados = rv.example("avocados")
    lower, upper = rv.homework(avocados, "ripe", avocados.names, ["fuzzy"])
    assert ("membership of 4" in lower.question, lower.answer) == (True, ("0.5",))
    assert ("membership of 2" in upper.question, upper.answer) == (True, ("0.5",))
    assert [option for option in lower.options if lower.mark([option])[0]] == ["0.5"]
    assert not lower.mark(lower.options)[0]
