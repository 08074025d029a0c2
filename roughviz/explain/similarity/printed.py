"""A SIM as a number to read."""

from roughviz.core.engine.similarity import reaches


def printed_similarity(value: float, alpha: float, places: int = 2) -> str:
    """Two decimals, or as many more as it takes to stay on the right side of α.

    >>> printed_similarity(0.196, alpha=0.5), printed_similarity(0.196, alpha=0.2)
    ('0.20', '0.196')
    """
    for more in range(places, 13):
        if (round(value, more) >= alpha) == reaches(value, alpha):
            return f"{value:.{more}f}"
    return f"{value:.{places}f}"
