"""No row is dropped and no value is changed on a hunch, and every guess can be overruled."""

import io

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from helpers import cells, notes, read, said, saved, workbook
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import CoveredTableCell, Table, TableCell, TableRow
from odf.text import P

import roughviz as rv
from roughviz.core.model import limits
from roughviz.tables.system_file import dumps


@pytest.mark.parametrize(
    ("text", "objects"),
    [
        ("name,maths,art / Anna,5,3 / Ben,4,4 / Max,5,1", 3),
        ("name,maths,art / Anna,5,3 / Ben,4,4 / SD,5,1", 3),
        ("name,maths,art / Anna,5,3 / Ben,4,4 / Max,1,1 / Total,10,8", 3),
        ("name,maths,art / Anna,5,3 / Ben,4,4 / Total,9,8", 3),
        ("name,maths,art / Anna,5,3 / Ben,4,3 / Cy,4,4 / Mean,4.33,3.3 / Max,5,4", 3),
        ("quality,price / good,5 / poor,1 / average,3", 3),
        ("a b / + - / -- + / ++ -- / + +", 4),
        ("a b / -- -- / + - / ++ --- / + +", 4),
        ("a,b / --,-- / 1,2 / 2,3", 3),
        ("a   b / --  --- / 1   2 / 2   3", 2),
        ("+---+---+ / | a | b | / +---+---+ / | + | - | / | -- | + | / +---+---+", 2),
        ("maths,art / absent,absent / 4,4 / 2,5 / 1,1", 4),
        ("maths,art / absent,ill / 4,4 / 2,5 / 1,1", 4),
        ("maths,art / 4,4 / 2,5 /  / absent,absent / 1,1", 4),
        ("mass,sugar / (g),mg/dL / 4,4 / 2,5 / 1,1", 3),
    ],
)
def test_which_rows_are_objects(text, objects):
    assert len(read(text)) == objects


def test_every_guess_about_a_row_can_be_overruled():
    text = "Marks / name,v / A,1 / B,2 / Total,3"
    assert "Set aside line 5, a summary of the rows above: “Total, 3”. (If it is data: bring_back=5)" in said(text)
    assert read(text, bring_back=5).objects == ("A", "B", "Total")
    assert read(text, set_aside=3, bring_back=5).objects == ("B", "Total")
    assert cells(read(text, header_line=3, bring_back=5)) == {"A": ["B", "Total"], "1": ["2", "3"]}
    assert read(text, use="name").names == ("name", "v")
    assert read("a;b,c / 1;2,3", separator=",").names == ("a;b", "c")
    assert "set_aside=2" in said("id,mass / x,furlongs / A,1 / B,2")


def test_rows_with_a_blank_id_are_set_aside_and_named():
    system = read("id,v / A,1 / ,2 / B,3 / ,4")
    assert (system.objects, "Set aside lines 3 and 5, with no id" in notes(system)) == (("A", "B"), True)


def test_typed_values_never_pass_through_text_and_ignored_columns_settle_nothing():
    rows = [["id", "v", "note"], ["A", 1.125, "7,5"], ["B", 2.375, "x"]]
    for source in (pd.DataFrame(rows[1:], columns=rows[0]), io.BytesIO(saved(workbook(rows)))):
        assert cells(rv.load(source, decimal=",", quiet=True)) == {"v": ["1.125", "2.375"], "note": ["7.5", "x"]}
    assert cells(read('id,v,note / A,1.125,"7,5" / B,2.375,x', ignore="note")) == {"v": ["1.125", "2.375"]}
    assert rv.load(pd.DataFrame({"v": [1 / 3, 1e-300]}), quiet=True).attributes[0].raw.values == (1e-300, 1 / 3)


@pytest.mark.parametrize("text", ["id;price / A;950 / B;1.200 / C;2.500", "id\tprice / A\t950 / B\t1.200 / C\t2.500"])
def test_a_point_that_may_group_thousands_is_a_question(text):
    with pytest.raises(rv.RoughvizError, match=r"“1\.200” \(line 3\), which could be 1\.2 or 1200.*decimal="):
        read(text)
    assert cells(read(text, decimal=","))["price"] == ["950", "1200", "2500"]
    assert cells(read(text, decimal="."))["price"] == ["950", "1.2", "2.5"]


def test_codes_stay_apart_and_merges_are_named():
    assert cells(read("id,v / A,007 / B,7")) == {"v": ["007", "7"]}
    assert cells(read("id,v / A,007 / B,7", numbers="v")) == {"v": ["7", "7"]}
    assert '250.1 = 250.10. (If they are codes: text="v")' in said("id,v / A,250.1 / B,250.10")
    assert cells(read("id,v / A,250.1 / B,250.10 / C,High / D,high", text="v")) == {
        "v": ["250.1", "250.10", "High", "high"]
    }
    assert read("w,v / 1.0,1 / 1.0,2 / 1,3", id="w", text="w").objects == ("1.0", "1")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ('"[6, 7]"', {6: 1, 7: 1}),
        ('"(6, 7, 7)"', {6: 1, 7: 2}),
        ("[6 7 7]", {6: 1, 7: 2}),
        ("[ 6.  7. nan]", {6: 1, 7: 1}),
        ("6;7;7", {6: 1, 7: 2}),
        ('"[np.int64(6), np.int64(7)]"', {6: 1, 7: 1}),
        ("\"['a, b' 'c']\"", {"a, b": 1, "c": 1}),
        ('"[6, 7)"', {"[6, 7)": 1}),
        ("(not asked)", {"(not asked)": 1}),
    ],
)
def test_lists_are_multisets(cell, expected):
    assert read(f"id,v,w / A,{cell},1 / B,{cell},2").attributes[0].raw[0] == expected


def test_closed_intervals_among_half_open_ones_are_words():
    assert cells(read('id,v / A,"[0,5]" / B,"(5,10]"')) == {"v": ["[0,5]", "(5,10]"]}


def test_array_and_series_cells_and_other_frames():
    column = pd.Series([None] * 3, dtype=object)
    column[:] = [np.array([1.125, 7]), pd.Series([6, 7, 7]), pd.array([6, None], "Int64")]
    assert cells(rv.load(pd.DataFrame({"v": column}), quiet=True)) == {"v": ["{1.125, 7}", "{6, 7, 7}", "6"]}
    assert cells(rv.load(pa.table({"id": ["A"], "v": [[6, 7]]}), quiet=True)) == {"v": ["{6, 7}"]}


@pytest.mark.parametrize(
    ("spelled", "unit"),
    [("$2500 $100 $900", "$"), ('"$2,500.00" $100 900', "$"), ("2500€ 100€ 900€", "€"), ("2500kg 100kg 900kg", "kg")],
)
def test_a_number_with_a_unit_is_a_number(spelled, unit):
    system = read("id,v / " + " / ".join(f"o{n},{cell}" for n, cell in enumerate(spelled.split())), bins="raw,2")
    assert (system.attributes[0].raw.values, system.attributes[0].unit) == ((100, 900, 2500), unit)
    assert cells(system, 2)["v"] == ["≥1300", "<1300", "<1300"]
    assert cells(read(rv.to_csv(system.table()))) == cells(system)


def test_mixed_units_and_words_are_not_binned_in_silence():
    assert "different units" in said("id,v / A,$1 / B,€2")
    assert "not put in bins: w" in said("id,v,w / A,1,5 kg / B,2,5 g", bins="2")


@pytest.mark.parametrize(("name", "scale"), [("nodules", 2), ("jfk-week", 1), ("jfk-week", 2), ("wine", 1)])
def test_the_apps_own_csv_reads_back(name, scale):
    system = rv.example(name)
    again = read(rv.to_csv(system.table(scale, quoted=True), rv.stamp(rv.analyze(system))).encode("utf-8-sig"))
    for mine, theirs in zip(system.scales_in(system.choose(scale=scale)), again.attributes, strict=False):
        assert [mine.cells[x] for x in range(len(system))] == [theirs.raw[x] for x in range(len(system))]


def test_awkward_words_survive_the_apps_csv():
    system = rv.load(pd.DataFrame({"v": [["red, dry", "a/b"], ["NA", "x"]]}), missing="", quiet=True)
    assert read(rv.to_csv(system.table(quoted=True))).attributes == system.attributes


@pytest.mark.parametrize(
    ("rows", "merges"),
    [
        ([[None, "Taste", None, "Smell", None], ["wine", "acid", "body", "oak", "fruit"]], ["B1:C1", "D1:E1"]),
        ([["wine", "Taste", None, "Smell", None], [None, "acid", "body", "oak", "fruit"]], ["A1:A2", "B1:C1", "D1:E1"]),
        ([["Wine", None, "Scores", None, None], ["wine", "acid", "body", "oak", "fruit"]], ["A1:B1", "C1:E1"]),
    ],
)
def test_merged_group_names_read_as_the_csv_form_does(rows, merges):
    rows = [*rows, ["A", 6, 7, 1, 2], ["B", 1, 2, 3, 3], ["C", 1, 5, 3, 3]]
    book = workbook(rows)
    for merge in merges:
        book.active.merge_cells(merge)
    sheet, text = (
        read(saved(book), id="wine"),
        read(" / ".join(",".join(str(cell or "") for cell in row) for row in rows), id="wine"),
    )
    assert (sheet, sheet.names, sheet.objects) == (text, ("acid", "body", "oak", "fruit"), ("A", "B", "C"))


def test_merged_cells_in_ods_are_spread():
    book, table = OpenDocumentSpreadsheet(), Table(name="Sheet")
    for texts in (["wine", "taste"], ["A", "6"], [None, "8"], ["B", "1"]):
        table.addElement(row := TableRow())
        for text in texts:
            cell = TableCell(valuetype="string", numberrowsspanned=1 + (text == "A")) if text else CoveredTableCell()
            cell.addElement(P(text=text))
            row.addElement(cell)
    book.spreadsheet.addElement(table)
    assert cells(read(saved(book), id="wine")) == {"taste": ["{6, 8}", "1"]}


def arff(declaration, *rows, data="@data"):
    return " / ".join(["@relation r", f"@attribute v {declaration}", "@attribute n numeric % a remark", data, *rows])


@pytest.mark.parametrize(
    ("text", "values", "missing"),
    [
        (arff("{a,b}", "a,1 % it's one", "b,2% two", data="@data % rows"), ("a", "b"), 0),
        (arff("{NA,EU}", "NA,1", "EU,2", "?,3"), ("EU", "NA"), 1),
        (arff("{'?',a}", "'?',1", "?,2", "a,3"), ("?", "a"), 1),
        (arff("{1.1,1.10}", "1.1,1", "1.10,2"), ("1.1", "1.10"), 0),
        (arff("{High,high}", "High,1", "high,2"), ("High", "high"), 0),
        (arff("{1,2}", "1 1", "2\t2"), (1, 2), 0),
        (arff("string", "'a, 5%',1", '"it\'s",2', r"'b\'c',3"), ("a, 5%", "b'c", "it's"), 0),
    ],
)
def test_arff_as_weka_reads_it(text, values, missing):
    system = read(text)
    assert (system.attributes[0].raw.values, system.missing, system.attributes[1].raw.numeric) == (
        values,
        missing,
        True,
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (arff("{a}", "a,1,{5}"), "Line 5 has an instance weight"),
        (arff("relational", "'1',1"), "v .* is a relational attribute"),
        (arff("{a}", "b,1"), "Line 5 has “b” for v, which is not one of its declared values"),
        (arff("{a}", "a,x"), "“x” for n, which is not a number"),
        (b"%PDF-1.7\n1 0 obj\n", "a PDF document, not a table"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture, not a table"),
        (b"PK\x03\x04 and so on", "not a table"),
        ('[{"a": 1, "b": 2}, / {"a": 2, "b": 3}]', "JSON, not a table"),
        ("<!DOCTYPE html> / <p>Hello</p>", "web page or XML, not a table"),
        (
            "Dear all / the meeting is on Monday at nine / please come / bring the forms with you / thanks a lot",
            "not look like a table",
        ),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(text, message):
    with pytest.raises(rv.RoughvizError, match=message):
        read(text)


def test_each_missing_mark_is_named_with_its_column_and_count():
    found = said("id,a,b / A,?,1 / B,?,? / C,{1,NA}, / D,2,2")
    assert "Took “?” as missing: 2 times in a and 1 time in b." in found
    assert ("Took “NA” as missing: 1 time in a." in found, "an empty cell as missing: 1 time in b" in found) == (
        True,
        True,
    )


def test_only_a_real_system_file_is_replaced(tmp_path):
    for other in ('[tool.x]\nformat = "wide"\n', "format = 1\n[project]\nname = 'x'\n"):
        (tmp_path / "pyproject.toml").write_text(other)
        with pytest.raises(rv.RoughvizError, match="left as it is"):
            rv.save(rv.example("cars"), tmp_path / "pyproject.toml")
        assert (tmp_path / "pyproject.toml").read_text() == other
    indented = dumps(rv.example("flu")).replace("format = ", "  format = ")
    assert read(indented.encode()) == rv.example("flu")
    (tmp_path / "s.toml").write_text(indented, "utf-8")
    rv.save(rv.example("cars"), tmp_path / "s.toml")
    assert rv.load(tmp_path / "s.toml", quiet=True) == rv.example("cars")


def test_whatever_loads_can_be_saved_and_opened_again(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 400)
    for system in (read("v / {2,1000000000000/2}"), read("a,b" + " / 1,2" * 90)):
        rv.save(system, tmp_path / "s.toml")
        assert rv.load(tmp_path / "s.toml", quiet=True) == system
    assert (tmp_path / "s.toml").stat().st_size > limits.FILE_BYTES


def test_a_long_file_is_read_whole_once_its_rows_can_be_pooled(monkeypatch):
    monkeypatch.setattr(limits, "CLASSICAL_OBJECTS", 50)
    monkeypatch.setattr("roughviz.tables.formats.delimited._PIECE", 100)
    text = "w,v / " + " / ".join(f"{'AB'[n % 2]},{n % 3}" for n in range(600))
    assert "The limit is 50 objects" in said(text)
    assert read(text, id="w").attributes[0].raw.sizes.tolist() == [300, 300]
    assert "Line 602 has 1 cell" in said(text + " / A", id="w")


def test_a_dash_is_a_unit_only_in_a_row_with_no_label():
    assert read("id,a,b / ,-,kg / A,1,2 / B,2,3").objects == ("A", "B")
    assert read("id,a,b / Z,-,- / A,1,2 / B,2,3").objects == ("Z", "A", "B")


def test_too_many_ids_are_refused_from_the_start_of_the_file(monkeypatch):
    monkeypatch.setattr(limits, "CLASSICAL_OBJECTS", 50)
    rows = " / ".join(f'"{n}",1' for n in range(30_000))
    assert "The limit is 50 objects, but this table has more." in said(f'id,a / {rows} / "never read', id="id")
    assert len(read("id,a / " + " / ".join(f'"{n % 40}",1' for n in range(30_000)), id="id")) == 40
