"""The arguments of each figure, for drawn.py."""

import roughviz as rv


def calls(system):
    decided = system if system.decision else rv.example("avocados")
    return {
        "fuzzy_approximation": [(rv.fuzzy_approximate(system, system.objects[:3]),)],
        "fuzzy_dependency": [(decided,)],
        "fuzzy_reduct": [(rv.fuzzy_reduct(decided),)],
    }
