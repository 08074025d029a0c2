import random
from itertools import pairwise

import numpy as np
import pytest
from helpers import cells, read
from scipy.stats import chi2

import roughviz as rv


def scaled(values, *binnings):
    return read("v / " + " / ".join(map(str, values))).with_scales({"v": binnings})


def cuts(system, attribute=0):
    return system.ladders[attribute][0].cuts


def test_a_value_on_a_cut_belongs_above_as_a_decimal():
    assert cells(scaled([0.3, 0.29, -0.1, 0.7], rv.Width(0.1)))["v"] == [
        "[0.3, 0.4)",
        "[0.2, 0.3)",
        "[-0.1, 0)",
        "[0.7, 0.8)",
    ]
    assert cells(scaled([0, 0.1, 0.2, 0.3], rv.EqualWidth(3)))["v"] == ["<0.1", "[0.1, 0.2)", "≥0.2", "≥0.2"]
    assert cells(scaled([5, 6], rv.Cuts([6], ["low", "high"])))["v"] == ["low", "high"]


@pytest.mark.parametrize("seed", range(10))
def test_bins_that_divide_nest(seed):
    draw = random.Random(seed)
    values = [round(draw.uniform(-3, 7), 2) for _ in range(200)]
    for binning in (rv.EqualWidth, rv.EqualFrequency):
        fine, coarse = scaled(values, binning(9), binning(3)).ladders[0]
        assert len(coarse.cuts) == 2
        assert set(coarse.cuts) < set(fine.cuts)


def test_equal_width_over_a_given_range_and_over_one_value():
    assert cuts(scaled([1, 4, 9], rv.EqualWidth(4, (0, 10)))) == [2.5, 5, 7.5]
    assert cells(scaled([3, 3], rv.EqualWidth(4)))["v"] == ["any", "any"]


def test_equal_frequency_never_splits_equal_values():
    assert cuts(scaled([1, 1, 1, 1, 1, 1, 2, 3], rv.EqualFrequency(4))) == [1.5]
    assert cuts(scaled(["{1,2,3}", "{4,5,6}"], rv.EqualFrequency(3))) == [2.5, 4.5]


def test_naive_scaler():
    system = read("a,b,d / 0.8,2,1 / 1,0.5,0 / 1.3,3,0 / 1.4,1,1", decision="d")
    system = system.with_scales(dict.fromkeys("ab", (rv.NaiveScaler(),)))
    assert (cuts(system, 0), cuts(system, 1)) == ([0.9, 1.35], [0.75, 2.5])


def slow_chi_merge(rows):
    labels = sorted({label for _, label in rows})
    intervals = [[row for row in rows if row[0] == value] for value in sorted({value for value, _ in rows})]

    def chi(left, right):
        total = 0
        for part in (left, right):
            for label in labels:
                expected = len(part) * sum(row[1] == label for row in left + right) / len(left + right)
                total += (sum(row[1] == label for row in part) - expected) ** 2 / expected if expected else 0
        return round(total, 9)

    while (chis := [chi(*pair) for pair in pairwise(intervals)]) and min(chis) <= chi2.ppf(0.95, len(labels) - 1):
        at = chis.index(min(chis))
        intervals[at : at + 2] = [intervals[at] + intervals[at + 1]]
    return [(left[-1][0] + right[0][0]) / 2 for left, right in pairwise(intervals)]


@pytest.mark.parametrize("seed", range(20))
def test_chi_merge_agrees_with_its_definition(seed):
    draw = random.Random(seed)
    rows = [(draw.randint(0, 12) + 5 * label, label) for label in draw.choices(range(3), k=60)]
    system = read("v,d / " + " / ".join(f"{value},{label}" for value, label in rows), decision="d")
    assert cuts(system.with_scales({"v": [rv.ChiMerge()]})) == slow_chi_merge(rows)


@pytest.mark.parametrize(
    ("binnings", "cause"),
    [
        ([rv.Cuts([5]), rv.Cuts([3])], "1 and 4 are one value at scale 1"),
        ([rv.Cuts([5]), rv.Cuts([4.5])], "1 and 4.5 are one value at scale 1"),
        ([rv.Width(5), rv.Raw()], "1 and 4 are one value"),
        ([rv.Groups({"odd": [1, 9]}), rv.Cuts([5])], "1 and 9 are one value"),
        ([rv.Groups({4: [1, 9]})], "names a group and is also a value"),
        ([rv.Raw()] * 11, "limit is 10 scales"),
        ([rv.ChiMerge()], "needs a decision"),
        ([], "at least one scale"),
    ],
)
def test_a_bad_ladder_is_refused(binnings, cause):
    with pytest.raises(rv.RoughvizError, match=cause):
        scaled([1, 4, 9], *binnings)


@pytest.mark.parametrize(
    "make",
    [
        lambda: rv.Cuts([2, 1]),
        lambda: rv.Cuts([1], ["a"]),
        lambda: rv.Width(0),
        lambda: rv.EqualWidth(10**9),
        lambda: rv.Groups({"a": [1], "b": [1]}),
    ],
)
def test_a_bad_binning_is_refused(make):
    with pytest.raises(rv.RoughvizError):
        make()


def test_an_attribute_with_fewer_scales_stays_at_its_coarsest():
    system = read("a,b / {1,2,9},x / 3,y", bins="raw,4,2")
    assert (system.depths, cells(system, 3)) == ((3, 1), {"a": ["{2/<5, 1/≥5}", "<5"], "b": ["x", "y"]})


def test_proposed_ladders_keep_ratings_and_bin_readings():
    system = read("rating,reading,word / " + " / ".join(f"{n % 7},{n * 1.37},w{n % 2}" for n in range(30)))
    assert "reading" in rv.analyze(system).needs_bins
    binnings = [attribute.binnings for attribute in rv.propose_scales(system).attributes]
    coarser = (rv.EqualWidth(4), rv.EqualWidth(2))
    assert binnings == [(rv.Raw(), *coarser), (rv.EqualWidth(8), *coarser), (rv.Raw(),)]


def test_a_label_never_excludes_its_own_value():
    assert cells(scaled([1234566, 1234568], rv.Cuts(1234567)))["v"] == ["<1234567", "≥1234567"]
    assert cells(scaled([0, 0.3333332, 1], rv.EqualWidth(3)))["v"] == ["<0.3333333", "<0.3333333", "≥0.666667"]


def test_binnings_take_numpy_numbers_and_single_values():
    assert rv.Cuts(np.array([3, 5])) == rv.Cuts((3, 5))
    assert (rv.EqualWidth(np.int64(4)), rv.Groups({"top": "high"})) == (rv.EqualWidth(4), rv.Groups({"top": ["high"]}))
    with pytest.raises(rv.RoughvizError, match="lists it as text"):
        scaled([6, 7], rv.Groups({"top": ["6", "7"]}))
