"""Stovkahra's controls: declaring, following suit, "Enough!" and the matchsticks."""

from playwright.sync_api import expect

from tests.support.browser.layout import DESKTOP
from tests.support.browser.pages import button
from tests.support.browser.table import (
    STOVKAHRA_HANDS,
    action,
    expect_my_turn,
    expect_text,
    in_hand,
    on_felt,
    open_table,
    play,
    stovkahra_table,
)
from tests.support.browser.traffic import MOVE_STATUSES

PASSES = "pass pass pass pass"


def test_only_ticked_combinations_are_declared(server, open_page):
    table, guests = stovkahra_table(server, *STOVKAHRA_HANDS, running_score=True)
    page = open_table(open_page, server, table, guests[0])
    expect_text(action(page), "Declare 12")
    page.get_by_role("checkbox", name="three queens").uncheck()
    button(page, "Declare 6").tap()

    view = guests[0].await_table(table, lambda seen: seen["to_move"] == 1)["view"]
    assert [made["rank"] for made in view["declarations"]] == ["K"]
    expect(page.get_by_role("img", name="three kings")).to_be_visible()
    expect(page.locator(".score-points")).to_have_text(["6", "0"])


def test_without_a_running_score_only_finished_deals_count(server, open_page):
    table, guests = stovkahra_table(server, *STOVKAHRA_HANDS, running_score=False)
    page = open_table(open_page, server, table, guests[3], DESKTOP)
    play(table, guests, f"declare:3K {PASSES} KH AH 9H AS")
    expect_my_turn(page)
    expect(page.locator(".deal-info")).to_contain_text("Last trick")
    expect(page.locator(".score-points")).to_have_text(["0", "0"])
    expect(page.locator("body")).not_to_contain_text("+17")


def test_a_card_that_may_not_be_played_is_dimmed_and_says_why(server, open_page):
    table, guests = stovkahra_table(server, *STOVKAHRA_HANDS)
    play(table, guests, f"{PASSES} KH")
    page = open_table(open_page, server, table, guests[1])
    expect(page.locator(".hand [data-dimmed]")).to_have_count(7)
    in_hand(page, "8H").tap()
    expect_text(page.locator(".note"), "You must beat the king.")
    in_hand(page, "AC").tap()
    expect_text(page.locator(".note"), "You must follow hearts.")
    expect_text(action(page), "Pick a card")


def test_a_double_click_on_a_winning_card_leads_no_second_card(server, open_page):
    table, guests = stovkahra_table(server, *STOVKAHRA_HANDS)
    play(table, guests, f"{PASSES} KH AH 9H")
    page = open_table(
        open_page, server, table, guests[3], DESKTOP, {"oneTap": True, "speed": "normal"}
    )
    in_hand(page, "7S").dblclick()
    expect(page.locator(".celebration")).to_contain_text("+52")
    expect_my_turn(page)
    assert MOVE_STATUSES[page] == [200]
    expect(page.locator(".hand .card")).to_have_count(7)


def test_enough_asks_once_and_a_false_call_costs_two_matchsticks(server, open_page):
    table, guests = stovkahra_table(server, *STOVKAHRA_HANDS, rules={"matchsticks": 10})
    caller = open_table(open_page, server, table, guests[0])
    winner = open_table(open_page, server, table, guests[1])
    button(caller, "Enough!").tap()
    question = caller.get_by_role("dialog")
    expect(question).to_contain_text("two matchsticks")
    assert guests[0].look(table)["seq"] == 0
    button(question, "Enough!").tap()

    # Her ticked kings and queens count.
    expect(winner.get_by_role("dialog")).to_contain_text("Anna called “Enough!” with only 12.")
    button(winner, "Continue").tap()
    expect(button(winner, "Subtract 2")).to_be_disabled()
    button(winner, "Add 2").tap()
    # Between people, play goes on behind a sheet that is still being read.
    expect(caller.locator(".declaring")).to_be_visible()
    expect(caller.get_by_role("dialog")).to_contain_text("Score sheet")
    expect(caller.locator("[data-team='1'] .score-detail")).to_have_text("2/10")


def test_seats_run_clockwise_and_do_not_mirror(server, open_page):
    table, guests = stovkahra_table(server, *STOVKAHRA_HANDS)
    play(table, guests, f"{PASSES} KH AH")
    page = open_table(open_page, server, table, guests[0])
    for direction in ("ltr", "rtl"):
        page.evaluate("direction => document.dir = direction", direction)
        across = [page.locator(f"[data-seat='{seat}']").bounding_box()["x"] for seat in (1, 2, 3)]
        assert across == sorted(across)
        assert on_felt(page, "AH").bounding_box()["x"] < on_felt(page, "KH").bounding_box()["x"]
