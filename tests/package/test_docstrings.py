"""Every public call and class has a docstring that names its parameters."""

import inspect
import re

import pytest

import roughviz as rv
from roughviz import estimators

PUBLIC = {
    **{name: getattr(rv, name) for name in rv.__all__},
    **{f"plot.{name}": getattr(rv.plot, name) for name in rv.plot.__all__},
    **{name: getattr(estimators, name) for name in ("ReductSelector", "RuleClassifier", "ScaleEncoder")},
}


def definitions():
    for name, value in PUBLIC.items():
        if callable(value):
            yield name, value
        if not inspect.isclass(value):
            continue
        for base in value.__mro__:
            for member in vars(base) if base.__module__.startswith("roughviz") else ():
                found = inspect.getattr_static(value, member)
                is_code = inspect.isfunction(found) or isinstance(found, property) or hasattr(found, "func")
                if is_code and not member.startswith("_") and not member.startswith("set_"):
                    yield f"{name}.{member}", getattr(value, member)


DEFINITIONS = dict(definitions())


@pytest.mark.parametrize("name", DEFINITIONS)
def test_a_public_definition_is_documented(name):
    value = DEFINITIONS[name]
    text = inspect.getdoc(value) or ""
    assert text
    assert not text.startswith(f"{name}("), "dataclass wrote it"
    if inspect.isfunction(inspect.unwrap(value)):
        parameters = set(inspect.signature(value).parameters) - {"self"}
        assert {parameter for parameter in parameters if not re.search(rf"\b{parameter}\b", text)} == set()
