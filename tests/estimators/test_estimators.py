import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer, load_iris
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from roughviz.estimators import ReductSelector, RuleClassifier, ScaleEncoder


@pytest.mark.filterwarnings("ignore")
@parametrize_with_checks(
    [
        ReductSelector(),
        RuleClassifier(),
        RuleClassifier(certain=True),
        ScaleEncoder(),
        ScaleEncoder(bins="8,4,2", combination=True),
    ]
)
def test_scikit_learns_own_checks(estimator, check):
    check(estimator)


def test_a_grid_search_over_alpha():
    pipeline = make_pipeline(ReductSelector(similarity="earth-mover"), RuleClassifier())
    grid = GridSearchCV(pipeline, {"reductselector__alpha": [0.8, 0.95]}, cv=3, error_score="raise")
    assert grid.fit(*load_iris(return_X_y=True)).best_score_ > 0.9


def test_a_frame_of_words_and_lists():
    table = pd.DataFrame({"taste": [[1, 2], [1, 2, 2], [8, 9], [9, 9]], "colour": ["red", "white", "red", None]})
    labels = ["poor", "poor", "good", "good"]
    assert ReductSelector(alpha=0.4).fit(table, labels).get_feature_names_out().tolist() == ["taste"]
    assert RuleClassifier(alpha=0.4).fit(table, labels).predict(table[::-1]).tolist() == labels[::-1]


FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)


def test_one_empty_row_does_not_spoil_the_rules():
    X, y = load_iris(return_X_y=True)
    X[0] = np.nan
    assert cross_val_score(RuleClassifier(), X, y, cv=FOLDS).mean() >= 0.927


def test_many_missing_words_do_not_spoil_the_rules():
    random = np.random.default_rng(0)
    party = random.integers(0, 2, 400)
    votes = pd.DataFrame(np.where(party[:, None] ^ (random.random((400, 12)) < 0.15), "y", "n"))
    votes = votes.mask(random.random(votes.shape) < 0.06)
    votes.iloc[0] = None
    assert cross_val_score(RuleClassifier(), votes, party, cv=FOLDS).mean() > 0.93


def test_probabilities_can_be_scored():
    scores = cross_val_score(RuleClassifier(), *load_breast_cancer(return_X_y=True), cv=FOLDS, scoring="roc_auc")
    assert scores.mean() > 0.93


def test_probabilities_are_in_the_order_of_the_classes():
    labels = [10, 10, 9, 9, 9, 2]
    model = RuleClassifier().fit([[0], [0], [0], [5], [5], [9]], labels)
    assert model.classes_.tolist() == [2, 9, 10]
    assert model.predict_proba([[0], [9]]) == pytest.approx(np.array([[0, 1 / 3, 2 / 3], [1, 0, 0]]))


@pytest.mark.parametrize(
    "words", [["AaBb", "AABB", "aabb", "AAbb"], ["NA", "EMEA", "APAC", "?"], ["1.1", "1.10", " 1.1", "{1,2}"]]
)
def test_words_are_kept_as_they_are(words):
    table = pd.DataFrame({"word": words})
    model = RuleClassifier().fit(table, range(4))
    assert model.predict(table).tolist() == [0, 1, 2, 3]
    assert set(model.rules_.system.attributes[0].raw.values) == set(words)


def test_booleans_keep_their_meaning_beside_an_empty_column():
    table = pd.DataFrame({"flag": [True, False] * 5, "word": list("aabbaabbab")})
    model = RuleClassifier().fit(table, table.flag)
    assert model.predict(table.assign(word=np.nan)).tolist() == table.flag.tolist()


def mixed_table(seed):
    random = np.random.default_rng(seed)
    table = pd.DataFrame(
        {
            "x^1": pd.Categorical(random.choice(["p", "q"], 40)),
            "x^2": random.random(40) < 0.5,
            "a": pd.array(random.integers(0, 9, 40), "Int64"),
            "a ": random.random(40).astype(np.float32),
            "day": pd.Timestamp("2020-01-01") + pd.to_timedelta(random.integers(0, 300, 40), "D"),
            "code": pd.Categorical(random.integers(1, 4, 40)),
        }
    )
    table.loc[3, ["x^1", "a", "day"]] = None
    return table, random.integers(0, 3, 40)


def test_columns_of_any_type_and_name_work():
    table, _ = mixed_table(0)
    for name, truth in (("x^2", table["x^2"]), ("day", table.day > "2020-06-01"), ("code", table.code == 2)):
        pipeline = make_pipeline(ReductSelector(), RuleClassifier())
        assert pipeline.fit(table, truth).score(table, truth) == 1
        model = RuleClassifier().fit(table, truth)
        assert (name in model.rules_.attributes, model.score(table, truth)) == (True, 1)
    assert {condition.operator for rule in model.rules_ for condition in rule.conditions} == {"="}
    kept = ReductSelector().set_output(transform="pandas").fit_transform(table, truth)
    assert kept.equals(table[kept.columns])


@pytest.mark.filterwarnings("ignore:X does not have valid feature names", "ignore:The decision")
@pytest.mark.parametrize("options", [{}, {"certain": True}, {"similarity": "earth-mover"}, {"bins": "4,2"}])
@pytest.mark.parametrize("seed", range(4))
def test_a_rows_prediction_depends_neither_on_the_other_rows_nor_on_the_dtypes(seed, options):
    model = RuleClassifier(**options).fit(*mixed_table(seed))
    new = mixed_table(seed + 10)[0][:12]
    expected = model.predict_proba(new)
    as_floats = new.astype({"x^2": float, "a": float, "a ": float, "code": float})
    for batch in (new.astype(object), new.to_numpy(), new.to_numpy().tolist(), new.convert_dtypes(), as_floats):
        assert np.array_equal(model.predict_proba(batch), expected)
    assert np.array_equal(model.predict_proba(new[::-1])[::-1], expected)
    for x in range(len(new)):
        assert np.array_equal(model.predict_proba(pd.DataFrame([new.iloc[x].to_dict()]))[0], expected[x])


def test_certain_rules_warn_of_a_decision_with_no_rule():
    model = RuleClassifier(certain=True).fit([[0], [0], [1]], ["p", "q", "p"])
    with pytest.warns(UserWarning, match="q has no rule"):
        model.predict([[0]])


def test_an_infinite_number_is_refused():
    with pytest.raises(ValueError, match="finite, but x0 holds inf"):
        RuleClassifier().fit([[0], [np.inf]], [0, 1])


@pytest.mark.parametrize("cuts", [True, False])
def test_floats_of_32_bits_are_the_numbers_that_they_print_as(cuts):
    known = np.array([[0.3], [0.4], [0.3]])
    new = np.array([[0.3], [0.35 if cuts else 0.4]])
    ways = [lambda X: X, np.float32, lambda X: X.astype(np.float32).astype(float)]
    for as_known in ways:
        fitted = RuleClassifier(cuts=cuts).fit(as_known(known), ["low", "high", "low"])
        for as_new in ways:
            assert fitted.predict(as_new(new)).tolist() == ["low", "high"]


def test_periods_are_dates():
    months = pd.DataFrame({"month": pd.period_range("2020-01", periods=6, freq="M")})
    fitted = RuleClassifier().fit(months[:4], ["early", "early", "late", "late"])
    assert fitted.predict(months[4:]).tolist() == ["late", "late"]


@pytest.mark.parametrize("output", ["default", "pandas"])
@pytest.mark.parametrize("fill", [0, 2, np.nan])
@pytest.mark.parametrize("beside", [{}, {"one": 1}, {"word": "w"}])
def test_a_sparse_column_is_like_a_dense_one(output, fill, beside):
    dense = pd.DataFrame({"a": [0, 0, 1, 2.0], **beside})
    sparse = dense.astype({"a": pd.SparseDtype(float, fill)})
    labels = [0, 0, 1, 1]
    for transformer in (ReductSelector(), ScaleEncoder()):
        found = transformer.set_output(transform=output).fit_transform(sparse, labels)
        assert np.asarray(found).tolist() == [[0], [0], [1], [2]]
    assert RuleClassifier().fit(sparse, labels).predict(sparse).tolist() == labels
    assert isinstance(sparse.dtypes["a"], pd.SparseDtype)
