"""See how rough sets work.

>>> analyze(example("phones"), alpha=0.95).answer
'Optimal scale 2. One reduct is {fluency, battery}; there are others, and ties follow column order.'
"""

from roughviz import plot
from roughviz.engine.budget import Listed
from roughviz.engine.relation import Relation
from roughviz.explain.advice import Recommendation, Validation, recommend
from roughviz.explain.advice_steps import Move, Moves
from roughviz.explain.alpha_map import AlphaMap, AlphaRow, alpha_map
from roughviz.explain.analysis import Result, analyze
from roughviz.explain.approximation import Approximation, approximate
from roughviz.explain.conditions import Condition
from roughviz.explain.cross_validation import CrossValidation, cross_validate
from roughviz.explain.decision_rules import decision_rules
from roughviz.explain.evidence import Evidence, evidence, signal
from roughviz.explain.exact_form import exact_entropy
from roughviz.explain.excerpt import Excerpt
from roughviz.explain.lists import comparison, reducts, scale_combinations
from roughviz.explain.loss import Loss, loss, loss_curve
from roughviz.explain.matrix import Matrix, discernibility_matrix
from roughviz.explain.pair import CellPair, compare, similarity
from roughviz.explain.quiz import Quiz
from roughviz.explain.rule_steps import RuleStep, RuleSteps
from roughviz.explain.rules import Rule, Rules, lem2
from roughviz.explain.scale_steps import scale_combination
from roughviz.explain.steps import Step, Trace
from roughviz.explain.tables import class_table, measures, significance
from roughviz.explain.verdict import Verdict, check
from roughviz.export.report import exercise_sheet, exercise_solution, report, write_report
from roughviz.export.stamp import stamp
from roughviz.export.tables import to_csv, to_latex
from roughviz.io.examples import EXAMPLES, example
from roughviz.io.load import load
from roughviz.io.system_file import save
from roughviz.lessons.exercises import exercise
from roughviz.lessons.homework import Problem, homework, table_exercise
from roughviz.lessons.main_paper import printed_table
from roughviz.lessons.texts import check_paper
from roughviz.model.binning import ChiMerge, Cuts, EqualFrequency, EqualWidth, Groups, NaiveScaler, Raw, Width
from roughviz.model.chance import shuffled
from roughviz.model.errors import RoughvizError
from roughviz.model.proposals import propose_scales
from roughviz.model.system import System
from roughviz.model.version import __version__
from roughviz.theory.blocks import BlockEntropies, block_entropies, blocks
from roughviz.theory.evidence import Outcome, leave_one_out
from roughviz.theory.measures import (
    accuracy,
    combined_measure,
    conditional_entropy,
    dependency,
    fuzzy_degree_entropy,
    fuzzy_exponential_entropy,
    rough_entropy,
    roughness,
    shannon_entropy,
)
from roughviz.theory.relations import classes, non_transitive_triple, similar

__all__ = [
    "EXAMPLES",
    "AlphaMap",
    "AlphaRow",
    "Approximation",
    "BlockEntropies",
    "CellPair",
    "ChiMerge",
    "Condition",
    "CrossValidation",
    "Cuts",
    "EqualFrequency",
    "EqualWidth",
    "Evidence",
    "Excerpt",
    "Groups",
    "Listed",
    "Loss",
    "Matrix",
    "Move",
    "Moves",
    "NaiveScaler",
    "Outcome",
    "Problem",
    "Quiz",
    "Raw",
    "Recommendation",
    "Relation",
    "Result",
    "RoughvizError",
    "Rule",
    "RuleStep",
    "RuleSteps",
    "Rules",
    "Step",
    "System",
    "Trace",
    "Validation",
    "Verdict",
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
    "cross_validate",
    "decision_rules",
    "dependency",
    "discernibility_matrix",
    "evidence",
    "exact_entropy",
    "example",
    "exercise",
    "exercise_sheet",
    "exercise_solution",
    "fuzzy_degree_entropy",
    "fuzzy_exponential_entropy",
    "homework",
    "leave_one_out",
    "lem2",
    "load",
    "loss",
    "loss_curve",
    "measures",
    "non_transitive_triple",
    "plot",
    "printed_table",
    "propose_scales",
    "recommend",
    "reducts",
    "report",
    "rough_entropy",
    "roughness",
    "save",
    "scale_combination",
    "scale_combinations",
    "shannon_entropy",
    "shuffled",
    "signal",
    "significance",
    "similar",
    "similarity",
    "stamp",
    "table_exercise",
    "to_csv",
    "to_latex",
    "write_report",
]
