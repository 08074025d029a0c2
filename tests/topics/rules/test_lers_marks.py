"""LERS's three missing values: read, kept, saved, and used by LEM2."""

import random

import numpy as np
import pytest
from helpers import cells, notes, read

import roughviz as rv
from roughviz.core.engine.object_sets import positions_in
from roughviz.scenes import sheet
from roughviz.tables.editing.draft import Draft
from roughviz.tables.formats.file import File
from roughviz.tables.system_file import dumps, loads

TRIP = """[ Wind humidity temp trip ]
low low med yes
? low * yes
* med med yes
low ? high maybe
med - med maybe
* high low no
- high * no
med high high no"""


def characteristic_sets(rules):
    return [set(positions_in(objects).tolist()) for objects in rules._found.classes.sets]


def test_the_trip_has_its_worked_sets_and_rules():
    rules = rv.lem2(read(TRIP))
    written = ["".join(str(x + 1) for x in sorted(one)) for one in characteristic_sets(rules)]
    assert written == ["1", "12", "3", "4", "357", "67", "678", "78"]
    found = {
        (frozenset(map(str, rule.conditions)), rule.decision, tuple(positions_in(rule.voter.matches) + 1))
        for rule in rules
    }
    assert found == {
        (frozenset(["humidity = low"]), "yes", (1, 2)),
        (frozenset(["humidity = med"]), "yes", (3,)),
        (frozenset(["Wind = low", "temp = high"]), "maybe", (4,)),
        (frozenset(["humidity = high"]), "no", (6, 7, 8)),
    }
    assert rules.steps[0].excerpt().table["K(x)"].iloc[4].count(",") == 2


def test_other_views_read_do_not_care_and_say_so():
    trip = read(TRIP)
    starred = read(rv.to_csv(trip.table(quoted=True)), decision="trip")
    assert not starred.marks
    assert rv.classes(rv.similar(trip)) == rv.classes(rv.similar(starred))
    for system, is_said in ((trip, True), (starred, False)):
        for text in (
            notes(system),
            " ".join(rv.analyze(system).cautions),
            rv.value_reducts(rv.similar(system)).sentence,
        ):
            assert ("do not care" in text) == is_said


def test_the_marks_are_shown_saved_and_kept_in_a_part():
    trip = read(TRIP)
    wind = ["low", "?", "*", "low", "med", "*", "-", "med"]
    assert cells(trip)["Wind"] == wind
    assert loads(dumps(trip).encode()) == trip
    assert cells(trip.take(np.array([6, 0, 1])))["Wind"] == ["-", "low", "?"]
    assert cells(trip.reduced({"Wind": 1}))["Wind"] == wind
    with pytest.raises(rv.RoughvizError, match="lost must list objects whose Wind is missing"):
        loads(dumps(trip).replace("lost = [", f'lost = ["{trip.objects[0]}", ', 1).encode())


@pytest.mark.parametrize("name", ["trip.d", "trip.toml"])
def test_the_marks_outlast_an_edit_and_can_be_typed(name):
    is_saved = name.endswith("toml")
    draft = Draft.of_file(File(name, (dumps(read(TRIP)) if is_saved else TRIP).encode()))
    edited = sheet.typed(draft, int(draft.table.lines[0]), draft.table.header.index("Wind"), [["-"]])
    assert cells(edited.system)["Wind"] == ["-", "?", "*", "low", "med", "*", "-", "med"]
    assert cells(edited.system)["humidity"] == cells(draft.system)["humidity"]


@pytest.mark.parametrize("seed", range(60))
def test_blocks_and_approximations_agree_with_the_definitions(seed):
    draw = random.Random(seed)
    rows = [["1", "2", "3"], *(draw.choices("123123?*-", k=3) for _ in range(7))]
    rows[1][0] = draw.choice("?*-")
    labels = draw.choices("pq", k=len(rows))
    system = read("[ a b c d ]\n" + "\n".join(" ".join([*row, d]) for row, d in zip(rows, labels, strict=True)))
    everyone = set(range(len(rows)))

    def values(x, a):
        if rows[x][a] == "-":
            return {rows[y][a] for y in everyone if labels[y] == labels[x]} - set("?*-")
        return {rows[x][a]} - set("?*")

    def block(a, value):
        return {x for x in everyone if rows[x][a] == "*" or value in values(x, a)}

    sets = [
        everyone.intersection(*(set().union(*(block(a, v) for v in values(x, a))) for a in range(3) if values(x, a)))
        for x in sorted(everyone)
    ]
    for possible in (False, True):
        rules = rv.lem2(system, possible=possible)
        assert characteristic_sets(rules) == sets
        covered = {label: set() for label in labels}
        for rule in rules:
            blocks = [block("abc".index(one.attribute), one.value) for one in rule.conditions]
            assert set(map(system.object_index, rule.matches)) == everyone.intersection(*blocks)
            covered[rule.decision] |= everyone.intersection(*blocks)
        for label, matched in covered.items():
            members = {x for x in everyone if labels[x] == label}
            wanted = set().union(*(sets[x] for x in members if possible or sets[x] <= members))
            assert wanted <= matched <= (wanted if possible else members)
    with_cuts = rv.lem2(system, cuts=True)
    assert with_cuts.complete
    assert all(rule.confidence == 1 for rule in with_cuts)
