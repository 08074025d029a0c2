"""How a control is tied to the state."""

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
