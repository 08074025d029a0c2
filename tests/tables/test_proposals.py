"""Following the reader's first advice gives the right table."""

import pytest
from helpers import said

from roughviz.tables.editing.draft import Draft
from roughviz.tables.formats.file import File


def followed(text):
    draft = Draft(File("", text.replace(" / ", "\n").encode()))
    if draft.proposals and draft.proposals[0].offers:
        draft = draft.with_options(draft.proposals[0].offers[0].applied_to(draft.options))
    return draft.system.table()


COUNTS = "A,1,2,5,8 / B,0,3,5,8 / C,4,1,3,8"


@pytest.mark.parametrize(
    ("text", "objects", "first_row"),
    [
        ("id,sweet,,sour, / ,1,2,1,2 / A,3,4,5,5 / B,6,2,2,1 / C,1,2,8,1", "A B C", ["{3, 4}", "{5, 5}"]),
        (",acid,acid,body,body / judge,1,2,1,2 / wine,,,, / A,3,4,1,2 / B,5,5,2,3", "A B", ["{3, 4}", "{1, 2}"]),
        (f"Item,No,Maybe,Yes,Responses / {COUNTS}", "A B C", ["{2/Maybe, 1/No, 5/Yes}"]),
        (f"Product,1,2,3,Total / {COUNTS}", "A B C", ["{1, 2, 2, 3, 3, 3, 3, 3}"]),
        (
            f"Count,Column Labels,,, / Row Labels,1,2,3,Grand Total / {COUNTS} / Grand Total,5,6,13,24",
            "A B C",
            ["{1, 2, 2, 3, 3, 3, 3, 3}"],
        ),
        ("wine,taster,acid / A,Ann,3 / ,Bob,4 / ,Cy,3 / B,Ann,6 / ,Bob,5 / ,Cy,6", "A B", ["{3, 3, 4}"]),
        ("id,Judge 1,Judge 2,Judge avg / A,3,5,4 / B,6,8,7 / C,1,3,2", "A B C", ["{3, 5}"]),
        ("wine,judge,acid / A,1,3 / A,2,5 / A,Mean,4 / B,1,6 / B,2,9 / B,Mean,7.5", "A B", ["{3, 5}"]),
        (
            "Timestamp,Jam A [Sweet],Jam A [Sour],Jam B [Sweet],Jam B [Sour] / t1,3,4,5,2 / t2,2,4,4,2",
            "Jam A Jam B",
            ["{2, 3}", "{4, 4}"],
        ),
        ("ResponseId,Q1_1,Q1_2,Q2_1,Q2_2 / R_a,1,2,5,2 / R_b,2,2,4,1", "1 2", ["{1, 2}", "{4, 5}"]),
        ("id,a,b / A,1,2 / B,3,4 / C,5,9 / Moyenne,3,5", "A B C", ["1", "2"]),
        ("Test:,Jam panel / Leader:,Ann / name,sweet / A,3 / B,4 / C,6", "A B C", ["3"]),
        ("Name  Blood pressure  Flu / Ann  very high  yes / Bob  low  no", "Ann Bob", ["very high", "yes"]),
    ],
)
def test_the_first_offer_is_right(text, objects, first_row):
    table = followed(text)
    assert (" ".join(table.index), table.iloc[0].tolist()) == (objects, first_row)


def test_a_column_of_frequencies_is_not_pooled_as_scores():
    assert len(followed("wine,score,n / A,6,3 / A,7,5 / B,6,1 / B,8,7 / C,7,4 / C,8,4")) == 6


def test_a_comma_that_could_divide_two_values_is_named():
    assert "“1,2” is read as 1.2" in said('id,brands / 1,"1,2" / 2,3 / 3,"2,4"')
    assert "one number or two" in said("U;a / x1;{1,5;2,5} / x2;{2,5}", decimal=",")
