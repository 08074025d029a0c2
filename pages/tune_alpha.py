from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.core.evidence.sample import has_score, why_no_score
from roughviz.core.theory.similarities import alpha_matters
from roughviz.hosts.app import controls, fuzzy_views, relay, widgets
from roughviz.hosts.app.analysis import differing
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.results import SECONDS
from roughviz.hosts.app.text import say
from roughviz.scenes.captions import why_alpha_is_idle
from roughviz.scenes.course import tab_on_show
from roughviz.text.language import later, tr
from roughviz.text.words import braces, exact, sentences

ROWS = 100
page = current_page()
view = page.view
system = page.system
call = page.script.call
canvas = page.canvas
definition = tr("An answer can change only where α passes a similarity that occurs. Click the picture to set α.")
if tab_on_show(view) == "fuzzy" and alpha_matters(system):
    definition = str(fuzzy_views.AREA)
controls.heading(view, tr("Which α?"), definition)
set_alpha = widgets.setting("alpha")


def go(found: rv.AlphaMap, side: int) -> None:
    view.alpha = found.neighbours(view.alpha)[side] or view.alpha


def by_chance(real: rv.Result) -> str:
    options = differing(system, search="backward", keep=1)
    shuffled = call(rv.analyze, call(rv.shuffled, system), alpha=view.alpha, preserve=page.preserve, **options)
    names = braces(shuffled.reduct)
    if system.depth == 1:
        found = tr("At this α, shuffled ratings give {names}.", names=names)
    else:
        found = tr(
            "At this α, shuffled ratings give scale {scale} and {names}.", scale=shuffled.optimal_scale, names=names
        )
    if len(shuffled.reduct) > len(real.reduct):
        return sentences(found, tr("The real ratings give a shorter reduct, but one shuffle proves little."))
    if len(shuffled.reduct) < len(system.names):
        return sentences(found, tr("So a short reduct does not prove that the data have a pattern."))
    return found


def the_map() -> None:
    lossless = page.exact_result()
    options = {"preserve": page.preserve, **differing(system, search="backward"), "seconds": SECONDS}
    found = call(rv.alpha_map, system, **options)
    with top:
        controls.preserve(page)
        for side, label in enumerate((tr("Previous change"), tr("Next change"))):
            is_last = not found.neighbours(view.alpha)[side]
            relay.button(f"change-{side}", label, partial(go, found, side), disabled=is_last)
        hint = tr("Draw the ratings shuffled among the objects.")
        widgets.toggle("chance", tr("Chance"), view.chance, widgets.setting("chance"), help=hint)
    if view.keep < 1 or view.search != "backward":
        say(tr("The map shows the answer of the backward search, with no loss."), "note")
    say(sentences(*call(found.reach, view.alpha)), "answer", lines=3)
    chance = None
    if view.chance:
        chance = call(rv.alpha_map, call(rv.shuffled, system), **options)
    canvas.figure(call(rv.plot.alpha_map, found, alpha=view.alpha, chance=chance), later("Map of every α"), set_alpha)
    if view.chance:
        say(by_chance(lossless), "note")
    if ranges := found.stable_ranges():
        with st.container(horizontal=True, vertical_alignment="center"):
            hint = tr("The answer is the same throughout each of these ranges.")
            st.text(tr("Stable where some pairs are similar:"), help=hint)
            for position, span in enumerate(ranges):
                label = tr("α {range}", range=span.words)
                relay.button(f"range-{position}", label, partial(set_alpha, span.round_alpha))
    with st.expander(tr("The map as a table")):
        canvas.table(found.table().head(ROWS), later("Map of every α"), len(found.answers), found.table)


def the_score() -> None:
    with top:
        attributes = controls.attributes(page)
        scale = controls.scale(page)
    if not has_score(system):
        say(sentences(why_no_score(system), tr("This table has neither.")), "note")
        return
    found = call(rv.evidence, system, attributes=attributes, scale=scale)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        say(page.script.part(found, "sentence"), "answer" if found.beats_chance else "warning")
        relay.button("suggested", tr("Take α = {alpha}", alpha=exact(found.alpha)), partial(set_alpha, found.alpha))
    canvas.figure(call(rv.plot.evidence, found, alpha=view.alpha), later("Score over α"), set_alpha)
    canvas.downloads(partial(found.table, printed=True), later("Score over α"))
    if system.decision:
        how = tr(
            "Each object gets the commonest decision among the others in its class. "
            "If there is a tie, or no other object, it stays open."
        )
        say(how, "small")


def the_area() -> None:
    with top:
        attributes = controls.attributes(page)
        scale = controls.scale(page)
    fuzzy_views.show_area(page, attributes, scale)


if not alpha_matters(system):
    say(why_alpha_is_idle(system), "note")
else:
    top = st.container(horizontal=True, vertical_alignment="center")
    with top:
        tab = controls.tabs(view)
    if controls.hidden(view):
        pass
    elif tab == "map":
        the_map()
    elif tab == "fuzzy":
        the_area()
    else:
        the_score()
