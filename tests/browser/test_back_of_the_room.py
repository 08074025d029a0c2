"""The lessons of the manual, as a class sees them on a projector."""

import re

import pytest
from browsing import ROOT, click, new_tab, settle, slider, visit
from playwright.sync_api import expect

LINKS = re.findall(r"\(http://127\.0\.0\.1:8501(/[^)]*)\)", (ROOT / "docs" / "app.md").read_text(encoding="utf-8"))
PROJECTOR = {"width": 1280, "height": 720}
ZOOMED = {"width": 853, "height": 480}
"""The same at 150%."""

WATCH_CANVASES = """
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
  this.canvas.smallest = Math.min(this.canvas.smallest ?? 99, parseFloat(this.font));
  fillText.call(this, text, ...place);
};
"""
FAULTS = """() => {
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, holder] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
    if (!/[\\p{L}\\d]/u.test(text)) continue;
    if (!holder.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    if (holder.closest("sub, sup, .msupsub, .katex-mathml, #js-plotly-tester")) continue;
    const size = parseFloat(getComputedStyle(holder).fontSize);
    if (size < 13.99) faults.push(`${size} px: ${text}`);
  }
  for (const figure of document.querySelectorAll(".figure")) {
    if (figure.querySelector("canvas").smallest < 14) faults.push("small type on a canvas");
    const edge = figure.querySelector("[role=img]").getBoundingClientRect();
    const labels = [...figure.querySelectorAll("svg text")].filter((label) => label.textContent.trim());
    const boxes = labels.map((label) => label.getBoundingClientRect());
    boxes.forEach((box, at) => {
      const text = labels[at].textContent;
      const out = Math.max(edge.left - box.left, box.right - edge.right, edge.top - box.top, box.bottom - edge.bottom);
      if (box.width && out > 3) faults.push(`clipped: ${text}`);
      boxes.slice(0, at).forEach((other, k) => {
        const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
        const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
        if (across > 1 && down > 4) faults.push(`overlap: ${text} and ${labels[k].textContent}`);
      });
    });
  }
  const main = document.querySelector('[data-testid="stMain"]');
  if (main.scrollWidth > main.clientWidth + 1) faults.push("the page scrolls sideways");
  return [...new Set(faults)];
}"""


@pytest.fixture(scope="module")
def projector(browser):
    """One tab for all links, so that the app's scripts are fetched once."""
    tab = new_tab(browser)
    tab.add_init_script(WATCH_CANVASES)
    yield tab
    tab.context.close()


@pytest.mark.parametrize("link", [*LINKS, "/approximations?example=wine"])
def test_type_is_large_and_labels_are_whole_and_apart(projector, address, link):
    projector.set_viewport_size(PROJECTOR)
    tab = visit(projector, address + link)
    on_the_projector = tab.evaluate(FAULTS)
    tab.set_viewport_size(ZOOMED)
    assert (on_the_projector, settle(tab).evaluate(FAULTS)) == ([], [])


def test_the_measure_finds_each_kind_of_fault(tab):
    labels = '<text y="20" font-size="12">one</text><text y="22">two</text><text x="190" y="60">three</text>'
    figure = (
        f'<div class="figure"><canvas></canvas><div role="img" style="width: 200px"><svg>{labels}</svg></div></div>'
    )
    tab.set_content(f'<div data-testid="stMain">{figure}</div>')
    assert tab.evaluate(FAULTS) == ["12 px: one", "overlap: two and one", "clipped: three"]
    assert len(LINKS) >= 14


def test_the_matrix_and_its_function_share_a_screen(tab, address):
    visit(tab, f"{address}/reducts?example=flu&tab=matrix")
    expect(tab.get_by_role("region", name="Discernibility matrix")).to_be_in_viewport(ratio=0.99)
    function = tab.get_by_text("The function:")
    expect(function).to_be_in_viewport(ratio=0.99)
    clauses = re.findall(r"\(.*?\)", function.text_content())
    assert clauses
    assert " " not in "".join(clauses)


def test_focus_follows_a_preset_alpha_and_a_new_page(tab, address):
    visit(tab, f"{address}/classes?scale=2")
    preset = tab.get_by_test_id("stSidebar").get_by_role("button", name="0.5", exact=True)
    preset.press("Enter")
    settle(tab)
    expect(preset).to_be_focused()
    tab.locator(".alpha > button").press("Enter")
    expect(slider(settle(tab))).to_be_focused()
    tab.get_by_role("link", name="Next:").press("Enter")
    expect(tab.get_by_test_id("stMain").locator("h1")).to_be_focused()


def test_copying_needs_no_secure_address(tab, address):
    tab.add_init_script("delete Navigator.prototype.clipboard")
    tab.add_init_script("addEventListener('copy', () => (window.copied = document.activeElement.value))")
    visit(tab, address).get_by_text("Show the Python").click()
    tab.get_by_test_id("stCode").hover()
    click(tab, "Copy to clipboard")
    assert "import roughviz" in tab.evaluate("window.copied")


def test_on_a_phone_row_names_stay_and_the_menu_closes(browser, address):
    tab = visit(new_tab(browser, viewport={"width": 390, "height": 800}, has_touch=True), f"{address}/similarity")
    tab.locator(".figure .frame").first.evaluate("(frame) => frame.scrollTo(300, 0)")
    expect(tab.locator(".row-names").first.get_by_text("x1").first).to_be_in_viewport()
    tab.get_by_test_id("stExpandSidebarButton").tap()
    tab.get_by_test_id("stSidebarNavLink").first.tap()
    expect(tab.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    tab.context.close()
