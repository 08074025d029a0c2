"""Every public call, every view of every page and the command line, on each of the shapes.

Each runs in a new process with empty caches. A line is printed for all that takes over a second: its time, the longest
stretch in which it reported no progress, and the peak memory of the process.
"""

import argparse
import contextlib
import io
import logging
import multiprocessing
import re
import resource
import tempfile
import time
from functools import partial
from itertools import pairwise

from running import VIEWS, visit

import roughviz as rv
from benchmarks.calls import CALLS, ONCE
from benchmarks.shapes import SHAPES
from roughviz.core.model.progress import watched_by
from roughviz.hosts import cli
from roughviz.scenes.shelf import SHELF
from roughviz.tables.editing.draft import Draft

FLAGS = ("", "--all --combinations", "--alpha-map", "--recommend", "--rules")


def page(lesson, tab, system):
    logging.disable()
    SHELF["shape"] = Draft.of_system(system)
    assert not (faults := visit(lesson, example="shape", tab=tab).exception), faults[0].stack_trace


def command(flags, _):
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        cli.commands(["analyze", "shape.toml", *flags.split()], standalone_mode=False)


PAGES = {f"page {lesson} {tab}".strip(): partial(page, lesson, tab) for lesson in VIEWS for tab in VIEWS[lesson]}
COMMANDS = {f"roughviz analyze {flags}".strip(): partial(command, flags) for flags in FLAGS}


def measure(work, system, replies):
    reports, refusal = [time.perf_counter()], ""
    try:
        with watched_by(lambda *_: reports.append(time.perf_counter())):
            work(system)
    except rv.RoughvizError as error:
        refusal = f"refused: {str(error)[:70]}"
    reports.append(time.perf_counter())
    silence = max(later - earlier for earlier, later in pairwise(reports))
    replies.put((reports[-1] - reports[0], silence, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10, refusal))


def run(shape, wanted, patience):
    system, forked = SHAPES[shape](), multiprocessing.get_context("fork")
    works = {**CALLS, **(ONCE if shape == "small" else {}), **PAGES, **COMMANDS}
    works, quick = {name: work for name, work in works.items() if re.search(wanted, name)}, 0
    if works.keys() & COMMANDS:
        rv.save(system, "shape.toml")
    for name, work in works.items():
        child = forked.Process(target=measure, args=(work, system, replies := forked.SimpleQueue()))
        child.start()
        child.join(patience)
        child.kill()
        if replies.empty():
            print(f"{shape}, {name}: {'FAILED' if child.exitcode else f'over {patience} s'}", flush=True)
            continue
        seconds, silence, megabytes, refusal = replies.get()
        quick += seconds <= 1
        if seconds > 1:
            silent = f", silent for {silence:.1f} s" if name not in PAGES else ""
            print(f"{shape}, {name}: {seconds:.1f} s{silent}, {megabytes} MB {refusal}", flush=True)
    print(f"{shape}: {quick} of {len(works)} take at most a second", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=list(SHAPES), metavar="SHAPE", help=", ".join(SHAPES))
    parser.add_argument("--only", default="", metavar="PATTERN", help="A regular expression for the names of the work.")
    parser.add_argument("--patience", type=int, default=120, metavar="SECONDS")
    arguments = parser.parse_args()
    for shape in arguments.shapes:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            run(shape, arguments.only, arguments.patience)
