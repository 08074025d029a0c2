"""The scenes of the overview, the heatmaps, the classes and the entropy."""

from functools import partial

from roughviz.core.engine.relation import Relation
from roughviz.core.theory.relations import non_transitive_triple, similar
from roughviz.explain.sets.tables import class_table
from roughviz.figures import entropy_curves, graphs, heatmaps
from roughviz.scenes import captions
from roughviz.scenes.pieces import Columns, Picture, Said, Scene, Table, hidden
from roughviz.scenes.stage import Stage
from roughviz.text.language import later, tr
from roughviz.text.words import listing, sentences

_ROWS = 30
_HEIGHT = 190
_LOWER_HEIGHT = 170
_CLASSES = 60
_DOWNLOADED_CLASSES = 20_000


def overview(stage: Stage, scale: int) -> Scene:
    system = stage.system
    of = captions.chosen(system, None, scale)
    heatmap = stage.call(heatmaps.combined, system, alpha=stage.alpha, scale=scale, height=_HEIGHT)
    graph = stage.call(graphs.graph, system, alpha=stage.alpha, scale=scale, height=_LOWER_HEIGHT)
    about_the_graph = sentences(tr("A line joins similar objects."), captions.dotted_pairs(graph))
    of_the_heatmap: Scene = [Said(captions.heatmap(system), "small"), Picture(heatmap, later("Combined matrix"), of)]
    of_the_graph: Scene = [Said(about_the_graph, "small"), Picture(graph, later("Similarity graph"), of)]
    return [
        Columns([_data(stage, scale), of_the_heatmap]),
        Columns([of_the_graph, entropy(stage, each=False, height=_LOWER_HEIGHT)]),
    ]


def explored_overview(stage: Stage) -> Scene:
    """With the words that the app's page puts around it."""
    system = stage.system
    rule = captions.rule_of_scale(system, stage.view.scale) if system.depth > 1 else ""
    about = sentences(system.description, tr("{summary}.", summary=system.summary), system.credit)
    return [*overview(stage, stage.view.scale), Said(sentences(rule, about), "small")]


def _data(stage: Stage, scale: int) -> Scene:
    system = stage.system
    predict = stage.view.predict
    result = stage.result()
    about = tr("This is the data.") if predict else captions.blue_columns(result)
    table = stage.call(system.table, scale, _ROWS)
    needed = [] if predict else result.choice.attributes
    lit = {(row, column): "lit-column" for row in range(-1, len(table)) for column in needed}
    whole = partial(system.table, scale, quoted=True)
    return [
        Said(sentences(about, captions.counted_cells(system)), "small"),
        Table(table, later("Table"), len(system), _HEIGHT, lit, "unbroken compact", whole, system),
    ]


def entropy(stage: Stage, each: bool = True, height: int = 380) -> Scene:
    if stage.view.predict:
        return [hidden()]
    system = stage.system
    curve = stage.call(
        entropy_curves.entropy,
        system,
        alpha=stage.alpha,
        preserve=stage.preserve,
        keep=stage.view.keep,
        each=each,
        height=height,
    )
    picture = Picture(curve, later("Entropy against scale"), tr("on all attributes"))
    return [Said(captions.entropy_curve(system), "small"), picture]


def each_heatmap(stage: Stage) -> Scene:
    attributes = stage.view.attributes
    figure = stage.call(heatmaps.similarity, stage.system, alpha=stage.alpha, attributes=attributes)
    if attributes:
        of = tr("of {attributes}, at each scale", attributes=listing(attributes))
    else:
        of = tr("of each attribute, at each scale")
    return [Picture(figure, later("Similarity heatmaps"), of)]


def relation_of(stage: Stage, scale: int) -> Relation:
    return stage.call(similar, stage.system, alpha=stage.alpha, attributes=stage.view.attributes, scale=scale)


def likeness(stage: Stage, scale: int) -> Said:
    return Said(captions.likeness(relation_of(stage, scale), scale), "note", lines=1)


def class_graph(stage: Stage, clicks: bool = True) -> tuple[Picture, Said]:
    """With a sentence on what it stresses. Where the host takes `clicks`, one on an object shows its class."""
    view = stage.view
    system = stage.system
    relation = relation_of(stage, view.scale)
    triple = stage.call(non_transitive_triple, relation)

    def light_up(position: int) -> None:
        view.light = system.objects[position]

    graph = stage.call(
        graphs.graph,
        system,
        alpha=stage.alpha,
        attributes=view.attributes,
        scale=view.scale,
        light=view.light,
        path=triple if triple and not view.light else (),
        height=380,
    )
    of = captions.chosen(system, view.attributes, view.scale)
    picture = Picture(graph, later("Similarity graph"), of, light_up if clicks else None)
    return picture, Said(captions.about_classes(relation, view.light, triple, graph, clicks), "note", lines=2)


def table_of_classes(stage: Stage, all_readings: bool = False) -> Table:
    relation = relation_of(stage, stage.view.scale)
    shown = stage.call(class_table, relation, rows=_CLASSES, all_readings=all_readings)
    whole = partial(class_table, relation, _DOWNLOADED_CLASSES, all_readings, 1000)
    return Table(shown, later("Classes"), len(relation), 300, whole=whole)
