"""A changed draft reads again just what the change bears on."""

from dataclasses import replace

import pytest

from roughviz.core.model.binning import Groups, Raw
from roughviz.tables.editing.draft import Draft
from roughviz.tables.editing.edits import Typed
from roughviz.tables.formats.file import File
from roughviz.tables.options import Options


@pytest.fixture
def draft():
    found = Draft.of_file(File("t.csv", b"id,taste,size\nA,poor,1\nB,good,2\nC,fair,3\n"))
    assert (found.system.names, found.problems, found.proposals) == (("taste", "size"), (), [])
    return found


def test_a_title_an_order_or_a_scale_reads_nothing_again(draft):
    ladder = (Raw(), Groups((("ok", ("fair", "good")),)))
    changed = draft.amended(title="Mine").with_orders({"taste": ["poor", "fair", "good"]})
    changed = changed.with_scales({"taste": ladder})
    taste = changed.system.attributes[0]
    assert (changed.system.title, taste.order, taste.binnings) == ("Mine", ("poor", "fair", "good"), ladder)
    assert changed.table is draft.table
    assert changed.proposals is draft.proposals


@pytest.mark.parametrize("change", [replace, Draft.amended])
def test_no_way_of_changing_a_draft_keeps_a_stale_stage(draft, change):
    fewer = change(draft, options=Options(ignore=("size",)))
    typed = change(draft, edits=(Typed((2,), (2,), (("9",),)),))
    assert (fewer.system.names, typed.system.attributes[1].raw.values) == (("taste",), (2, 3, 9))
    assert fewer.grid is typed.grid is draft.grid
    assert change(draft, options=Options(separator=";")).table.header != draft.table.header
    assert change(draft, source=File("u.csv", b"id,hue\nA,1\nB,2\n")).system.names == ("hue",)


def test_a_draft_at_rest_keeps_its_grid_alone(draft):
    resting = draft.at_rest()
    assert resting.grid is draft.grid
    assert resting.table is not draft.table
