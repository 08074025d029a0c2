"""The tables and examples of Wang, Wu and Xie (2023), as they are printed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import pandas as pd

from roughviz.engine.relation import Relation
from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.reduction.lists import reducts
from roughviz.explain.similarity.exact_form import exact_entropy
from roughviz.explain.similarity.matrices import similarity
from roughviz.explain.similarity.pair import CellPair, compare
from roughviz.io.examples import example
from roughviz.io.files import BUNDLE
from roughviz.io.load import load
from roughviz.lessons.claims import Claim, sets
from roughviz.model.errors import unknown
from roughviz.model.words import braces
from roughviz.theory.blocks import blocks
from roughviz.theory.relations import similar

SYMBOLS = {"processor": "a1", "fluency": "a2", "battery": "a3"}
TABLES = {2 * n + scale + 1: (name, scale) for n, name in enumerate(SYMBOLS) for scale in (1, 2)}
"""The attribute and the scale of each table of similarities."""


@dataclass(frozen=True)
class PrintedRelation:
    alpha: float
    attributes: tuple[str, ...]
    scale: int
    similar_ones: str
    """The printed pairs, gathered into the groups in which all are similar."""
    entropy: str | None = None

    @property
    def name(self) -> str:
        held = "all attributes" if len(self.attributes) == len(SYMBOLS) else braces(map(SYMBOLS.get, self.attributes))
        return f"{held} at scale {self.scale}"

    @property
    def relation(self) -> Relation:
        return similar(example("phones"), self.alpha, self.attributes, self.scale)

    @property
    def pairs_claim(self) -> Claim:
        found = sets(block for block in blocks(self.relation) if len(block) > 1)
        return Claim(f"similar on {self.name}, α = {self.alpha}", self.similar_ones, found or "none")

    @property
    def entropy_claim(self) -> Claim:
        return Claim(f"E of {self.name}, α = {self.alpha}", self.entropy, exact_entropy(self.relation))


_A1, _A2, _A3 = _ALL = tuple(SYMBOLS)
_ON_A1, _ON_A2, _ON_A3 = "{x1, x3, x8} {x2, x7} {x4, x5, x6}", "{x1, x7} {x2, x3, x8} {x5, x6}", "{x7, x8}"
EXAMPLE_5 = (
    *(PrintedRelation(0.95, (name,), 1, "none") for name in _ALL),
    PrintedRelation(0.95, (_A1,), 2, _ON_A1),
    PrintedRelation(0.95, (_A2,), 2, _ON_A2),
    PrintedRelation(0.95, (_A3,), 2, _ON_A3),
)
EXAMPLE_6 = (
    PrintedRelation(0.95, _ALL, 1, "none", "0"),
    PrintedRelation(0.95, _ALL, 2, "none", "0"),
    PrintedRelation(0.8, _ALL, 1, "none", "0"),
    PrintedRelation(0.8, _ALL, 2, "{x5, x6}", "1/2"),
)
EXAMPLE_7 = (
    PrintedRelation(0.95, (_A2, _A3), 2, "none", "0"),
    PrintedRelation(0.95, (_A1, _A3), 2, "none", "0"),
    PrintedRelation(0.95, (_A1, _A2), 2, "{x3, x8} {x5, x6}", "1"),
    PrintedRelation(0.95, (_A1,), 2, _ON_A1, "9/4 log2 3 + 1/2"),
    PrintedRelation(0.95, (_A2,), 2, _ON_A2, "9/8 log2 3 + 1"),
    PrintedRelation(0.95, (_A3,), 2, _ON_A3, "1/2"),
)


@cache
def _printed(name: str) -> pd.DataFrame:
    return pd.read_csv(BUNDLE / "data" / "paper" / f"{name}.csv", dtype=str)


def table_1() -> pd.DataFrame:
    """As it is printed, with the two scales of each attribute side by side."""
    table = _printed("phones-paper-layout").set_index("U")
    return table.set_axis([f"{symbol}, scale {scale}" for symbol in SYMBOLS.values() for scale in (1, 2)], axis=1)


def printed_table(table: int) -> tuple[str, pd.DataFrame, pd.DataFrame]:
    """One of the main paper's Tables 2 to 7: what it shows, its printed cells, and the computed ones."""
    if table not in TABLES:
        raise unknown("table", table, map(str, TABLES))
    rows = _printed("phones-printed-similarity").query(f"table == '{table}'").set_index("object").rename_axis(None)
    attribute, scale = TABLES[table]
    computed = similarity(example("phones"), attribute, scale).map("{:.2f}".format)
    return f"{attribute}, scale {scale}", rows[computed.columns], computed


@cache
def example_2() -> CellPair:
    return compare(load(pd.DataFrame({"review": ["{a, a, r, r}", "{a, r, r, r}"]}), quiet=True), "x1", "x2", "review")


def optimal_scale_claims() -> list[Claim]:
    printed = {0.95: "2", 0.8: "1"}
    return [Claim(f"optimal scale, α = {a}", printed[a], analyze(example("phones"), a).optimal_scale) for a in printed]


def reducts_claim() -> Claim:
    found = reducts(example("phones"), 0.95)
    return Claim("reducts", "{a1, a3} {a2, a3}", sets(map(SYMBOLS.__getitem__, reduct) for reduct in found))


def claims() -> Iterator[Claim]:
    """In the paper's order."""
    yield Claim("Example 2: HD({a, a, r, r}, {a, r, r, r})", "0.1846", example_2().distance)
    for table in TABLES:
        title, printed, computed = printed_table(table)
        equal = int((printed == computed).to_numpy().sum())
        yield Claim(f"Table {table} ({title}): equal cells", str(printed.size), equal)
    examples = {
        5: [printed.pairs_claim for printed in EXAMPLE_5],
        6: [*(printed.entropy_claim for printed in EXAMPLE_6), *optimal_scale_claims()],
        7: [*(printed.entropy_claim for printed in EXAMPLE_7), reducts_claim()],
    }
    for number, found in examples.items():
        yield from (Claim(f"Example {number}: {claim.what}", claim.printed, claim.computed) for claim in found)
