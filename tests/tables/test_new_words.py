"""A retyped word keeps its order and its group, and a new one is asked for both."""

import pytest

import roughviz as rv
from roughviz.scenes import packing, sheet
from roughviz.scenes.work import Work
from roughviz.tables.editing.draft import Draft
from roughviz.tables.formats.file import File

CURRIES = b"id,heat\nA,burning\nB,mild\nC,hot\nD,burning\nE,warm\n"


@pytest.fixture(params=["table", "system"])
def draft(request):
    table = Draft(File("curries.csv", CURRIES)).with_orders({"heat": ["mild", "warm", "hot", "burning"]})
    table = table.with_scales({"heat": [rv.Raw(), rv.Groups({"strong": ["hot", "burning"]})]})
    return table if request.param == "table" else Draft.of_system(table.system)


def typed(draft, row, text):
    return sheet.typed(draft, int(draft.table.lines[row]), 1, [[text]])


def groups(draft):
    return draft.system.table(2).heat.tolist()


@pytest.mark.parametrize(("row", "text"), [(0, "Burning"), (3, "Burning"), (2, "HOT"), (1, "Mild"), (2, "ｈｏｔ")])
def test_a_retyped_word_stays(draft, row, text):
    edited = typed(draft, row, text)
    assert (edited.unplaced, edited.ungrouped) == ({}, {})
    assert [group.lower() for group in groups(edited)] == ["strong", "mild", "strong", "strong", "warm"]
    heat = edited.system.attributes[0]
    assert [heat.order.index(word) for word in edited.system.table().heat] == [3, 0, 2, 3, 1]


def test_each_new_word_is_asked_for_its_group_once(draft):
    edited = typed(typed(draft, 0, "fiery"), 3, "bland")
    assert sorted(edited.ungrouped["heat"]) == ["bland", "fiery"]
    edited = edited.with_grouped("heat", "fiery", (1, "strong"))
    label, source = packing.packed_source(edited)
    edited = packing.unpack(packing.pack(Work((edited,))), {label: source}).latest
    assert edited.ungrouped == {"heat": ["bland"]}
    edited = typed(edited.with_grouped("heat", "bland", None), 1, "warm")
    assert (edited.ungrouped, groups(edited)) == ({}, ["strong", "warm", "strong", "bland", "warm"])


def test_setting_the_groups_anew_answers_for_all_words(draft):
    edited = typed(draft, 0, "fiery").with_scales({"heat": [rv.Raw(), rv.Groups({"weak": ["mild", "warm"]})]})
    assert edited.ungrouped == typed(edited, 1, "warm").ungrouped == {}
