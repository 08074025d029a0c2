"""The controls that say what is better: the directions, and the orders that are lacking."""

from functools import partial

import streamlit as st

from roughviz.core.model.column_orders import orders_from, orders_in, words_by_column
from roughviz.core.model.orders import usual_order, written
from roughviz.hosts.app import controls, widgets
from roughviz.hosts.app.text import say
from roughviz.scenes.view import View
from roughviz.text.language import tr
from roughviz.topics.dominance import scenes as preferences
from roughviz.topics.dominance.result.requirements import lack_of_order

_MOST_WORDS = 100


def directions(view: View) -> None:
    st.markdown(tr("Lower is better:"), width="content")
    names = list(orders_in(view.system))
    now = preferences.lower_is_better(view)
    choose = partial(preferences.set_lower_is_better, view)
    widgets.several("lower", tr("Lower is better:"), names, now, choose, tr("Nowhere"), wrap=False)


def ask_for_orders(view: View, names: list[str]) -> None:
    """All are named, and the first can be ordered."""
    say(lack_of_order(names), "warning")
    name = names[0]
    values = words_by_column(view.system).get(name, ())
    can_be_ordered = 0 < len(values) <= _MOST_WORDS
    words = {str(word): word for word in values}
    form = view.form(name, "preference")
    picked = [text for text in form.get("words", list(map(str, usual_order(values)))) if text in words]
    if can_be_ordered:
        say(tr("Pick the words of {name} from low to high.", name=name))
    else:
        say(tr("The values of {name} cannot be ordered here.", name=name))
    with controls.row():
        if can_be_ordered:
            choose = partial(form.fill, "words")
            widgets.several(
                "words", tr("Order of the words"), list(words), picked, choose, tr("No order"), select_all=False
            )
            set_it = partial(preferences.set_order, view, name, [words[text] for text in picked])
            widgets.button("order-it", tr("Set this order"), set_it, disabled=len(picked) < len(words), type="primary")
        widgets.button("leave-out", tr("Leave it out"), partial(_leave_out, view, [name]))
        if len(names) > 1:
            widgets.button("leave-all-out", tr("Leave them all out"), partial(_leave_out, view, names))


def _leave_out(view: View, names: list[str]) -> None:
    system = view.system
    if system.decision and system.decision.name in names:
        view.without_decision = True
    if set(names) & set(system.names):
        chosen = system.names if view.attributes is None else view.attributes
        view.attributes = [name for name in chosen if name not in names]


def what_was_said(view: View) -> None:
    """What holds on this page only, with a way to take it back."""
    if not view.order and not view.without_decision:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        for name, order in orders_from(view.system, view.order or []).items():
            say(tr("On this page, the order of {name} is {order}.", name=name, order=written(order)))
        if view.order:
            widgets.button("no-order", tr("Take the order away"), partial(widgets.setting("order"), None))
        if view.without_decision:
            widgets.button("decide", tr("Use the decision"), partial(widgets.setting("without_decision"), False))
