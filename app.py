"""Navigation and the sidebar."""

import streamlit as st

from roughviz.ui.component import SCRIPTS
from roughviz.ui.frame import run_page
from roughviz.ui.navigation import REDIRECTS, chapters
from roughviz.ui.private import spare_descriptors, stay_offline
from roughviz.ui.session import current_view, in_the_app, settle_language
from roughviz.ui.turns import switch_threads_often


def main() -> None:
    view = current_view()
    if view.page is None:  # each call makes the browser lay out the page again
        st.set_page_config(page_title="roughviz", layout="wide", initial_sidebar_state="auto")
    with in_the_app(settle_language(view)):
        run_page(st.navigation(chapters(), position="top"))


stay_offline()
spare_descriptors()
switch_threads_often()
# With a plain script, the folder pages/ would take over deep links into a fresh server.
app = st.App(main, routes=[SCRIPTS, *REDIRECTS])
