"""The fullest tables, with the longest names, on the smallest screens."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.layout import SIZES, assert_layout
from tests.support.browser.pages import button
from tests.support.browser.table import (
    LONG_NAMES,
    chkobba_table,
    expect_my_turn,
    in_hand,
    on_felt,
    open_table,
    play,
    stovkahra_table,
)

pytestmark = pytest.mark.parametrize("size", SIZES, ids=str)


def test_twelve_cards_on_the_table(server, open_page, size):
    hands = ("QC 4C KD", "7C 3H 2H", "6H 2S AS", "5D AD 6S")
    table, guests = chkobba_table(server, *hands, "KH KS JD JS", names=LONG_NAMES)
    play(table, guests, "QC 7C 6H 5D 4C 3H 2S AD")
    page = open_table(open_page, server, table, guests[0], size)
    expect(page.locator(".felt button")).to_have_count(12)
    in_hand(page, "KD").click()
    on_felt(page, "AD").click()
    expect(page.locator(".note")).not_to_be_empty()
    assert_layout(page)


def test_every_one_of_many_captures_can_be_reached(server, open_page, size):
    hands = ("7C 3H KD", "6H 2S 2H", "5D AD AS", "4C KH 6S")
    table, guests = chkobba_table(server, *hands, "JH JS QD QS", names=LONG_NAMES)
    play(table, guests, "7C 6H 5D 4C 3H 2S AD")
    page = open_table(open_page, server, table, guests[3], size)
    legal = {move for move in guests[3].look(table)["legal_moves"] if move.startswith("KH")}
    assert len(legal) == 11

    in_hand(page, "KH").click()
    offered = set()
    for _ in legal:
        assert_layout(page)
        offered |= set(page.locator("[data-move]").evaluate_all("a => a.map(b => b.dataset.move)"))
        button(page, "More captures").click()
    assert offered == legal


def assert_layout_with_chat(page, table, guests):
    guests[1].do(table, "chat", text="W" * 200)
    guests[2].do(table, "leave")
    expect(page.locator(".event-line")).to_contain_text("WWW")
    expect(page.get_by_role("timer")).to_be_visible()
    assert_layout(page)
    guests[1].do(table, "pause")
    expect(page.locator(".vote")).to_be_visible()
    assert_layout(page)
    for name in ("Chat, 1 unread", "Quick phrases", "Mute players", "Menu and house rules"):
        button(page, name).click()
        assert_layout(page)


def test_twelve_cards_with_the_clock_and_the_chat(server, open_page, size):
    hands = ("QC 4C KD", "7C 3H 2H", "6H 2S AS", "5D AD 6S")
    table, guests = chkobba_table(server, *hands, "KH KS JD JS", names=LONG_NAMES, turn_seconds=600)
    play(table, guests, "QC 7C 6H 5D 4C 3H 2S AD")
    assert_layout_with_chat(open_table(open_page, server, table, guests[0], size), table, guests)


def test_declaring_with_the_clock_and_the_chat(server, open_page, size):
    hand = "AH AC AD AS KH KC KD KS"
    table, guests = stovkahra_table(server, hand, names=LONG_NAMES, turn_seconds=600)
    assert_layout_with_chat(open_table(open_page, server, table, guests[0], size), table, guests)


def test_eight_in_hand_with_everything_declared(server, open_page, size):
    hands = (
        "AH AC AD AS KH KC KD KS",
        "QH QC QD QS JH JC JD JS",
        "TH TC TD TS 7H 7C 7D 7S",
        "9H 9C 9D 9S 8H 8C 8D 8S",
    )
    rules = {"matchsticks": 20}
    table, guests = stovkahra_table(
        server, *hands, names=LONG_NAMES, rules=rules, running_score=True
    )
    first = open_table(open_page, server, table, guests[0], size)
    expect(first.get_by_role("checkbox")).to_have_count(2)
    assert_layout(first)

    play(table, guests, "declare:4A declare:4K pass declare:4Q declare:4J pass")
    play(table, guests, "declare:4T declare:47 pass pass KH QH TH")
    for guest in (guests[3], None):
        page = open_table(open_page, server, table, guest, size, {"suits": {"stovkahra": "german"}})
        assert_layout(page)

    play(table, guests, "9H")
    expect_my_turn(first)
    assert_layout(first)
    button(first, "Menu and house rules").click()
    assert_layout(first)
    first.keyboard.press("Escape")
    play(table, guests, "enough")
    expect(first.get_by_role("table")).to_be_visible()
    assert_layout(first)
    button(first, "Continue").click()
    button(first, "Menu and house rules").click()
    expect(button(first, "Last sheet")).to_be_visible()
    assert_layout(first)
