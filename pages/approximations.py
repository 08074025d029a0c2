import numpy as np
import streamlit as st

import roughviz as rv
from roughviz.model.words import braces, count
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say

ROWS, DOWNLOADED_RULES, NAMED = 50, 20_000, 1_000
page = current_page()
call, canvas = page.script.call, page.canvas
system, alpha, decision = page.system, page.alpha, page.system.decision
controls.heading(
    page.view,
    "How well do the classes describe a set?",
    "The **lower** approximation of a set $X$ holds each object whose class lies inside $X$. The **upper** one holds "
    "each object whose class overlaps $X$. The **boundary** is what lies between them.",
)
with controls.row():
    attributes, scale = controls.attributes(page), controls.scale(page)
    sets = {str(label): f"X: {decision.name} = {label}" for label in decision.classes} if decision else {}
    largest = int(np.bincount(decision.codes).argmax()) if decision else 0
    titles = [*sets.values(), "X: objects of your choice"]
    chosen = st.selectbox(
        "The set X",
        range(len(titles)),
        largest,
        format_func=titles.__getitem__,
        label_visibility="collapsed",
        width=250,
    )
target: str | list[str]
if chosen < len(sets):
    target = list(sets)[chosen]
else:
    offered = controls.object_options(system)
    target = st.multiselect(
        "Objects in X",
        offered,
        offered[:3],
        label_visibility="collapsed",
        wrap=False,
        accept_new_options=len(offered) < len(system),
    )
relation = call(rv.similar, system, alpha=alpha, attributes=attributes, scale=scale)
regions = call(rv.approximate, relation, target)

say(page.script.part(regions, "sentence"), "answer")
left, right = st.columns([3, 2], gap="medium")
with left:
    of = f"{titles[chosen]}. {controls.chosen(page)}"
    canvas.figure(call(rv.plot.approximation, regions), "Granules and the set", of=of)
with right:
    canvas.table(call(regions.table, NAMED), "Approximations", whole=regions.table, look="compact sets")
    say("" if regions.boundary else "Take attributes away to see a boundary appear.", "small")

with_decision = {"significance": "Significance", "rules": "Rules"} if decision else {}
tab = controls.tabs(page.view, {"measures": "Measures"} | with_decision)
if controls.hidden(page.view):
    pass
elif tab == "rules":
    result = page.result()
    by_reduct = st.toggle("From the sidebar's answer, not from the attributes chosen above", True)
    if by_reduct:
        relation = call(rv.similar, system, alpha=alpha, scale=system.named(result.choice))
    rules = call(rv.decision_rules, relation, most=ROWS)
    say(
        f"{braces(system.named(relation.choice))} gives {count(rules.attrs['total'], 'rule')}, the certain ones first.",
        "small",
    )
    say(result.loss.sentence if by_reduct and result.keep < 1 else "", "warning")
    canvas.table(rules, "Rules", rules.attrs["total"], lambda: rv.decision_rules(relation, DOWNLOADED_RULES))
elif tab == "significance":
    canvas.table(call(rv.significance, system, alpha=alpha, attributes=attributes, scale=scale), "Significance")
elif tab == "measures" and attributes != []:
    if decision:
        say(
            "Each point adds one attribute to those before it. These measures are of the whole decision, not of X: "
            "its roughness sums the sizes of the lower and upper approximations over all decision classes.",
            "small",
        )
    else:
        say("Each point adds one attribute to those before it. With a decision there would be more measures.", "small")
    canvas.figure(call(rv.plot.measures, system, alpha=alpha, attributes=attributes, scale=scale), "Measures")
    canvas.downloads(lambda: rv.measures(system, alpha, attributes, scale), "Measures")
