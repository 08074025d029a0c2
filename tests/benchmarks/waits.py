"""Work that is within the limits but was never the main case, on large inputs of several shapes. In CPU seconds.

The argument, if any, is the UCI mushroom table as CSV.
"""

import resource
import subprocess
import sys
import time
from functools import partial

import numpy as np
import pandas as pd

import roughviz as rv
from benchmarks.common import hidden_scores, ratings_frame, verdict

RANDOM = np.random.default_rng(0)


def many_classes():
    table = pd.DataFrame(RANDOM.integers(0, 4, (20_000, 10)).astype(float)).add_prefix("a")
    table.iloc[0, 0] = np.nan
    return rv.load(table.assign(d=RANDOM.integers(0, 1_000, 20_000)), decision="d", quiet=True)


def wide():
    table = ratings_frame(RANDOM.integers(1, 6, (60, 4, 1_000)))
    return rv.load(table.assign(d=table.id % 3), id="id", decision="d", quiet=True)


def large_counts():
    return rv.load(pd.DataFrame({f"a{n}": ["{9999999/a}", "{1/b}"] for n in range(100)}), quiet=True)


def readings(objects):
    system = rv.load(ratings_frame(hidden_scores(objects, 8, 10)), id="id", bins="16,8,4", quiet=True)
    rv.analyze(system, 0.5)
    return system


def mushroom():
    return rv.load(sys.argv[1], decision=pd.read_csv(sys.argv[1], nrows=0).columns[-1], quiet=True)


CASES = {
    "plot.measures, 1,000 classes": (many_classes, rv.plot.measures, 5),
    "shuffled, large counts": (large_counts, rv.shuffled, 1),
    "measures, 1,000 attributes": (wide, rv.measures, 3),
    "a trace's table, 1,000 attributes": (wide, lambda system: rv.analyze(system).steps.table(), 3),
    "fuzzy-entropy, 1,000 attributes": (wide, partial(rv.analyze, search="fuzzy-entropy"), 15),
    "alpha_map, 2,000 objects": (partial(readings, 2_000), rv.alpha_map, 4),
    "a second α, 20,000 objects": (partial(readings, 20_000), partial(rv.analyze, alpha=0.45), 3),
    **({"comparison, mushroom": (mushroom, rv.comparison, 10)} if sys.argv[1:] else {}),
}


def start_up(*arguments):
    def once():
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([sys.executable, *arguments], capture_output=True, check=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return min(once() for _ in range(3))


if __name__ == "__main__":
    imports = start_up("-c", "import pandas, scipy.sparse")
    for command, target in (("analyze phones", 1.5), ("--help", 0.5)):
        ratio = start_up("-m", "roughviz", *command.split()) / imports
        print(f"roughviz {command}: {ratio:.2f} times the imports ({verdict(ratio <= target)})", flush=True)
    for name, (make, work, target) in CASES.items():
        system, start = make(), time.process_time()
        work(system)
        seconds = time.process_time() - start
        print(f"{name}: {seconds:.2f} s ({verdict(seconds <= target)})", flush=True)
