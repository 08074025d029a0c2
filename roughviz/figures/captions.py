"""The words that several figures share. A note on what was left out is empty where nothing was."""

from roughviz.figures.style import safe
from roughviz.text.language import tr, trn


def scale_label(scale: int) -> str:
    return tr("scale {scale}", scale=scale)


def attribute_at_scale(attribute: str, scale: int, letters: float = 40) -> str:
    return tr("{attribute}, scale {scale}", attribute=safe(attribute, letters), scale=scale)


def some_attributes(shown: int, total: int) -> str:
    if shown >= total:
        return ""
    return trn(
        "Showing {shown:,} of {count:,} attribute.", "Showing {shown:,} of {count:,} attributes.", total, shown=shown
    )


def some_values(shown: int, total: int) -> str:
    if shown >= total:
        return ""
    return trn("Showing {shown:,} of {count:,} value.", "Showing {shown:,} of {count:,} values.", total, shown=shown)


def some_objects(shown: int, total: int) -> str:
    if shown >= total:
        return ""
    return trn(
        "Showing {shown:,} of {count:,} object, in groups of neighbours. Answers use all.",
        "Showing {shown:,} of {count:,} objects, in groups of neighbours. Answers use all.",
        total,
        shown=shown,
    )
