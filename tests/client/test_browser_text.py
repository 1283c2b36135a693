"""The club's own words fit a phone, and signs stay before their figures, in every language."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.layout import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    assert_layout,
    assert_text_fits,
    resize,
)
from tests.support.browser.table import (
    STOVKAHRA_HANDS,
    chkobba_table,
    in_hand,
    open_table,
    play,
    stovkahra_table,
)

NAMES = ("Al", "Bo", "Cy", "Di")
every_language = pytest.mark.parametrize("locale", ["en", "fr", "ar", "cs"])


def assert_fits(page, sizes=(LANDSCAPE, PHONE), layout=True):
    for size in sizes:
        resize(page, size)
        page.evaluate(
            "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
        )
        assert_text_fits(page)
        if layout:
            assert_layout(page)


@every_language
def test_on_the_pages_of_the_navigation(server, open_page, locale):
    guest = server.guest("Al")
    page = open_page(server, guest=guest, locale=locale)
    for path, ready in (("/", ".setup-button"), ("/find", ".rated-card"), ("/history", "h1")):
        page.goto(path)
        expect(page.locator(ready).first).to_be_visible()
        assert_fits(page, layout=False)


@every_language
def test_at_a_table_of_computer_players(server, open_page, locale):
    guest = server.guest("Al")
    for game, rules in (("chkobba", {"players": 4}), ("chkobba", {}), ("stovkahra", {})):
        others = 1 if (game, rules) == ("chkobba", {}) else 3
        server.stack(dealer=others)
        table = guest.create(game, ["me"] + ["bot:beginner"] * others, rules=rules)
        for viewer in (guest, None):
            page = open_table(open_page, server, table, viewer, locale=locale)
            assert_fits(page)
            page.close()


@every_language
def test_after_a_long_capture(server, open_page, locale):
    deal = ("KS QH 2C", "KC KD 6H", "JC JD JH", "QC QD 5S", "AH 2S 3D 4C")
    table, guests = chkobba_table(server, *deal, names=NAMES)
    play(table, guests, "KS:AH+2S+3D+4C")
    guests[3].do(table, "leave")
    assert_fits(open_table(open_page, server, table, guests[1], locale=locale))


@every_language
def test_from_three_aces_to_the_end_of_a_series(server, open_page, locale):
    table, guests = stovkahra_table(
        server, *STOVKAHRA_HANDS, names=NAMES, rules={"matchsticks": 2}, running_score=True
    )
    play(table, guests, "pass declare:3A pass pass pass KH AH 9H 7S AS 9S JS")
    settings = {"suits": {"stovkahra": "german"}, "speed": "slow"}
    page = open_table(open_page, server, table, guests[2], settings=settings, locale=locale)
    in_hand(page, "QS").tap()
    assert_fits(page, (DESKTOP, LANDSCAPE, PHONE))

    play(table, guests, "enough")
    expect(page.locator(".sheet-dialog")).to_be_visible()
    assert_fits(page)
    page.keyboard.press("Escape")
    assert_fits(page)
    play(table, guests, "add")
    expect(page.locator(".fair summary")).to_be_visible()
    assert_fits(page)


def test_a_lazy_page_gets_its_messages_in_the_readers_language(server, open_page):
    page = open_page(server, locale="ar")
    page.goto("/")
    page.locator(".site-nav [href='/learn']").tap()
    expect(page.locator(".game-entry").first).to_be_visible()
    assert not re.search("[A-Za-z]", page.locator("main").inner_text())
