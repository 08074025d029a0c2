"""An exercise sheet and its solution."""

from html import escape

from roughviz.explain.reduction.analysis import Result, analyze
from roughviz.explain.reduction.matrix import discernibility_matrix
from roughviz.export.page import Section, data_tables, page
from roughviz.export.report import Contents
from roughviz.export.stamp import stamp
from roughviz.lessons.exercises import task
from roughviz.lessons.homework import Problem, has_homework, homework
from roughviz.lessons.terms import exercise_terms, homework_terms
from roughviz.model.language import tr
from roughviz.model.markup import paragraphs, table_html
from roughviz.model.system import System
from roughviz.model.words import braces


def exercise_sheet(system: System) -> str:
    """The task, the terms that it uses, and the tables, as HTML with no hint of the answer.

    Parameters
    ----------
    system
        From `exercise` or `table_exercise`, or one of your own. A small decision table gets its `homework`.
    """
    terms = homework_terms(system) if has_homework(system) else exercise_terms(system)
    entries = "".join(f"<dt>{escape(term)}</dt><dd>{escape(meaning)}</dd>" for term, meaning in terms.items())
    sections = [_task(system), Section(tr("Terms and notation"), [f"<dl>{entries}</dl>"]), *data_tables(system)]
    return page(system.title, stamp(_solved(system)), sections, has_figures=False)


def exercise_solution(system: System) -> str:
    """The task of `exercise_sheet`, and how it is solved, as HTML.

    Parameters
    ----------
    system
        As in `exercise_sheet`.
    """
    result = _solved(system)
    if system.title:
        title = tr("Worked solution to {title}", title=system.title)
    else:
        title = tr("Worked solution to the exercise")
    if not has_homework(system):
        return page(title, stamp(result), [_task(system), *Contents(result).sections()])
    sections = data_tables(system)
    for number, problem in enumerate(homework(system), 1):
        answer = tr("Answer: {answer}.", answer=braces(problem.answer))
        sections.append(Section(_numbered(number, problem), [paragraphs([answer, problem.working])]))
    matrix = table_html(discernibility_matrix(system).table())
    sections.append(Section(tr("The discernibility matrix"), [matrix]))
    return page(title, stamp(result), sections, has_figures=False)


def _solved(system: System) -> Result:
    """The task asks for a reduct, whatever loss or search the system was saved with."""
    result = analyze(system, keep=1)
    return result if result.is_reduct else analyze(system, search="backward", keep=1)


def _numbered(number: int, problem: Problem) -> str:
    return f"{number}. {problem.question}"


def _task(system: System) -> Section:
    if has_homework(system):
        said = [_numbered(number, problem) for number, problem in enumerate(homework(system), 1)]
    else:
        said = [task(system), str(system.description)]
    return Section(tr("The task"), [paragraphs(said)])
