"""Puzzles in a browser: whole lines, first tries, two devices and no signal."""

import json
import re

import pytest
from playwright.sync_api import expect

from hayya.server.static_site import site_files, write_site
from tests.learning.test_browser_exercises import assert_legible, expect_verdict, take
from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import DESKTOP, LANDSCAPE, PHONE
from tests.support.browser.offline import await_cache, static_host
from tests.support.browser.pages import button
from tests.support.browser.table import expect_my_turn, speed_up
from tests.support.server import until
from training.puzzles import packs


def find(game, goal):
    """A puzzle of the stock with a second choice to make, and its number."""
    return next(
        (number, each)
        for number, each in enumerate(packs.read(game), 1)
        if each.goal == goal and each.position.moves
        if (second := each.turn.right[0].next) and second.wrong
    )


def visit(page, path):
    page.goto(path)
    speed_up(page)
    expect_my_turn(page)


def play_line(page, turn):
    while turn:
        # Declarations are ticked from the start, and go with the turn's last move.
        if not turn.right[0].move.startswith("declare"):
            take(page, turn.right[0].move)
        turn = turn.right[0].next
    expect_verdict(page, True)


def shown(page, game):
    expect_my_turn(page)
    return packs.read(game)[int(re.search(r"\d+", heading(page).inner_text())[0]) - 1]


def heading(page):
    return page.locator(".instructions h2")


def figures(page, game):
    return page.locator(f".game-entry[data-game='{game}'] dd")


@pytest.mark.parametrize(
    ("game", "goal", "size"),
    [
        ("chkobba", "lead", PHONE),
        ("stovkahra", "hundred", LANDSCAPE),
        ("stovkahra", "best", DESKTOP),
    ],
)
def test_only_a_first_try_counts_and_the_solution_is_stepped_through(
    server, open_page, game, goal, size
):
    page, (number, puzzle) = open_page(server, size), find(game, goal)
    visit(page, f"/puzzles/{game}/{number}")
    expect(page.locator(".puzzle-basis")).to_have_text("Judged" if goal == "best" else "Proven")
    assert_legible(page)
    button(page, "What you know").click()
    assert_accessible(page)
    page.keyboard.press("Escape")

    first = puzzle.turn.right[0]
    take(page, first.move)
    expect(page.get_by_text("Right. Go on.")).to_be_visible()
    take(page, first.next.wrong[0].move)
    expect_verdict(page, False)
    expect(page.locator(".puzzle-standing")).to_contain_text("−")
    assert_legible(page)

    button(page, "Solution").click()
    second = 1 + len(first.replies.split())
    expect(heading(page)).to_contain_text(f"Solution {second}/")
    for key, reached in (("ArrowLeft", 0), ("ArrowRight", second)):
        for _ in range(second):
            page.keyboard.press(key)
        expect(heading(page)).to_contain_text(f"Solution {reached}/")
    button(page, "See why your move fails").click()
    expect(heading(page)).to_contain_text(f"Mistake {second + 1}/")
    button(page, "Previous move").click()
    expect(heading(page)).to_contain_text(f"Mistake {second}/")
    assert_legible(page)
    assert_accessible(page)

    page.reload()
    speed_up(page)
    play_line(page, puzzle.turn)
    expect(heading(page)).to_have_text("Played through")
    button(page, "All puzzles").click()
    expect(figures(page, game).nth(1)).to_have_text("0")
    assert_accessible(page)


def test_progress_from_the_release_and_from_no_signal_follows_the_guest(server, open_page):
    guest = server.guest()
    phone, laptop = open_page(server, guest=guest), open_page(server, DESKTOP, guest)
    phone.goto("/healthz")
    for name, stored in {"puzzles": {"chkobba": [100]}, "lessons": {"chkobba": 2}}.items():
        phone.evaluate(f"localStorage['hayya.{name}'] = {json.dumps(json.dumps(stored))}")
    visit(phone, "/puzzles/chkobba/daily")
    daily = shown(phone, "chkobba")
    phone.context.set_offline(True)
    play_line(phone, daily.turn)
    expect(heading(phone)).to_have_text("Solved")
    expect(phone.locator(".puzzle-standing")).to_contain_text("1 day in a row")
    phone.context.set_offline(False)
    until(lambda: len(guest.http.get("/api/me/learning").json()["results"]) == 4)

    laptop.goto("/puzzles")
    expect(figures(laptop, "chkobba")).to_have_text([re.compile(r"1\d{3}\?"), "2", "1"])
    laptop.get_by_text("By theme").first.click()
    laptop.get_by_role("link", name="Preventing a chkobba").click()
    first = shown(laptop, "chkobba")
    assert "guard" in packs.index_entry("chkobba", first)[3]
    button(laptop, "Give up and see the solution").click()
    button(laptop, "Next puzzle").click()
    assert shown(laptop, "chkobba") != first
    laptop.goto("/learn/chkobba")
    expect(laptop.get_by_label("Step 3 of")).to_be_visible()


def test_with_the_server_stopped_the_stock_is_played(own_server, open_page):
    page = open_page(own_server, service_workers="allow")
    page.goto("/puzzles")
    await_cache(page)
    own_server.kill()
    page.goto("/puzzles/chkobba/900")
    expect(page.get_by_text("Puzzles 1 to 400 are kept on this device")).to_be_visible()
    page.get_by_role("link", name="Next puzzle").click()
    expect_my_turn(page)
    visit(page, "/puzzles/chkobba/next")
    play_line(page, shown(page, "chkobba").turn)
    expect(heading(page)).to_have_text("Solved")


def test_the_static_site_has_every_puzzle_and_with_no_host_the_stock(tmp_path, open_page):
    write_site(tmp_path / "cards", site_files(None))
    with static_host(tmp_path) as host:
        page = open_page(host, service_workers="allow")
        visit(page, "/cards/#/puzzles/chkobba/900")
        await_cache(page)
    page.goto("/cards/index.html#/puzzles")
    speed_up(page)
    page.get_by_role("link", name="Next puzzle").last.click()
    play_line(page, shown(page, "stovkahra").turn)
    expect(heading(page)).to_have_text("Solved")
    assert [path for path, status in host.asked if status == 404] == []


def test_a_blunder_in_a_reviewed_match_comes_back_as_a_puzzle(server, open_page):
    guest = server.guest()
    table = guest.await_turn(guest.create("stovkahra", ["me"] + ["bot:greedy"] * 3))
    while table["view"]["phase"] == "declare":
        table = guest.await_turn(guest.move(table))
    guest.do(guest.move(table, "enough"), "review")
    review = f"/api/tables/{table['id']}/review"
    until(lambda: guest.http.get(review).json()["status"] == "done", 300)
    (own,) = guest.http.get("/api/me/learning").json()["own_puzzles"]
    page = open_page(server, guest=guest)
    page.goto("/puzzles")
    page.get_by_role("link", name="Your blunders to put right: 1").click()
    take(page, own["puzzle"]["turn"]["right"][0]["move"])
    expect(page.locator(".puzzle-standing")).to_have_text("Comes back in 3 days")
    assert_legible(page)
    button(page, "Next puzzle").click()
    expect(page.get_by_text("The next comes back in 3 days.")).to_be_visible()
