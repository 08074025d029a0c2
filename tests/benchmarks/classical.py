"""Reducts of six UCI tables, beside scikit-rough: python -m benchmarks.classical FOLDER PEER_PYTHON"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd

import roughviz as rv
from benchmarks.common import verdict

# The numbers of reducts and core sizes that Rseslib 3.6 gives.
TABLES = {
    "zoo": (33, 2),
    "lymphography": (424, 0),
    "tic-tac-toe": (9, 0),
    "mushroom": (292, 0),
    "kr-vs-kp": (4, 27),
    "nursery": (1, 8),
}


def median_on_fresh_systems(work, path):
    decision = pd.read_csv(path, nrows=0).columns[-1]
    times = []
    for _ in range(5):
        system = rv.load(path, decision=decision, missing="", quiet=True)
        start = time.process_time()
        answer = work(system)
        times.append(time.process_time() - start)
    return statistics.median(times), answer


if __name__ == "__main__":
    folder, peer_python = sys.argv[1:]
    for name, expected in TABLES.items():
        path = Path(folder, f"{name}.csv")
        peer = float(subprocess.check_output([peer_python, Path(__file__).with_name("peer.py"), path]).split()[0])
        one, result = median_on_fresh_systems(lambda system: rv.analyze(system, search="forward"), path)
        every, reducts = median_on_fresh_systems(lambda system: rv.reducts(system, preserve="discernibility"), path)
        assert (len(reducts), len(rv.analyze(result.system, preserve="discernibility").core)) == expected
        assert result.reduct in reducts
        print(
            f"{name}: peer {peer * 1000:.1f} ms; forward {one * 1000:.1f} ms, {one / peer:.2f} of it "
            f"({verdict(one <= 0.4 * peer)}); all {len(reducts)} in {every * 1000:.1f} ms, {every / peer:.2f} of it "
            f"({verdict(every <= 8 * peer)})"
        )
