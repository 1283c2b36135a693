"""Whole matches against the computer, played through the page alone."""

import json

import pytest
from playwright.sync_api import expect

import hayya
from tests.support.browser.layout import LANDSCAPE, PHONE, assert_layout
from tests.support.browser.pages import button
from tests.support.browser.table import open_table, speed_up, take_turn


def play_to_the_end(page):
    """Play every turn, checking the layout each time. Returns the number of score sheets."""
    speed_up(page)
    sheets = 0
    while True:
        page.wait_for_selector("dialog[open], .board[data-my-turn]")
        assert_layout(page)
        if page.locator(".match-end").count():
            return sheets
        if page.locator(".sheet-dialog").count():
            sheets += 1
            button(page, "Continue").tap()
            expect(page.locator(".sheet-dialog")).to_have_count(0)
            continue
        take_turn(page)
        # A tap that follows sooner is ignored as a double tap.
        page.wait_for_timeout(250)


def assert_result_matches_the_record(page, guest, table):
    with page.expect_download() as download:
        page.get_by_role("link", name="Record").click()
    match = hayya.loads(download.value.path().read_text())
    assert match.winner == guest.look(table)["winner"]
    heading = page.get_by_role("dialog").get_by_role("heading").first
    expect(heading).to_have_text("You win!" if match.winner == 0 else "You lose this one")
    expect(page.locator(".score-points")).to_have_text([str(score) for score in match.scores])
    return match


@pytest.mark.parametrize(("players", "target", "size"), [(2, 5, PHONE), (4, 1, LANDSCAPE)])
def test_a_match_of_chkobba_by_taps(server, open_page, players, target, size):
    guest = server.guest()
    rules = {"players": players, "target": target, "cut_keep": players == 4}
    table = guest.create("chkobba", ["me"] + ["bot:greedy"] * (players - 1), rules=rules)
    page = open_table(open_page, server, table, guest, size)

    sheets = play_to_the_end(page)

    match = assert_result_matches_the_record(page, guest, table)
    assert sheets == match.view(0).deal_number - 1
    expect(page.locator(".result-score")).to_have_text([str(score) for score in match.scores])
    # The page saw every deal, so the best play is that of the whole match.
    expect(page.locator(".result-links")).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text("since deal")
    button(page, "Score sheet").tap()
    expect(page.locator(".sheet").get_by_role("row", name="Barmila")).to_contain_text("sevens")
    assert_layout(page)
    button(page, "Continue").tap()

    button(page.get_by_role("dialog"), "Rematch").tap()
    expect(page.locator(".score-points")).to_have_text(["0", "0"])
    assert page.url.endswith(guest.look(table)["rematch"])


def test_a_series_of_stovkahra(server, open_page):
    guest = server.guest()
    table = guest.create("stovkahra", ["me"] + ["bot:greedy"] * 3, rules={"matchsticks": 1})
    page = open_table(open_page, server, table, guest)

    sheets = play_to_the_end(page)

    match = assert_result_matches_the_record(page, guest, table)
    assert sheets == match.view(0).deal_number
    assert json.loads(hayya.dumps(match))["moves"][-1] == "add"
    page.goto("/history")
    ours, theirs = match.view(0).matchsticks
    expect(page.locator(".past-match-result b")).to_have_text(f"{ours}–{theirs}")
