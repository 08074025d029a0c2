"""What the five source texts print, beside what roughviz computes now."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pandas as pd

from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.reduction.lists import reducts
from roughviz.explain.reduction.matrix import discernibility_matrix
from roughviz.explain.sets.tables import measures
from roughviz.io.examples import example
from roughviz.lessons import main_paper
from roughviz.lessons.claims import Claim, sets
from roughviz.model.errors import unknown
from roughviz.model.words import braces, number
from roughviz.theory.blocks import block_entropies, blocks
from roughviz.theory.measures import fuzzy_degree_entropy
from roughviz.theory.relations import READINGS, classes, similar


def _blocks_paper() -> Iterator[Claim]:
    cars = example("cars")
    whole, three = similar(cars), similar(cars, attributes=["Price", "Mileage", "Size"])
    yield Claim("Tolerance classes", "{1} {2, 6} {3} {4, 5} {4, 5, 6} {2, 5, 6}", sets(classes(whole).values()))
    yield Claim("Blocks of all attributes", "{1} {2, 6} {3} {4, 5} {5, 6}", sets(blocks(whole)))
    yield Claim("Blocks of Price, Mileage, Size", "{1, 4, 5} {2, 5, 6} {3}", sets(blocks(three)))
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
    yield Claim("Reducts of the five objects (matrix)", "{a, b} {b, d}", sets(reducts(example("matrix"))))
    yield Claim("Their core", "{b}", braces(analyze(example("matrix")).core or ()))
    yield Claim("Reducts of the three partitions", "{I1, I2} {I1, I3}", sets(reducts(example("partitions"))))
    yield Claim("Reducts of the flu table", "{muscle pain} {headache, temperature}", sets(reducts(example("flu"))))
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
        entropy = fuzzy_degree_entropy(similar(seven, attributes=attributes.split()))
        yield Claim(f"Fuzzy-degree entropy of {braces(attributes.split())}", printed, entropy)
    for reading in READINGS:
        found = classes(similar(seven, attributes=["c1", "c3"]), reading)
        yield Claim(f"Classes of rows 1, 2 and 7 on c1, c3 ({reading})", None, sets(found[row] for row in "127"))
    yield Claim("The search F* (reconstruction)", None, braces(analyze(seven, search="fuzzy-entropy").reduct))


def _combined_measure_paper() -> Iterator[Claim]:
    for name in ("balance", "tic-tac-toe", "wine"):
        table = measures(example(name)).head(8)
        for column in ("roughness ρ", "combined measure (reconstruction)"):
            yield Claim(f"{name}: {column}, as attributes are added", None, ", ".join(map(number, table[column])))


def _matrices_paper() -> Iterator[Claim]:
    table = example("inconsistent")
    for attributes in (table.names, *((name,) for name in table.names)):
        matrix = discernibility_matrix(table, preserve="discernibility", attributes=attributes)
        yield Claim(f"inconsistent: cardinality of {braces(attributes)}", None, matrix.cardinality)
    yield Claim("inconsistent: reducts of Hu's matrix", None, sets(reducts(table, preserve="discernibility")))
    found = analyze(table, preserve="discernibility", search="core-first").reduct
    yield Claim("inconsistent: relative-discernibility reduct (reconstruction)", None, braces(found))


@dataclass(frozen=True)
class Text:
    tab: str
    """Its name in a link."""
    citation: str
    claims: Callable[[], Iterator[Claim]]
    errata: tuple[str, ...]


TEXTS = {
    "main paper": Text(
        "main",
        "Wang, Wu and Xie (2023), Pattern Recognition and Artificial Intelligence 36(6), 495-510.",
        main_paper.claims,
        (
            "Algorithm 1 as printed never examines the last scale and never raises k*. At α = 0.95 it would answer 1, "
            "against the 2 of the paper's own Example 6. roughviz follows Definition 14.",
            "Proposition 2(3) holds only for proportions: {a, r} and {a, a, r, r} differ, but have SIM 1.",
            "Definition 12 gives no base for its logarithm. The examples need base 2.",
        ),
    ),
    "blocks paper": Text(
        "blocks",
        "Jiang, Cheng and Hu (2012), doi 10.3969/j.issn.1003-5060.2012.04.010. Its table is rebuilt from the one "
        "that it cites, Kryszkiewicz's cars.",
        _blocks_paper,
        (
            "The printed conditional entropies follow a variant of the formula that we cannot reproduce. "
            "They cannot all be right: "
            "{Mileage, Size, Max-speed} and {Size, Max-speed} have the same blocks but get different values. "
            "The signs of the significances, and the answer, agree with the computed ones.",
            "Theorem 4, that rough entropy falls as attributes are added, is false. On the rows 0**, 1**, *0*, *1*, "
            "**0 and **1 it goes 3.8699, 5.3333, 6.3399.",
        ),
    ),
    "textbook chapter": Text(
        "textbook",
        "A chapter on reduction in complete and incomplete tables; no author is given.",
        _textbook,
        (
            "Row 4 of the five-object table is our own reading, worked out from the printed matrix.",
            "The steps of the fuzzy-entropy search are a reconstruction: our own reading of its aim.",
        ),
    ),
    "combined-measure paper": Text(
        "combined-measure",
        "A paper on measuring uncertainty by fuzzy exponential entropy, roughness and dependency; no author is given.",
        _combined_measure_paper,
        (
            "The formula FE · ρ · (1 − γ) is our own reading of the paper, and may differ from the original.",
            "We have no printed values to compare with.",
        ),
    ),
    "matrices paper": Text(
        "matrices",
        "Ge, Li and Yang (2016), Control and Decision 31(1), doi 10.13195/j.kzyjc.2014.1809.",
        _matrices_paper,
        ("The search is a reconstruction: our own reading of the paper. The table is our own too.",),
    ),
}


def check_paper(text: str = "main paper") -> pd.DataFrame:
    """Printed beside computed for one of `TEXTS`, with a verdict on each.

    >>> set(check_paper().verdict)
    {'agrees'}
    """
    if text not in TEXTS:
        raise unknown("text", text, TEXTS)
    rows = [(c.what, c.printed or "", c.computed_text, c.verdict.value) for c in TEXTS[text].claims()]
    return pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), ["claim", "printed", "computed", "verdict"])
