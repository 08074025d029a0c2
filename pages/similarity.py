from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.core.model import limits
from roughviz.explain.similarity.printed import printed_similarity
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.text import say
from roughviz.scenes import captions, relation_scenes
from roughviz.scenes.work import OWN_SIMILARITY
from roughviz.text.language import later, tr
from roughviz.text.words import listing, sentences

MATRIX_OBJECTS = 300
TITLES = {"hellinger": tr("Hellinger"), "earth-mover": tr("Earth mover's")}
FORMULAS = {
    "hellinger": tr(
        "The similarity is {formula}, where $p$ and $q$ are a value's shares in the two cells.",
        formula=r"$\mathrm{SIM} = 1 - \sqrt{1 - \sum\sqrt{pq}}$",
    ),
    "earth-mover": tr(
        r"The similarity is $\mathrm{{SIM}} = 1 - W / \text{{range}}$, where $W$ is the mean distance that "
        "the values of one cell must move to become the other cell."
    ),
    OWN_SIMILARITY: tr("The similarity is your own function of $p$ and $q$, the values' shares in the two cells."),
}
page = current_page()
view = page.view
system = page.system
call = page.script.call
canvas = page.canvas
definition = sentences(FORMULAS[view.similarity], tr("Orange cells reach α."))
controls.heading(view, tr("How alike are two cells?"), definition)
if len(system) <= limits.OBJECTS:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        choose = widgets.setting("similarity", restart=True)
        own = {OWN_SIMILARITY: tr("Your own")} if callable(view.draft.system.similarity) else {}
        widgets.segments("similarity", tr("Similarity"), own | TITLES, view.similarity, choose)
        if view.similarity == "hellinger":
            remark = tr("The paper uses this one. It ignores order: {{1, 1}} is as far from {{2, 2}} as from {{9, 9}}.")
        elif view.similarity == OWN_SIMILARITY:
            remark = tr("It came with the system from Python. Switch to compare it with ours.")
        else:
            remark = captions.kept_by_hellinger(system)
        say(remark, "small")
with controls.row():
    tab = controls.tabs(view)
    attributes = controls.attributes(page)
    scale = controls.scale(page) if tab == "pair" else 1
offered = attributes or system.names


def by_attribute(first: str, second: str) -> dict[str, float]:
    return {name: rv.compare(system, first, second, name, scale).similarity for name in offered}


def choose_pair(point: list[int]) -> None:
    """A click also chooses the attribute that gives the cell its value."""
    view.pair = list(system.objects_at(point))
    values = by_attribute(*view.pair)
    view.attribute = min(values, key=values.__getitem__)


def one_pair() -> tuple[str, str]:
    with st.container(horizontal=True, wrap=False):
        first, second = controls.pair(page, [system.objects[0], system.objects[:2][-1]], 125)
        name = view.attribute if view.attribute and view.attribute in offered else offered[0]
        widgets.select("attribute", tr("Attribute"), widgets.as_they_are(offered), name, widgets.setting("attribute"))
    values = sorted(by_attribute(first, second).items(), key=lambda item: item[1])
    each = listing((f"{attribute} {printed_similarity(value, view.alpha)}" for attribute, value in values), 3)
    say(tr("Their SIM by attribute is: {each}. The matrix shows the least of these.", each=each), "small", lines=2)
    of = tr("{first} and {second} {where}", first=first, second=second, where=captions.chosen(system, [name], scale))
    canvas.figure(call(rv.plot.pair, system, first, second, name, scale=scale), later("Two distributions"), of=of)
    st.latex(call(rv.compare, system, first, second, name, scale=scale).latex(alpha=view.alpha))
    return first, second


def combined(pair: tuple[str, str]) -> None:
    say(tr("A cell shows the least SIM of a pair on the chosen attributes. Click one."), "small")
    figure = call(rv.plot.combined, system, alpha=view.alpha, attributes=attributes, scale=scale, pair=pair)
    canvas.figure(figure, later("Combined matrix"), choose_pair)
    matrix = partial(rv.similarity, system, attributes, scale, system.objects[:MATRIX_OBJECTS])
    canvas.downloads(matrix, later("Similarity matrix"), len(system))


if attributes == []:
    say(tr("Choose at least one attribute."), "note")
else:
    if tab == "grid":
        canvas.draw(relation_scenes.each_heatmap(page))
    else:
        left, right = st.columns([6, 5], gap="medium")
        with right:
            pair = one_pair()
        with left:
            combined(pair)
    canvas.draw([relation_scenes.likeness(page, scale)])
