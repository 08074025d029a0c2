import pandas as pd
import pytest
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from roughviz.estimators import ReductSelector, RuleClassifier


@pytest.mark.filterwarnings("ignore")
@parametrize_with_checks([ReductSelector(), RuleClassifier()])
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
