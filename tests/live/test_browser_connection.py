"""Traffic between the page and the server, and lost connections."""

import re

import pytest
from playwright.sync_api import expect

from hayya.games.stovkahra import CARDS
from tests.support.browser.layout import DESKTOP
from tests.support.browser.pages import button
from tests.support.browser.table import (
    action,
    cards,
    chkobba_table,
    expect_my_turn,
    expect_text,
    in_hand,
    on_felt,
    open_table,
    play,
    stovkahra_table,
    take_turn,
)

DEAL = ("7S QH 2C", "KC JD 6H", "3H 4S 7C KH")
RANKS = {"seven": "7", "eight": "8", "nine": "9", "ten": "T", "jack": "J", "queen": "Q"}
RANKS |= {"king": "K", "ace": "A"}
KEEP_SOCKET = """window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); if (url.includes("/tables/")) window.socket = this; }
}"""
SET_HIDDEN = """value => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_reload_finds_every_card_in_its_place(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    page = open_table(open_page, server, table, guests[0])
    play(table, guests, "7S:7C 6H")
    expect(on_felt(page, "6H")).to_be_visible()

    def layout():
        return {card: on_felt(page, card).bounding_box() for card in cards(page, ".felt")}

    before = layout()
    page.reload()
    expect_my_turn(page)
    assert layout() == before
    assert cards(page, ".hand") == ["QH", "2C"]


def test_play_goes_on_after_a_restart_without_a_reload(own_server, open_page):
    table, guests = chkobba_table(own_server, *DEAL)
    page = open_table(open_page, own_server, table, guests[1])
    own_server.kill()
    expect_text(page.locator(".prompt-text"), "Reconnecting…")
    own_server.start()
    play(table, guests, "2C")
    expect_my_turn(page)
    in_hand(page, "KC").tap()
    action(page).tap()
    expect(on_felt(page, "KH")).to_have_count(0)


def test_a_second_tab_goes_on_when_the_first_is_closed(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    first = open_table(open_page, server, table, guests[1])
    second = first.context.new_page()
    second.goto(first.url)
    expect(in_hand(second, "KC")).to_be_visible()
    first.close()
    play(table, guests, "2C")
    expect_my_turn(second)
    take_turn(second)
    assert guests[0].look(table)["last_move"] == {"seat": 1, "by": "person"}


@pytest.mark.parametrize(
    ("break_socket", "wait_ms"),
    [("socket.close()", 0), ("socket.onmessage = socket.send = () => {}", 1500)],
    ids=["closed", "silent"],
)
def test_a_hidden_page_is_up_to_date_on_showing(server, open_page, break_socket, wait_ms):
    table, guests = chkobba_table(server, *DEAL)
    page = open_page(server, guest=guests[0])
    page.clock.install(time=0)
    page.add_init_script(KEEP_SOCKET)
    page.goto(f"/t/{table['id']}")
    expect_my_turn(page)
    page.evaluate(SET_HIDDEN, True)
    # A phone stops a hidden page's timers, so no retry can run.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.evaluate(f"() => {{ {break_socket} }}")
    if not wait_ms:
        expect_text(page.locator(".prompt-text"), "Reconnecting…")
    play(table, guests, "2C 6H")
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 30)
    expect(in_hand(page, "2C")).to_be_visible()

    page.evaluate(SET_HIDDEN, False)
    if wait_ms:
        page.clock.run_for(wait_ms)
    expect(in_hand(page, "2C")).to_have_count(0)
    expect_my_turn(page)


def test_resigning_ends_the_match_for_both(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    loser, winner = (open_table(open_page, server, table, guest) for guest in guests)
    button(loser, "Menu and house rules").tap()
    button(loser, "Resign").tap()
    button(loser.get_by_role("dialog", name="Resign the match?"), "Resign").tap()
    expect(loser.get_by_role("dialog", name="You lose")).to_contain_text("You resigned")
    expect(winner.get_by_role("dialog", name="You win")).to_be_visible()


def test_an_unknown_table_says_so(phone):
    phone.goto("/t/nowhere")
    expect(phone.get_by_text("There is no such table.")).to_be_visible()


def test_a_spectator_is_shown_public_cards_only(server, open_page):
    table, guests = stovkahra_table(server, "KH KC KD QH QC QD 9S 8S", "AH", "", "7S")
    page = open_table(open_page, server, table, None, DESKTOP)
    play(table, guests, "declare:3Q pass pass pass pass QH AH")
    expect(on_felt(page, "AH")).to_be_visible()

    html = page.content()
    named = re.findall(rf"({'|'.join(RANKS)}) of (club|diamond|heart|spade)", html)
    in_words = {RANKS[rank] + suit[0].upper() for rank, suit in named}
    in_attributes = {card for card in CARDS if f'"{card}"' in html}
    assert in_words == in_attributes == {"KH", "KC", "KD", "7S", "QH", "AH"}
