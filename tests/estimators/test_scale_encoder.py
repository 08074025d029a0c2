import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import estimator_checks

import roughviz as rv
from roughviz.estimators import ReductSelector, ScaleEncoder

NAN = np.nan


def fitted(columns, labels=None, **options):
    return ScaleEncoder(**options).set_output(transform="pandas").fit(pd.DataFrame(columns), labels)


def encoded(encoder, **columns):
    return encoder.transform(pd.DataFrame(columns)).to_numpy()


def test_the_encoder_gives_levels_where_the_selector_gives_raw_values():
    # From 0 to 16, four bins are cut at 4, 8 and 12. Two bins would put 3 and 5 together.
    table = pd.DataFrame({"same": 1, "size": [0, 3, 5, 7, 9, 16]}, index=list("uvwxyz"))
    labels = list("aabbcc")
    encoder = fitted(table, labels, bins="8,4,2")
    assert encoder.scales_ == {"size": 2}
    assert encoder.transform(table).equals(pd.DataFrame({"size": [0.0, 0, 1, 1, 2, 3]}, table.index))
    assert ReductSelector(bins="8,4,2").fit_transform(table, labels).ravel().tolist() == [0, 3, 5, 7, 9, 16]


def test_multisets_become_shares():
    encoder = fitted({"taste": [[1, 2, 2, 9], [8, 9], {1: 3}]}, alpha=0.9, bins="raw,2")
    assert encoder.get_feature_names_out().tolist() == ["taste=<5", "taste=≥5"]
    found = encoded(encoder, taste=[[1, 2, 2, 9], {4: 1, 5: 4}, 100, [], None, [1, "odd"]])
    assert_array_equal(found, [[0.75, 0.25], [0.2, 0.8], [0, 1], [NAN, NAN], [NAN, NAN], [0.5, 0]])


def test_multisets_give_shares_even_where_each_falls_into_one_level():
    encoder = fitted({"taste": [[1, 2], [8, 9]]}, bins="raw,2")
    assert_array_equal(encoded(encoder, taste=[[1, 2], [1, 9]]), [[1, 0], [0.5, 0.5]])


def test_words_have_a_column_each_and_a_new_one_has_none():
    encoder = fitted({"colour": ["white", "red"]})
    assert encoder.get_feature_names_out().tolist() == ["colour=red", "colour=white"]
    assert_array_equal(encoded(encoder, colour=["white", "rosé", None]), [[0, 1], [0, 0], [NAN, NAN]])


def test_ordered_words_have_positions_in_their_order():
    grades = pd.Categorical(["good", "poor"], ["awful", "poor", "fair", "good", "superb"], ordered=True)
    found = encoded(fitted({"grade": grades}), grade=["awful", "poor", "fair", "good", "superb", "odd", None])
    assert_array_equal(found.ravel(), [0, 0, 0.5, 1, 1, NAN, NAN])


@pytest.mark.parametrize(("bins", "expected"), [(None, [0, 0.5, 1, 1.5, 1.5, 2]), (4, [0, 0, 1, 1.5, 2, 2])])
def test_a_new_number_lies_between_its_neighbours(bins, expected):
    encoder = fitted({"size": [0, 5, 16]}, bins=bins)
    assert_array_equal(encoded(encoder, size=[-9, 3, 5, 9, 12, 99]).ravel(), expected)


def test_a_new_number_in_a_multiset_is_shared_by_its_neighbours():
    assert_array_equal(encoded(fitted({"taste": [[1, 3], [5]]}), taste=[[1, 4]]), [[0.5, 0.25, 0.25]])


def test_a_rows_numbers_owe_nothing_to_the_other_new_rows():
    encoder = fitted({"size": [0, 5, 16]}, bins="8,4")
    new = [3, 1000, NAN, 9, -1000, 13, [0, 16]]
    assert_array_equal(encoded(encoder, size=new), np.vstack([encoded(encoder, size=[one]) for one in new]))
    assert_array_equal(encoded(encoder, size=[0, 5, 16]).ravel(), [0, 1, 2])


def test_a_combination_gives_each_attribute_its_own_scale():
    # Only the four bins of `fine` part the first two rows. Two bins of `coarse` part the first from the third.
    table = {"fine": [0, 3, 0, 8], "coarse": [0, 0, 8, 3]}
    assert fitted(table, bins="4,2").scales_ == {"fine": 1, "coarse": 1}
    encoder = fitted(table, bins="4,2", combination=True)
    assert encoder.scales_ == {"fine": 1, "coarse": 2} == rv.scale_combination(encoder.result_.system)[-1].held
    assert_array_equal(encoded(encoder, **table), [[0, 0], [1, 0], [0, 1], [2, 0]])


def test_an_empty_reduct_gives_no_columns_and_says_so():
    with pytest.warns(UserWarning, match="No attribute was kept"):
        assert ScaleEncoder().fit_transform([[1], [1]]).shape == (2, 0)


def test_no_two_columns_have_one_name():
    encoder = fitted({"a": ["b", "c", "b"], "a=b": [0, 0, 1]})
    assert encoder.get_feature_names_out().tolist() == ["a=b", "a=c", "a=b′"]


def drop_the_last(question, held):
    yield rv.Dropped(held, held.attributes[-1])


def overlap(p, q):
    return np.minimum(p, q).sum()


def test_a_users_own_search_and_similarity_are_used_and_pickled():
    # The cells overlap by 0.75. Hellinger's similarity is 0.63.
    table = pd.DataFrame({"first": [[1, 1, 1, 2], [1]], "last": [[1, 1, 1, 2], [1]]})
    assert fitted(table, alpha=0.7).scales_ == {"last": 1}
    assert fitted(table, alpha=0.7, similarity=overlap).scales_ == {}
    encoder = pickle.loads(pickle.dumps(fitted(table, alpha=0.8, similarity=overlap, search=drop_the_last)))
    assert encoder.transform(table).to_dict("list") == {"first=1": [0.75, 1], "first=2": [0.25, 0]}


def test_multisets_reach_a_classifier_in_other_processes():
    random = np.random.default_rng(0)
    labels = np.arange(40) % 2
    table = pd.DataFrame({"taste": [list(random.integers(1, 5, 4) + 5 * label) for label in labels]})
    encoder = ScaleEncoder(
        bins="8,4,2", similarity=lambda p, q: np.minimum(p, q).sum(), search=rv.by_measure(rv.dependency)
    )
    pipeline = make_pipeline(encoder, DecisionTreeClassifier())
    assert cross_val_score(pipeline, table, labels, cv=2, n_jobs=2, error_score="raise").tolist() == [1, 1]


@pytest.mark.filterwarnings("ignore:X does not have valid feature names", "ignore:X has feature names")
@pytest.mark.parametrize(
    "check",
    [
        estimator_checks.check_transformer_get_feature_names_out,
        estimator_checks.check_transformer_get_feature_names_out_pandas,
        estimator_checks.check_get_feature_names_out_error,
        estimator_checks.check_dataframe_column_names_consistency,
        estimator_checks.check_set_output_transform_pandas,
    ],
)
def test_scikit_learns_checks_of_names(check):
    check("ScaleEncoder", ScaleEncoder(bins="8,4,2"))
