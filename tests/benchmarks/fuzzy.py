"""Fuzzy QuickReduct on 2,000 objects x 12 attributes, which should take at most 2 s of CPU time."""

import time

import numpy as np
import pandas as pd

import roughviz as rv
from benchmarks.common import hidden_scores, ratings_frame, verdict


def systems():
    scores = hidden_scores(2_000, 12)
    decision = np.where(scores[:, :, :3].mean(axis=(1, 2)) > 5.5, "high", "low")
    ratings = ratings_frame(np.clip(np.rint(scores), 1, 10).astype(int)).assign(d=decision.repeat(5))
    yield "ratings", rv.load(ratings, id="id", decision="d", quiet=True)
    for name, places in (("numbers with 1 decimal", 1), ("numbers that all differ", 9)):
        numbers = pd.DataFrame(scores[:, 0].round(places)).add_prefix("a").assign(d=decision)
        yield name, rv.load(numbers, decision="d", similarity="earth-mover", quiet=True)


if __name__ == "__main__":
    for name, system in systems():
        start = time.process_time()
        result = rv.analyze(system, search="fuzzy-rough")
        seconds = time.process_time() - start
        print(f"{name}: {seconds:.2f} s ({verdict(seconds <= 2)}), {len(result.reduct)} attributes", flush=True)
