"""Heavy work that has a target, in CPU seconds. Run it on an installed copy, whose code is compiled.

The argument, if any, is the UCI mushroom table as CSV.
"""

import resource
import statistics
import subprocess
import sys
import time
from functools import partial

import numpy as np
import pandas as pd

import roughviz as rv
from benchmarks.common import panel, panel_scores, verdict
from benchmarks.shapes import many_attributes, many_classes, readings
from roughviz.explain.reduction.loss import loss_curve


def large_counts():
    return rv.load(pd.DataFrame({f"a{n}": ["{9999999/a}", "{1/b}"] for n in range(100)}), quiet=True)


def analysed_readings(objects):
    rv.analyze(system := readings(objects), 0.5)
    return system


def large_panel():
    return panel(panel_scores(20_000))


def mushroom():
    return rv.load(sys.argv[1], decision=pd.read_csv(sys.argv[1], nrows=0).columns[-1], quiet=True)


CASES = {
    "plot.measures, 1,000 classes": (many_classes, rv.plot.measures, 5),
    "shuffled, large counts": (large_counts, rv.shuffled, 1),
    "measures, 1,000 attributes": (many_attributes, rv.measures, 3),
    "a trace's table, 1,000 attributes": (many_attributes, lambda system: rv.analyze(system).steps.table(), 3),
    "fuzzy-entropy, 1,000 attributes": (many_attributes, partial(rv.analyze, search="fuzzy-entropy"), 15),
    "alpha_map, 2,000 objects": (partial(analysed_readings, 2_000), rv.alpha_map, 4),
    "a second α, 20,000 objects": (partial(analysed_readings, 20_000), partial(rv.analyze, alpha=0.45), 3),
    "the loss curve, 20,000 x 20": (large_panel, loss_curve, 10),
    "alpha_map of the panel in 3 s": (large_panel, partial(rv.alpha_map, seconds=3), 3.6),
    "alpha_map of the panel in 10 s": (large_panel, rv.alpha_map, 12),
    "alpha_map of readings in 3 s": (readings, partial(rv.alpha_map, seconds=3), 3.6),
    "alpha_map of readings in 10 s": (readings, rv.alpha_map, 12),
    **({"comparison, mushroom": (mushroom, rv.comparison, 10)} if sys.argv[1:] else {}),
}


def naive_scaler():
    random = np.random.default_rng(0)
    table = pd.DataFrame({"v": random.random(200_000), "d": random.integers(0, 1_000, 200_000)})
    rv.load(table, decision="d", quiet=True).with_scales({"v": rv.NaiveScaler()})
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(f"NaiveScaler, 200,000 values: {megabytes} MB ({verdict(megabytes < 2_000)})", flush=True)


def cpu_seconds(make, work):
    system = make()
    start = time.process_time()
    work(system)
    return time.process_time() - start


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
    naive_scaler()
    for name, (make, work, target) in CASES.items():
        seconds = cpu_seconds(make, work)
        if 0.75 * target < seconds < 1.25 * target:
            seconds = statistics.median([seconds, *(cpu_seconds(make, work) for _ in range(4))])
        print(f"{name}: {seconds:.2f} s ({verdict(seconds <= target)})", flush=True)
