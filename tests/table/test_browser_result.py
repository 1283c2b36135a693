"""The end of a match: who won, the count, the best play, and the way to the sheet."""

from playwright.sync_api import expect

from tests.support.browser.pages import button
from tests.support.browser.table import (
    STOVKAHRA_HANDS,
    open_table,
    play,
    stovkahra_table,
)
from tests.support.server import until


def won_by_a_seven(server, **rules):
    """Bedřich and Dana reach 100 with three aces and a first trick won by a seven."""
    table, guests = stovkahra_table(server, *STOVKAHRA_HANDS, rules=rules)
    play(table, guests, "pass declare:3A pass pass pass KH AH 9H 7S AS 9S JS QS enough")
    return table, guests


def test_the_result_comes_first_and_the_sheet_is_one_tap_away(server, open_page):
    table, guests = won_by_a_seven(server)
    page = open_table(open_page, server, table, guests[3])
    result = page.locator(".match-end")
    expect(result.get_by_role("heading")).to_have_text("You win!")
    ours = guests[3].look(table)["view"]["scores"][1]
    expect(result.locator(".result-score")).to_have_text([str(ours), "0"])
    expect(result.locator(".best-play p")).to_have_text("Best play Seven! +63 You · Deal 1")
    expect(page.locator(".sheet")).to_have_count(0)
    button(page, "Score sheet").tap()
    expect(page.get_by_role("row", name="Bedřich")).to_contain_text("30")
    button(page, "Continue").tap()
    expect(button(page, "Score sheet")).to_be_focused()
    result.locator(".fair summary").tap()
    expect(result.locator(".fair-details")).to_be_visible()


def test_the_count_is_revealed_line_by_line_and_a_tap_skips_it(server, open_page):
    table, guests = won_by_a_seven(server)
    page = open_page(server, guest=guests[3], reduced_motion="no-preference")
    # The test lets each line be counted. Its 520 ms is the only timer of that length.
    page.add_init_script(
        """const wait = setTimeout;
        window.setTimeout = (action, ms) =>
          ms === 520 ? void (window.next = action) : wait(action, ms);"""
    )
    page.goto(f"/t/{table['id']}")
    score, final = page.locator(".result-score").first, guests[3].look(table)["view"]["scores"][1]
    expect(score).to_have_text("0")
    # A screen reader does not wait.
    expect(score).to_have_accessible_name(str(final))
    until(lambda: page.evaluate("'next' in window"))
    page.evaluate("next()")
    expect(score).to_have_text("30")
    expect(page.locator("[data-counted='true']")).to_have_count(1)
    score.tap()
    expect(score).to_have_text(str(final))
    expect(page.locator("[data-counted='true']")).to_have_count(3)


def test_a_series_ends_on_its_matchsticks_as_numbers(server, open_page):
    table, guests = won_by_a_seven(server, matchsticks=5)
    play(table, guests, "add")
    guests[0].do(table, "resign")
    page = open_table(open_page, server, table, guests[0])
    expect(page.locator(".result-score")).to_have_text(["0", "2"])
    expect(page.locator(".match-end").get_by_role("img", name="2 matchsticks")).to_be_visible()
    expect(page.locator(".result-game")).to_have_text("0Game 20")
