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

    def algorithm_2(self, alpha):
        """As the paper has it: every round scores every attribute, and drops the one that leaves least entropy."""
        choice, target = self.everything(self.optimal_scale("relation", alpha)), self.entropy(alpha, self.everything())
        while any(choice):
            options = [(*choice[:a], 0, *choice[a + 1 :]) for a, scale in enumerate(choice) if scale]
            best = min(options, key=lambda option: round(self.entropy(alpha, option), 9))
            if self.entropy(alpha, best) > target + 1e-9:
                break
            choice = best
        return tuple(f"a{a}" for a, scale in enumerate(choice) if scale)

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


def random_table(seed, objects=None):
    """By turns classical, incomplete, ratings of one size (rich in ties), and ratings of uneven sizes with gaps."""
    draw = random.Random(seed)
    sizes = [(1,), (1, 1, 1, 0), (4,), (0, 1, 2, 2, 3, 4, 4)][seed % 4]
    objects, attributes = objects or draw.randint(1, 9), draw.randint(1, 4)

    def column():
        levels = draw.choice((2, 3, 6))
        return [tuple(draw.choices(range(levels), k=draw.choice(sizes))) for _ in range(objects)]

    columns = [column() for _ in range(attributes)]
    return Table(columns, [draw.randint(1, 3) for _ in columns], draw.choices("pqr"[: draw.randint(1, 3)], k=objects))
