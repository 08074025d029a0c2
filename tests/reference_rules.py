"""Likely rules and MLEM2, written straight from their definitions on plain Python values."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

from reference import block, rules_from


def mean(cell):
    return Fraction(sum(cell), len(cell)) if cell else None


def matches_of(table, alpha, condition):
    """A condition is (attribute, "<" or "≥", cut), or (attribute, scale, an object with that cell)."""
    attribute, how, what = condition
    column = table.columns[attribute]
    known = {x for x in table.objects if column[x]}
    if how in ("<", "≥"):
        return {x for x in known if (mean(column[x]) < what) == (how == "<")}
    return known & block(table, alpha, condition)


def offered(table, cuts, among):
    for attribute, column in enumerate(table.columns):
        if cuts:
            for low, high in pairwise(sorted({mean(column[x]) for x in among if column[x]})):
                yield from ((attribute, side, (low + high) / 2) for side in "<≥")
        else:
            for scale in range(table.depths[attribute], 0, -1):
                yield from ((attribute, scale, x) for x in table.objects if column[x])


def likely_rules(table, alpha, cuts):
    """Rules as (conditions, decision, matches)."""
    everyone = set(table.objects)

    def matches(rule):
        return everyone.intersection(*(matches_of(table, alpha, condition) for condition in rule))

    def grown(left, members):
        rule = []
        while outsiders := matches(rule) - members:
            goal = matches(rule) & left
            gains = {}
            for condition in offered(table, cuts, goal | outsiders):
                met = matches_of(table, alpha, condition)
                if met & goal and outsiders - met:
                    gains[condition] = Fraction(len(met & goal), len(goal)) - Fraction(
                        len(met & outsiders), len(outsiders)
                    )
            if not gains:
                break
            rule.append(max(gains, key=gains.get))
        return rule

    def precision(rule, left, members):
        goal = matches(rule) & left
        return Fraction(len(goal), len(goal) + len(matches(rule) - members))

    rules = []
    for label in sorted(set(table.decisions)):
        members = {x for x in everyone if table.decisions[x] == label}
        left = set(members)
        found = []
        while left:
            rule = grown(left, members)
            for condition in list(rule):
                rest = [other for other in rule if other != condition]
                if rest and precision(rest, left, members) >= precision(rule, left, members):
                    rule = rest
            counts = Counter(table.decisions[x] for x in matches(rule))
            if rule and all(counts[label] > count for other, count in counts.items() if other != label):
                found.append(rule)
            left -= matches(rule)
        for rule in list(found):
            if not (matches(rule) & members).difference(*(matches(other) for other in found if other is not rule)):
                found.remove(rule)
        rules += [(rule, label, matches(rule)) for rule in found]
    return rules


def likely_votes(table, alpha, rules, x):
    shares = [Fraction(sum(x in matches_of(table, alpha, c) for c in rule), len(rule)) for rule, _, _ in rules]
    if not any(shares):
        return Counter(table.decisions)
    best = [matched for (_, _, matched), share in zip(rules, shares, strict=True) if share == max(shares)]
    return Counter(table.decisions[y] for matched in best for y in matched)


def mlem2(table, possible):
    """LEM2 with every cut as a condition, on single numbers. An empty cell meets every condition."""
    everyone = set(table.objects)
    blocks = {
        cut: matches_of(table, 1, cut) | {x for x in everyone if not table.columns[cut[0]][x]}
        for cut in offered(table, True, everyone)
    }
    return rules_from(blocks, table, 1, possible)
