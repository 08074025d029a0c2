"""The arguments of each figure, for drawn.py."""

import roughviz as rv


def calls(system):
    advice = rv.recommend(system)
    return {
        "moves": [(step,) for step in advice.steps],
        "prices": [(advice,), (advice, 1)] if advice.is_supported else [],
        "recommendation": [(advice,), (advice, 1)],
    }
