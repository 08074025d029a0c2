from itertools import product
from pathlib import Path

import pytest
from helpers import ROOT, cells, marked_up_system, read
from hypothesis import given, settings
from hypothesis import strategies as st

import roughviz as rv
from roughviz.core.model.attribute import Attribute, Decision
from roughviz.core.model.cells import Cells
from roughviz.core.model.notation import tidy
from roughviz.tables.system_file import dumps, loads

KEPT_FOR_GOOD = ROOT / "tests/files/format-1.toml"
TEXT = st.text(st.characters(codec="utf-8"), max_size=5) | st.sampled_from(
    ['a"b', "7", "*", "a|b", "{a}", "2/b", "a, b", "1 2", "e5", "N/A"]
)
NUMBER = st.integers(-(10**15), 10**15) | st.floats(-1e6, 1e6).map(tidy)


@st.composite
def systems(draw):
    objects = draw(st.lists(TEXT, min_size=1, max_size=4, unique=True))
    *names, decision = draw(st.lists(TEXT.filter(bool), min_size=2, max_size=4, unique=True))

    def each_object(strategy):
        return draw(st.lists(strategy, min_size=len(objects), max_size=len(objects)))

    def attribute(name):
        values = draw(st.sampled_from([NUMBER, TEXT, NUMBER | TEXT]))
        raw = Cells.of(each_object(st.dictionaries(values, st.integers(1, 3) | st.just(10**9), max_size=3)))
        ladders = [(rv.Raw(),), (rv.Raw(), rv.Groups({draw(TEXT): raw.values}))]
        if raw.numeric:
            ladders += [
                (rv.EqualWidth(4), rv.EqualWidth(2)),
                (rv.Width(0.5),),
                (rv.Cuts([0.1], ["7", 7]),),
                (rv.Cuts([]),),
            ]
        return Attribute(name, raw, draw(st.sampled_from(ladders)), draw(st.sampled_from(["", "%"])))

    labels = Decision(decision, tuple(each_object(NUMBER | TEXT))) if draw(st.booleans()) else None
    alpha = draw(st.none() | st.floats(1e-6, 1))
    return rv.System(tuple(objects), tuple(map(attribute, names)), labels, alpha, draw(TEXT), draw(TEXT), draw(TEXT))


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(systems())
def test_save_then_open_is_the_identity(system):
    assert loads(dumps(system).encode()) == system


def test_through_a_file(tmp_path):
    for system in (marked_up_system(), rv.example("phones"), rv.example("jfk-week")):
        rv.save(system, tmp_path / "system.toml")
        assert rv.load(tmp_path / "system.toml", quiet=True) == system
    assert rv.example("phones") != rv.example("phones").with_scales({"battery": [rv.Raw()]})


def test_a_format_1_file_opens_whole():
    system = rv.load(KEPT_FOR_GOOD, quiet=True)
    assert (system.title, system.alpha, system.moments, system.credit) == (
        "Teas",
        0.7,
        ((0.4, "Two teas merge."),),
        "Made up.",
    )
    assert (system.objects, system.decision.labels) == (("green", "Earl Grey", "普洱"), ("buy", "skip", 1))
    assert [attribute.binnings for attribute in system.attributes] == [
        (rv.Raw(), rv.Width(10), rv.Cuts([50], ["weak", "strong"])),
        (rv.Raw(), rv.Groups({"dark": ["brown", "black, oily"]})),
        (rv.EqualWidth(4, (0, 8)), rv.EqualFrequency(1)),
        (rv.NaiveScaler(), rv.ChiMerge()),
    ]
    assert cells(system)["strength"] == ["{20%, 25%}", "{55%, 55%, 60%}", "*"]
    assert cells(system, 2)["leaf"] == ["green", "{3/dark}", "{1000000000/dark}"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 5", "has format 5.*Upgrade"),
        ("format = 1", "format = 2\nkeep = 7", "keep must be"),
        ("format = 1", "format = 1\ncolour = 3", "no key “colour”"),
        ("alpha = 0.7", "alpha = 7", "at most 1"),
        ("[objects]", "[objects", "not valid TOML"),
        (" | buy", "", "“green” must have 5 cells"),
        (" | buy", " | *", "“green” must have one decision"),
        ("{20, 25}", "{20, 25", "of green is malformed"),
        ('"width", width', '"width", wide', "do not fit the rule width"),
        ('"chimerge"', '"magic"', "no rule “magic”"),
        ('name = "leaf"', "name = 3", "name must be text"),
    ],
)
def test_a_bad_system_file_is_refused_by_name(old, new, message):
    with pytest.raises(rv.RoughvizError, match=message):
        read(KEPT_FOR_GOOD.read_text("utf-8").replace(old, new).encode())


def test_saving_never_replaces_a_table(tmp_path):
    for name in ("table.csv", "table.toml"):
        (tmp_path / name).write_text("a,b\n1,2\n")
        with pytest.raises(rv.RoughvizError):
            rv.save(rv.example("phones"), tmp_path / name)
        assert (tmp_path / name).read_text() == "a,b\n1,2\n"


def test_a_failed_save_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    rv.save(rv.example("phones"), tmp_path / "s.toml")

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(rv.RoughvizError, match="No space left"):
        rv.save(rv.example("cars"), tmp_path / "s.toml")
    assert [path.name for path in tmp_path.iterdir()] == ["s.toml"]
    assert rv.load(tmp_path / "s.toml", quiet=True) == rv.example("phones")


def test_every_example_is_listed_described_and_credited():
    assert {path.stem for path in Path(ROOT, "data").glob("*.toml")} == set(rv.EXAMPLES)
    assert all(rv.example(name).description and rv.example(name).credit for name in rv.EXAMPLES)


@pytest.mark.parametrize(
    ("name", "id_", "ignore"),
    [("nodules", "nodule", "reader"), ("nodules-all", "nodule", "reader"), ("jfk-week", "airport_day", "hour")],
)
def test_the_examples_hold_the_ratings_of_their_tables(name, id_, ignore):
    table = rv.load(ROOT / f"data/ratings/{name}.csv", id=id_, ignore=ignore, quiet=True)
    assert [a.raw for a in table.attributes] == [a.raw for a in rv.example(name).attributes]


def test_balance_follows_its_rule():
    sides = {1: "left", 0: "balanced", -1: "right"}
    rows = [
        [*map(str, (a, b, c, d)), sides[(a * b > c * d) - (a * b < c * d)]]
        for a, b, c, d in product(range(1, 6), repeat=4)
    ]
    assert rv.example("balance").table().to_numpy().tolist() == rows


def test_tic_tac_toe_follows_its_rules():
    lines = [slice(*line) for line in [(0, 3), (3, 6), (6, 9), (0, 9, 3), (1, 9, 3), (2, 9, 3), (0, 9, 4), (2, 7, 2)]]
    ends, boards = set(), {"b" * 9}
    for player in "xoxoxoxox":
        boards = {board[:i] + player + board[i + 1 :] for board in boards for i in range(9) if board[i] == "b"}
        won = {board for board in boards if any(board[line] == player * 3 for line in lines)}
        ends |= {board + ("yes" if player == "x" else "no") for board in won}
        boards -= won
    rows = sorted(map("".join, rv.example("tic-tac-toe").table().to_numpy().tolist()))
    assert rows == sorted(ends | {board + "no" for board in boards})


def test_format_2_opens_whole():
    system = rv.load(ROOT / "tests/files/format-2.toml", quiet=True)
    settings = (system.alpha, system.similarity, system.preserve, system.search, system.keep, system.seed)
    assert settings == (0.7, "earth-mover", "discernibility", "genetic", 0.9, 3)
    assert system.attributes[1].order == ("faint", "clear", "rich")
    assert system.table(2).loc["green"].tolist() == ["{2/weak}", "{2/faint, 1/clear}", "buy"]
