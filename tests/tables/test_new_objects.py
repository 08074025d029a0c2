"""New objects are read by the plan that read the system."""

import io
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from helpers import read

import roughviz as rv
from roughviz.tables.system_file import dumps


def file(text):
    return io.StringIO(text.replace(" / ", "\n"))


def reopened(system):
    return read(dumps(system).encode())


def with_no_recipe(system):
    """As from a system file of format 1 or 2."""
    return replace(system, recipe=None)


WAYS = [lambda system: system, reopened, with_no_recipe]


def decisions(system, text, **options):
    return rv.likely_rules(system).predict(file(text), **options).decision.to_dict()


@pytest.mark.parametrize("through", WAYS)
def test_another_unit_is_refused_by_name(through):
    system = through(read("w,d / 5 kg,light / 30 kg,heavy", decision="d"))
    assert decisions(system, "w / 4kg / 29 kg / 31") == {"x1": "light", "x2": "heavy", "x3": "heavy"}
    for new in (file("w / 500 g"), file("w / 5 kg / 500 g"), {"w": "500 g"}, read("w / 500 g / 600 g")):
        with pytest.raises(rv.RoughvizError, match=r"“kg”.*“g”"):
            rv.likely_rules(system).predict(new)


@pytest.mark.parametrize("through", WAYS)
def test_text_stays_text(through):
    system = through(read("x,d / 1.1,old / 1.10,new / 1.1,old", decision="d", text="x"))
    assert decisions(system, "x / 1.10 / 1.1") == {"x1": "new", "x2": "old"}


def test_the_marks_and_the_decimal_mark_are_those_of_the_known_table():
    system = read("v;d / 1,5;low / -99;low / 2,5;low / 900;high / 800;high", decision="d", missing=-99)
    found = rv.likely_rules(system).predict(file("v;w / 1,200;a / -99,0;a / 1.200;a"))
    assert found.decision.tolist() == ["low", "low", "high"]
    assert found.match.tolist() == ["full", "none", "full"]
    whole = read("v,d / 1,low / 900,high", decision="d")
    with pytest.raises(rv.RoughvizError, match=r"could be 1\.2 or 1200"):
        decisions(whole, 'v / "1,200"')
    assert decisions(whole, 'v / "1,200"', decimal=",") == {"x1": "low"}


def test_a_known_word_is_no_mark():
    system = read("region,d / NA,p / EU,q / EU,q", decision="d", missing="")
    for same in (system, with_no_recipe(system)):
        assert decisions(same, "region / NA") == {"x1": "p"}


def panel(wines):
    random = np.random.default_rng(0)
    table = pd.DataFrame({"taster": np.tile(["Al", "Bo", "Cy"], len(wines)), "wine": np.repeat(wines, 3)})
    is_good = table.wine % 2
    return table.assign(sweet=2 + 5 * is_good + random.integers(0, 2, len(table)), good=is_good)


def test_new_ratings_are_pooled_as_the_known_ones_were():
    system = rv.load(panel(range(8)), id="wine", ignore="taster", decision="good", quiet=True)
    new = panel([101, 102, 104]).drop(columns="good")
    expected = {"101": 1, "102": 0, "104": 0}
    assert decisions(system, new.to_csv(index=False)) == expected
    assert decisions(reopened(system), new.to_csv(index=False)) == expected
    assert rv.lem2(system, cuts=False).predict(new).index.tolist() == list(expected)
    assert decisions(system, 'sweet / "{7,8}" / "{2,2,3}"') == {"x1": 1, "x2": 0}
    with pytest.raises(rv.RoughvizError, match="pooled by “wine”"):
        decisions(system, new.drop(columns="wine").to_csv(index=False))
    with pytest.raises(rv.RoughvizError, match="Which column names the new ones"):
        decisions(with_no_recipe(system), new.to_csv(index=False))
    assert decisions(with_no_recipe(system), new.to_csv(index=False), id="wine") == expected
    assert decisions(with_no_recipe(system), new.drop(columns="taster").to_csv(index=False)) == expected


LAYOUTS = {
    "long": (
        "item,what,score / A,v,1 / A,v,2 / A,d,no / B,v,8 / B,v,9 / B,d,yes",
        {"id": "item", "attribute": "what", "value": "score"},
        "item,what,score / C,v,9 / C,v,9 / D,v,1",
    ),
    "pooled": ("item,v1,v2,d / A,1,2,no / B,8,9,yes", {"id": "item", "pool": "v"}, "item,v1,v2,v3 / C,9,9,8 / D,1,1,2"),
    "counts": ("item,v1,v9,d / A,3,0,no / B,0,3,yes", {"id": "item", "counts": "v"}, "item,v1,v9 / C,0,2 / D,5,1"),
    "raters": ("v_A,v_B,d_A,d_B / 1,8,no,yes / 2,9,no,yes", {"rater_rows": True}, "v_C,v_D / 9,1 / 8,1"),
}


@pytest.mark.parametrize(("known", "options", "new"), LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_carries_over_and_plain_cells_work_too(known, options, new):
    system = reopened(read(known, decision="d", **options))
    assert decisions(system, new) == {"C": "yes", "D": "no"}
    assert decisions(system, 'name,v / C,"{9,9}" / D,1') == {"C": "yes", "D": "no"}
    assert rv.likely_rules(system).predict({"v": [9, 8]}).decision.to_dict() == {"new": "yes"}


@pytest.mark.parametrize("through", WAYS)
def test_new_objects_keep_their_names(through):
    system = through(read("id,alcohol,d / 1,10,weak / 2,14,strong", decision="d"))
    assert decisions(system, "id,Alcohol / 17,9 / 23,15") == {"17": "weak", "23": "strong"}
    assert decisions(system, "wine,ALCOHOL / Rioja,15") == {"Rioja": "strong"}
    assert decisions(system, "d,alcohol / weak,15") == {"x1": "strong"}
    assert rv.likely_rules(system).predict(pd.DataFrame({"alcohol": [9, 15]}, [40, 7])).index.tolist() == ["40", "7"]


def test_a_table_that_does_not_fit_is_refused_by_name():
    system = read("id,alcohol,d / 1,10,weak / 2,14,strong", decision="d")
    with pytest.raises(rv.RoughvizError, match=r"no column “alcohol”, which the rules need\. They have “abv”"):
        decisions(system, "id,abv / 1,9")
    with pytest.raises(rv.RoughvizError, match="none on line 3"):
        decisions(system, "id,alcohol / 1,9 / ,15")


def test_with_no_header_the_columns_are_the_known_ones_in_order():
    system = read("p,1,5 / q,9,5 / p,2,5", decision="a1", header=False)
    for new in ("9,5 / 1,5", "p,9,5 / q,1,5", "a3,a2 / 5,9 / 5,1"):
        assert decisions(system, new) == {"x1": "q", "x2": "p"}
    with pytest.raises(rv.RoughvizError, match="the 3 columns"):
        decisions(system, "9,5,1,1")


ODD_CELLS = ["7", "7.0", "07", "red", "Red", "NA", "?", "", "{1,2}", "1,5", "[3, 4]", "True", "12"]


@pytest.mark.parametrize("seed", range(12))
def test_a_rows_prediction_does_not_depend_on_the_other_rows(seed):
    random = np.random.default_rng(seed)
    known = pd.DataFrame({"n": random.integers(0, 12, 30), "w": random.choice(["red", "blue", "7"], 30)})
    known["d"] = (known.n > 5) ^ (known.w == "red")
    system = rv.load(known, decision="d", id="", quiet=True)
    new = pd.DataFrame(random.choice(ODD_CELLS, (8, 2)), columns=["n", "w"]).assign(id=range(8))
    for rules in (rv.likely_rules(system), rv.lem2(system), rv.lem2(system.with_similarity("earth-mover"), 0.8)):
        together = rules.predict(io.StringIO(new.to_csv(index=False)), separator=",")
        alone = [rules.predict(io.StringIO(new[x : x + 1].to_csv(index=False)), separator=",") for x in range(8)]
        assert together.equals(pd.concat(alone))


def test_a_point_is_not_silently_taken_for_thousands_after_a_decimal_comma():
    system = read("v;d / 1,234;low / 2,5;low / 900;high / 800;high", decision="d", id="")
    rules = rv.likely_rules(system)
    for own_table in (system.table(), io.StringIO(system.table().to_csv())):
        assert rules.predict(own_table).decision.tolist() == ["low", "low", "high", "high"]
    assert rules.poll({"v": "1.234"}).decisions == rules.poll({"v": "1,235"}).decisions == ["low"]
    for new in ({"v": "1.235"}, {"v": "2.500"}, file("v,w / 1.235,a")):
        with pytest.raises(rv.RoughvizError, match="could be"):
            rules.predict(new)
    assert decisions(system, "v\tw / 1.234\ta") == decisions(system, "v;w / 1.234;a") == {"a": "high"}


def test_one_object_as_a_mapping_or_a_row_with_an_attribute_named_u():
    rules = rv.likely_rules(read("U,d / 1,low / 9,high", decision="d", id=""))
    for new in ({"U": 8}, pd.Series({"U": 8})):
        assert rules.predict(new)[["decision", "remark"]].T.to_dict("list") == {"new": ["high", ""]}


def test_several_values_get_a_remark_where_the_known_cells_have_one():
    single = rv.likely_rules(read("v,d / 1,low / 9,high", decision="d"))
    assert single.poll({"v": [1, 8]}).remarks == ["v holds several values, but no known object has more than one."]
    assert single.poll({"v": [8]}).remarks == [""]
    pooled = rv.likely_rules(read('v,d / "{1, 2}",low / 9,high', decision="d"))
    assert pooled.poll({"v": [1, 8]}).remarks == [""]


def test_a_rule_with_no_conditions_does_not_hide_that_a_condition_is_met():
    rules = rv.lem2(read("a,b,d / p,p,x / p,p,y / p,q,x / q,p,x / q,q,x", decision="d"), possible=True)
    assert [len(rule.conditions) for rule in rules] == [0, 2]
    sentence = rules.poll({"a": "p", "b": "q"}).sentence()
    assert "meets no condition" not in sentence
    assert "have no conditions" in sentence


def test_a_comma_between_semicolons_is_not_silently_taken_for_thousands_after_a_point():
    system = read("v,d / 1.5,low / 2.5,low / 900,high", decision="d", id="")
    with pytest.raises(rv.RoughvizError, match=r"could be 1\.234 or 1234"):
        decisions(system, "v;w / 1,234;a / 850,5;b")
    assert decisions(system, "v;w / 1,234;a / 850,5;b", decimal=",") == {"a": "low", "b": "high"}
    assert decisions(system, 'v,w / "1,234",a') == {"a": "high"}


ONE_ROW_EACH = "id,v,d / 1,1,low / 2,2,low / 3,8,high / 4,9,high"


@pytest.mark.parametrize("through", WAYS[:2])
def test_a_repeated_id_is_asked_about_where_no_rows_were_pooled(through):
    system = through(read(ONE_ROW_EACH, decision="d"))
    with pytest.raises(rv.RoughvizError, match=r'several for “7”.*id="id".*id=""'):
        decisions(system, "id,v / 6,1 / 7,1 / 7,9")
    assert decisions(system, "id,v / 7,1 / 7,9", id="") == {"x1": "low", "x2": "high"}
    assert decisions(system, "id,v / 7,9 / 7,9", id="id") == {"7": "high"}


@pytest.mark.parametrize("through", WAYS)
def test_a_doubled_column_is_asked_about_where_cells_held_one_value(through):
    system = through(read(ONE_ROW_EACH, decision="d"))
    with pytest.raises(rv.RoughvizError, match="several such columns") as refusal:
        decisions(system, "id,v,v / 7,1,9")
    first, second, pool = (way.changes for way in refusal.value.remarks[0].offers)
    assert decisions(system, "id,v,v / 7,1,9", **first) == {"7": "low"}
    assert decisions(system, "id,v,v / 7,1,9", **second) == {"7": "high"}
    assert decisions(system, "id,v,v / 7,9,9", **pool) == {"7": "high"}


def test_an_empty_id_column_is_no_id():
    assert decisions(read(ONE_ROW_EACH, decision="d"), "id,v / ,1 / ,9") == {"x1": "low", "x2": "high"}


def test_a_table_with_an_attribute_named_u_is_read_back():
    system = read("id,U / p,1 / q,2")
    for source in (system.table(), file(system.table().to_csv())):
        again = rv.load(source, quiet=True)
        assert (again.objects, again.attributes) == (system.objects, system.attributes)
