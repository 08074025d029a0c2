"""In Chromium: what the Data page says, asks and offers."""

from browsing import choose, click, download, go, settle, upload, visit
from playwright.sync_api import expect

LERS = b"< a a d >\n[ wind heat trip ]\nlow ? yes\n* cold no\n- hot yes\n"


def test_a_failed_upload_is_not_called_removed_and_lers_comes_back_whole(tab, address):
    upload(visit(tab, f"{address}/data"), "ragged.csv", b"id,x\nA,1\nB\n")
    expect(tab.get_by_text("but the header has 2")).to_be_visible()
    upload(settle(tab), "trip.d", LERS)
    expect(tab.get_by_text("1 earlier table could not be read.", exact=True)).to_be_visible()
    expect(tab.get_by_role("button", name="CSV, which merges ?, * and -")).to_be_visible()
    assert download(settle(tab), "LERS") == LERS
    assert download(go(tab, "Overview"), "LERS") == LERS


def test_a_new_word_is_asked_for_its_group(tab, address):
    upload(visit(tab, f"{address}/data"), "teas.csv", b"id,taste\nA,poor\nB,good\nC,fair\n")
    click(settle(tab), "3. Scales", "radio").get_by_label("Row 1, column 2").click()
    tab.keyboard.type("fine\nfine\n")
    click(tab, "Set this scale")
    click(tab, "2. Cells", "radio").get_by_label("Row 3, column 2", exact=True).fill("superb")
    tab.keyboard.press("Enter")
    expect(tab.get_by_text("Which group of taste does “superb” belong to?")).to_be_visible()
    file = download(choose(settle(tab), "Choose its group", "fine, at scale 2"), "Download the system file")
    assert b'{ label = "fine", values = ["fair", "good", "superb"] }' in file
