"""The arguments of each figure, for drawn.py."""

import roughviz as rv


def calls(system):
    advice = rv.recommend(system)
    return {"prices": [(advice,), (advice, 1)] if advice.is_supported and advice.judged else []}
