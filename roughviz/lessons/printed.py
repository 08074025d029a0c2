"""What the five source texts print, beside what roughviz computes now."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import pandas as pd

from roughviz.granules import measures
from roughviz.granules.blocks import block_entropies, blocks
from roughviz.granules.classes import READINGS, classes
from roughviz.granules.relation import similar
from roughviz.granules.similarity import compare, similarity
from roughviz.io.examples import example
from roughviz.io.files import BUNDLE
from roughviz.io.load import load
from roughviz.model.errors import unknown
from roughviz.model.words import braces, number
from roughviz.reduction.analysis import analyze
from roughviz.reduction.enumeration import reducts
from roughviz.reduction.matrix import discernibility_matrix

TABLES = range(2, 8)


@dataclass(frozen=True)
class Claim:
    what: str
    printed: str | None
    """None where no printed value survives."""
    computed: str | float
    erratum: bool = False

    @property
    def verdict(self) -> str:
        if self.printed is None:
            return "computed only"
        places = len(self.printed.partition(".")[2])
        shown = self.computed if isinstance(self.computed, str) else f"{self.computed:.{places or 9}f}"
        same = shown == self.printed or (not isinstance(self.computed, str) and float(shown) == float(self.printed))
        return "agrees" if same else "differs: see the errata" if self.erratum else "DIFFERS"


@cache
def _printed_tables() -> pd.DataFrame:
    return pd.read_csv(BUNDLE / "data" / "paper" / "phones-printed-similarity.csv", dtype=str)


def printed_table(table: int) -> tuple[str, pd.DataFrame, pd.DataFrame]:
    """One of the main paper's Tables 2 to 7: what it shows, its printed cells, and the computed ones."""
    if table not in TABLES:
        raise unknown("table", table, map(str, TABLES))
    rows = _printed_tables().query(f"table == '{table}'").set_index("object").rename_axis(None)
    attribute, scale = rows["attribute"].iloc[0], int(rows["scale"].iloc[0])
    computed = similarity(example("phones"), attribute, scale).map("{:.2f}".format)
    return f"{attribute}, scale {scale}", rows[computed.columns], computed


def _sets(sets: Iterable[Iterable[str]]) -> str:
    return " ".join(map(braces, sets))


def _groups(alpha: float, attributes: list[str] | None, scale: int) -> str:
    found = blocks(similar(example("phones"), alpha, attributes, scale))
    return _sets(block for block in found if len(block) > 1) or "none"


def _main_paper() -> Iterator[Claim]:
    phones = example("phones")
    for table in TABLES:
        title, printed, computed = printed_table(table)
        yield Claim(
            f"Table {table} ({title}): equal cells", str(printed.size), int((printed == computed).to_numpy().sum())
        )
    reviews = load(pd.DataFrame({"review": ["{a, a, r, r}", "{a, r, r, r}"]}), quiet=True)
    yield Claim("Example 2: HD({a, a, r, r}, {a, r, r, r})", "0.1846", compare(reviews, "x1", "x2", "review").distance)
    at_scale_2 = ("{x1, x3, x8} {x2, x7} {x4, x5, x6}", "{x1, x7} {x2, x3, x8} {x5, x6}", "{x7, x8}")
    for name, groups in zip(phones.names, at_scale_2, strict=True):
        for scale, similar_ones in ((1, "none"), (2, groups)):
            yield Claim(f"Example 5: similar on {name}, scale {scale}", similar_ones, _groups(0.95, [name], scale))
    for alpha, entropies, best in ((0.95, ("0", "0"), "2"), (0.8, ("0", "0.5"), "1")):
        result = analyze(phones, alpha)
        for scale, entropy in enumerate(entropies, 1):
            yield Claim(f"Example 6: E at scale {scale}, α = {alpha}", entropy, result.entropy[scale - 1])
        yield Claim(f"Example 6: optimal scale, α = {alpha}", best, result.optimal_scale)
    for attributes, entropy in (
        (["fluency", "battery"], "0"),
        (["processor", "battery"], "0"),
        (["processor", "fluency"], "1"),
        (["processor"], f"{9 / 4 * math.log2(3) + 1 / 2:.4f}"),
        (["fluency"], f"{9 / 8 * math.log2(3) + 1:.4f}"),
        (["battery"], "0.5"),
    ):
        computed_entropy = measures.rough_entropy(similar(phones, 0.95, attributes, 2))
        yield Claim(f"Example 7: E of {braces(attributes)} at scale 2", entropy, computed_entropy)
    yield Claim("Example 7: reducts", "{processor, battery} {fluency, battery}", _sets(reducts(phones, 0.95)))


def _blocks_paper() -> Iterator[Claim]:
    cars = example("cars")
    whole, three = similar(cars), similar(cars, attributes=["Price", "Mileage", "Size"])
    yield Claim("Tolerance classes", "{1} {2, 6} {3} {4, 5} {4, 5, 6} {2, 5, 6}", _sets(classes(whole).values()))
    yield Claim("Blocks of all attributes", "{1} {2, 6} {3} {4, 5} {5, 6}", _sets(blocks(whole)))
    yield Claim("Blocks of Price, Mileage, Size", "{1, 4, 5} {2, 5, 6} {3}", _sets(blocks(three)))
    yield Claim("Rough entropy of all attributes", "1", block_entropies(whole).rough)
    yield Claim("Rough entropy of Price, Mileage, Size", "1.58", block_entropies(three).rough)
    for what, printed, relation in (
        ("all attributes", "1.444", whole),
        ("Size, Max-speed", "1.389", similar(cars, attributes=["Size", "Max-speed"])),
    ):
        yield Claim(f"Conditional entropy of {what}", printed, block_entropies(relation).conditional or 0, erratum=True)
    result = analyze(cars, search="blocks")
    yield Claim("MCBARUM starts from", "{Size, Max-speed}", braces(result.steps[1].held))
    yield Claim("MCBARUM ends with", "{Price, Size, Max-speed}", braces(result.reduct))


def _textbook() -> Iterator[Claim]:
    yield Claim("Reducts of the five objects (matrix)", "{a, b} {b, d}", _sets(reducts(example("matrix"))))
    yield Claim("Their core", "{b}", braces(analyze(example("matrix")).core or ()))
    yield Claim("Reducts of the three partitions", "{I1, I2} {I1, I3}", _sets(reducts(example("partitions"))))
    yield Claim("Reducts of the flu table", "{muscle pain} {headache, temperature}", _sets(reducts(example("flu"))))
    seven = example("incomplete")
    for attributes, printed in {
        "c1 c2 c3": "0.11057708",
        "c2 c3": "0.11007602",
        "c1 c2": "0.13613263",
        "c1 c3": "0.11419747",
        "c1": "0.17965757",
        "c2": "0.15631609",
        "c3": "0.11119817",
    }.items():
        entropy = measures.fuzzy_degree_entropy(similar(seven, attributes=attributes.split()))
        yield Claim(f"Fuzzy-degree entropy of {braces(attributes.split())}", printed, entropy)
    for reading in READINGS:
        found = classes(similar(seven, attributes=["c1", "c3"]), reading)
        yield Claim(f"Classes of rows 1, 2 and 7 on c1, c3 ({reading})", None, _sets(found[row] for row in "127"))
    yield Claim("The search F* (reconstruction)", None, braces(analyze(seven, search="fuzzy-entropy").reduct))


def _combined_measure_paper() -> Iterator[Claim]:
    for name in ("balance", "tic-tac-toe", "wine"):
        table = measures.measures(example(name)).head(8)
        for column in ("roughness ρ", "combined measure (reconstruction)"):
            yield Claim(f"{name}: {column}, as attributes are added", None, ", ".join(map(number, table[column])))


def _matrices_paper() -> Iterator[Claim]:
    table = example("inconsistent")
    for attributes in (table.names, *((name,) for name in table.names)):
        matrix = discernibility_matrix(table, preserve="discernibility", attributes=attributes)
        yield Claim(f"inconsistent: cardinality of {braces(attributes)}", None, matrix.cardinality)
    yield Claim("inconsistent: reducts of Hu's matrix", None, _sets(reducts(table, preserve="discernibility")))
    found = analyze(table, preserve="discernibility", search="core-first").reduct
    yield Claim("inconsistent: relative-discernibility reduct (reconstruction)", None, braces(found))


@dataclass(frozen=True)
class Text:
    citation: str
    claims: Callable[[], Iterator[Claim]]
    errata: tuple[str, ...]


TEXTS = {
    "main paper": Text(
        "Wang, Wu and Xie (2023), Pattern Recognition and Artificial Intelligence 36(6), 495-510. "
        "Its a1, a2 and a3 are processor, fluency and battery.",
        _main_paper,
        (
            "Algorithm 1 as printed never examines the last scale and never raises k*. At α = 0.95 it would answer 1, "
            "against the 2 of the paper's own Example 6. roughviz follows Definition 14.",
            "Proposition 2(3) is true up to proportion only: {a, r} and {a, a, r, r} are different, with SIM 1.",
            "Definition 12 gives no base for its logarithm. The examples need base 2.",
        ),
    ),
    "blocks paper": Text(
        "Jiang, Cheng and Hu (2012), doi 10.3969/j.issn.1003-5060.2012.04.010. Its table is rebuilt from the one "
        "that it cites, Kryszkiewicz's cars.",
        _blocks_paper,
        (
            "The printed conditional entropies follow a variant whose formula is lost. They cannot all be right: "
            "{Mileage, Size, Max-speed} and {Size, Max-speed} have the same blocks but get different values. "
            "The signs of the significances, and the answer, agree with the computed ones.",
            "Theorem 4, that rough entropy falls as attributes are added, is false. On the rows 0**, 1**, *0*, *1*, "
            "**0 and **1 it goes 3.8699, 5.3333, 6.3399.",
        ),
    ),
    "textbook chapter": Text(
        "A chapter on reduction in complete and incomplete tables; no author is given.",
        _textbook,
        (
            "Row 4 of the five-object table is lost, and is rebuilt from the printed matrix.",
            "The text ends before the steps of the fuzzy-entropy search, so those are a reconstruction.",
        ),
    ),
    "combined-measure paper": Text(
        "A paper on measuring uncertainty by fuzzy exponential entropy, roughness and dependency; no author is given.",
        _combined_measure_paper,
        ("The formula and the figures are lost. FE · ρ · (1 − γ) is a reconstruction from the description.",),
    ),
    "matrices paper": Text(
        "Ge, Li and Yang (2016), Control and Decision 31(1), doi 10.13195/j.kzyjc.2014.1809.",
        _matrices_paper,
        ("The text ends before its algorithm and its example. The search is a reconstruction, on a table of our own.",),
    ),
}


def check_paper(text: str = "main paper") -> pd.DataFrame:
    """Printed beside computed for one of `TEXTS`, with a verdict on each.

    >>> set(check_paper().verdict)
    {'agrees'}
    """
    if text not in TEXTS:
        raise unknown("text", text, TEXTS)
    rows = []
    for claim in TEXTS[text].claims():
        places = max(4, len((claim.printed or "").partition(".")[2]))
        computed = claim.computed if isinstance(claim.computed, str) else number(claim.computed, places)
        rows.append((claim.what, claim.printed or "", computed, claim.verdict))
    return pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), ["claim", "printed", "computed", "verdict"])
