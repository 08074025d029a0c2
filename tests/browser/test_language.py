"""The app speaks the browser's language."""

import re

from browsing import answer, click, new_tab, visit
from playwright.sync_api import expect


def test_the_app_follows_the_browser_until_the_switch_or_a_link_overrules_it(browser, address):
    chinese, english = (new_tab(browser, locale=locale) for locale in ("zh-CN", "en-GB"))
    for tab, words in ((chinese, "最优尺度"), (english, "Optimal scale")):
        expect(answer(visit(tab, f"{address}/reducts?alpha=0.83"))).to_contain_text(words)
    expect(answer(click(chinese, "English"))).to_contain_text("Optimal scale")
    expect(chinese).to_have_url(re.compile("lang=en"))
    click(english, "中文")
    expect(answer(click(english, "数据", "link"))).to_contain_text("最优尺度")
    expect(english.locator("html")).to_have_attribute("lang", "zh")
    expect(answer(visit(chinese, f"{address}/?lang=en"))).to_contain_text("Optimal scale")
    chinese.context.close()
    english.context.close()
