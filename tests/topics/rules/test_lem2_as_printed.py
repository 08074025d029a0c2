"""On classical and LERS tables, LEM2 is Grzymala-Busse's procedure, step for step."""

import random

import pytest
from helpers import read

import roughviz as rv


def lers_file(rows):
    header = " ".join("abcefg"[: len(rows[0]) - 1])
    return read(f"[ {header} d ]\n" + "\n".join(map(" ".join, rows)))


def printed_procedure(blocks, concept, everyone):
    """The local covering of a set: for each rule, its pairs as added and as kept; and the rules that stay."""

    def block_of(pairs):
        return everyone.intersection(*(blocks[pair] for pair in pairs))

    goal, covering, steps = set(concept), [], []
    while goal:
        rule = []
        while not block_of(rule) <= concept:
            relevant = [pair for pair in blocks if blocks[pair] & goal and pair not in rule]
            scores = [(-len(blocks[pair] & goal), len(blocks[pair])) for pair in relevant]
            rule.append(relevant[scores.index(min(scores))])
            goal &= blocks[rule[-1]]
        added = list(rule)
        for pair in added:
            if block_of(other for other in rule if other != pair) <= concept:
                rule.remove(pair)
        covering.append(rule)
        steps.append(added)
        goal = concept.difference(*map(block_of, covering))
    for rule in list(covering):
        if set().union(*(block_of(other) for other in covering if other is not rule)) == concept:
            covering.remove(rule)
    return steps, covering


def by_hand(rows, possible):
    everyone = set(range(len(rows)))
    attributes = range(len(rows[0]) - 1)

    def values(x, a):
        if rows[x][a] == "-":
            return {row[a] for row in rows if row[-1] == rows[x][-1]} - set("?*-")
        return {rows[x][a]} - set("?*")

    blocks = {
        (a, row[a]): {x for x in everyone if rows[x][a] == "*" or row[a] in values(x, a)}
        for a in attributes
        for row in rows
        if row[a] not in "?*-"
    }
    sets = [
        everyone.intersection(*(set().union(*(blocks[a, v] for v in values(x, a))) for a in attributes if values(x, a)))
        for x in sorted(everyone)
    ]
    added, rules = [], []
    for label in sorted({row[-1] for row in rows}):
        members = {x for x in everyone if rows[x][-1] == label}
        concept = set().union(*(sets[x] for x in members if possible or sets[x] <= members))
        steps, covering = printed_procedure(blocks, concept, everyone)
        added += [f"{'abcefg'[a]} = {value}" for step in steps for a, value in step]
        rules += [([f"{'abcefg'[a]} = {value}" for a, value in rule], label) for rule in covering]
    return added, rules


@pytest.mark.parametrize("marks", ["", "?*-"])
def test_500_homework_tables_give_the_printed_steps_and_rules(marks):
    for seed in range(500):
        draw = random.Random(seed)
        words = [draw.choice(("uv", "uvw")) for _ in range(draw.randint(3, 4))]
        rows = [[*map(draw.choice, words), "p"]]
        rows += [[*(draw.choice(3 * some + marks) for some in words), draw.choice("pq")] for _ in range(4 + seed % 4)]
        possible = seed % 3 == 0
        rules = rv.lem2(lers_file(rows), possible=possible)
        added = [step.sentence.removeprefix("Add ").split(":")[0] for step in rules.steps if step.adds_a_condition]
        found = [(list(map(str, rule.conditions)), rule.decision) for rule in rules]
        assert (added, found) == by_hand(rows, possible), rows


def test_a_condition_that_does_not_narrow_the_rule_is_a_candidate():
    table = "a,b,c,d / hi,yes,no,well / mid,no,yes,well / hi,yes,no,sick / lo,no,yes,well / lo,no,no,sick"
    rules = rv.lem2(read(table, decision="d"))
    assert str(rules[0]) == "IF b = no AND c = no THEN d = sick"
    second = [step for step in rules.steps if step.adds_a_condition][1]
    assert second.candidates().index.tolist() == ["b = no", "c = no"]


def test_in_a_lers_file_certain_rules_keep_within_the_lower_approximation():
    table = "- ? - sick / - yes * sick / mid no yes sick / mid no no well / mid - no sick"
    rules = rv.lem2(lers_file([row.split() for row in table.split(" / ")]))
    sick = [set(map(str, rule.conditions)) for rule in rules if rule.decision == "sick"]
    assert {"b = no", "c = yes"} in sick
    assert {"c = yes"} not in sick
    assert "the target is only its lower approximation. The goal is its lower" in rules.steps[0].sentence
