"""Small systems that are worth working by hand."""

from collections import Counter

import numpy as np

from roughviz.explain.reduction.analysis import analyze
from roughviz.explain.similarity.matrices import similarity
from roughviz.model.binning import Cuts, Raw
from roughviz.model.cells import Cells, Value
from roughviz.model.errors import RoughvizError
from roughviz.model.system import Attribute, System, check_seed
from roughviz.theory.similarities import alpha_matters

SIZES = {"objects": range(4, 9), "attributes": range(3, 6), "raters": range(2, 6)}
CLEARANCE = 0.02
"""No similarity is this close to α, so rounding to two decimals never changes the answer."""
TERMS = {
    "U, x1, a1": "U is the set of objects x1, x2 and so on. The columns a1, a2 and so on are the attributes.",
    "{2, 3, 3}": "A cell is a multiset: the scores that the raters gave. Here one rater gave 2, and two gave 3.",
    "{3/low, 1/mid}": "The same with counts: three scores are low, and one is mid.",
    "Scale": "A way to read the scores. Scale 1 is the finest, and each later scale merges some values.",
    "Share": "The part of a cell that a value makes up. In {2, 3, 3}, the share of 3 is 2/3.",
    "SIM": "The similarity of two cells: SIM = 1 − √(1 − Σ√(pq)). The sum Σ runs over the values, and p and q are a "
    "value's shares of the two cells. Equal shares give 1, and cells with no value in common give 0.",
    "Similar, α": "Two objects are similar on some attributes when SIM ≥ α on every one of them. α is the threshold.",
    "Consistent": "A scale is consistent when, on all attributes, the same pairs are similar as at scale 1.",
    "Optimal scale": "The coarsest scale that is consistent.",
    "Reduct": "A set of attributes on which, at the optimal scale, the same pairs are similar as on all attributes, "
    "and from which no attribute can be dropped without changing that.",
}
_LADDER = (Raw(), Cuts((3, 5), ("low", "mid", "high")), Cuts((5,), ("fail", "pass")))
_ALPHAS = (0.55, 0.6, 0.65, 0.7, 0.75)
_TRIES = 5_000


def check_sizes(**sizes: int) -> None:
    for name, size in sizes.items():
        if size not in SIZES[name]:
            raise RoughvizError(f"An exercise has {SIZES[name][0]} to {SIZES[name][-1]} {name}, not {size}.")


def exercise(seed: int = 1, objects: int = 5, attributes: int = 3, raters: int = 4) -> System:
    """A system, with its α, whose optimal scale is above 1 and whose reducts leave something out.

    >>> analyze(exercise(seed=7)).optimal_scale > 1
    True
    """
    check_sizes(objects=objects, attributes=attributes, raters=raters)
    random = np.random.default_rng([check_seed(seed), objects, attributes, raters])
    for _ in range(_TRIES):
        centres = random.uniform(1, 6, (attributes, objects, 1))
        ratings = np.clip(np.rint(random.normal(centres, 0.7, (attributes, objects, raters))), 1, 6).astype(int)
        system = System(
            tuple(f"x{n}" for n in range(1, objects + 1)),
            tuple(
                Attribute(f"a{n}", Cells.of([Counter[Value](sorted(cell)) for cell in column]), _LADDER)
                for n, column in enumerate(ratings.tolist(), 1)
            ),
            alpha=float(random.choice(_ALPHAS)),
            title=f"Exercise {seed}",
            description=f"{raters} raters score each object from 1 to 6. Scale 2 reads 1-2 as low, 3-4 as mid and 5-6 "
            "as high. Scale 3 reads 1-4 as fail and 5-6 as pass.",
        )
        if _worth_working(system):
            return system
    raise RoughvizError("This seed gives no good exercise of these sizes. Try another.")


def _worth_working(system: System) -> bool:
    result = analyze(system)
    if result.optimal_scale == 1 or not 1 < len(result.reduct) < len(system.names):
        return False
    values = (similarity(system, name, scale).to_numpy() for name in system.names for scale in (1, 2, 3))
    return all(np.abs(matrix - result.alpha).min() >= CLEARANCE for matrix in values)


def task(system: System) -> str:
    wanted = "the optimal scale, and one reduct at that scale" if system.depth > 1 else "one reduct"
    return f"With α = {system.threshold(None)}, find {wanted}." if alpha_matters(system) else f"Find {wanted}."
