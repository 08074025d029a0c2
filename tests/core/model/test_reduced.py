import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from helpers import ROOT, cells, read

import roughviz as rv
from roughviz.core.model.attribute import Attribute, Decision
from roughviz.core.model.cells import Cells
from roughviz.tables.system_file import dumps, loads

WORDS = ("poor", "fair", "good", "fine", "best")


def sims(system, name, scale):
    return np.asarray(rv.similarity(system, [name], scale=scale), float)


def assert_same_at(system, scales):
    small = system.reduced(scales)
    assert small.names == tuple(name for name in system.names if name in scales)
    assert small.depths == (1,) * len(scales)
    assert small.table().equals(system.table(scales))
    assert (small.decision, small.alpha, small.similarity) == (system.decision, system.alpha, system.similarity)
    assert not small.moments
    reopened = loads(dumps(small).encode())
    assert reopened == small
    for name, scale in scales.items():
        assert sims(reopened, name, 1) == pytest.approx(sims(system, name, scale), abs=1e-7)


def random_system(draw):
    """Up to three scales of groups, of neighbours or not, over raw numbers, bins, words or ordered words."""
    attributes = []
    for name in "abc":
        values = draw.choice([range(9), WORDS])
        raw = Cells.of([Counter(draw.choices(values, k=draw.choice([0, 1, 3, 4]))) for _ in range(7)])
        starts = [[rv.Raw()], [rv.Groups({"low": values[:2]})]]
        if raw.numeric:
            starts += [[rv.Raw(), rv.Width(2)], [rv.EqualWidth(4)], [rv.NaiveScaler()]]
        order = WORDS if values is WORDS and draw.random() < 0.7 else ()
        attribute = Attribute(name, raw, tuple(draw.choice(starts)), "%" if raw.numeric else "", order)
        for step in range(draw.randint(0, 3)):
            labels = list(attribute.scales(np.arange(7) % 2)[-1].labels)
            if draw.random() < 0.3:
                draw.shuffle(labels)
            start = draw.randrange(len(labels))
            groups = rv.Groups({f"g{step}": labels[start : start + 2]})
            attribute = replace(attribute, binnings=(*attribute.binnings, groups))
        attributes.append(attribute)
    return rv.System(tuple("1234567"), tuple(attributes), Decision("d", (0, 1, 0, 1, 0, 1, 0)), alpha=0.7)


@pytest.mark.parametrize("similarity", ["hellinger", "earth-mover"])
def test_random_systems_keep_their_table_and_sims(similarity):
    draw = random.Random(0)
    for _ in range(80):
        system = random_system(draw).with_similarity(similarity)
        names = draw.sample(system.names, draw.randint(1, 3))
        assert_same_at(system, {name: draw.randint(1, system.depth) for name in names})


@pytest.mark.parametrize("similarity", ["hellinger", "earth-mover"])
@pytest.mark.parametrize("name", ["phones", "nodules", "jfk-week", "cars", "wine"])
def test_examples_keep_their_table_and_sims(name, similarity):
    system = rv.example(name).with_similarity(similarity)
    for scale in range(1, system.depth + 1):
        assert_same_at(system, dict.fromkeys(system.names[::-2], scale))


def test_a_number_takes_every_attribute_and_stops_at_its_coarsest():
    system = read("id,a,b / x,1,p / y,2,q / z,7,p").with_scales({"a": [rv.Raw(), rv.Cuts([5])]})
    assert cells(system.reduced(2)) == {"a": ["<5", "<5", "≥5"], "b": ["p", "q", "p"]}


def test_groups_are_composed_for_values_not_seen_yet():
    system = read("id,a,b / x,1,p / y,3,q / z,7,r").with_scales(
        {
            "a": [rv.Width(2), rv.Groups({"low": ["[0, 2)", "[2, 4)"]})],
            "b": [rv.Groups({"early": ["p", "o"]}), rv.Groups({"most": ["early", "q"]})],
        }
    )
    a, b = system.reduced(2).attributes
    assert a.binnings == (rv.Cuts([6], ["low", "[6, 8)"]),)
    assert b.binnings == (rv.Groups({"most": ["p", "q", "o"]}),)


def test_an_attribute_that_lost_its_distances_is_saved_so():
    system = read("id,shelf / x,1 / y,2 / z,3")
    small = system.with_scales({"shelf": [rv.Raw(), rv.Groups({"ends": [1, 3]})]}).reduced(1)
    assert read(dumps(small).encode()) == small
    assert small == rv.load(ROOT / "tests/files/format-3.toml", quiet=True)
    assert sims(small.with_similarity("earth-mover"), "shelf", 1)[0, 1] == 0
    assert sims(small.with_scales({"shelf": rv.Raw()}).with_similarity("earth-mover"), "shelf", 1)[0, 1] == 0.5


@pytest.mark.parametrize(
    ("scales", "message"),
    [
        ({}, "at least one attribute"),
        (0, "from 1 to 2, not 0"),
        ({"battery": 4}, "from 1 to 2, not 4"),
        ({"battery": "2"}, "not “2”"),
        ({"price": 1}, "no attribute “price”"),
        (["battery"], "a mapping of attribute name to scale"),
        (1.5, "whole number"),
    ],
)
def test_refusals(scales, message):
    with pytest.raises(rv.RoughvizError, match=message):
        rv.example("phones").reduced(scales)


def test_a_search_of_ones_own_cannot_be_saved(tmp_path):
    with pytest.raises(rv.RoughvizError, match="cannot be saved as the search"):
        rv.save(replace(rv.example("flu"), search=print), tmp_path / "flu.toml")
    assert not list(tmp_path.iterdir())
