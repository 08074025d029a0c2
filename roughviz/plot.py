"""Every picture in the app, as a Plotly figure."""

from roughviz.figures.alpha import alpha_map
from roughviz.figures.entropy_curves import entropy
from roughviz.figures.evidence import evidence
from roughviz.figures.graphs import graph
from roughviz.figures.heatmaps import combined, similarity
from roughviz.figures.lattices import combination_lattice, lattice
from roughviz.figures.live_alpha import live
from roughviz.figures.loss_curves import loss
from roughviz.figures.measure_curves import measures
from roughviz.figures.pairs import pair
from roughviz.figures.raters import raters
from roughviz.figures.regions import approximation
from roughviz.figures.reliability import reliability
from roughviz.figures.scales import histogram, ladder
from roughviz.figures.searches import bounds, costs, fitness, scores
from roughviz.topics.advice.figures import prices, recommendation
from roughviz.topics.dominance.figures import hasse, union
from roughviz.topics.fuzzy.figures import fuzzy_approximation, fuzzy_dependency, fuzzy_reduct

__all__ = [
    "alpha_map",
    "approximation",
    "bounds",
    "combination_lattice",
    "combined",
    "costs",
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
    "pair",
    "prices",
    "raters",
    "recommendation",
    "reliability",
    "scores",
    "similarity",
    "union",
]
