"""Chkobba's controls, from lifting a card to taking with it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.layout import DESKTOP
from tests.support.browser.pages import button
from tests.support.browser.table import (
    action,
    cards,
    chkobba_table,
    create_table,
    expect_my_turn,
    expect_text,
    in_hand,
    on_felt,
    open_table,
    play,
)
from tests.support.decks import chkobba_deck

# Two hands and the table. The 7 has an equal, and the 2 takes nothing.
DEAL = ("7S QH 2C", "KC KD 6H", "3H 4S 7C AD")
# The Mougira has two sums.
SEVERAL = ("QH 7S 2C", "KC KD 6H", "3H 5S 7C AD")


@pytest.fixture
def deal(server, open_page):
    def deal(*top, seat=0, **options):
        table, guests = chkobba_table(server, *top)
        page = open_table(open_page, server, table, guests[seat], **options)
        return page, table, guests

    return deal


def moves_made(guests, table):
    return [(each["card"], each["takes"]) for each in guests[0].look(table)["view"]["plays"]]


def selected_cards(page):
    pressed = page.locator(".felt [aria-pressed='true']")
    return set(pressed.evaluate_all("all => all.map(card => card.dataset.card)"))


def test_a_tap_lifts_and_the_button_says_what_will_happen(deal):
    page, table, guests = deal(*DEAL)
    in_hand(page, "2C").tap()
    expect_text(action(page), "Lay 2♣")
    in_hand(page, "7S").tap()
    expect_text(action(page), "Take 7♣")
    assert selected_cards(page) == {"7C"}
    assert moves_made(guests, table) == []

    page.locator(".deal-info").tap()
    expect_text(action(page), "Pick a card")
    assert selected_cards(page) == set()


def test_a_card_lifted_off_turn_is_ready_when_the_turn_comes(deal):
    page, table, guests = deal(*DEAL, seat=1)
    in_hand(page, "6H").tap()
    expect(in_hand(page, "6H")).to_have_attribute("aria-pressed", "true")
    expect_text(action(page), "Wait for your turn")
    play(table, guests, "2C")
    expect_text(action(page), "Choose one of 2 captures")


def test_a_wrong_tap_explains_the_rule(deal):
    page, *_ = deal(*DEAL)
    in_hand(page, "7S").tap()
    on_felt(page, "3H").tap()
    expect_text(page.locator(".note"), "A 7 is on the table, so you must take it.")
    in_hand(page, "2C").tap()
    on_felt(page, "4S").tap()
    expect_text(page.locator(".note"), "4♠ is worth more than your 2.")


def test_several_captures_wait_for_a_choice(deal):
    page, table, guests = deal(*SEVERAL)
    in_hand(page, "QH").tap()
    expect(page.locator(".captures [aria-pressed='false']")).to_have_count(2)
    expect(action(page)).to_be_disabled()
    button(page, "ace of diamonds and seven of clubs").tap()
    expect_text(action(page), "Take 1♦ + 7♣")

    on_felt(page, "5S").tap()
    expect_text(action(page), "Take 3♥ + 5♠")
    before = on_felt(page, "AD").bounding_box()
    action(page).tap()
    expect(page.locator(".felt [data-card]")).to_have_count(2)
    assert moves_made(guests, table) == [("QH", ["3H", "5S"])]
    assert on_felt(page, "AD").bounding_box() == before


def test_equal_cards_of_different_suits_are_different_choices(deal):
    page, *_ = deal("7S QH 2C", "KC KD 6H", "7D 7C 3H 4S")
    in_hand(page, "7S").tap()
    on_felt(page, "7C").tap()
    action(page).tap()
    expect(on_felt(page, "7C")).to_have_count(0)
    assert cards(page, ".felt") == ["7D", "3H", "4S"]


def test_a_chkobba_is_previewed_and_celebrated(deal):
    page, *_ = deal("KS QH 2C", "KC KD 6H", "AH 2S 3D 4C", settings={"speed": "slow"})
    in_hand(page, "KS").tap()
    expect_text(action(page), "Chkobba! Take 1♥ + 2♠ + 3♦ + 4♣")
    action(page).tap()
    expect(page.locator(".celebration")).to_contain_text("Chkobba!")
    expect(page.get_by_role("img", name="1 chkobba")).to_be_visible()


def test_a_double_click_only_lifts_and_a_later_one_plays(deal):
    page, table, guests = deal(*DEAL, size=DESKTOP)
    in_hand(page, "2C").evaluate("card => { card.click(); card.click(); }")
    expect_text(action(page), "Lay 2♣")
    page.wait_for_timeout(300)
    assert moves_made(guests, table) == []
    in_hand(page, "2C").click()
    expect(on_felt(page, "2C")).to_be_visible()


def test_one_tap_plays_unless_there_is_a_choice(deal):
    page, table, guests = deal(*SEVERAL, settings={"oneTap": True})
    in_hand(page, "QH").tap()
    expect_text(action(page), "Choose one of 2 captures")
    in_hand(page, "2C").tap()
    expect(on_felt(page, "2C")).to_be_visible()
    assert moves_made(guests, table) == [("2C", [])]


def test_dragging_onto_a_card_chooses_its_capture(deal):
    page, table, guests = deal(*SEVERAL, size=DESKTOP, reduced_motion="no-preference")
    in_hand(page, "QH").drag_to(page.locator(".log"))
    expect_text(action(page), "Choose one of 2 captures")
    in_hand(page, "QH").drag_to(on_felt(page, "7C"))
    expect(on_felt(page, "7C")).to_have_count(0)
    assert moves_made(guests, table) == [("QH", ["AD", "7C"])]
    expect(page.locator(".ghost")).to_have_count(0)


def test_the_focus_stays_in_the_hand_and_each_move_is_announced_once(deal):
    page, table, guests = deal(*DEAL, size=DESKTOP)
    in_hand(page, "2C").press("Enter")
    page.wait_for_timeout(300)
    page.keyboard.press("Enter")
    expect(on_felt(page, "2C")).to_be_visible()
    play(table, guests, "6H:2C+4S")
    expect_my_turn(page)
    expect(page.locator(".hand .card").first).to_be_focused()
    log = page.get_by_role("log")
    expect(log.get_by_text("You laid the two of clubs.")).to_have_count(1)
    expect(log.get_by_text("Bilel took the two of clubs and four of spades")).to_have_count(1)


def test_the_cut_card_and_a_redeal(server, open_page):
    redealt = chkobba_deck("7S QH 2C", "KC KD 6H", "5C 5D 5H AS")
    decks = [redealt, chkobba_deck("4D")]
    table, guests = create_table(server, "chkobba", decks, ["Amel", "Bilel"], {"cut_keep": True})
    page = open_table(open_page, server, table, guests[0])
    expect(page.get_by_role("img", name="seven of spades")).to_be_visible()
    button(page, "Keep it").tap()
    expect_text(page.locator(".prompt-text"), "Three of a kind on the table: dealt again.")
    expect(page.get_by_role("img", name="four of diamonds")).to_be_visible()
