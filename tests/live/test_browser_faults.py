"""Whole matches between people, with a reload, a lost connection and a server restart."""

from playwright.sync_api import expect

import hayya
from tests.support.browser.layout import assert_layout
from tests.support.browser.pages import button
from tests.support.browser.table import (
    expect_my_turn,
    open_table,
    speed_up,
    stovkahra_table,
    take_turn,
)

QUICK = """localStorage['hayya.settings'] ??= '{"speed": "fast"}'"""


def play_turn(page):
    page.wait_for_selector(".sheet-dialog, .board[data-my-turn]")
    if page.locator(".sheet-dialog").count():
        # Play goes on behind the sheet, so the sheet must show the turn.
        expect(page.locator(".turn-line")).to_contain_text("Your turn")
        expect(page.get_by_role("dialog").get_by_role("timer")).to_be_visible()
        assert_layout(page)
        button(page, "Continue").tap()
    expect_my_turn(page)
    take_turn(page)


def play_through_faults(server, table, pages, guests=()):
    """Seats without a page move over HTTP. Returns the match, replayed from its record."""
    watcher, moves = server.spectator(), 0
    first, absent, loads = pages[0], None, []
    while (now := watcher.look(table))["status"] == "playing":
        seat = now["to_move"]
        if moves == 5:
            first.reload()
            speed_up(first)
        if moves == 9:
            # It misses the moves up to its own turn, and at least one.
            absent = next(page for at, page in reversed(pages.items()) if at != seat)
            absent.context.set_offline(True)
            expect(absent.locator(".prompt-text")).to_have_text("Reconnecting…")
        elif absent and (pages.get(seat) is absent or moves == 13):
            absent.context.set_offline(False)
            absent = None
        if moves == 14:
            for page in pages.values():
                page.on("load", lambda page: loads.append(page.url))
            server.kill()
            expect(first.locator(".prompt-text")).to_have_text("Reconnecting…")
            server.start()
        if seat in pages:
            play_turn(pages[seat])
            if now["view"]["phase"] == "declare":
                # One tap sends each declaration and then the pass.
                watcher.await_table(table, lambda seen, seat=seat: seen["to_move"] != seat)
        else:
            legal = guests[seat].look(table)["legal_moves"]
            guests[seat].move(table, next(move for move in legal if move != "enough"))
        moves += 1

    match = hayya.loads(watcher.http.get(f"/api/tables/{table['id']}/record").text)
    assert moves > 14
    assert match.winner == now["winner"] is not None
    for seat, page in pages.items():
        verdict = "You win!" if seat % 2 == match.winner else "You lose this one"
        expect(page.get_by_role("dialog", name=verdict)).to_be_visible()
        scores = match.scores if seat % 2 == 0 else match.scores[::-1]
        expect(page.locator(".score-points")).to_have_text([str(score) for score in scores])
    assert loads == []
    return match


def test_four_phones_play_chkobba_from_one_link(own_server, open_page):
    host = own_server.guest()
    seats = ["me", "open", "open", "open"]
    table = host.create("chkobba", seats, rules={"target": 1}, turn_seconds=120)
    pages = {}
    for seat in range(4):
        page = pages[seat] = open_page(own_server, guest=None if seat else host)
        page.add_init_script(QUICK)
        page.goto(f"/t/{table['id']}")
        speed_up(page)
        if seat:
            button(page, "Sit down").tap()
            host.await_table(table, lambda seen, seat=seat: seen["seats"][seat]["name"])

    play_through_faults(own_server, table, pages)

    # Only players who joined through the page have a receipt for the fair-deal check.
    for seat in (1, 2, 3):
        expect(pages[seat].locator("details.fair")).to_have_attribute("data-outcome", "checked")

    button(pages[0].get_by_role("dialog"), "Rematch").tap()
    for seat in (1, 2, 3):
        button(pages[seat].get_by_role("dialog"), "Accept rematch").tap()
    for page in pages.values():
        expect(page.locator(".hand .card")).to_have_count(3)
        assert page.url.endswith(host.look(table)["rematch"])


def test_friends_play_a_series_of_stovkahra(own_server, open_page):
    # High-scoring declarations, so that the series is short.
    hands = (
        "AH AC AD AS KH KC KD KS",
        "9H 9C 9D 9S 8H 8C 8D 8S",
        "TH TC TD TS 7H 7C 7D 7S",
        "QH QC QD QS JH JC JD JS",
    )
    table, guests = stovkahra_table(own_server, *hands, rules={"matchsticks": 1}, turn_seconds=120)
    pages = {seat: open_table(open_page, own_server, table, guests[seat]) for seat in (0, 3)}
    for page in pages.values():
        speed_up(page)

    match = play_through_faults(own_server, table, pages, guests)

    assert match.matchsticks[match.winner] >= 1
