"""Streamlit pieces that pages share.

`widgets.py` draws each control from the `View`. `rv.app` runs the server as a child process (`launch.py` and
`child.py`).

Traps in Streamlit and Plotly, each with what is done about it:

- Beside a folder `pages/`, a deep link into a fresh server skips `app.py`. Navigation is in `main()`, run by
  `st.App`.
- Labels and messages are Markdown, images included. A user's text goes through `say`, a table or a select box,
  never a label.
- Plotly reads tags and TeX. A user's text goes through `safe`.
- It listens everywhere, reports usage, and looks up the public address for a foreign origin.
  `.streamlit/config.toml` and `stay_offline` prevent all three.
- A rerun is too slow for a drag. Scenes follow α by frames (`frames.py`), and the page runs when the hand rests.
- Clicks during a run are merged. Such inputs go through the `Relay`, which numbers and confirms them.
- A rerun can bring a stale address. The browser writes the address, and Python reads it only on arrival at a page.
- Plotly lays out every panel anew when a heatmap changes. `moving.js` paints heatmaps on a canvas; downloads are
  still Plotly's.
- A sentence that grows moves the picture below it. `Said(..., lines=2)` reserves its room.
- A reload starts a new session. `keeper.py` keeps the `Workbench` under a secret that only the tab knows.
- After a restart, downloads fail until the page has run. The relay asks for a run on each reconnection.
- A download shows no progress and cannot be stopped. A large system's report is made in a run, and offered
  afterwards.
- Each visitor is a thread, and Python 3.11's `cached_property` has one lock for all instances. `core/model/lazy.py` has
  one with no lock, and ruff forbids the other.
- An upload needs a cookie that a frame from another site does not get. The frame of `rv.app` takes the
  notebook's own name for this machine.
- An upload is forgotten on a page switch. It is read at once into the session's `Workbench`.
"""
