"""Lessons and puzzles, by taps."""

import re

import pytest
from playwright.sync_api import expect

from hayya.coach.learning import COURSES, puzzles
from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import DESKTOP, LANDSCAPE, assert_layout
from tests.support.browser.pages import button
from tests.support.browser.table import action, expect_my_turn, in_hand, on_felt, speed_up

each_game = pytest.mark.parametrize("game", COURSES)


def take(page, turn):
    """A whole turn. Declarations are ticked from the start."""
    expect_my_turn(page)
    if turn == "enough":
        page.locator(".action-call").click()
        page.get_by_role("dialog").locator(".dialog-footer button").last.click()
        return
    if not turn.endswith("pass"):
        card, *takes = re.split("[:+]", turn)
        in_hand(page, card).click()
        for each in takes:
            if action(page).get_attribute("aria-disabled") == "true":
                on_felt(page, each).click()
    action(page).click()


def expect_verdict(page, right):
    expect(page.locator(f".instructions[data-right='{str(right).lower()}']")).to_be_visible()


def assert_legible(page):
    assert_layout(page)
    instructions = page.locator(".instructions")
    assert instructions.evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    assert re.fullmatch(r"[^{}]{20,}", instructions.get_by_role("status").inner_text())


@each_game
def test_a_lesson_leads_from_the_home_page_to_a_match_against_beginner(phone, game):
    phone.goto("/")
    speed_up(phone)
    phone.get_by_role("link", name="Learn", exact=True).tap()
    expect(phone.get_by_text("Steps done: 0 of").first).to_be_visible()
    assert_accessible(phone)
    phone.locator(f"[href='/learn/{game}']").tap()

    if game == "stovkahra":
        expect(phone.locator(".instructions")).to_contain_text("chip marks the dealer")
        expect(phone.locator(".seat-dealer:visible")).to_have_count(1)
        expect(phone.locator(".seat-open:visible")).to_have_count(4)
        assert_legible(phone)
        button(phone, "Continue").tap()
    take(phone, {"chkobba": "2H", "stovkahra": "8H"}[game])
    expect_verdict(phone, False)
    assert_legible(phone)
    assert_accessible(phone)
    button(phone, "Try again").tap()
    steps = COURSES[game].steps
    for number, step in enumerate(steps, 1):
        expect(phone.get_by_label(f"Step {number} of {len(steps)}")).to_be_visible()
        assert_legible(phone)
        take(phone, step.right)
        expect_verdict(phone, True)
        if number == len(steps):
            button(phone.get_by_role("dialog"), "Continue").tap()
        assert_legible(phone)
        if number == 2:
            # The next step is remembered.
            phone.reload()
            speed_up(phone)
        else:
            action(phone).tap()
    expect(phone).to_have_url(re.compile("/t/"))
    expect(phone.locator(".seat-name").first).to_contain_text("Beginner")


@pytest.mark.parametrize(("game", "size"), [("chkobba", LANDSCAPE), ("stovkahra", DESKTOP)])
def test_a_puzzle_shows_the_cost_of_a_wrong_move_and_remembers_a_right_one(
    server, open_page, game, size
):
    puzzle, page = puzzles.stored(game)[99], open_page(server, size)
    wrong = next(move for move in puzzle.view().moves if move != puzzle.best)
    cost = puzzles.answer(puzzle, wrong)
    page.goto(f"/puzzles/{game}/100")
    speed_up(page)
    expect_my_turn(page)
    assert_legible(page)
    assert_accessible(page)
    button(page, "What you know").click()
    gone = puzzle.course.gone(puzzle.view())
    expect(page.locator(".gone-cards .art-mini")).to_have_count(len(gone))
    assert_accessible(page)
    page.keyboard.press("Escape")

    take(page, wrong)
    expect_verdict(page, False)
    expect(page.locator(".instructions")).to_contain_text(f"at least {cost.sure - cost.lead} point")
    button(page, "Try again").click()
    take(page, puzzle.best)
    expect_verdict(page, True)
    assert_legible(page)
    button(page, "Next puzzle").click()
    expect(page).to_have_url(re.compile("/101$"))

    page.goto("/puzzles")
    entry = page.locator(f".game-entry[data-game='{game}']")
    entry.get_by_text("Hard").click()
    expect(entry.get_by_role("link", name="Puzzle 100: solved")).to_be_visible()
    assert_accessible(page)


def test_seeing_the_daily_solution_does_not_solve_it(server, phone):
    number = server.spectator().http.get("/api/puzzles").json()["sets"][0]["daily"]
    puzzle = puzzles.stored("chkobba")[number - 1]
    phone.goto("/puzzles/chkobba/daily")
    speed_up(phone)
    take(phone, next(move for move in puzzle.view().moves if move != puzzle.best))
    button(phone, "Solution").tap()
    expect(button(phone, "Next puzzle")).to_be_visible()
    button(phone, "All puzzles").tap()
    expect(phone.get_by_text("Solved: 0 of 120")).to_have_count(2)
