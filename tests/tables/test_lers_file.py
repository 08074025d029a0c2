from dataclasses import replace

import pytest
from helpers import read

import roughviz as rv
from roughviz.tables.reading.lers_file import lers_text

PLAIN = "< a a d >\n[ wind heat trip ]\nlow ? yes\n* 1..5 no\n- 6..9 yes\nhigh - no\n"


def test_a_lers_file_is_written_as_it_was():
    assert lers_text(read(PLAIN)) == PLAIN


def test_names_phrases_and_multisets_read_back():
    system = read("< x a a d >\n[ id p q d ]\n'first day' 'very low' {1,2} yes\nsecond ? - 'not now'\nthird - 3 yes\n")
    again = read(lers_text(system))
    assert again.objects == ("first day", "second", "third")
    assert again.table().to_numpy().tolist() == [
        ["very low", "{1, 2}", "yes"],
        ["?", "-", "not now"],
        ["-", "3", "yes"],
    ]
    assert list(map(str, rv.lem2(again))) == list(map(str, rv.lem2(system)))


@pytest.mark.parametrize(
    "changes", [{"decision": None}, {"objects": ("hi!", "b", "c", "d")}], ids=["no decision", "a comment's sign"]
)
def test_what_would_read_back_otherwise_is_not_written(changes):
    assert lers_text(replace(read(PLAIN), **changes)) == ""
