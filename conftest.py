import pandas as pd
import pytest

import roughviz as rv


@pytest.fixture(autouse=True)
def _names_for_docstrings(doctest_namespace):
    doctest_namespace.update({name: getattr(rv, name) for name in ("example", "similar", "analyze")}, pd=pd)
