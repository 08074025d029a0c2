"""Times scikit-rough's greedy reduct. Runs in its own environment: python peer.py TABLE.csv RUNS MEASURE..."""

import sys
import time

import pandas as pd
from skrough import disorder_measures
from skrough.algorithms.reducts import get_approx_reduct_greedy_heuristic
from skrough.dataprep import prepare_factorized_data

if __name__ == "__main__":
    path, runs, *measures = sys.argv[1:]
    table = pd.read_csv(path, dtype=str, keep_default_na=False)
    x, _, y, _ = prepare_factorized_data(table, table.columns[-1])
    for measure in measures:
        times = []
        for seed in range(int(runs) + 1):
            start = time.thread_time()
            get_approx_reduct_greedy_heuristic(x, y, getattr(disorder_measures, measure), epsilon=0, seed=seed)
            times.append(time.thread_time() - start)
        print(min(times[1:]))  # the first run compiles
