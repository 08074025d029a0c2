"""How a control is tied to the state."""

from running import visit
from streamlit.testing.v1 import AppTest


def late_reports():
    import streamlit as st

    from roughviz.hosts.app import widgets

    st.session_state.heard = []
    report = widgets._bound("system", "phones", st.session_state.heard.append)["on_change"]
    report()  # while its run goes on
    widgets.finish_run()
    report()  # while it is on the page
    widgets.finish_run()
    report()  # after a whole run without it


def test_a_control_is_heard_until_it_has_left_the_page():
    assert AppTest.from_function(late_reports).run().session_state.heard == ["phones", "phones"]


def test_a_browser_that_missed_a_run_starts_each_control_at_the_state():
    link = {"example": "cars", "attributes": "Size", "thresholds": ["0.4", "0.6"], "tab": "data", "predict": "true"}
    test = visit("approximations", **link).run()
    system, toggle = test.sidebar.selectbox[0].proto, test.sidebar.toggle[0].proto
    assert (system.options[system.default][:4], toggle.default) == ("cars", True)
    test = visit("approximations", **link | {"predict": "false"}).run()
    assert list(test.multiselect[0].proto.default) == [2]
    assert list(test.slider[0].proto.default) == [0.4, 0.6]
    assert list(test.get("button_group")[-1].proto.default) == [2]
