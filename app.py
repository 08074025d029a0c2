"""Navigation and the sidebar."""

import streamlit as st

from roughviz.ui.component import SCRIPTS
from roughviz.ui.course import OVERVIEW, chapters
from roughviz.ui.frame import run_page
from roughviz.ui.server import stay_offline
from roughviz.ui.turns import switch_threads_often


def main() -> None:
    if "view" not in st.session_state:  # each call makes the browser lay out the page again
        st.set_page_config(page_title="roughviz", layout="wide", initial_sidebar_state="auto")
    run_page(st.navigation(chapters(), position="top"))


stay_offline()
switch_threads_often()
# With a plain script, the folder pages/ would take over deep links into a fresh server.
app = st.App(main, routes=[SCRIPTS, OVERVIEW])
