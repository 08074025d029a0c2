"""A slow reference, written straight from the definitions on plain Python values. It shares no code with roughviz."""

import math
import random
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations, product

PRESERVES = ("relation", "positive-region", "discernibility", "assignment", "distribution", "max-distribution")


@cache
def sim(first, second):
    """1 − Hellinger distance, in the form ‖√p − √q‖/√2, which is exactly 0 for equal proportions."""
    if not first or not second:
        return 1.0
    if not set(first) & set(second):
        return 0.0
    squares = (
        (math.sqrt(Fraction(first.count(v), len(first))) - math.sqrt(Fraction(second.count(v), len(second)))) ** 2
        for v in set(first + second)
    )
    return 1 - math.sqrt(sum(squares) / 2)


def earth_mover(first, second, column, level):
    """Repeat both cells to one size, sort them, and pair them off. A move costs the gap between the levels' spans."""
    if not first or not second or max(column) == min(column):
        return 1.0

    def gap(a, b):
        low, high = ([value for value in column if level(value) == level(end)] for end in sorted((a, b)))
        return max(0, min(high) - max(low))

    moves = list(map(gap, sorted(first * len(second)), sorted(second * len(first))))
    return 1 - sum(moves) / len(moves) / (max(column) - min(column))


def shannon(shares):
    return -sum(p * math.log2(p) for p in shares)


def removals(choice):
    return {a: (*choice[:a], 0, *choice[a + 1 :]) for a, scale in enumerate(choice) if scale}


def additions(choice, offered):
    return {a: (*choice[:a], offered[a], *choice[a + 1 :]) for a, scale in enumerate(choice) if not scale}


@dataclass
class Table:
    columns: list
    """For each attribute, each object's cell as a tuple of numbers."""
    depths: list
    """Scale k of an attribute holds value // 2^(k − 1)."""
    decisions: list

    @property
    def objects(self):
        return range(len(self.decisions))

    def everything(self, scale=1):
        return tuple(min(scale, depth) for depth in self.depths)

    def sim(self, attribute, scale, x, y):
        return sim(*(tuple(value // 2 ** (scale - 1) for value in self.columns[attribute][i]) for i in (x, y)))

    def classes(self, alpha, choice):
        def similar(x, y):
            values = (self.sim(attribute, scale, x, y) for attribute, scale in enumerate(choice) if scale)
            return all(value > 0 and value >= alpha - 1e-9 for value in values)

        return [frozenset(y for y in self.objects if similar(x, y)) for x in self.objects]

    def entropy(self, alpha, choice):
        return sum(len(c) * math.log2(len(c)) for c in self.classes(alpha, choice)) / len(self.objects)

    def shares(self, members):
        return {d: Fraction(n, len(members)) for d, n in Counter(self.decisions[y] for y in members).items()}

    def what_is_kept(self, preserve, alpha, choice):
        """The thing itself that each criterion preserves, not its pairs."""
        classes = self.classes(alpha, choice)
        shares = [self.shares(members) for members in classes]
        return {
            "relation": classes,
            "positive-region": [len(s) == 1 for s in shares],
            "discernibility": [{y for y in classes[x] if self.decisions[y] != self.decisions[x]} for x in self.objects],
            "assignment": [set(s) for s in shares],
            "distribution": shares,
            "max-distribution": [{d for d in s if s[d] == max(s.values())} for s in shares],
        }[preserve]

    def checker(self, preserve, alpha):
        target = self.what_is_kept(preserve, alpha, self.everything())
        return cache(lambda choice: self.what_is_kept(preserve, alpha, choice) == target)

    def optimal_scale(self, preserve, alpha):
        keeps = self.checker(preserve, alpha)
        return max(k for k in range(1, max(self.depths) + 1) if keeps(self.everything(k)))

    def minimal(self, preserve, alpha, rungs):
        """The choices that keep it and stop doing so when any attribute takes its next rung."""
        keeps = self.checker(preserve, alpha)

        def weaker(choice):
            return [(*choice[:a], rungs[a][rungs[a].index(k) + 1], *choice[a + 1 :]) for a, k in enumerate(choice) if k]

        return {choice for choice in product(*rungs) if keeps(choice) and not any(map(keeps, weaker(choice)))}

    def reducts(self, preserve, alpha):
        pool = self.everything(self.optimal_scale(preserve, alpha))
        found = self.minimal(preserve, alpha, [(scale, 0) for scale in pool])
        return {tuple(f"a{a}" for a, scale in enumerate(choice) if scale) for choice in found}

    def combinations(self, preserve, alpha):
        return self.minimal(preserve, alpha, [(*range(1, depth + 1), 0) for depth in self.depths])

    def score(self, preserve, alpha, choice):
        shares = [self.shares(members) for members in self.classes(alpha, choice)]
        if preserve == "relation":
            return self.entropy(alpha, choice)
        if preserve == "positive-region":
            return sum(len(s) == 1 for s in shares) / len(shares)
        if preserve == "distribution":
            return sum(shannon(s.values()) for s in shares) / len(shares)
        return len(self.must_stay_apart(preserve, alpha)) - len(self.confused(preserve, alpha, choice))

    def cost(self, preserve, alpha, choice):
        """Entropies are better when low, and the other scores when high."""
        return round(self.score(preserve, alpha, choice), 9) * (1 if preserve in ("relation", "distribution") else -1)

    def backward_rounds(self, preserve, alpha):
        """As the paper has it. For each round: every removal's score, the best attribute, and whether it goes."""
        choice, rounds = self.everything(self.optimal_scale(preserve, alpha)), []
        while options := removals(choice):
            best = min(options, key=lambda a: self.cost(preserve, alpha, options[a]))
            goes = self.cost(preserve, alpha, options[best]) == self.cost(preserve, alpha, self.everything())
            rounds.append(({f"without a{a}": self.score(preserve, alpha, c) for a, c in options.items()}, best, goes))
            if not goes:
                break
            choice = options[best]
        return rounds, choice

    def algorithm_2(self, alpha):
        return tuple(f"a{a}" for a, scale in enumerate(self.backward_rounds("relation", alpha)[1]) if scale)

    def completion(self, preserve, alpha, choice):
        """Each choice on the way to a reduct, with the scores of the additions that were weighed."""
        offered, keeps = self.everything(self.optimal_scale(preserve, alpha)), self.checker(preserve, alpha)
        while not keeps(choice):
            options = additions(choice, offered)
            choice = min(
                options.values(), key=lambda c: (self.cost(preserve, alpha, c), len(self.confused(preserve, alpha, c)))
            )
            yield choice, {f"with a{a}": self.score(preserve, alpha, c) for a, c in options.items()}
        while spare := [option for option in removals(choice).values() if keeps(option)]:
            yield (choice := spare[0]), None

    def block_entropy(self, alpha, choice):
        classes, n = self.classes(alpha, choice), len(self.objects)
        subsets = (set(s) for size in range(1, n + 1) for s in combinations(self.objects, size))
        cliques = [s for s in subsets if all(s <= classes[x] for x in s)]
        blocks = [s for s in cliques if not any(s < other for other in cliques)]
        return round(sum(len(block) / n * shannon(self.shares(block).values()) for block in blocks), 11)

    def fuzzy_degree_entropy(self, alpha, choice):
        def degree(members):
            terms = (q * math.log(q) for p in self.shares(members).values() for q in (p, 1 - p) if q)
            return -sum(terms) / len(self.objects)

        return round(sum(h * (1 - h) for h in map(degree, self.classes(alpha, choice))) / len(self.objects), 11)

    def must_stay_apart(self, preserve, alpha):
        classes, d = self.classes(alpha, self.everything()), self.decisions
        shares, kept = [self.shares(c) for c in classes], self.what_is_kept(preserve, alpha, self.everything())

        def must(x, y):
            return {
                "relation": True,
                "positive-region": len(shares[x]) == 1 and d[y] != d[x],
                "discernibility": d[x] != d[y],
                "assignment": d[y] not in shares[x],
            }.get(preserve, kept[x] != kept[y])

        return [(x, y) for x, y in combinations(self.objects, 2) if y not in classes[x] and (must(x, y) or must(y, x))]

    def confused(self, preserve, alpha, choice):
        classes = self.classes(alpha, choice)
        return [(x, y) for x, y in self.must_stay_apart(preserve, alpha) if y in classes[x]]

    def preserves_at(self, alpha):
        cells = [cell for column in self.columns for cell in column]
        equivalence = all(cells) and (alpha == 1 or all(len(set(cell)) == 1 for cell in cells))
        return PRESERVES if equivalence else PRESERVES[:4]


def block(table, alpha, condition):
    attribute, scale, example = condition
    return {
        x for x in table.objects if (value := table.sim(attribute, scale, example, x)) > 0 and value >= alpha - 1e-9
    }


def lem2(table, alpha, possible):
    """Rules as (conditions, decision). A condition is (attribute, scale, an object with that cell)."""
    blocks = {
        (a, scale, x): block(table, alpha, (a, scale, x))
        for a, depth in enumerate(table.depths)
        for scale in range(depth, 0, -1)
        for x in table.objects
        if table.columns[a][x]
    }
    if max(table.depths) == 1 and all(len(set(cell)) < 2 for column in table.columns for cell in column):
        firsts = {}
        for attribute, scale, x in blocks:
            firsts.setdefault((attribute, table.columns[attribute][x][0]), (attribute, scale, x))
        return rules_from({first: blocks[first] for first in firsts.values()}, table, alpha, possible, narrowing=False)
    return rules_from(blocks, table, alpha, possible)


def rules_from(blocks, table, alpha, possible, narrowing=True):
    """LEM2 on these conditions, each with its block. The first wins a tie."""
    everyone = set(table.objects)
    classes = table.classes(alpha, table.everything())
    rules = []

    def matches(rule):
        return everyone.intersection(*(blocks[condition] for condition in rule))

    for label in sorted(set(table.decisions)):
        members = {x for x in everyone if table.decisions[x] == label}
        target = {x for x in everyone if members & set(classes[x])} if possible else members
        lower, found = {x for x in everyone if set(classes[x]) <= target}, []
        while goal := lower.difference(*map(matches, found)):
            rule = []
            while not matches(rule) <= target:
                useful = [c for c in blocks if blocks[c] & goal and c not in rule]
                if narrowing:
                    useful = [c for c in useful if not matches(rule) <= blocks[c]]
                rule.append(min(useful, key=lambda c, goal=goal: (-len(blocks[c] & goal), len(blocks[c]))))
                goal = goal & blocks[rule[-1]]
            for condition in list(rule):
                if matches([other for other in rule if other != condition]) <= target:
                    rule.remove(condition)
            found.append(rule)
        for rule in list(found):
            if not lower.difference(*(matches(other) for other in found if other is not rule)):
                found.remove(rule)
        rules += [(rule, label) for rule in found]
    return rules


def random_table(seed, objects=None, attributes=None):
    """By turns classical, incomplete, ratings of one size (rich in ties), and ratings of uneven sizes with gaps."""
    draw = random.Random(seed)
    sizes = [(1,), (1, 1, 1, 0), (4,), (0, 1, 2, 2, 3, 4, 4)][seed % 4]
    objects, attributes = objects or draw.randint(1, 9), attributes or draw.randint(1, 4)

    def column():
        levels = draw.choice((2, 3, 6))
        return [tuple(draw.choices(range(levels), k=draw.choice(sizes))) for _ in range(objects)]

    columns = [column() for _ in range(attributes)]
    return Table(columns, [draw.randint(1, 3) for _ in columns], draw.choices("pqr"[: draw.randint(1, 3)], k=objects))
