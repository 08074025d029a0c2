"""A visitor's own work is never lost, and never reaches anyone else."""

import re
from urllib.parse import urlsplit

import pytest
from browsing import answer, choose, click, download, go, server, settle, slider, upload, visit
from playwright.sync_api import expect

import roughviz as rv

TEAS = b"id,secret,body\nassam,{1;2},3\nsencha,{2;9},3\n"


def with_teas(tab, address):
    upload(visit(tab, f"{address}/data"), "teas.csv", TEAS)
    expect(answer(tab)).to_contain_text("{secret}")
    click(click(settle(tab), "3. Scales", "radio"), "Propose scales for all numbers")
    expect(answer(tab)).to_contain_text("Optimal scale")
    return answer(tab).inner_text()


def test_work_outlasts_a_reload_and_reaches_no_link_or_other_tab(tab, address):
    before, asked = with_teas(tab, address), []
    choose(go(tab, "Classes"), "Show a class", "assam")
    tab.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    tab.reload()
    expect(answer(tab)).to_have_text(before)
    expect(tab.get_by_text("[assam] holds")).to_be_visible()
    assert (asked, urlsplit(tab.url).query) == (["beforeunload"], "example=your+data&alpha=0.5")
    other = visit(tab.context.new_page(), tab.url)
    expect(other.get_by_text("Uploaded data stays with the browser tab")).to_be_visible()
    assert not re.search("secret|assam", other.content() + str(other.evaluate("[{...localStorage}, document.cookie]")))
    download(go(tab, "Data"), "Download the system file")
    visit(settle(tab), f"{address}/classes?example=flu")
    assert asked == ["beforeunload"]
    expect(answer(choose(tab, "System", "your data: teas"))).to_have_text(before)


def test_work_outlasts_a_cut_connection_and_a_restart_that_forgets_every_session(tab):
    with server() as (address, _):
        before = with_teas(tab, address)
        slider(go(tab, "Scale")).press("ArrowRight")
        expect(tab).to_have_url(re.compile("alpha=0.51"))
    slider(tab).press("ArrowRight")
    with server(port=urlsplit(address).port):
        expect(tab).to_have_url(f"{address}/scale?example=your+data&alpha=0.52")
        expect(answer(settle(tab))).to_have_text(before)


LATER = "const now = Date.now; Date.now = () => now() + 600_000"


def test_back_from_another_site_finds_the_work_however_long_it_took(tab, address):
    before = with_teas(tab, address)
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.route("http://elsewhere.localhost/", lambda route: route.fulfill(body="Another site"))
    for _ in range(2):  # the second time, the history does not grow
        tab.goto("http://elsewhere.localhost/")
        tab.add_init_script(LATER)
        tab.go_back()
        expect(answer(settle(tab))).to_have_text(before)


def test_a_closed_tab_that_is_reopened_later_holds_no_work(tab, address):
    """No script can reopen a tab. So this one is left as a closed tab is: with no word of where it goes."""
    tab.add_init_script("addEventListener('pageswap', (event) => event.stopImmediatePropagation(), true)")
    tab.add_init_script("Object.defineProperty(history, 'length', { value: 1 })")
    with_teas(tab, address)
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.goto("about:blank")
    tab.add_init_script(LATER)
    tab.go_back()
    expect(tab.get_by_text("Uploaded data stays with the browser tab")).to_be_visible()


def test_after_a_restart_all_that_was_entered_is_there_and_downloads_work(tab):
    with server() as (address, _):
        upload(visit(tab, f"{address}/data"), "teas.csv", b"name,Email,v\nassam,a,1\nsencha,b,2\n")
        click(settle(tab), "2. Cells", "radio").get_by_label("Row 1, column 3", exact=True).fill("7")
        tab.get_by_label("Row 2, column 3", exact=True).fill("{1,2")
        tab.keyboard.press("Enter")
        expect(tab.get_by_role("alert")).to_contain_text("malformed")
        settle(tab)
    expect(tab.get_by_test_id("stApp")).not_to_have_attribute("data-test-connection-state", "CONNECTED")
    with server(port=urlsplit(address).port):
        expect(tab.get_by_test_id("stApp")).to_have_attribute("data-test-connection-state", "CONNECTED")
        assert b'assam = "a | 7"' in download(settle(tab), "Download the system file")
        expect(tab.get_by_label("Header, column 1", exact=True)).to_have_value("name")
        expect(tab.get_by_label("Row 2, column 3", exact=True)).to_have_value("{1,2")
        click(tab, "Undo")
        expect(tab.get_by_label("Row 2, column 3", exact=True)).to_have_value("2")


def test_a_double_click_deletes_one_row(tab, address):
    visit(tab, f"{address}/data?example=flu&tab=cells").get_by_title("Delete row 2").dblclick(delay=250)
    expect(tab.get_by_text(f"Read {len(rv.example('flu')) - 1} objects")).to_be_visible()
    expect(settle(tab).get_by_label("Row 2, column 1", exact=True)).to_have_value("3")


def test_an_order_wipes_no_group_and_a_new_word_is_asked_about(tab, address):
    visit(tab, f"{address}/data")
    upload(tab, "teas.csv", b"id,taste\nA,poor\nB,good\nC,fair\n")
    click(settle(tab), "3. Scales", "radio").get_by_label("Row 1, column 2").click()
    tab.keyboard.type("fine\nfine\n")
    click(tab, "Set this order")
    expect(tab.get_by_role("button", name="Set this order")).to_be_disabled()
    click(tab, "Set this scale")
    click(tab, "2. Cells", "radio").get_by_label("Row 3, column 2", exact=True).fill("superb")
    tab.get_by_label("Header, column 2", exact=True).fill("flavour")
    tab.keyboard.press("Enter")
    expect(tab.get_by_text("Where does “superb” go in the order of flavour?")).to_be_visible()
    file = download(choose(settle(tab), "Choose its place", "above good"), "Download the system file")
    assert b'order = ["poor", "fair", "good", "superb"]' in file
    assert b'{ label = "fine", values = ["fair", "good"] }' in file


def test_the_page_says_which_attributes_an_order_has_reached(tab, address):
    upload(
        visit(tab, f"{address}/data"),
        "teas.csv",
        b"id,taste,smell,leaf\nA,poor,good,big\nB,good,fair,fine\nC,fair,poor,big\n",
    )
    click(click(settle(tab), "3. Scales", "radio"), "Set this order")
    expect(tab.get_by_text("This order is set for taste and smell.")).to_be_visible()


def test_a_table_that_waits_offers_no_button_that_removes_another(tab, address):
    with_teas(tab, address)
    upload(click(tab, "1. Reading", "radio"), "ratings.csv", b"id,v\nA,1\nA,2\nB,3\n")
    expect(tab.get_by_role("button", name="Pool the rows")).to_be_visible()
    expect(settle(tab).get_by_role("button", name="Remove", exact=True)).to_have_count(0)
    expect(click(tab, "Dismiss").get_by_role("button", name="Remove", exact=True)).to_be_visible()


def paste(tab, label, text):
    script = """(box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }"""
    tab.get_by_label(label, exact=True).evaluate(script, text)


def test_the_grid_grows_and_keeps_what_cannot_be_read_yet(tab, address):
    click(visit(tab, f"{address}/data"), "Start a blank table")
    paste(tab, "Header, column 1", "a\tb\tc\td\te\tf\tg\r\n" + "1\t2\t3\t4\t5\t6\t7\r\n" * 2)
    expect(tab.get_by_text("Read 2 objects, 7 attributes")).to_be_visible()
    tab.get_by_label("Row 1, column 1", exact=True).click()
    tab.keyboard.type("{1,2\n8\n")
    expect(tab.get_by_role("alert")).to_contain_text("malformed")
    click(click(tab, "1. Reading", "radio"), "2. Cells", "radio")
    tab.get_by_label("Row 1, column 1", exact=True).fill("{1,2}")
    click(tab, "1. Reading", "radio")
    expect(tab.get_by_role("region", name="Table", exact=True)).to_contain_text(re.compile(r"x1\{1, 2\}234567x28"))


def test_a_long_table_keeps_its_place_and_a_refused_upload_hides_nothing(tab, address):
    upload(visit(tab, f"{address}/data?example=balance"), "broken.csv", b"a,b,c\n1,2,3\n1,2\n1,2,3\n")
    expect(tab.get_by_role("alert")).to_contain_text("Line 3")
    click(tab, "2. Cells", "radio").get_by_label("Show from row").fill("301")
    tab.keyboard.press("Enter")
    tab.get_by_label("Row 350, column 2", exact=True).fill("9")
    tab.keyboard.press("Enter")
    expect(tab).to_have_url(re.compile("your\\+data"))
    expect(settle(tab).get_by_label("Row 351, column 2", exact=True)).to_be_focused()
    expect(tab.get_by_label("Row 350, column 2", exact=True)).to_have_value("9")


def test_groups_of_words_are_typed_beside_them(tab, address):
    visit(tab, f"{address}/data?example=tic-tac-toe&tab=scales").get_by_label("Row 2, column 2").click()
    tab.keyboard.type("taken\ntaken")
    click(tab, "Set this scale")
    expect(answer(tab)).to_contain_text("Optimal scale")
    assert b'{ label = "taken", values = ["o", "x"] }' in download(tab, "Download the system file")


def test_the_system_file_reopens_with_its_answer(tab, address, browser):
    visit(tab, f"{address}/data?example=inconsistent&preserve=discernibility")
    before, file = answer(tab).inner_text(), download(tab, "Download the system file")
    upload(visit(tab, f"{address}/data"), "saved.toml", file)
    expect(answer(tab)).to_have_text(before)
    assert "{a, c, e}" in before


def test_a_stray_configuration_is_not_obeyed(tab, tmp_path):
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit/config.toml").write_text('[server]\nbaseUrlPath = "home"\n')
    with server(variables={"HOME": str(tmp_path), "STREAMLIT_CLIENT_TOOLBAR_MODE": "developer"}) as (address, _):
        expect(answer(visit(tab, address))).to_contain_text("Optimal scale 2")
        expect(tab.get_by_text("Deploy")).to_have_count(0)


@pytest.mark.parametrize(
    ("part", "box", "given", "check"),
    [
        ("exercise", "Reduct", "a2", "Check"),
        ("own", "Part 1", "x2", "Check 1"),
        ("claim", "Reduct", "battery", "Check"),
    ],
)
def test_an_answer_and_its_mark_outlast_a_reload(tab, address, part, box, given, check):
    visit(tab, f"{address}/exercises?tab={part}").get_by_role("combobox", name=box).click()
    click(tab, given, "option").keyboard.press("Escape")
    mark = click(tab, check).get_by_test_id("stMain").locator(".say:is(.answer, .warning)").last
    before = mark.inner_text()
    tab.reload()
    expect(mark).to_have_text(before)
