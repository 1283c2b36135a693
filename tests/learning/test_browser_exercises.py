"""Lessons, by taps."""

import re

import pytest
from playwright.sync_api import expect

from hayya.coach.learning import COURSES
from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import assert_layout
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
