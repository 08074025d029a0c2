"""AppTest cannot run app.py itself: beside a folder named pages/ it would render nothing, and pass."""

import streamlit as st

import app
from roughviz.hosts.app.frame import run_page
from roughviz.hosts.app.navigation import page_of
from roughviz.hosts.app.session import current_view, in_the_app
from roughviz.scenes.course import LESSONS

if "lesson" not in st.session_state:
    app.main()
else:
    # AppTest switches pages by file name, which these pages' addresses do not follow.
    with in_the_app(current_view().language):
        pages = {name: page_of(name) for name in LESSONS}
        st.navigation(list(pages.values()))
        chosen = pages[st.session_state.lesson]
        chosen._can_be_called = True
        run_page(chosen)
