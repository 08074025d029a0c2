"""What the textbooks call each search. Some have another name for a particular criterion."""

_TITLES = {
    "backward": {"": "Deletion strategy", "relation": "Algorithm 2"},
    "forward": {
        "": "Addition strategy",
        "positive-region": "QuickReduct",
        "distribution": "Significance by conditional entropy",
    },
    "core-first": {"": "Significance heuristic", "discernibility": "Relative discernibility (reconstruction)"},
    "genetic": {"": "Genetic algorithm"},
    "blocks": {"": "MCBARUM (reconstruction)"},
    "fuzzy-entropy": {"": "Fuzzy entropy F* (reconstruction)"},
}


def search_title(search: str, preserve: str) -> str:
    return _TITLES[search].get(preserve, _TITLES[search][""])
