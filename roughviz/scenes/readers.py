"""How a setting is read from a link: from its text, or from several for a list. A `ValueError` refuses it."""

from roughviz.core.model.column_orders import orders_from
from roughviz.core.model.system import System
from roughviz.explain.reduction.cost_lines import cost_lines, costs_from
from roughviz.explain.reduction.matrix import VIEWS
from roughviz.scenes.shelf import built_in, has_raters
from roughviz.text.catalogues import code_of
from roughviz.text.errors import RoughvizError, unknown
from roughviz.text.language import later


def as_it_is(_: System, text: str) -> str:
    return text


def is_on(_: System, text: str) -> bool:
    return text.lower() in ("true", "1")


def number_from_1(_: System, text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def names(_: System, texts: list[str]) -> list[str]:
    """A link writes an empty list as one empty text."""
    return [name for name in dict.fromkeys(texts) if name]


def attribute(system: System, name: str) -> str:
    return system.names[system.attribute_index(name)]


def attributes(system: System, texts: list[str]) -> list[str]:
    return [attribute(system, name) for name in names(system, texts)]


def one_object(system: System, name: str) -> str:
    return system.objects[system.object_index(name)]


def objects(system: System, texts: list[str]) -> list[str]:
    return [one_object(system, name) for name in names(system, texts)]


def pair(system: System, texts: list[str]) -> list[str]:
    first, second = texts
    return [one_object(system, first), one_object(system, second)]


def scale(system: System, text: str) -> int:
    system.choose(scale=int(text))
    return int(text)


def hand(system: System, text: str) -> str:
    scales = list(map(int, text.split("-")))
    if any(scale > depth for scale, depth in zip(scales, system.depths, strict=True)):
        raise ValueError(text)
    return "-".join(map(str, scales))


def costs(system: System, texts: list[str]) -> list[str] | None:
    return cost_lines(costs_from(system, texts)) or None


def decision(system: System, text: str) -> str:
    if system.decision is None:
        raise RoughvizError(later("This system has no decision."))
    known = list(map(str, system.decision.classes))
    if text not in known:
        raise unknown(later("decision"), text, known)
    return text


def language(_: System, text: str) -> str:
    if code := code_of(text):
        return code
    raise ValueError(text)


def exercise(_: System, name: str) -> str:
    if not has_raters(name):
        raise ValueError(name)
    built_in(name)
    return name


def cells(system: System, texts: list[str]) -> list[str]:
    if len(texts) != len(system.names):
        raise ValueError(texts)
    return texts


def lower(system: System, texts: list[str]) -> list[str]:
    system.with_lower_is_better(names(system, texts))
    return names(system, texts)


def orders(system: System, texts: list[str]) -> list[str]:
    system.with_order(orders_from(system, texts))
    return texts


def entries(_: System, text: str) -> str:
    if text not in (*VIEWS, "cardinality"):
        raise ValueError(text)
    return text
