"""Every screen under axe-core, in light and in dark."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.table import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    button,
    chkobba,
    in_hand,
    my_turn,
    on_felt,
    play,
    sit,
    stovkahra,
)
from tests.browser.test_home import GAMES
from tests.browser.test_tricks import HANDS


def test_the_check_finds_a_nameless_button_and_text_that_is_lost_in_the_dark(phone):
    phone.goto("/nowhere")
    expect(phone.get_by_role("heading")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_role("heading").evaluate(
        "h1 => { h1.style.color = '#222'; h1.after(document.createElement('button')); }"
    )
    with pytest.raises(AssertionError) as failure:
        assert_accessible(phone)
    assert "light, critical, button-name" in str(failure.value)
    assert "dark, serious, color-contrast" in str(failure.value)
    assert "light, serious, color-contrast" not in str(failure.value)


def look_into(page, *controls):
    """Check the dialog that these controls open, one after the other, and close it."""
    for control in controls:
        control.click()
    expect(page.get_by_role("dialog").last).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")


def test_the_home_page_and_its_dialogs(server, open_page):
    guest = server.guest()
    guest.create()
    server.guest("Bilel").create(seats=["me", "open"], public=True)
    page = open_page(server, guest=guest)
    page.goto("/")
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    assert_accessible(page)
    for name in ("Amel", "Settings", "Join by code", "Public tables"):
        look_into(page, page.get_by_role("button", name=name))
    for game in GAMES:
        for name in ("House rules", "With friends"):
            look_into(page, page.get_by_role("region", name=game).get_by_role("button", name=name))


def test_the_rules_and_the_dead_ends(phone):
    for path, words in [
        ("/rules/chkobba", "How to play Chkobba"),
        ("/rules/stovkahra", "How to play Stovkahra"),
        ("/join/000000", "No table has that code"),
        ("/t/nowhere", "There is no such table"),
    ]:
        phone.goto(path)
        expect(phone.get_by_text(words).last).to_be_visible()
        assert_accessible(phone)


def test_the_waiting_room(server, open_page):
    host = server.guest()
    table = host.create("stovkahra", ["me", "open", "bot:greedy", "open"], auto_start=False)
    server.guest("Bilel").do(table, "join")
    visitor, page = open_page(server), open_page(server, guest=host)
    for each, name in ((visitor, "Sit down"), (page, "Copy link")):
        each.goto(f"/t/{table['id']}")
        expect(button(each, name)).to_be_visible()
        assert_accessible(each)
    for name in ("Seat 2", "Enlarge the QR code", "Chat", "Leave"):
        look_into(page, page.get_by_role("button", name=name))


def test_the_chkobba_table(server, open_page):
    table, guests = chkobba(server, "7C 3H KD", "6H 2S 2H", "3S 4C 5D 2D", target=11)
    page = sit(open_page, server, table, guests[0])
    my_turn(page)
    in_hand(page, "7C").tap()
    expect(page.locator(".captures")).to_be_visible()
    assert_accessible(page)
    in_hand(page, "3H").tap()
    on_felt(page, "5D").tap()
    expect(page.locator(".note")).not_to_be_empty()
    assert_accessible(page)

    for _ in range(36):
        guests[guests[0].look(table)["to_move"]].move(table)
    expect(button(page, "Continue")).to_be_visible()
    look_into(page)
    guests[1].do(table, "resign")
    expect(page.locator(".match-end")).to_be_visible()
    look_into(page)
    assert_accessible(page)


def test_the_cut_the_clock_the_chat_and_the_menu(server, open_page):
    table, guests = chkobba(server, cut_keep=True, turn_seconds=600)
    page = sit(open_page, server, table, guests[0], SIDEWAYS)
    guests[1].do(table, "chat", text="Hello")
    guests[1].do(table, "pause")
    expect(page.locator(".vote")).to_be_visible()
    assert_accessible(page)
    for name in ("Chat, 1 unread", "Quick phrases", "Mute players"):
        button(page, name).tap()
        assert_accessible(page)
    menu = button(page, "Menu and house rules")
    look_into(page, menu)
    for name in ("Settings", "Players", "Resign", "Leave"):
        look_into(page, menu, button(page.get_by_role("dialog"), name))


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=str)
def test_the_stovkahra_table(server, open_page, size):
    table, guests = stovkahra(server, *HANDS, rules={"matchsticks": 1}, running_score=True)
    page = sit(open_page, server, table, guests[1], size)
    play(table, guests, "declare:3K pass")
    my_turn(page)
    assert_accessible(page)
    play(table, guests, "pass pass pass KH")
    expect(page.locator(".hand [data-dimmed]")).to_have_count(7)
    assert_accessible(page)
    look_into(page, button(page, "Enough!"))

    play(table, guests, "AH 9H AS 7C enough")
    expect(button(page, "Continue")).to_be_visible()
    look_into(page)
    assert_accessible(page)
    play(table, guests, "add")
    expect(page.locator(".match-end")).to_be_visible()
    assert_accessible(page)
