"""Navigation and the sidebar."""

import streamlit as st
from starlette.middleware import Middleware

from roughviz.hosts.app.component import SCRIPTS, with_early_scripts
from roughviz.hosts.app.frame import run_page
from roughviz.hosts.app.frames import FRAMES_ROUTE
from roughviz.hosts.app.navigation import REDIRECTS, chapters
from roughviz.hosts.app.private import spare_descriptors, stay_offline
from roughviz.hosts.app.rehearsal import with_a_rehearsal
from roughviz.hosts.app.session import current_view, in_the_app, settle_language


def main() -> None:
    view = current_view()
    if view.page is None:  # each call makes the browser lay out the page again
        st.set_page_config(page_title="roughviz", layout="wide", initial_sidebar_state="auto")
    with in_the_app(settle_language(view)):
        run_page(st.navigation(chapters(), position="top"))


stay_offline()
spare_descriptors()
# With a plain script, the folder pages/ would take over deep links into a fresh server.
app = st.App(
    main,
    routes=[SCRIPTS, FRAMES_ROUTE, *REDIRECTS],
    middleware=[Middleware(with_early_scripts)],
    lifespan=with_a_rehearsal,
)
