"""AppTest cannot run app.py itself: beside a folder named pages/ it would render nothing, and pass."""

import streamlit as st

import app
from roughviz.ui.course import COURSE
from roughviz.ui.frame import run_page

if "lesson" not in st.session_state:
    app.main()
else:
    # AppTest switches pages by file name, which these pages' addresses do not follow.
    lesson = next(lesson for lesson in COURSE if lesson.name == st.session_state.lesson)
    pages = [other.page() for other in COURSE]
    st.navigation(pages)
    chosen = pages[COURSE.index(lesson)]
    chosen._can_be_called = True
    run_page(chosen)
