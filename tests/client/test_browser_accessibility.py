"""Every screen under axe-core, in light and in dark."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import DESKTOP, LANDSCAPE, PHONE
from tests.support.browser.pages import GAMES, button
from tests.support.browser.table import (
    STOVKAHRA_HANDS,
    chkobba_table,
    expect_my_turn,
    in_hand,
    on_felt,
    open_table,
    play,
    stovkahra_table,
)


def test_the_check_finds_a_nameless_button_and_low_contrast_in_the_dark_theme(phone):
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


def check_dialog(page, *controls):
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
        check_dialog(page, page.get_by_role("button", name=name))
    for game in GAMES:
        for name in ("House rules", "With friends"):
            check_dialog(
                page, page.get_by_role("region", name=game).get_by_role("button", name=name)
            )


def test_the_rules_and_the_error_pages(phone):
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
        check_dialog(page, page.get_by_role("button", name=name))


def test_the_chkobba_table(server, open_page):
    table, guests = chkobba_table(server, "7C 3H KD", "6H 2S 2H", "3S 4C 5D 2D", target=11)
    page = open_table(open_page, server, table, guests[0])
    expect_my_turn(page)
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
    check_dialog(page)
    guests[1].do(table, "resign")
    expect(page.locator(".match-end")).to_be_visible()
    check_dialog(page)
    assert_accessible(page)


def test_the_cut_the_clock_the_chat_and_the_menu(server, open_page):
    table, guests = chkobba_table(server, cut_keep=True, turn_seconds=600)
    page = open_table(open_page, server, table, guests[0], LANDSCAPE)
    guests[1].do(table, "chat", text="Hello")
    guests[1].do(table, "pause")
    expect(page.locator(".vote")).to_be_visible()
    assert_accessible(page)
    for name in ("Chat, 1 unread", "Quick phrases", "Mute players"):
        button(page, name).tap()
        assert_accessible(page)
    menu = button(page, "Menu and house rules")
    check_dialog(page, menu)
    for name in ("Settings", "Players", "Resign", "Leave"):
        check_dialog(page, menu, button(page.get_by_role("dialog"), name))


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=str)
def test_the_stovkahra_table(server, open_page, size):
    table, guests = stovkahra_table(
        server, *STOVKAHRA_HANDS, rules={"matchsticks": 1}, running_score=True
    )
    page = open_table(open_page, server, table, guests[1], size)
    play(table, guests, "declare:3K pass")
    expect_my_turn(page)
    assert_accessible(page)
    play(table, guests, "pass pass pass KH")
    expect(page.locator(".hand [data-dimmed]")).to_have_count(7)
    assert_accessible(page)
    check_dialog(page, button(page, "Enough!"))

    play(table, guests, "AH 9H AS 7C enough")
    expect(button(page, "Continue")).to_be_visible()
    check_dialog(page)
    assert_accessible(page)
    play(table, guests, "add")
    expect(page.locator(".match-end")).to_be_visible()
    assert_accessible(page)
