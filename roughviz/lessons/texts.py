"""The five source texts, with their errata."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pandas as pd

from roughviz.lessons import main_paper, other_papers
from roughviz.lessons.claims import Claim
from roughviz.text.errors import unknown
from roughviz.text.language import Words, later, tr


@dataclass(frozen=True)
class Source:
    tab: str
    """Its name in a link."""
    _title: Words
    _citation: Words
    claims: Callable[[], Iterator[Claim]]
    _errata: tuple[Words, ...]

    @property
    def title(self) -> str:
        return str(self._title)

    @property
    def citation(self) -> str:
        return str(self._citation)

    @property
    def errata(self) -> list[str]:
        return [str(erratum) for erratum in self._errata]


TEXTS = {
    "main paper": Source(
        "main",
        later("Main paper"),
        later("Wang, Wu and Xie (2023), Pattern Recognition and Artificial Intelligence 36(6), 495-510."),
        main_paper.claims,
        (
            later(
                "Algorithm 1 as printed never examines the last scale and never raises k*. At α = 0.95 it would "
                "answer 1, against the 2 of the paper's own Example 6. roughviz follows Definition 14."
            ),
            later("Proposition 2(3) holds only for proportions: {{a, r}} and {{a, a, r, r}} differ, but have SIM 1."),
            later("Definition 12 gives no base for its logarithm. The examples need base 2."),
        ),
    ),
    "blocks paper": Source(
        "blocks",
        later("Blocks paper"),
        later(
            "Jiang, Cheng and Hu (2012), doi 10.3969/j.issn.1003-5060.2012.04.010. Its table is rebuilt from "
            "the one that it cites, Kryszkiewicz's cars."
        ),
        other_papers.blocks_paper,
        (
            later(
                "The printed conditional entropies follow a variant of the formula that we cannot reproduce. They "
                "cannot all be right: {{Mileage, Size, Max-speed}} and {{Size, Max-speed}} have the same blocks but "
                "get different values. The signs of the significances, and the answer, agree with the computed "
                "ones."
            ),
            later(
                "Theorem 4, that rough entropy falls as attributes are added, is false. On the rows 0**, 1**, *0*, "
                "*1*, **0 and **1 it goes 3.8699, 5.3333, 6.3399."
            ),
        ),
    ),
    "textbook chapter": Source(
        "textbook",
        later("Textbook chapter"),
        later("A chapter on reduction in complete and incomplete tables; no author is given."),
        other_papers.textbook,
        (
            later("Row 4 of the five-object table is our own reading, worked out from the printed matrix."),
            later("The steps of the fuzzy-entropy search are a reconstruction: our own reading of its aim."),
        ),
    ),
    "combined-measure paper": Source(
        "combined-measure",
        later("Combined-measure paper"),
        later(
            "A paper on measuring uncertainty by fuzzy exponential entropy, roughness and dependency; no author "
            "is given."
        ),
        other_papers.combined_measure_paper,
        (
            later("The formula FE · ρ · (1 − γ) is our own reading of the paper, and may differ from the original."),
            later("We have no printed values to compare with."),
        ),
    ),
    "matrices paper": Source(
        "matrices",
        later("Matrices paper"),
        later("Ge, Li and Yang (2016), Control and Decision 31(1), doi 10.13195/j.kzyjc.2014.1809."),
        other_papers.matrices_paper,
        (later("The search is a reconstruction: our own reading of the paper. The table is our own too."),),
    ),
}


def check_paper(text: str = "main paper", printed: bool = False) -> pd.DataFrame:
    """Each value that a source prints, beside the computed one, with a verdict.

    Parameters
    ----------
    text
        "main paper", "blocks paper", "textbook chapter", "combined-measure paper" or "matrices paper".
    printed
        Whether the headings and the verdicts are in the reader's language.

    Examples
    --------
    >>> set(check_paper().verdict)
    {'agrees'}
    """
    if text not in TEXTS:
        raise unknown(later("text"), text, TEXTS)
    rows = []
    for claim in TEXTS[text].claims():
        verdict = claim.verdict.words if printed else claim.verdict.value
        rows.append((claim.what, claim.printed_text, claim.computed_text, verdict))
    headings = ["claim", "printed", "computed", "verdict"]
    if printed:
        headings = [tr("claim"), tr("printed"), tr("computed"), tr("verdict")]
    return pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), headings)
