"""What the formats of other tools allow, and what our own CSV must give back."""

import csv
import io
import random

import pandas as pd
import pytest
from helpers import cells, read, said

import roughviz as rv
from roughviz.core.model.attribute import Attribute, Decision
from roughviz.core.model.cells import Cells


@pytest.mark.parametrize(
    "text",
    [
        "< a a d > [ a b d ] 1 p y 2 q n",
        "[ a b d ] 1 p / y 2 / q n",
        "< a a ! roles / d > ! [x] / [ a ! first, of all / b d / ]!x / 1 p y!one / 2 ! two / q n",
        "[a b d] / 1 p y 2 q n",
    ],
)
def test_in_lers_a_line_end_is_white_space_and_a_comment_starts_anywhere(text):
    system = read(text)
    assert (cells(system), system.decision.name) == ({"a": ["1", "2"], "b": ["p", "q"], "d": ["y", "n"]}, "d")


def test_a_lers_file_that_has_lost_a_value_is_not_shifted_in_silence():
    assert "Line 3 has 2 cells" in said("[ a b d ] / 1 p y / 2 n / 3 q y / 4 q y")
    assert "starts after other values on line 3" in said("[ a b d ] / 1 p / 2 q n y / 3 q y")
    assert read("[unit price]\tsize / 1\t2 / 3\t4").names == ("[unit price]", "size")


@pytest.mark.parametrize(
    "text",
    [
        "k,note,x,y / discrete,string,continuous,discrete / ,,,class / 1,so so,5,p / 2,fine,6,q",
        "k\tnote\tx\ty / d\ts\tc\td / \t\t\tc / 1\tso so\t5\tp / 2\tfine\t6\tq",
        "k\tnote\tx\ty / d\ts\tc\td /  / \t\t\tclass / 1\tso so\t5\tp / 2\tfine\t6\tq",
        "D#k,S#note,x,cD#y / 1,so so,5,p / 2,fine,6,q",
        "D#k,i#note,C#x,Dc#y / 1,so so,5,p / 2,fine,6,q",
    ],
)
def test_each_of_oranges_headers(text):
    system = read(text)
    assert (cells(system), system.decision.name) == ({"k": ["1", "2"], "x": ["5", "6"], "y": ["p", "q"]}, "y")
    assert [attribute.nominal for attribute in system.attributes] == [True, False]


def test_oranges_strings_may_still_name_the_objects():
    system = read(
        "animal,x / string,c / , / " + " / ".join(f"{name},1" for name in ["ant", "bee", "cat", "dog", "eel"])
    )
    assert (system.objects[0], system.names) == ("ant", ("x",))


def test_a_hash_in_a_name_is_no_prefix():
    assert read("C#,C# skill,#n,room#2 / 1,2,3,4 / 1,3,3,5").names == ("C#", "C# skill", "#n", "room#2")


def test_rseslibs_keywords_may_be_shortened():
    system = read(
        '\\b / MISSING_VALUE X / t t / s s, nu / k c, NO{"1" "2"} / d d, nom / x nu / \\end / u 0 1 p X / v 0 2 q 6'
    )
    assert (cells(system), system.decision.name) == ({"k": ["1", "2"], "x": ["*", "6"], "d": ["p", "q"]}, "d")
    assert [attribute.nominal for attribute in system.attributes] == [True, False]


@pytest.mark.parametrize("values", [["-2.5%", "3%"], ["-2.5 kg", "3 kg"], ["-$5", "$3"], ["+", "-"], ["=1+1", "@a"]])
@pytest.mark.parametrize("quoted", [False, True])
def test_our_csv_reads_back_with_its_signs(values, quoted):
    system = rv.load(pd.DataFrame({"-v": values, "+d": ["-", "+"]}, index=["-x", "=y"]), decision="+d", quiet=True)
    again = read(rv.to_csv(system.table(quoted=quoted), "A title").encode("utf-8-sig"), decision="+d")
    assert (again.objects, again.attributes, again.decision) == (system.objects, system.attributes, system.decision)


def test_any_words_read_back_and_none_would_run():
    draw = random.Random(0)
    pieces = [*"=+-@'\"＝%{},;/*?07a ", "NA", "1.5"]
    for _ in range(100):
        words = ["".join(draw.choices(pieces, k=draw.randint(1, 4))).strip() or "w" for _ in range(6)]
        words = [" ".join(word.split()) for word in words]
        attribute = Attribute("v", Cells.of([{word: 1} for word in words[:3]]))
        system = rv.System(("A", "B", "C"), (attribute,), Decision("d", tuple(words[3:])))
        text = rv.to_csv(system.table(quoted=True))
        again = read(text.encode(), decision="d")
        assert (again.attributes, again.decision) == (system.attributes, system.decision), text
        for row in csv.reader(io.StringIO(text)):
            assert not any(cell.startswith(tuple("=+-@＝")) for cell in row), text


def test_a_quoted_word_keeps_its_sign_and_loses_both_quotes():
    assert cells(read("id,v / A,'-x' / B,'-z / C,y"))["v"][:2] == ["-x", "-z"]
    ours = rv.to_csv(pd.DataFrame({"v": ["-5'", "'=a", "b"]}, index=list("ABC")))
    assert cells(read(ours))["v"] == ["-5'", "'=a", "b"]
