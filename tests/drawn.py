"""A call of every figure, in each of its forms."""

import base64

import numpy as np

import roughviz as rv


def unpacked(value):
    """A figure's JSON, with plain lists for bytes, and without what is empty."""
    if isinstance(value, dict) and "bdata" in value:
        shape = [int(size) for size in value.get("shape", "-1").split(",")]
        return unpacked(np.frombuffer(base64.b64decode(value["bdata"]), value["dtype"]).reshape(shape).tolist())
    if isinstance(value, dict):
        return {name: unpacked(part) for name, part in value.items() if part not in (None, {}, [])}
    if isinstance(value, list):
        return [unpacked(part) for part in value]
    return value if value == value else None


def every_call(system):
    first, second = system.objects[:2]
    name = system.names[0]
    advice = rv.recommend(system)
    relation = rv.similar(system)
    decided = system if system.decision else rv.example("avocados")
    figures = {
        "alpha_map": [(rv.alpha_map(system, most=1), 0.5, rv.alpha_map(system))],
        "approximation": [(rv.approximate(relation, system.objects[:3], cut),) for cut in ((0, 1), (0.3, 0.6))],
        "evidence": [(rv.evidence(system),)],
        "fuzzy_approximation": [(rv.fuzzy_approximate(system, system.objects[:3]),)],
        "fuzzy_dependency": [(decided,)],
        "fuzzy_reduct": [(rv.fuzzy_reduct(decided),)],
        "graph": [(system,), (system, None, [name], 1, None, (first, second), "relation")],
        "entropy": [(system,), (system, None, None, 0.8)],
        "moves": [(step,) for step in advice.steps],
        "prices": [(advice,), (advice, 1)] if advice.is_supported else [],
        "recommendation": [(advice,), (advice, 1)],
        "pair": [(one, first, second, name, system.depth) for one in (system, system.with_similarity("earth-mover"))],
        "scores": [(step,) for step in rv.analyze(system).steps],
        **{function: [(system,)] for function in ("combined", "loss", "measures", "similarity")},
        **{function: [(system, name)] for function in ("histogram", "ladder")},
    }
    if len(system) < 10:
        figures["live"] = [(system,)]
        figures["lattice"] = [(rv.analyze(system, keep=keep).steps,) for keep in (1, 0.8)]
        figures["combination_lattice"] = [(rv.scale_combination(system),)]
        figures["fitness"] = [(rv.analyze(system, search="genetic").steps,)]
        flats = rv.dominance(rv.example("flats"))
        ranked = rv.dominance(system, attributes=[name], decision=False) if system.attributes[0].is_ordered else flats
        figures["hasse"] = [(flats,), (flats, "3"), (ranked,)]
        figures["union"] = [(flats, position) for position in range(4)]
        figures["raters"] = [(rv.example("jams"),)]
        assert set(figures) == set(rv.plot.__all__)
    for function, calls in figures.items():
        for arguments in calls:
            yield getattr(rv.plot, function), arguments
