"""The value reducts and rules of tic-tac-toe, and one object's in a table of 200 × 20: at most 2 s each."""

import numpy as np
import pandas as pd

import roughviz as rv
from benchmarks.common import timed, verdict

if __name__ == "__main__":
    relation = rv.similar(rv.example("tic-tac-toe"))
    seconds, _ = timed(lambda: rv.value_reducts(relation)._repr_html_())
    print(f"tic-tac-toe: {seconds:.2f} s ({verdict(seconds <= 2)})")
    for values in (2, 3):
        frame = pd.DataFrame(np.random.default_rng(0).integers(0, values, (200, 21))).add_prefix("a")
        system = rv.load(frame, id="", decision="a0", quiet=True)
        seconds, _ = timed(lambda wide=system: rv.value_reducts(wide).of(wide.objects[0]))
        print(f"one of 200 × 20, with {values} values: {seconds:.2f} s ({verdict(seconds <= 2)})")
    seconds, _ = timed(lambda: rv.value_reducts(system, seconds=3).complete)
    print(f"all of them, with a budget of 3 s: {seconds:.2f} s ({verdict(seconds <= 3.5)})")
