"""Reducts of six UCI tables, beside scikit-rough: python -m benchmarks.classical FOLDER PEER_PYTHON"""

import subprocess
import sys
import time
from functools import partial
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
# The peer's measure that is nearest to each criterion's score. It has no γ, and counts no pairs but Hu's.
PEER_MEASURES = {
    "relation": "conflicts_count",
    "positive-region": "entropy",
    "discernibility": "conflicts_count",
    "assignment": "conflicts_count",
    "distribution": "entropy",
    "max-distribution": "conflicts_count",
}
TARGETS = {"positive-region": 0.5, "discernibility": 0.5}
RUNS = 9


def least_on_fresh_systems(work, path):
    decision = pd.read_csv(path, nrows=0).columns[-1]
    times = []
    for system in [rv.load(path, decision=decision, missing="", quiet=True) for _ in range(RUNS)]:
        start = time.thread_time()
        answer = work(system)
        times.append(time.thread_time() - start)
    return min(times), answer


def peer_times(peer_python, path):
    measures = sorted(set(PEER_MEASURES.values()))
    printed = subprocess.check_output([peer_python, Path(__file__).with_name("peer.py"), path, str(RUNS), *measures])
    return dict(zip(measures, map(float, printed.split()), strict=True))


def beside(ours, peer, target):
    judged = f" ({verdict(ours <= target * peer)})" if target else ""
    return f"{ours * 1000:.2f} ms, {ours / peer:.2f} of the peer's {peer * 1000:.2f} ms{judged}"


if __name__ == "__main__":
    folder, peer_python = sys.argv[1:]
    for name, expected in TABLES.items():
        path = Path(folder, f"{name}.csv")
        peer = peer_times(peer_python, path)
        for preserve, measure in PEER_MEASURES.items():
            one, result = least_on_fresh_systems(partial(rv.analyze, preserve=preserve, search="forward"), path)
            assert result.reduct in rv.reducts(result.system, preserve=preserve)
            print(f"{name}, {preserve}: {beside(one, peer[measure], TARGETS.get(preserve))}")
        every, reducts = least_on_fresh_systems(partial(rv.reducts, preserve="discernibility"), path)
        assert (len(reducts), len(rv.analyze(result.system, preserve="discernibility").core)) == expected
        print(f"{name}, all {len(reducts)} reducts: {beside(every, peer['conflicts_count'], 8)}")
