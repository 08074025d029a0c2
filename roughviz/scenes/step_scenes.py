"""The scene of the player: the lit pseudocode, beside the data and the pictures of the step on show."""

from typing import cast

from roughviz import plot
from roughviz.explain.terms import written
from roughviz.explain.traces.steps import Step, Trace
from roughviz.scenes.pieces import Columns, Markup, Picture, Piece, Said, Scene, Table, of_excerpt
from roughviz.scenes.player import Player
from roughviz.scenes.stage import Stage
from roughviz.text.language import later, tr, trn
from roughviz.text.words import braces, names_and_scales, sentences
from roughviz.topics.advice.words.steps import Move
from roughviz.topics.fuzzy.definitions import FUZZY_DEPENDENCY
from roughviz.topics.rules.words.rule_steps import RuleStep

_FEW = 12
_MOST_LINES_ABOVE_SCORES = 10


def which_step(player: Player) -> str:
    return tr("step {step} of {algorithm}", step=player.view.step, algorithm=player.trace.title)


def narration(player: Player) -> Said:
    reply, accepted = player.reply
    sentence = _without_scores(player) or player.step.sentence
    return Said(sentences(reply, sentence), "answer" if accepted else "warning", lines=2)


def _without_scores(player: Player) -> str | None:
    """The step's sentence, if its scores must wait for the vote that is open."""
    step = player.step
    return step.sentence_without_scores if player.quiz and isinstance(step, Step) else None


def code_and_state(stage: Stage, player: Player) -> Scene:
    step = player.step
    code = Markup(player.trace.pseudocode_html(step))
    if isinstance(step, RuleStep):
        left = [code, *_conditions(stage, player, step)]
        return [Columns([left, of_excerpt(stage.call(step.excerpt))], (5, 6), last_first=True)]
    if isinstance(step, Move):
        moves = [Picture(stage.call(plot.moves, step), later("Scores of the moves"))] if step.scores else []
        return [Columns([[code], moves], last_first=True)]
    if not player.quiz:
        return _state(stage, player, code, _data(stage, step))
    evidence = _evidence(stage, player.coming)
    if _without_scores(player):
        return [*evidence, code]
    return [*evidence, *_state(stage, player, code, [])]


def _state(stage: Stage, player: Player, code: Markup, state: Scene) -> Scene:
    step = player.step
    scores: list[Piece] = []
    if step.candidates:
        scores.append(Picture(stage.call(plot.scores, step), later("Scores of the candidates"), which_step(player)))
    if step.run.measure == FUZZY_DEPENDENCY:  # it never looks at α, so its curve stands in place of the graph
        curve = stage.call(plot.fuzzy_reduct, cast(Trace, player.trace), player.view.step, height=190)
        rising = Picture(curve, later("Fuzzy dependency as attributes are added"), which_step(player))
        return [Columns([[code], [*state, Columns([scores, [rising]])]], (3, 5), last_first=True)]
    graph = _graph(stage, player, step)
    if len(player.trace.pseudocode) > _MOST_LINES_ABOVE_SCORES:  # there is no room for the scores below it
        return [Columns([[code], [*state, Columns([scores, [graph]])]], (3, 5), last_first=True)]
    return [Columns([[code, *scores], [*state, graph]], (3, 5), last_first=True)]


def _conditions(stage: Stage, player: Player, step: RuleStep) -> Scene:
    if stage.view.predict and not player.is_at_the_end and player.coming.adds_a_condition:
        return [Table(player.coming.options(), later("Options"), look="compact")]
    if step.adds_a_condition:
        return [Table(stage.call(step.candidates), later("Candidates"), styles={(0, -1): "lit-column"}, look="compact")]
    return []


def _data(stage: Stage, step: Step) -> Scene:
    excerpt = of_excerpt(stage.call(step.excerpt))
    region = step.positive_region
    if region is None or stage.view.predict:
        return excerpt
    sentence = trn(
        "On this step's attributes, the positive region is {members}: {certain:,} of {count:,} object.",
        "On this step's attributes, the positive region is {members}: {certain:,} of {count:,} objects.",
        len(stage.system),
        members=braces(region[:_FEW], len(region)),
        certain=len(region),
    )
    return [*excerpt, Said(sentence, "small")]


def _graph(stage: Stage, player: Player, step: Step) -> Picture:
    graph = stage.call(
        plot.graph,
        stage.system,
        alpha=stage.alpha,
        scale=step.looked_at,
        path=step.witness,
        preserve=step.question.criterion.name,
        height=190 if len(stage.system) <= _FEW else 320,
    )
    of = tr("{step}, on {attributes}", step=which_step(player), attributes=written(stage.system, step.examined))
    return Picture(graph, later("Graph at this step"), of)


def _evidence(stage: Stage, coming: Step) -> Scene:
    """What a student needs to work out the coming step."""
    system = stage.system
    if coming.question.similarities.depends_on_alpha and coming.evidence:
        how = tr("To work out the answer: two objects look alike on an attribute where their cell is orange.")
        heatmaps = stage.call(plot.similarity, system, alpha=stage.alpha, scale=coming.evidence)
        return [Said(how, "small"), Picture(heatmaps, later("Similarity heatmaps"), names_and_scales(coming.evidence))]
    if system.depth > 1:
        how = tr("To work out the answer, here is the table at the scales in question.")
    else:
        how = tr("To work out the answer, here is the table.")
    table = stage.call(system.table, coming.evidence or 1, 30)
    return [Said(how, "small"), Table(table, later("Table"), len(system), 640, look="unbroken compact")]
