"""Times scikit-rough's greedy reduct. Runs in its own environment: python peer.py TABLE.csv"""

import statistics
import sys
import time

import pandas as pd
from skrough.algorithms.reducts import get_approx_reduct_greedy_heuristic
from skrough.dataprep import prepare_factorized_data
from skrough.disorder_measures import entropy

if __name__ == "__main__":
    table = pd.read_csv(sys.argv[1], dtype=str, keep_default_na=False)
    x, _, y, _ = prepare_factorized_data(table, table.columns[-1])
    times = []
    for seed in range(12):
        start = time.process_time()
        (reduct,) = get_approx_reduct_greedy_heuristic(x, y, disorder_fun=entropy, epsilon=0, seed=seed)
        times.append(time.process_time() - start)
    print(statistics.median(times[1:]), len(reduct.attrs))  # the first run compiles
