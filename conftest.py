import os
from pathlib import Path

import pandas as pd
import pytest

import roughviz as rv
from roughviz.hosts.cli import main


def pytest_xdist_auto_num_workers(config):
    """Single files and tests run in this process, which starts sooner. None leaves the number to pytest-xdist."""
    return None if any(Path(argument).is_dir() for argument in config.args) else 0


def pytest_configure():
    # Workers, servers and kernels inherit this. Their idle threads would spin on the cores that the others need.
    os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def _names_for_docstrings(doctest_namespace):
    doctest_namespace.update({name: getattr(rv, name) for name in ("example", "similar", "analyze")}, pd=pd)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code, *capsys.readouterr()

    return run
