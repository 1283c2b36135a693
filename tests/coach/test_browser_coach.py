"""Hints, takebacks and the tracker, at a table against the computer."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import DESKTOP, LANDSCAPE, PHONE, SIZES, assert_layout, resize
from tests.support.browser.pages import button
from tests.support.browser.table import (
    cards,
    chkobba_table,
    click_menu_item,
    expect_my_turn,
    open_table,
    speed_up,
    take_turn,
)
from tests.support.decks import chkobba_deck, stovkahra_deck

# A coach that has not been used yet may have kernels to compile first.
COMPILE_MS = 300_000
DECKS = {
    "chkobba": chkobba_deck("7S QH 2C", "KC KD 6H", "3H 5S 7D AD"),
    "stovkahra": stovkahra_deck("AH KH 8H 9C TC 7D QS JS", "", "", "7H"),
}


@pytest.fixture
def solo_table(server, open_page):
    """At seat 0, about to play the first card."""

    def solo_table(game, size=PHONE, **options):
        rivals = 1 if game == "chkobba" else 3
        server.stack(DECKS[game], dealer=rivals)
        guest = server.guest()
        table = guest.create(game, ["me"] + ["bot:greedy"] * rivals)
        if game == "stovkahra":
            guest.move(table, "pass")
        guest.await_turn(table)
        page = open_table(open_page, server, table, guest, size, **options)
        expect_my_turn(page)
        return page, table, guest

    return solo_table


def data_values(page, selector, name):
    return set(page.locator(selector).evaluate_all(f"all => all.map(e => e.dataset.{name})"))


def assert_coach_fits(page):
    assert_layout(page)
    assert page.locator(".coach").evaluate(
        """coach => {
          const a = coach.getBoundingClientRect();
          const covers = (b) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
          const all = [...document.querySelectorAll(".card")];
          return coach.scrollHeight <= coach.clientHeight + 1
            && !all.some((card) => covers(card.getBoundingClientRect()));
        }"""
    )


@pytest.mark.parametrize("game", DECKS)
def test_a_hint_marks_its_cards_and_says_why(solo_table, game):
    page, table, guest = solo_table(game)
    with page.expect_response(
        lambda r: r.url.endswith("/hint") and r.ok, timeout=COMPILE_MS
    ) as got:
        button(page, "Hint").tap()
    hint = got.value.json()["hint"]

    expect(page.locator(".hint li")).to_have_count(len(hint["reasons"]))
    assert data_values(page, "[data-marked]", "card") == set(re.split("[:+]", hint["move"]))
    expect(page.locator(".hint-announcement")).to_contain_text("The coach suggests")
    expect(page.locator(".hint")).not_to_contain_text("{")
    assert_accessible(page)
    for size in SIZES:
        resize(page, size)
        assert_coach_fits(page)

    guest.move(table, hint["move"])
    expect(page.locator(".hint, [data-marked]")).to_have_count(0)

    guest.do(table, "resign")
    expect(page.locator(".match-end")).to_contain_text("Assisted")
    page.goto("/history")
    expect(page.locator(".past-match")).to_contain_text("Assisted")


def test_a_busy_coach_is_asked_again_and_an_unknown_reason_keeps_its_message(solo_table):
    page, table, guest = solo_table("chkobba")
    reasons = [{"code": code, "message": f"Reason {code}.", "data": {}} for code in "xy"]
    hint = {"seq": guest.look(table)["seq"], "hint": {"move": "2C", "reasons": reasons}}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    busy = {"code": "coach_busy", "message": "Busy.", "data": {}}
    page.route("**/hint", lambda route: route.fulfill(status=503, json=busy), times=1)

    button(page, "Hint").tap()
    expect(page.locator(".hint")).to_contain_text("warming up")
    expect(page.locator(".hint li:visible")).to_have_text(["Reason x."])
    page.get_by_role("button", name="Next reason").tap()
    expect(page.locator(".hint li:visible")).to_have_text(["Reason y."])
    button(page, "Close the hint").tap()
    expect(page.locator(".coach, [data-marked]")).to_have_count(0)


@pytest.mark.parametrize("game", DECKS)
def test_taking_back_returns_to_my_last_turn(solo_table, game):
    page, table, guest = solo_table(game)
    speed_up(page)
    hand, felt = cards(page, ".hand"), cards(page, ".felt")
    take_turn(page)
    expect(page.locator(".hand .card")).to_have_count(len(hand) - 1)
    guest.await_turn(table)
    expect_my_turn(page)

    button(page, "Take back").tap()
    expect(page.locator(".event-line")).to_have_text("Move taken back")
    assert (cards(page, ".hand"), cards(page, ".felt")) == (hand, felt)
    assert guest.look(table)["assisted"]
    assert_layout(page)
    take_turn(page)


@pytest.mark.parametrize("game", DECKS)
def test_the_tracker_follows_the_view_and_is_remembered(solo_table, game):
    page, table, guest = solo_table(game)
    expect(page.locator(".tracker")).to_have_count(0)
    click_menu_item(page, "Show tracker")
    guest.move(table, "7S:7D" if game == "chkobba" else "AH")
    view = guest.await_turn(table)["view"]
    page.reload()
    expect_my_turn(page)

    if game == "chkobba":
        gone = {c for p in view["plays"] if p["takes"] for c in [p["card"], *p["takes"]]}
        expect(page.get_by_role("img", name="Hayya: 1 for your side, 0 for theirs")).to_be_visible()
    else:
        gone = {card for trick in view["tricks"] for card in trick["cards"]}
        seen = sum(card[1] == "H" for card in [*gone, *view["hand"], *view["trick"]])
        expect(page.locator(".tracker-trumps")).to_contain_text(f"{8 - seen} trump")
    assert gone
    assert data_values(page, "[data-tracked][data-state='gone']", "tracked") == gone
    assert_accessible(page)
    for size in (PHONE, LANDSCAPE, DESKTOP):
        resize(page, size)
        assert_coach_fits(page)


def test_there_is_no_coach_between_people(server, open_page):
    table, guests = chkobba_table(server)
    page = open_table(open_page, server, table, guests[0], DESKTOP)
    page.evaluate("""localStorage["hayya.coach"] = '{"tracker": true}'""")
    page.reload()
    expect_my_turn(page)
    expect(page.locator(".coach, .tool-button")).to_have_count(0)
