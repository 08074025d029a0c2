import numpy as np
import pytest

from roughviz.topics.rules.algorithm.sorted_numbers import SortedNumbers, TalliedNumbers


@pytest.mark.parametrize(("distinct", "form"), [(4, TalliedNumbers), (60, SortedNumbers)])
def test_both_forms_count_the_numbers_around_a_key(distinct, form):
    random = np.random.default_rng(0)
    ranks = random.integers(-1, distinct, (3, 150))
    first = random.random(150) < 0.5
    second = random.random(150) < 0.2
    numbers = SortedNumbers.of(list(ranks), 150).among(first).among(second)
    assert type(numbers) is form
    for line, rank in enumerate(ranks):
        held = rank[first & second & (rank >= 0)]
        for value in range(distinct):
            key = line * 150 + value
            counts = [int(count[0]) for count in numbers.around(np.array([key]))]
            assert counts == [sum(held < value), sum(held == value), sum(held > value)]
            assert numbers.next_to(key, greater=True) == min(line * 150 + held[held > value], default=None)
            assert (key in numbers.distinct_keys()) == (value in held)
