"""Every picture in the app, as a Plotly figure."""

from roughviz.plot.advice import evidence, moves, prices, recommendation
from roughviz.plot.alpha import alpha_map
from roughviz.plot.dominance import hasse, union
from roughviz.plot.entropy_curves import entropy
from roughviz.plot.fuzzy import fuzzy_approximation, fuzzy_dependency, fuzzy_reduct
from roughviz.plot.graphs import graph
from roughviz.plot.heatmaps import combined, similarity
from roughviz.plot.lattices import combination_lattice, lattice
from roughviz.plot.live_alpha import live
from roughviz.plot.loss_curves import loss
from roughviz.plot.measure_curves import measures
from roughviz.plot.pairs import pair
from roughviz.plot.raters import raters
from roughviz.plot.regions import approximation
from roughviz.plot.scales import histogram, ladder
from roughviz.plot.searches import fitness, scores

__all__ = [
    "alpha_map",
    "approximation",
    "combination_lattice",
    "combined",
    "entropy",
    "evidence",
    "fitness",
    "fuzzy_approximation",
    "fuzzy_dependency",
    "fuzzy_reduct",
    "graph",
    "hasse",
    "histogram",
    "ladder",
    "lattice",
    "live",
    "loss",
    "measures",
    "moves",
    "pair",
    "prices",
    "raters",
    "recommendation",
    "scores",
    "similarity",
    "union",
]
