"""The arguments of each figure, for drawn.py."""

import roughviz as rv


def calls(system):
    advice = rv.recommend(system)
    has_a_curve = advice.is_supported and advice.judged
    return {"prices": [(advice, 1)] if has_a_curve else [], "recommendation": [(advice,)] if has_a_curve else []}
