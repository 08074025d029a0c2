"""The value reducts and rules of tic-tac-toe, which should take at most 2 s."""

import roughviz as rv
from benchmarks.common import timed, verdict

if __name__ == "__main__":
    relation = rv.similar(rv.example("tic-tac-toe"))
    seconds, _ = timed(lambda: rv.value_reducts(relation)._repr_html_())
    print(f"tic-tac-toe: {seconds:.2f} s ({verdict(seconds <= 2)})")
