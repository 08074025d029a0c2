"""Runs a user's script in a process of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager

from helpers import ROOT


@contextmanager
def script(folder, text, name="app.py"):
    """Under the name of the app's own script, which the server must not mistake it for."""
    path = folder / name
    path.write_text("import os, sys, time, webbrowser\nimport roughviz as rv\n" + text)
    options = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(ROOT)}, "text": True}
    with subprocess.Popen([sys.executable, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options) as process:
        try:
            yield process
        finally:
            process.kill()
