"""The arguments of each figure, for drawn.py."""

import roughviz as rv


def calls(system):
    if len(system) >= 10:
        return {}
    flats, first = rv.dominance(rv.example("flats")), system.attributes[0]
    ranked = rv.dominance(system, attributes=[first.name], decision=False) if first.is_ordered else flats
    return {"hasse": [(flats,), (flats, "3"), (ranked,)], "union": [(flats, position) for position in range(4)]}
