"""Navigation and the sidebar."""

import streamlit as st

from roughviz.ui.course import COURSE
from roughviz.ui.frame import run_page
from roughviz.ui.server import stay_offline


def main() -> None:
    st.set_page_config(page_title="roughviz", layout="wide", initial_sidebar_state="auto")
    run_page(st.navigation([lesson.page() for lesson in COURSE], position="top"))


stay_offline()
# With a plain script, the folder pages/ would take over deep links into a fresh server.
app = st.App(main)
