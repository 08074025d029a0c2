"""A visitor's own work is never lost, and never reaches anyone else."""

import re
import signal
import socket
import sys
import time
from urllib.parse import urlsplit

import pytest
from browsing import answer, choose, click, download, go, server, settle, slider, upload, visit
from playwright.sync_api import expect

from roughviz.io.draft import Draft
from roughviz.io.formats.file import File
from roughviz.scenes.sheet import BLANK, Sheet
from roughviz.scenes.view import View
from roughviz.scenes.workbench import MOST_OWN
from roughviz.ui import keeper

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


def test_a_closed_tab_that_is_reopened_later_holds_no_work(tab, address):
    with_teas(tab, address)
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.goto("about:blank")
    tab.add_init_script("const now = Date.now; Date.now = () => now() + 600_000")
    tab.go_back()
    expect(tab.get_by_text("Uploaded data stays with the browser tab")).to_be_visible()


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


@pytest.mark.parametrize(("name", "lets_in"), [("class.localhost", True), ("other.localhost", False)])
def test_a_public_host_is_let_in_and_no_other(name, lets_in):
    from websockets.exceptions import InvalidStatus
    from websockets.sync.client import connect

    with server("--public-host=class.localhost") as (address, _):
        try:
            with (
                socket.create_connection(("127.0.0.1", urlsplit(address).port)) as line,
                connect(f"ws://{name}/_stcore/stream", sock=line, origin=f"https://{name}"),
            ):
                opened = True
        except InvalidStatus:
            opened = False
    assert opened is lets_in


def opened(view, name, data=TEAS):
    view.change(lambda: Draft.of_file(File(name, data)), new=True, wait=True)
    return view


def test_a_changed_example_joins_the_list_and_each_system_keeps_its_name_and_settings():
    view = opened(View(), "teas.csv")
    view.alpha = 0.3
    view.change(lambda: view.draft.amended(title="Mine"))
    view.switch_to("balance")
    view.change(lambda: view.draft.amended(title="Scales"))
    assert [own.draft.system.title for own in view.bench.own.values()] == ["Mine", "Scales"]
    view.switch_to("your data")
    assert view.alpha == 0.3
    view.remove()
    view.undo()
    assert (view.system.title, view.alpha) == ("Mine", 0.3)


def test_a_full_list_refuses_and_drops_nothing():
    view = View()
    for number in range(MOST_OWN + 1):
        opened(view, f"{number}.csv")
    assert [own.draft.system.title for own in view.bench.own.values()] == list(map(str, range(MOST_OWN)))
    assert "Remove one" in view.bench.problems[0].text


def test_a_large_system_waits_on_the_server_for_hours_but_not_for_ever(monkeypatch):
    monkeypatch.setattr(keeper, "_MOST_VALUES", 0)
    bench, now = opened(View(), "teas.csv").bench, time.monotonic()
    keeper.keep("secret", bench)
    copy = keeper.for_the_tab(bench, "")
    for hours, lost in ((2, []), (25, ["your data"])):
        monkeypatch.setattr(keeper.time, "monotonic", lambda hours=hours: now + 3600 * hours)
        keeper.keep("another", bench)
        assert keeper.restored("secret", copy)[1] == lost
    assert keeper.restored("a guess", copy)[0].own == {}


@pytest.mark.parametrize(
    ("edits", "objects", "names"),
    [
        ([(1, 1, "1\t2\t3\t4\t5\n" * 6)], "x1 x2 x3 x4 x5 x6", "a1 a2 a3 a4 a5"),
        ([(0, 0, "colour\tsize\nred\t1\nred\t2\n")], "x1 x2", "colour size"),
        ([(1, 0, "\t1\t2\t3\n" * 4)], "x1 x2 x3 x4", "a1 a2 a3"),
    ],
)
def test_a_paste_is_kept_whole(edits, objects, names):
    sheet = Sheet.of(Draft(BLANK))
    for edit in edits:
        sheet.paste(*edit)
    system = sheet.draft().system
    assert (" ".join(system.objects), " ".join(system.names)) == (objects, names)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send this signal to one process")
def test_ctrl_c_stops_the_app_quietly(capfd):
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a child would inherit one that ignores it
    with server() as (_, process):
        signal.signal(signal.SIGINT, handler)
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), capfd.readouterr().err.strip()) == (0, "")
