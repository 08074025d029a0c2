"""See how rough sets work.

>>> analyze(example("phones"), alpha=0.95).answer
'Optimal scale 2. One reduct is {fluency, battery}; there are others, and ties follow column order.'
"""

from roughviz import plot
from roughviz.export.report import exercise_sheet, report, write_report
from roughviz.export.stamp import stamp
from roughviz.export.tables import to_csv, to_latex
from roughviz.granules.approximation import approximate
from roughviz.granules.blocks import block_entropies, blocks
from roughviz.granules.classes import class_table, classes, non_transitive_triple
from roughviz.granules.induction import decision_rules
from roughviz.granules.measures import (
    accuracy,
    combined_measure,
    conditional_entropy,
    dependency,
    fuzzy_degree_entropy,
    fuzzy_exponential_entropy,
    measures,
    rough_entropy,
    roughness,
    shannon_entropy,
    significance,
)
from roughviz.granules.relation import similar
from roughviz.granules.similarity import compare, similarity
from roughviz.io.examples import EXAMPLES, example
from roughviz.io.load import load
from roughviz.io.system_file import save
from roughviz.lessons.exercises import exercise
from roughviz.lessons.printed import check_paper, printed_table
from roughviz.model.chance import shuffled
from roughviz.model.errors import RoughvizError
from roughviz.model.proposals import propose_scales
from roughviz.model.rules import ChiMerge, Cuts, EqualFrequency, EqualWidth, Groups, NaiveScaler, Raw, Width
from roughviz.model.system import System
from roughviz.model.version import __version__
from roughviz.reduction.alpha_map import alpha_map
from roughviz.reduction.analysis import Result, analyze, comparison
from roughviz.reduction.combination import scale_combination
from roughviz.reduction.enumeration import reducts, scale_combinations
from roughviz.reduction.loss import loss, loss_curve
from roughviz.reduction.matrix import discernibility_matrix
from roughviz.reduction.verdict import check

__all__ = [
    "EXAMPLES",
    "ChiMerge",
    "Cuts",
    "EqualFrequency",
    "EqualWidth",
    "Groups",
    "NaiveScaler",
    "Raw",
    "Result",
    "RoughvizError",
    "System",
    "Width",
    "__version__",
    "accuracy",
    "alpha_map",
    "analyze",
    "approximate",
    "block_entropies",
    "blocks",
    "check",
    "check_paper",
    "class_table",
    "classes",
    "combined_measure",
    "compare",
    "comparison",
    "conditional_entropy",
    "decision_rules",
    "dependency",
    "discernibility_matrix",
    "example",
    "exercise",
    "exercise_sheet",
    "fuzzy_degree_entropy",
    "fuzzy_exponential_entropy",
    "load",
    "loss",
    "loss_curve",
    "measures",
    "non_transitive_triple",
    "plot",
    "printed_table",
    "propose_scales",
    "reducts",
    "report",
    "rough_entropy",
    "roughness",
    "save",
    "scale_combination",
    "scale_combinations",
    "shannon_entropy",
    "shuffled",
    "significance",
    "similar",
    "similarity",
    "stamp",
    "to_csv",
    "to_latex",
    "write_report",
]
