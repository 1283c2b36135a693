"""Adding the club to a home screen."""

import struct

import pytest
from playwright.sync_api import expect

from tests.support.browser.pages import button
from tests.support.browser.plugin import BROWSER
from tests.support.browser.table import chkobba_table, open_table

NOTCH = {"top": 47, "bottom": 34}

CONTROLS_IN_THE_INSETS = """({ top, bottom }) => [...document.querySelectorAll(
    document.querySelector("dialog[open]") ? "dialog :is(header, footer) button" : "a, button")]
  .filter((control) => {
    const box = control.getBoundingClientRect();
    return box.height > 0 && (box.top < top || box.bottom > innerHeight - bottom);
  })
  .map((control) => control.outerHTML)"""


def png_size(page, address):
    answer = page.request.get(address)
    assert answer.headers["content-type"] == "image/png"
    assert answer.body().startswith(b"\x89PNG")
    assert len(answer.body()) < 30_000
    return "{}x{}".format(*struct.unpack(">II", answer.body()[16:24]))


def test_the_manifest_and_its_icons_are_what_they_claim(phone):
    phone.goto("/rules/chkobba")
    answer = phone.request.get(phone.locator("link[rel=manifest]").get_attribute("href"))
    assert answer.headers["content-type"] == "application/manifest+json"
    icons = answer.json()["icons"]
    assert [png_size(phone, icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    apple = phone.locator("link[rel=apple-touch-icon]").get_attribute("href")
    assert png_size(phone, apple) == "180x180"


def test_the_toolbar_colour_follows_the_theme(phone):
    phone.goto("/")
    colour = phone.locator("meta[name=theme-color]")
    expect(colour).to_have_attribute("content", "#f6efe2")
    phone.emulate_media(color_scheme="dark")
    expect(colour).to_have_attribute("content", "#13151a")


def test_chromium_would_install_the_club(server, browser, tmp_path):
    # The usual test pages are private ones, from which nothing can be installed.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=BROWSER
    ) as profile:
        page = profile.new_page()
        devtools = profile.new_cdp_session(page)

        def install_errors(path):
            page.goto(server.url + path)
            errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            return [error["errorId"] for error in errors]

        if not install_errors("/api/club"):
            pytest.skip("This build of Chromium has no installability check.")
        assert install_errors("/") == []


def test_controls_keep_clear_of_a_notch_and_a_home_bar(server, open_page):
    table, guests = chkobba_table(server)
    page = open_table(open_page, server, table, guests[0], (390, 844))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": NOTCH})
    assert page.evaluate(CONTROLS_IN_THE_INSETS, NOTCH) == []
    button(page, "Menu and house rules").tap()
    button(page, "Leave").tap()
    button(page.get_by_role("dialog"), "Leave").tap()
    expect(button(page, "Play Chkobba")).to_be_visible()
    assert page.evaluate(CONTROLS_IN_THE_INSETS, NOTCH) == []
    page.get_by_role("region", name="Stovkahra").get_by_role("button", name="House rules").tap()
    assert page.evaluate(CONTROLS_IN_THE_INSETS, NOTCH) == []
