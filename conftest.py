import pandas as pd
import pytest

import roughviz as rv
from roughviz.hosts.cli import main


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
