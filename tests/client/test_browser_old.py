"""The oldest supported browsers, and the message for older ones."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser.layout import DESKTOP, LANDSCAPE, OVERFLOW, PHONE, assert_layout, resize
from tests.support.browser.old_browsers import imitate
from tests.support.browser.pages import button, current_table
from tests.support.browser.table import (
    chkobba_table,
    click_menu_item,
    expect_my_turn,
    play,
    stovkahra_table,
    take_turn,
)
from tests.support.server import ROOT

OLDEST = ["iOS 15", "Chrome 90"]
BOXES = """() => [...document.querySelectorAll("#app *:not(svg *)")].map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [element.getAttribute("class") ?? element.tagName, x, y, width, height];
})"""


@pytest.mark.parametrize("name", OLDEST)
def test_a_match_from_the_home_page_to_its_review(server, open_page, name):
    guest = server.guest()
    page = open_page(server, guest=guest)
    imitate(page, name)
    page.goto("/")
    assert page.evaluate("[window.structuredClone, Array.prototype.toSorted]") == [None, None]
    button(page, "Play Chkobba").tap()
    table = current_table(page)
    for _ in range(2):
        expect_my_turn(page)
        take_turn(page)
        page.wait_for_timeout(300)  # Or the next tap would count as a double one.
    click_menu_item(page, "Resign")
    button(page.get_by_role("dialog", name="Resign the match?"), "Resign").tap()
    expect(page.locator(".fair")).to_have_attribute("data-outcome", "checked")
    assert_layout(page)
    page.goto(f"/review/{table['id']}")
    expect(page.locator(".review-position")).to_be_visible()


@pytest.mark.parametrize("name", OLDEST)
def test_pages_are_laid_out_as_in_a_new_browser(server, open_page, name):
    chkobba, (amel, _) = chkobba_table(server)
    stovkahra, guests = stovkahra_table(server, "KH KC KD QH QC QD 9S 8S", "AH", "", "7S")
    play(stovkahra, guests, "declare:3Q pass pass pass pass QH AH")
    waiting = amel.create("stovkahra", ["me", "open", "open", "open"])
    paths = {f"/t/{table['id']}": ".board" for table in (chkobba, stovkahra)}
    paths |= {f"/t/{waiting['id']}": ".invitation-code", "/": ".game-tile", "/find": ".rated-card"}
    paths |= {"/account": ".account section", "/learn/chkobba": ".board", "/puzzles": "details"}
    # Only the first of the two pages would announce a notification.
    muted = {"kinds": {"your_turn": False}}
    amel.http.patch("/api/me/notifications/settings", json=muted).raise_for_status()
    new, old = (open_page(server, guest=amel) for _ in range(2))
    imitate(old, name)
    faults = []
    for path, selector in paths.items():
        for page in (new, old):
            page.goto(path)
            expect(page.locator(selector).first).to_be_visible()
        for size in (PHONE, LANDSCAPE, DESKTOP):
            for page in (new, old):
                resize(page, size)
            assert old.evaluate(OVERFLOW)["across"] == 0
            # Twice or more, since a page may still be loading or measuring itself.
            for _ in range(10):
                pairs = zip(new.evaluate(BOXES), old.evaluate(BOXES), strict=False)
                moved = [(a, b) for a, b in pairs if a[1:] != pytest.approx(b[1:], abs=3)]
                if not moved:
                    break
                old.wait_for_timeout(200)
            faults += [(path, size, *moved[0])] if moved else []
    assert not faults, "\n".join(map(str, faults))


def test_a_dialog_is_modal_without_the_dialog_element(server, open_page):
    page = open_page(server)
    imitate(page, "iOS 15")
    page.goto("/")
    opener = page.get_by_role("region", name="Chkobba").get_by_role("button", name="House rules")
    opener.press("Enter")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_be_in_viewport(ratio=1)
    for key in ["Shift+Tab"] * 2 + ["Tab"] * 3:
        page.keyboard.press(key)
        expect(dialog.locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    expect(opener).to_be_focused()
    opener.tap()
    expect(dialog).to_be_visible()
    page.touchscreen.tap(3, 3)
    expect(dialog).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "locale", "words"),
    [("iOS 14", "ar", "هذا المتصفّح"), ("Chrome 89", "fr", "trop ancien")],
)
def test_an_older_browser_is_told_in_its_own_language(server, open_page, name, locale, words):
    page = open_page(server, locale=locale)
    imitate(page, name)
    page.goto("/")
    expect(page.get_by_text(words)).to_be_visible()
    expect(page.locator("#app")).to_be_empty()


def test_the_built_scripts_have_no_syntax_that_the_oldest_browsers_refuse():
    built = Path(os.environ.get("HAYYA_CLIENT_DIR") or ROOT / "src/hayya/server/static")
    scripts = "".join(file.read_text(encoding="utf-8") for file in built.glob("assets/*.js"))
    assert scripts
    # Lookbehind, which the build cannot rewrite; static blocks; and `#field in`.
    assert re.findall(r"\(\?<[=!]|\bstatic\{|#\w+ in\b", scripts) == []


def test_no_stylesheet_needs_what_the_oldest_browsers_lack():
    # docs/access.md says what to write in their place. tokens.css defines --vh.
    newer = r"\d([dsl]v[hw]|cq[whib]|lh)\b|^\s*(translate|rotate|scale):|@container|color-mix"
    found = [
        f"{file.name}: {line}"
        for file in (ROOT / "web/src").rglob("*.css")
        for line in file.read_text(encoding="utf-8").splitlines()
        if re.search(newer, line) and file.name != "tokens.css"
    ]
    assert found == []
