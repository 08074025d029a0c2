from functools import partial

import streamlit as st

import roughviz as rv
from roughviz.core.evidence.sample import has_score, why_no_score
from roughviz.explain.stamp import stamp_of
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.navigation import page_of
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.raters_view import leave_out_buttons, show_raters
from roughviz.hosts.app.text import say
from roughviz.scenes import commands
from roughviz.scenes.pieces import Picture, Tone, with_downloads
from roughviz.tables.editing.draft import Draft
from roughviz.text.language import later, tr
from roughviz.text.words import sentences
from roughviz.topics.advice.result import can_recommend

page = current_page()
view = page.view
system = page.system
call = page.call
definition = tr("A reduct keeps objects apart even if they differ by chance. Our own method keeps only what is useful.")
controls.heading(view, tr("What should I do?"), definition)


def use(chosen: rv.Recommendation | rv.Alternative) -> None:
    """Advice on the smaller system would read as a change of mind, so she is taken to its Overview."""
    commands.open_table(view, lambda: Draft.of_system(chosen.as_system))
    if not view.bench.refusal:
        st.switch_page(page_of("overview"))


def offer_scales() -> None:
    if system.depth == 1 and any(one.raw.numeric and len(one.raw.values) > 2 for one in system.attributes):
        hint = tr("These attributes have no coarser scales yet. Give them some, to see how coarse they may be.")
        propose = partial(commands.rescale, view, lambda: rv.propose_scales(system))
        widgets.button("try-scales", tr("Try some scales"), propose, help=hint, width="stretch")


def the_advice(advice: rv.Recommendation) -> None:
    paragraph = page.part(advice, "paragraph")
    if not advice.is_supported:
        say(paragraph, "warning")
        leave_out_buttons(page)
        page.draw(with_downloads(call(advice.attributes, printed=True), later("Signal"), look="compact", height=300))
        return
    words, buttons = st.columns([6, 1], vertical_alignment="center")
    chosen: rv.Recommendation | rv.Alternative = advice
    if view.point and view.point != len(advice.scales) and view.point in call(advice.prices).index:
        chosen = call(advice.keeping, view.point)
        paragraph = page.part(chosen, "sentence")
    with words:
        tone: Tone = "caution" if advice.has_a_caution else "answer"
        say(paragraph, tone if chosen is advice else "note")
    with buttons:
        hint = tr("Make this choice a new system in your list, and switch to it.")
        if st.button(tr("Use this"), type="primary", help=hint, width="stretch"):
            use(chosen)
        offer_scales()
    leave_out_buttons(page)
    if not advice.judged:
        return
    say(tr("Click a point to take it."), "small")
    curve = call(rv.plot.prices, advice, chosen=view.point)
    page.draw(
        Picture(curve, later("What each attribute buys"), on_click=lambda count: setattr(view, "point", int(count)))
    )


def attributes(advice: rv.Recommendation) -> None:
    table = call(advice.attributes, printed=True)
    page.draw(with_downloads(table, later("Advice by attribute"), look="compact"))
    meaning = tr("With p above 0.05, objects do not differ clearly more than the ratings of one object do.")
    kept = ""
    if advice.is_supported and advice.judged:
        kept = tr("The last column counts the tests, each on a part of the data, in which the attribute was kept.")
    say(sentences(meaning, kept), "small")


def side_by_side(advice: rv.Recommendation) -> None:
    page.draw(with_downloads(call(advice.side_by_side, view.alpha), later("Scores side by side"), look="compact"))


if not has_score(system):
    say(sentences(why_no_score(system), tr("This table has neither, so there is no advice.")), "note")
elif not can_recommend(system):
    say(tr("There are too many attributes for a recommendation. Here is the signal of each."), "note")
    page.draw(with_downloads(call(rv.signal, system, printed=True), later("Signal")))
    if system.raters:
        leave_out_buttons(page)
        show_raters(page)
else:
    tab = controls.tabs(view)
    page.stamp = stamp_of(system, tr("seed {seed}", seed=system.seed))
    if tab == "raters":
        leave_out_buttons(page)
        show_raters(page)
    elif not controls.hidden(view):
        show = {"advice": the_advice, "attributes": attributes, "compare": side_by_side}[tab]
        show(call(rv.recommend, system))
