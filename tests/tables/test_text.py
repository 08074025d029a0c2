"""Text files as people save and type them."""

import pandas as pd
import pytest
from helpers import ROOT, cells, notes, read
from hypothesis import given, settings
from hypothesis import strategies as st

import roughviz as rv

CLEAN = "id,taste,smell\nA,7.5,high\nB,6,low\nC,7.5,low\n"
PAPER = (ROOT / "data/paper/phones-paper-layout.csv").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", "|"),
        CLEAN.replace(",", "，"),
        CLEAN.replace(",", " , "),
        CLEAN.replace(",", "   "),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t").replace(".", ","),
        CLEAN.replace("7.5", '"7,5"'),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n", "\n\n,,\n"),
        CLEAN.replace("6", " 6.0\u00a0"),
        CLEAN.replace("6", "６"),
        CLEAN.replace("B,6,low", "B,6,low\nid,taste,smell"),
        CLEAN.replace("C,7.5,low", "C,7.5,Low"),
        CLEAN + "Total,21,\n",
        "".join(f"'{line}'\n" for line in CLEAN.replace(",", "','").splitlines()),
        "".join(f'"{line}"\n' for line in CLEAN.replace(",", '" , "').splitlines()),
        CLEAN.replace("smell", "smell\n,points,"),
        "Spring tasting\n\n" + CLEAN,
        "Spring tasting,,\nDate:,3 May,\n" + CLEAN,
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace(",", "；"),
        CLEAN.replace(",", "\u3000"),
        "| id | taste | smell |\n|---|:-:|---|\n| A | 7.5 | high |\n| B | 6 | low |\n| C | 7.5 | low |\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
        "# scores, by panel, in May, final\n" + CLEAN,
        "U/A,Condition,Condition\n" + CLEAN.removeprefix("id"),
        CLEAN.removeprefix("id"),
        CLEAN.removeprefix("id,"),
        "% note\n@relation t\n@attribute id string\n"
        "@ATTRIBUTE 'taste' real\n@attribute smell {high, low}\n@data\n% rows\n" + CLEAN.partition("\n")[2],
    ],
)
def test_a_variant_reads_as_the_clean_file(text):
    system = read(text)
    assert (system.objects, cells(system)) == (
        ("A", "B", "C"),
        {"taste": ["7.5", "6", "7.5"], "smell": ["high", "low", "low"]},
    )


@pytest.mark.parametrize(
    ("encoding", "name", "word"),
    [
        ("utf-8", "处理器", "很好"),
        ("utf-8-sig", "处理器", "很好"),
        ("utf-16", "处理器", "很好"),
        ("gbk", "处理器的速度", "非常清晰"),
        ("big5", "處理器的速度", "非常清晰"),
        ("cp1252", "qualité", "très fruité"),
    ],
)
def test_encodings(encoding, name, word):
    data = f"id,{name}\nA,{word}\nB,{word}\n".encode(encoding)
    assert cells(read(data)) == cells(read(data, encoding=encoding)) == {name: [word, word]}
    assert "The encoding is" in notes(read(data))


@pytest.mark.parametrize(
    "text",
    [
        PAPER.replace('"', ""),
        PAPER.replace('"', "").replace("{", "｛").replace("}", "｝").replace(", ", "，"),
        PAPER.replace('",', "\t").replace(',"', "\t").replace('"', "").replace(",a", "\ta"),
        PAPER.replace('",', " ").replace(',"', " ").replace('"', "").replace(",a", " a"),
        PAPER.replace("a1^", "a_1^").replace("a2^1", "a₂¹").replace("a2^2", "a₂²").replace("a3^2", "a_{3}^{2}"),
    ],
)
def test_the_papers_layout_as_people_type_it(text):
    assert read(text) == read(PAPER)


def test_the_value_map_of_the_battery_is_its_tens_digit():
    system = read(PAPER)
    groups = system.attributes[2].binnings[1].groups
    assert all(value // 10 == label for label, values in groups for value in values)
    assert system.attributes[1].binnings[1] == rv.Groups({"l": ["b"], "s": ["m", "w"]})
    assert cells(system)["a3"][0] == "{64%, 65%, 74%, 76%}"


def test_value_maps_that_are_out_of_order_or_one_of_several():
    odd_and_even = read("U,a^1,a^2 / x,{1,2},{1,0} / y,{2,2,3},{0,0,1} / z,*,*")
    assert odd_and_even.attributes[0].binnings[1] == rv.Groups({1: [1, 3], 0: [2]})
    assert "Several maps" in notes(read("U,a^1,a^2 / x,{p,q},{s,t} / y,{p,q},{s,t}"))


@pytest.mark.parametrize(
    "cell",
    ["{6,7,7}", "{7, 6, 7,}", "{6; 7,0; 7}", "{6 7 7}", "[6, 7, 7]", "{1/6, 2/7, 0/8}", "{6,7,?,7.0}", "{'6','7','7'}"],
)
def test_ways_to_write_a_multiset(cell):
    expected = "{1/6, 2/7}" if "'" in cell else "{6, 7, 7}"
    assert cells(read(f"id\tv\nA\t{cell}\n"))["v"] == [expected]


def test_missing_marks():
    text = "id,v / " + " / ".join(f"o{n},{v}" for n, v in enumerate(["", "*", "?", "NA", "N/A", "NaN", "None", "0"]))
    assert cells(read(text))["v"] == ["*"] * 6 + ["None", "0"]
    assert read(text, missing="").missing == 1
    assert read(text, missing=["None", "0.0"]).missing == 3


def test_words_merge_by_case_and_short_codes_do_not():
    system = read("id,v / A,High / B,high / C,high / D,Aa / E,aa")
    assert cells(system)["v"] == ["high", "high", "high", "Aa", "aa"]
    assert "High = high" in notes(system)
    assert "Aa ≠ aa" in notes(system)


def test_full_width_letters_are_the_usual_ones():
    system = read("id,v\nA,high\nB,Ｈｉｇｈ\nC,high\nD,A\nE,Ａ\nF,a\n")
    assert cells(system)["v"] == ["high", "high", "high", "A", "A", "a"]
    assert "A = Ａ" in notes(system)


def test_thousands_are_read_where_the_column_shows_them():
    assert cells(read("id\tv\nA\t1,234\nB\t2,000.5\nC\t12 000\n"))["v"] == ["1234", "2000.5", "12000"]
    assert cells(read("id;v\nA;1,234\n"))["v"] == ["1.234"]
    assert cells(read("id;v;w\nA;1.200;6,5\n"))["v"] == cells(read("id;v;w\nA;1,200;6.5\n"))["v"] == ["1200"]


@pytest.mark.parametrize(
    ("text", "names", "objects"),
    [
        ("1,?,3 / 2,2,3 / 1,2,2", ("a1", "a2", "a3"), 3),
        ("x,s,n / x,y,n / b,s,w / b,y,w", ("a1", "a2", "a3"), 4),
        ("{0, 1} {3} 0 / {0} {4} 1", ("a1", "a2", "a3"), 2),
        ("a,b,d / a,b,y / b,a,n / a,a,y / b,b,n", ("a", "b", "d"), 4),
        ("land,2019,2020 / P,1,2 / Q,2,3", ("land", "2019", "2020"), 2),
        (",0,1 / 0,5,6 / 1,7,8", ("0", "1"), 2),
        ("very high,low,n / very,high low,y", ("a1", "a2", "a3"), 2),
        ("x1,1,yes / x2,0,no / x3,1,no / x4,0,no", ("a1", "a2", "a3"), 4),
        ("1,sunny,hot / 2,rain,mild / 3,rain,mild / 4,rain,mild", ("a1", "a2", "a3"), 4),
        ("overcast,cool,yes / sunny,hot,no / sunny,hot,no / rainy,mild,no / rainy,mild,yes", ("a1", "a2", "a3"), 5),
        ("Product,1,2,3 / P0,5,6,7 / P1,2,2,3", ("Product", "1", "2", "3"), 2),
        ("U,a,b,c,d / x1,a,b,c,y / x2,b,a,a,n / x3,a,c,b,y", ("a", "b", "c", "d"), 3),
        ("outlook,windy,play / sun,windy,y / sun,calm,n / rain,calm,y / rain,windy,n", ("outlook", "windy", "play"), 4),
        ("wine,t,t / A,sweet,sour / B,dry,dry / C,dry,dry", ("wine", "t"), 3),
        ("id,t,t / A,n.a.,n.r. / B,1,2 / C,2,3", ("t",), 3),
        (",colour,size / a,red,big / b,blue,small / c,blue,small", ("colour", "size"), 3),
        (
            "U,条件属性,,决策属性 / ,头痛,体温,流感 / e1,是,正常,否 / e2,是,高,是 / e3,否,很高,是",
            ("头痛", "体温", "流感"),
            3,
        ),
        (",My title, / id,a,b / A,y,n / B,n,y", ("a", "b"), 2),
        ("height,weight / cm,kg / 170,60 / 180,70 / 175,66", ("height", "weight"), 3),
        ("ID,Q1,Q2 / Response ID,How tasty,How cheap / R1,1,2 / R2,2,2", ("Q1", "Q2"), 2),
        ("name,a,b / A,1,2 / B,3,4 / Mean,2,3 / SD,1,1", ("a", "b"), 2),
        ("quality,price / excellent,5 / fair,2 / excellent,4 / average,3", ("quality", "price"), 4),
        ("verdict / very good / bad", ("verdict",), 2),
    ],
)
def test_which_rows_are_header_and_which_are_objects(text, names, objects):
    system = read(text)
    assert (system.names, len(system)) == (names, objects)
    assert ("There is no header" in notes(system)) == (names[0] == "a1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("a,b\n", "no rows"),
        ("a,b,c / 1,2,3 / 1,2 / 1,2,3 / 1,2,3,4", "Line 3 has 2 cells, but the header has 3.\nLine 5 has 4 cells"),
        ("a,b,c" + " / 1,2,3" * 9 + " / 1,2" * 7, "Line 15 .*\nAnd 2 more"),
        ("a,b,c, / 1,2,3, / 1,2, / 1,2,3, / 4,5,6,", "Line 3 has 2 cells"),
        ("1,2 / 1,2,3 / 1,2,3 / 4,5,6", "Line 1 has 2 cells"),
        ("'g','a','b' / 'u1','x','y' / 'u2','x''y'", "Line 3 has 2 cells"),
        ('a,b / 1,"2 / 3,4', "Line 2 has a quote"),
        ("id;v / A;{1,2", "Line 2, column v: .* closing brace"),
        ("id;v / A;{1.5/a}", "whole number"),
        ("id;v / A;{x/a, 2/b}", "whole number"),
        ("id;v / A;{1,,2}", "missing between"),
        ("id;v / A;{9999999999999999/a}", "at most"),
        ("id;v / A;6,7,7", "need braces"),
        ("id\tv / A\t1,234 / B\t950", "could be 1.234 or 1234"),
        ("id,v / A,50% / B,0.5", "a share or a percentage"),
        ("id,taste,,smell, / ,r1,r2,r1,r2 / A,1,2,3,4 / B,1,2,3,4", "two header rows"),
        ("U,a^1,a^2 / x1,{1,2},{1,1} / x2,{1,3},{2,2}", "scale 1 of a into scale 2: for x2"),
        ("U,a^1,a^2 / x1,{1,2},{1}", "x1 has 2 values at one and 1"),
        ("U,a^1,a^3 / x1,1,1", "must count from 1"),
        ("@relation t / @attribute a real / @attribute b real / @data / {0 1, 1 2}", "Line 5 is sparse"),
        ("a,b / 1,\0", "null characters"),
    ],
)
def test_a_refusal_names_the_cause(text, message):
    with pytest.raises(rv.RoughvizError, match=message):
        read(text)


def test_a_dataframe_reads_as_its_file_does():
    frame = pd.DataFrame(
        {"taste": [7.5, 6.0, 7.5], "smell": ["high", "low", "low"]}, pd.Index(list("ABC"), name="wine")
    )
    assert rv.load(frame, quiet=True) == read(CLEAN)
    odd = pd.DataFrame({1: [[6, 7, 7], None, {"a, b": 2}], 2: [0.1 + 0.2, float("nan"), 0.3]})
    assert cells(rv.load(odd, quiet=True)) == {"1": ["{1/6, 2/7}", "*", "{2/a, b}"], "2": ["0.3", "*", "0.3"]}


def test_a_dataframe_keeps_every_row_and_its_missing_values():
    frame = pd.DataFrame({"day": pd.to_datetime(["2020-01-01", None]), "n": pd.array([2**53 + 1, None], "Int64")})
    assert cells(rv.load(frame, missing="-", quiet=True)) == {"day": ["2020-01-01", "*"], "n": [str(2**53 + 1), "*"]}


def test_a_load_says_on_standard_error_what_it_read(capsys):
    rv.load(ROOT / "data/ratings/nodules.csv", id="nodule", ignore=["reader"])
    printed = capsys.readouterr()
    assert not printed.out
    assert "30 objects, 9 attributes, 1 scale, 4 values a cell, no missing cells" in printed.err


PIECES = [
    *"\n\n\n,,,;\t \"'{}/^*%-.e#",
    "1",
    "2",
    "7",
    "id",
    "a",
    "a^1",
    "a^2",
    "²",
    "，",
    "@data",
    "@attribute ",
    "format = 1",
]


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(st.one_of(st.text(), st.binary(), st.lists(st.sampled_from(PIECES), max_size=40).map("".join)))
def test_any_text_gives_a_system_or_the_one_error(text):
    try:
        system = read(text)
    except rv.RoughvizError as error:
        message = str(error)
        assert message.strip()
    else:
        assert set(rv.analyze(system).reduct) <= set(system.names)


def test_a_pooled_table_may_have_a_column_with_no_value():
    system = read("id,v,w / A,1, / A,2, / B,2,", id="id")
    assert cells(system) == {"v": ["{1, 2}", "2"], "w": ["*", "*"]}
    assert "w holds no value at all." in system.notes


def test_the_notes_on_missing_values_come_in_one_order():
    marks = ["*", "?", "N/A", "NaN", "n/a", "nan"]
    system = read("id,v / A,1 / B,2 / " + " / ".join(f"x{n},{mark}" for n, mark in enumerate(reversed(marks))))
    assert [note for note in system.notes if "as missing" in note] == [
        f"Took “{mark}” as missing: 1 time in v." for mark in marks
    ]
