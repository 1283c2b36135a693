"""The clock, and what stops it or plays for a seat: timeouts, stand-ins and pauses."""

import math
import re
import time

from playwright.sync_api import expect

from tests.support.browser.pages import button
from tests.support.browser.table import (
    action,
    chkobba_table,
    click_menu_item,
    expect_move,
    expect_my_turn,
    expect_text,
    open_table,
    play,
    stovkahra_table,
    take_turn,
)
from tests.support.server import until

DEAL = ("7S QH 2C", "KC JD 6H", "3H 4S 7C KH")


def seat(page, number):
    return page.locator(f".seat[data-seat='{number}']")


def test_a_reload_keeps_the_deadline_on_a_phone_whose_clock_is_wrong(server, open_page):
    table, guests = chkobba_table(server, *DEAL, turn_seconds=90)
    deadline = guests[0].look(table)["deadline"]
    page = open_table(open_page, server, table, guests[0])
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[78][0-7]$"))
    page.clock.install(time=time.time() + 3600)
    most = deadline - time.time()
    page.reload()
    shown = int(page.get_by_role("timer").inner_text())
    assert deadline - time.time() <= shown < most + 2
    assert guests[0].look(table)["deadline"] == deadline


def test_the_player_on_turn_is_alerted_and_then_warned_once(server, open_page):
    table, guests = chkobba_table(server, *DEAL, turn_seconds=60)
    page = open_page(server, guest=guests[1])
    page.clock.install()
    page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")
    page.goto(f"/t/{table['id']}")
    expect(page).to_have_title("Chkobba · Hayya")
    play(table, guests, "2C")
    expect(page).to_have_title("Your turn · Chkobba · Hayya")
    assert page.evaluate("buzzes") == 0

    # A pong would resynchronise the page's clock.
    page.evaluate("() => { WebSocket.prototype.send = () => {} }")
    page.clock.fast_forward(51_000)
    expect(page).to_have_title(re.compile(r"^\d s left! Your turn"))
    expect(page.locator(".clock[data-low]")).to_be_visible()
    page.clock.run_for(2000)
    assert page.evaluate("buzzes") == 1


def test_timeouts_bring_a_stand_in_until_the_player_is_back(server, open_page):
    table, guests = chkobba_table(server, *DEAL, turn_seconds=3)
    absent, other = (open_table(open_page, server, table, guest) for guest in (guests[0], None))
    expect(absent.locator(".event-line")).to_have_text("Time ran out: a move was played for you")
    expect(other.locator(".event-line")).to_contain_text("ran out of time")
    expect(seat(other, 0)).to_contain_text("Stand-in", timeout=30_000)
    expect_text(absent.locator(".prompt-text"), "A computer player holds your seat")

    with absent.expect_response("**/return") as answer:
        button(absent, "I’m back").tap()
    assert not answer.value.json()["seats"][0]["stand_in"]
    expect(seat(other, 0)).not_to_contain_text("Stand-in")


def test_leaving_hands_the_seat_to_a_stand_in_and_the_link_takes_it_back(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    stayer, leaver = (open_table(open_page, server, table, guest) for guest in guests)
    click_menu_item(leaver, "Leave")
    button(leaver.get_by_role("dialog", name="Leave the table?"), "Leave").tap()
    expect(leaver).to_have_url("/")
    expect(seat(stayer, 1)).to_contain_text("Stand-in")
    leaver.go_back()
    expect(seat(stayer, 1)).to_have_text("DBilel")
    leaver.close()
    expect(seat(stayer, 1)).to_contain_text("Offline")


def test_a_pause_needs_both_and_stops_the_clock(server, open_page):
    table, guests = chkobba_table(server, *DEAL, turn_seconds=90)
    asker, other = (open_table(open_page, server, table, guest) for guest in guests)
    click_menu_item(asker, "Pause")
    button(other, "Play on").tap()
    expect_text(asker.locator(".prompt-text"), "Your turn")

    click_menu_item(asker, "Pause")
    expect_text(other.locator(".vote p"), "Amel asks for a pause")
    button(other, "Agree to pause").tap()
    expect_text(asker.locator(".prompt-text"), "The match is paused")
    left = math.ceil(guests[0].look(table)["time_left"])
    for page in (asker, other):
        expect(page.locator(".clock[data-stopped]")).to_have_text(str(left))

    button(other, "Resume").tap()
    expect_my_turn(asker)
    take_turn(asker)


def test_a_pass_with_nothing_to_declare_is_not_sent_at_once(server, open_page):
    table, guests = stovkahra_table(server, "AH AC KH KC QH QC JH JC")
    page = open_page(server, guest=guests[0])
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto(f"/t/{table['id']}")
    # The page's first effects wait for an animation frame, which needs the clock to run.
    until(lambda: page.clock.run_for(20) or page.locator(".board").count())
    action(page).tap()
    expect_text(page.locator(".prompt-text"), "Everyone takes a moment to declare…")
    page.clock.run_for(2500)
    assert guests[1].look(table)["seq"] == 0
    with expect_move(page):
        page.clock.run_for(500)
    assert guests[1].look(table)["seq"] == 1
