from . import plot
from .algorithms.advice import Judged
from .algorithms.facts import Added, Dropped, Started, Stopped
from .engine.budget import Listed
from .engine.relation import Relation
from .explain.advice.advice_steps import Move, Moves
from .explain.advice.evidence import Evidence, evidence
from .explain.advice.recommendation import Alternative, Recommendation, Validation, recommend
from .explain.advice.signal import signal
from .explain.alpha.alpha_map import AlphaMap, alpha_map
from .explain.alpha.intervals import AlphaRow
from .explain.dominance.dominance import Dominance, dominance
from .explain.dominance.unions import DominanceRule, Union
from .explain.excerpt import Excerpt
from .explain.raters import raters
from .explain.reduction.analysis import Result, analyze
from .explain.reduction.comparison import comparison
from .explain.reduction.lists import reducts, scale_combinations
from .explain.reduction.loss import Loss, loss, loss_curve
from .explain.reduction.matrix import Matrix, discernibility_matrix
from .explain.reduction.searches import SEARCHES, Search, by_measure
from .explain.reduction.verdict import Verdict, check
from .explain.rules.conditions import Condition
from .explain.rules.cross_validation import CrossValidation, cross_validate
from .explain.rules.decision_rules import decision_rules
from .explain.rules.predictions import Predictions
from .explain.rules.rule import Rule
from .explain.rules.rule_steps import RuleStep, RuleSteps
from .explain.rules.rules import Rules, lem2, likely_rules
from .explain.rules.value_reducts import ValueReducts, ValueRule, value_reducts
from .explain.sets.approximation import Approximation, approximate
from .explain.sets.fuzzy import (
    FuzzyApproximation,
    FuzzyReduct,
    fuzzy_approximate,
    fuzzy_dependency,
    fuzzy_positive,
    fuzzy_reduct,
)
from .explain.sets.tables import class_table, measures, significance
from .explain.similarity.exact_form import exact_entropy
from .explain.similarity.matrices import similarity
from .explain.similarity.pair import CellPair, compare
from .explain.traces.quiz import Quiz
from .explain.traces.scale_steps import scale_combination
from .explain.traces.steps import Step, Trace
from .export.csv_text import to_csv
from .export.latex import to_latex
from .export.offline import interactive_report
from .export.page import write_report
from .export.report import report
from .export.sheets import exercise_sheet, exercise_solution
from .export.stamp import stamp
from .io.examples import EXAMPLES, example
from .io.load import load
from .io.system_file import save
from .lessons.exercises import exercise, table_exercise
from .lessons.homework import homework
from .lessons.main_paper import printed_table
from .lessons.problem import Problem
from .lessons.texts import check_paper
from .model.binning import ChiMerge, Cuts, EqualFrequency, EqualWidth, Groups, NaiveScaler, Raw, Width
from .model.catalogues import set_language
from .model.chance import shuffled
from .model.choice import Choice
from .model.errors import RoughvizError
from .model.proposals import propose_scales
from .model.system import System
from .model.version import __version__
from .notebook.widget import Explorer, explore
from .theory.blocks import BlockEntropies, block_entropies, blocks
from .theory.evidence import Outcome, leave_one_out
from .theory.measures import (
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
from .theory.question import Question
from .theory.relations import classes, non_transitive_triple, similar
from .ui.launch import App, app

__all__ = [
    "EXAMPLES",
    "SEARCHES",
    "Added",
    "AlphaMap",
    "AlphaRow",
    "Alternative",
    "App",
    "Approximation",
    "BlockEntropies",
    "CellPair",
    "ChiMerge",
    "Choice",
    "Condition",
    "CrossValidation",
    "Cuts",
    "Dominance",
    "DominanceRule",
    "Dropped",
    "EqualFrequency",
    "EqualWidth",
    "Evidence",
    "Excerpt",
    "Explorer",
    "FuzzyApproximation",
    "FuzzyReduct",
    "Groups",
    "Judged",
    "Listed",
    "Loss",
    "Matrix",
    "Move",
    "Moves",
    "NaiveScaler",
    "Outcome",
    "Predictions",
    "Problem",
    "Question",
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
    "Search",
    "Started",
    "Step",
    "Stopped",
    "System",
    "Trace",
    "Union",
    "Validation",
    "ValueReducts",
    "ValueRule",
    "Verdict",
    "Width",
    "__version__",
    "accuracy",
    "alpha_map",
    "analyze",
    "app",
    "approximate",
    "block_entropies",
    "blocks",
    "by_measure",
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
    "dominance",
    "evidence",
    "exact_entropy",
    "example",
    "exercise",
    "exercise_sheet",
    "exercise_solution",
    "explore",
    "fuzzy_approximate",
    "fuzzy_degree_entropy",
    "fuzzy_dependency",
    "fuzzy_exponential_entropy",
    "fuzzy_positive",
    "fuzzy_reduct",
    "homework",
    "interactive_report",
    "leave_one_out",
    "lem2",
    "likely_rules",
    "load",
    "loss",
    "loss_curve",
    "measures",
    "non_transitive_triple",
    "plot",
    "printed_table",
    "propose_scales",
    "raters",
    "recommend",
    "reducts",
    "report",
    "rough_entropy",
    "roughness",
    "save",
    "scale_combination",
    "scale_combinations",
    "set_language",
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
    "value_reducts",
    "write_report",
]
