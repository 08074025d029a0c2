import streamlit as st

import roughviz as rv
from roughviz.core.theory.similarities import alpha_matters
from roughviz.explain.stamp import stamp_of
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.page import current_page
from roughviz.hosts.app.player import play
from roughviz.hosts.app.predicting import predictions
from roughviz.hosts.app.text import say
from roughviz.hosts.app.value_reducts_view import DEFINITION, value_reduction
from roughviz.scenes.course import tab_on_show
from roughviz.scenes.pages.lists import SECONDS, SECONDS_IN_ALL
from roughviz.scenes.pieces import of_excerpt, with_downloads
from roughviz.text.language import later, tr
from roughviz.text.words import exact, listing, names_and_scales, sentences
from roughviz.topics.rules.algorithm.cross_validation import Method
from roughviz.topics.rules.algorithm.rule_sets import Kind, attributes_cut
from roughviz.topics.rules.scenes import kind_in

ROWS = 100
DOWNLOADED_RULES = 20_000
FOLDS = 5
MOST_DECISIONS = 30
KINDS = {Kind.LIKELY: tr("Likely"), Kind.CERTAIN: tr("Certain"), Kind.POSSIBLE: tr("Possible")}
STAMPS = {
    (Kind.LIKELY, False): tr("likely rules"),
    (Kind.LIKELY, True): tr("likely rules, with cuts"),
    (Kind.CERTAIN, False): tr("certain rules by LEM2"),
    (Kind.CERTAIN, True): tr("certain rules by MLEM2, with cuts"),
    (Kind.POSSIBLE, False): tr("possible rules by LEM2"),
    (Kind.POSSIBLE, True): tr("possible rules by MLEM2, with cuts"),
}
page = current_page()
view = page.view
system = page.system
call = page.call
kind = kind_in(view)
definition = tr(
    "A **certain** rule matches only objects with its decision. A **possible** rule may also match "
    "objects that are similar to those. A **likely** rule gives the commonest decision of its matches, and is made to "
    "predict."
)
if system.decision and tab_on_show(view) == "reduct":
    definition = str(DEFINITION)
controls.heading(view, tr("Which short rules give the decision?"), definition)


def found_rules() -> rv.Rules:
    if kind is Kind.LIKELY:
        return call(rv.likely_rules, system, alpha=view.alpha, cuts=view.cuts, seconds=SECONDS)
    return call(rv.lem2, system, alpha=view.alpha, possible=view.possible, cuts=view.cuts, seconds=SECONDS)


def threshold() -> str:
    return f"α = {exact(view.alpha)}" if alpha_matters(system) else ""


def choose_kind(chosen: Kind) -> None:
    view.likely = chosen == Kind.LIKELY
    view.possible = chosen == Kind.POSSIBLE
    view.restart()


def switches() -> None:
    widgets.segments("kind", tr("Kind of rules"), KINDS, kind, choose_kind)
    everything = range(len(system.names))
    uses_cuts = bool(attributes_cut(system, everything, kind, view.cuts))

    def set_cuts(wanted: bool) -> None:
        """Switching it off and on again brings back the default, which may cut only some attributes."""
        by_default = bool(attributes_cut(system, everything, kind, None))
        view.cuts = None if wanted == by_default else wanted
        view.restart()

    if attributes_cut(system, everything, kind, True):
        widgets.toggle("cuts", tr("Cuts"), uses_cuts, set_cuts, help=tr("Let rules cut numbers anywhere."))
    page.stamp = stamp_of(system, threshold(), STAMPS[kind, uses_cuts])


def about_marks(tab: str) -> str:
    if kind is Kind.LIKELY:
        return tr("For likely rules, the missing values ?, * and - all meet no condition.")
    if tab in ("new", "test"):
        return tr("The rules tell ?, * and - apart. In an object that is predicted, all three mean “do not care”.")
    return tr(
        "A lost value ? meets no condition, and a “do not care” * meets all. An attribute-concept value - meets those "
        "that a known value of its decision class meets."
    )


def step_by_step() -> None:
    trace = page.part(found_rules(), "steps")
    play(page, lambda _: trace)


def the_list() -> None:
    rules = found_rules()
    say(page.part(rules, "sentence"), "answer", lines=2)
    say(rules.caution, "caution")
    if not rules:
        say(tr("Try likely or possible rules.") if kind is Kind.CERTAIN else "", "note")
        return
    chosen = min(view.rule, len(rules))
    rule = rules[chosen - 1]
    left, right = st.columns([6, 5], gap="medium")
    with left:
        table = call(rules.table, ROWS)
        lit = {(chosen - 1, column): "lit-row" for column in range(-1, 3)}
        page.draw(with_downloads(table.iloc[:, :3], later("Rules"), len(rules), rules.table, 340, lit, "compact"))
    with right:
        offered = rules[: max(chosen, controls.MOST_OPTIONS)]
        titles = {number: f"{number}. {one}" for number, one in enumerate(offered, 1)}
        widgets.select("rule", tr("Show a rule"), titles, chosen, widgets.setting("rule"))
        page.draw(of_excerpt(rule.excerpt()))
        if rule.by_missing:
            say(tr("For {objects}, a missing value counted as a match.", objects=listing(rule.by_missing)), "note")


def value_reducts() -> None:
    result = page.result()
    if view.by_attributes:
        with beside_the_tabs:
            relation = call(rv.similar, system, view.alpha, controls.attributes(page), controls.scale(page))
    else:
        relation = call(rv.similar, system, view.alpha, None, system.named(result.choice))
    page.stamp = stamp_of(system, threshold()) if view.by_attributes else rv.stamp(result)
    page.about = tr("from {attributes}", attributes=names_and_scales(system.named(relation.choice)))
    if not view.by_attributes and result.keep < 1:
        say(result.loss.sentence, "warning")
    elif not view.by_attributes and not result.is_reduct:
        say(tr("These attributes are the search's answer, which is no reduct."), "warning")
    try:
        found = call(rv.value_reducts, relation, seconds=SECONDS)
    except rv.RoughvizError as refusal:
        say(sentences(str(refusal), tr("These rules keep all their values.")), "note")
        whole_rows(relation)
    else:
        value_reduction(page, found)


def whole_rows(relation: rv.Relation) -> None:
    rules = call(rv.decision_rules, relation, most=ROWS, printed=True)
    total = rules.attrs["total"]
    page.draw(
        with_downloads(
            rules, later("Rules"), total, lambda: rv.decision_rules(relation, DOWNLOADED_RULES, printed=True), 330
        )
    )


def new_objects() -> None:
    rules = found_rules()
    say(rules.caution, "caution")
    predictions(page, rules)


def accuracy() -> None:
    folds = min(FOLDS, len(system))
    found = call(
        rv.cross_validate,
        system,
        folds,
        alpha=view.alpha,
        certain=kind is Kind.CERTAIN,
        possible=view.possible,
        cuts=view.cuts,
        preserve=page.preserve,
        seconds=SECONDS_IN_ALL,
    )
    say(page.part(found, "sentence"), "answer", lines=2)
    page.draw(with_downloads(call(found.table), later("Cross-validation"), look="compact"))
    how = tr(
        "The objects are split into {folds} folds. Each fold is tested with cuts, reducts and rules that were made "
        "from the others. The spread is the standard deviation between folds.",
        folds=folds,
    )
    say(how, "small")
    methods = {Method.ALL.value: tr("With all attributes"), Method.REDUCT.value: tr("With a reduct")}
    for place, (method, title) in zip(st.columns(2, gap="medium"), methods.items(), strict=True):
        with place:
            say(tr("{method}: rows are true decisions, and columns are predictions.", method=title), "small")
            table = call(found.confusion, method).iloc[:MOST_DECISIONS, :MOST_DECISIONS]
            page.draw(with_downloads(table, later("Confusion matrix"), look="compact", of=title))


if system.decision is None:
    lacking = tr(
        "Rules need a decision, and this system has none. Try the example “students”, or choose one on the Data page."
    )
    say(lacking, "note")
else:
    beside_the_tabs = st.container(horizontal=True, vertical_alignment="center")
    with beside_the_tabs:
        tab = controls.tabs(view)
        if tab == "reduct":
            choose = widgets.setting("by_attributes")
            widgets.toggle("by-attributes", tr("Choose the attributes"), view.by_attributes, choose)
        else:
            switches()
    if system.marks and tab != "reduct":
        say(about_marks(tab), "small")
    if tab == "steps":
        step_by_step()
    elif not controls.hidden(view):
        views = {"list": the_list, "reduct": value_reducts, "test": accuracy, "new": new_objects}
        views[tab]()
