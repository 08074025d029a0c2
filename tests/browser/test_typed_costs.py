"""Costs are typed, and give the same answer after a reload."""

import pytest
from browsing import click, go, settle, upload, visit
from playwright.sync_api import expect

import roughviz as rv


@pytest.mark.parametrize("is_own", [False, True])
def test_typed_costs_outlast_a_reload(tab, address, is_own, tmp_path):
    visit(tab, f"{address}/data")
    if is_own:
        rv.save(rv.example("phones"), tmp_path / "mine.toml")
        upload(tab, "mine.toml", (tmp_path / "mine.toml").read_bytes())
        expect(tab).to_have_url(f"{address}/data?example=your+data&alpha=0.95")
    click(go(settle(tab), "Scale"), "Cheapest", "radio")
    for row, (fine, coarse) in enumerate([("8", "3"), ("7", "2"), ("10", "4")], 1):
        tab.get_by_label(f"Row {row}, column 2").fill(fine)
        tab.keyboard.press("Tab")
        expect(tab.get_by_label(f"Row {row}, column 3")).to_have_value(fine)
        tab.keyboard.type(f"{coarse}\n")
    answer = tab.get_by_text("The cheapest choice is {fluency:2, battery:2}, for 6.")
    expect(answer).to_be_visible()
    assert ("battery" in settle(tab).url) != is_own
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.reload()
    expect(answer).to_be_visible()
    expect(tab.get_by_label("Row 3, column 2")).to_have_value("10")
