import numpy as np
import streamlit as st

import roughviz as rv
from roughviz.model.words import braces, count, listing, number
from roughviz.ui import controls
from roughviz.ui.page import current_page
from roughviz.ui.text import say

ROWS, DOWNLOADED_RULES = 50, 20_000
page = current_page()
system, alpha, decision = page.system, page.alpha, page.system.decision
page.heading(
    "How well do the classes describe a set?",
    r"The **lower** approximation of $X$ is $\{x : [x] \subseteq X\}$, the **upper** one is "
    r"$\{x : [x] \text{ meets } X\}$, and between them lies the **boundary**.",
)
with controls.row():
    attributes, scale = controls.attributes(page), controls.scale(page)
    options = [f"X: {decision.name} = {label}" for label in decision.classes] if decision else []
    largest = int(np.bincount(decision.codes).argmax()) if decision else 0
    chosen = st.selectbox(
        "The set X", [*options, "X: objects of your choice"], largest, label_visibility="collapsed", width=250
    )
target: str | list[str]
if decision and chosen in options:
    target = str(decision.classes[options.index(chosen)])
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
relation = page.call(rv.similar, system, alpha=alpha, attributes=attributes, scale=scale)
regions = page.call(rv.approximate, relation, target)

left, right = st.columns([5, 2], gap="medium")
with left:
    page.figure(
        page.call(rv.plot.approximation, regions), "Granules and the set", of=f"{chosen}. {controls.chosen(page)}"
    )
with right:
    lower, upper = len(regions.lower), len(regions.upper)
    say(
        f"Accuracy {lower:,}/{upper:,} = {number(regions.accuracy)}, roughness {number(regions.roughness)}."
        if upper
        else "X is empty.",
        "answer",
    )
    for name, members in (("Lower", regions.lower), ("Boundary", regions.boundary), ("Negative", regions.negative)):
        say(f"{name} ({len(members):,}): {listing(members, 6) or 'none'}.")
    say("" if regions.boundary else "X is exact here. Take attributes away to see a boundary appear.", "small")

tab = page.tabs({"measures": "Measures"} | ({"significance": "Significance", "rules": "Rules"} if decision else {}))
if tab == "rules" and not page.hidden():
    result = page.result()
    by_reduct = st.toggle("From the sidebar's answer, not from the attributes chosen above", True)
    if by_reduct:
        relation = page.call(rv.similar, system, alpha=alpha, scale=result.steps[-1].held)
    rules = page.call(rv.decision_rules, relation, most=ROWS)
    say(
        f"{braces(system.named(relation.choice))} gives {count(rules.attrs['total'], 'rule')}, the certain ones first.",
        "small",
    )
    page.table(rules, "Rules", rules.attrs["total"], lambda: rv.decision_rules(relation, DOWNLOADED_RULES))
elif tab == "significance":
    page.table(page.call(rv.significance, system, alpha=alpha, attributes=attributes, scale=scale), "Significance")
elif tab == "measures" and attributes != []:
    say(
        "The measures as the chosen attributes are added, one by one." + " A decision would add more." * (not decision),
        "small",
    )
    page.figure(page.call(rv.plot.measures, system, alpha=alpha, attributes=attributes, scale=scale), "Measures")
    page.downloads(lambda: rv.measures(system, alpha, attributes, scale), "Measures")
