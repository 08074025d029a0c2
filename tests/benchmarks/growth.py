"""How time and memory grow. Each case runs in a process of its own, so that the peak memory is its own."""

import io
import math
import multiprocessing
import resource
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pandas as pd

import roughviz as rv
from benchmarks.common import hidden_scores, panel, panel_scores, ratings_frame, timed, verdict, whole_answer


def ratings(objects):
    return panel(panel_scores(objects))


def continuous(objects):
    """Five readings a cell, nearly all distinct; then 64 and 8 bins."""
    return rv.load(ratings_frame(hidden_scores(objects).round(5)), id="id", bins="raw,64,8", quiet=True)


def continuous_in_bins(objects):
    """Twenty-four readings a cell in 16, 8 and 4 bins: few values, but nearly every cell is distinct."""
    return rv.load(ratings_frame(hidden_scores(objects, raters=24).round(2)), id="id", bins="16,8,4", quiet=True)


def classical(rows):
    values = np.random.default_rng(0).integers(0, 4, (rows, 20))
    frame = pd.DataFrame(values, columns=[f"a{n}" for n in range(20)]).assign(d=values[:, ::4].sum(axis=1) % 3)
    return rv.load(frame, decision="d", quiet=True)


def classical_continuous(rows):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(rows, 10)).round(6), columns=list("abcdefghij"))
    return rv.load(frame, bins="raw,8", quiet=True)


def analysis(make, size):
    """The mean of three analyses. No relation of a classical table is cached, so there it is one, three times."""
    whole_answer(rv.example("phones"), 0.5)  # so that no import is timed
    system, alphas = make(size), (0.3, 0.45, 0.6)
    seconds, answers = timed(lambda: [whole_answer(system, alpha) for alpha in alphas])
    assert all(rv.check(system, answer[2], alpha=alpha).correct for alpha, answer in zip(alphas, answers, strict=True))
    return seconds / len(alphas), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def reading(_, rows):
    text = ratings_frame(panel_scores(rows // 5)).to_csv(index=False).encode()
    seconds, system = min(
        (timed(lambda: rv.load(io.BytesIO(text), id="id", quiet=True)) for _ in range(3)), key=lambda run: run[0]
    )
    assert len(system) == rows // 5
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


CASES = [
    (analysis, ratings, 2_000, 2),
    (analysis, continuous, 2_000, 2),
    (analysis, continuous_in_bins, 2_000, 2),
    (analysis, classical, 20_000, 1.2),
    (analysis, classical_continuous, 20_000, 1.2),
    (reading, reading, 10_000, 1.2),
]

if __name__ == "__main__":
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        for work, make, size, most in CASES:
            (small, _), (large, gigabytes) = (pool.submit(work, make, n).result() for n in (size, 10 * size))
            power = math.log10(large / small)
            print(
                f"{make.__name__}: {small:.3f} s at {size:,}, {large:.3f} s at {10 * size:,}: n^{power:.2f} "
                f"({verdict(power <= most)}); peak {gigabytes:.2f} GB ({verdict(gigabytes < 2)})",
                flush=True,
            )
