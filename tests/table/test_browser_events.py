"""The page says what happened, to whoever saw it and to whoever missed it."""

import json
import re
from typing import get_args

import pytest
from playwright.sync_api import expect

from hayya.club.table.log_entries import EventKind
from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import assert_layout
from tests.support.browser.pages import button
from tests.support.browser.table import (
    chkobba_table,
    click_menu_item,
    open_table,
    speed_up,
    stovkahra_table,
)
from tests.support.server import ROOT


def play_until(table, guests, condition):
    while not condition(seen := guests[0].look(table)):
        guests[seen["to_move"]].move(table)


def test_a_resignation_closes_the_question_and_names_the_seat(server, open_page):
    table, guests = stovkahra_table(server)
    page = open_table(open_page, server, table, guests[0])
    guests[0].do(table, "pause")
    guests[1].do(table, "pause", pause=False)
    expect(page.locator(".event-line")).to_have_text("Bedřich refused the pause")
    click_menu_item(page, "Resign")
    expect(page.get_by_text("Resign the match?")).to_be_visible()
    guests[3].do(table, "resign")
    expect(page.get_by_role("dialog")).to_contain_text("Dana resigned")
    expect(page.get_by_text("Resign the match?")).to_have_count(0)


def test_whoever_returns_is_told_of_a_pause_and_of_what_was_played_for_them(server, open_page):
    table, (amel, bilel) = chkobba_table(server, "5C 7S 2D", "KH QH JH", "7D 7C 3H 4S")
    amel.do(table, "leave")
    bilel.await_turn(table)
    bilel.do(table, "pause")
    page = open_table(open_page, server, table, amel)
    expect(page.locator(".prompt-text")).to_have_text("The match is paused")
    button(page, "Resume").tap()
    expect(page.locator(".missed")).to_have_text("1 move was played for you")
    assert_layout(page)
    button(page, "What happened").tap()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".mini-cards")).to_have_count(1)
    expect(dialog.locator("li > span")).to_have_text(
        [
            "You ended the pause",
            "You came back",
            "The match was paused",
            "You left, and the computer stands in",
        ]
    )
    assert_accessible(page)
    page.reload()
    click_menu_item(page, "What happened")
    expect(dialog.locator("li")).to_have_count(4)
    expect(page.locator(".missed")).to_have_count(0)


def test_a_rematch_is_declined_and_then_offered_the_other_way(server, open_page):
    table, guests = chkobba_table(server)
    guests[0].do(table, "resign")
    amel, bilel = (open_table(open_page, server, table, guest) for guest in guests)
    button(amel.get_by_role("dialog"), "Rematch").tap()
    expect(bilel.get_by_text("Amel offers a rematch")).to_be_visible()
    button(bilel, "Decline").tap()
    expect(amel.get_by_text("Bilel declined to play")).to_be_visible()
    amel.get_by_role("link", name="Back to the last match").tap()
    expect(amel.get_by_role("dialog")).to_contain_text("Bilel declined the rematch")

    button(bilel.get_by_role("dialog"), "Rematch").tap()
    button(amel.get_by_role("dialog"), "Accept rematch").tap()
    expect(amel.locator(".hand .card")).to_have_count(3)
    expect(amel).to_have_url(bilel.url)
    amel.go_back()
    expect(button(amel.get_by_role("dialog"), "Go to the rematch")).to_be_visible()
    guests[1].do({"id": guests[1].look(table)["rematch"]}, "resign")
    button(amel.get_by_role("dialog"), "Rematch").tap()
    expect(amel.get_by_text("Waiting for everyone to accept.")).to_be_visible()


def test_a_mute_follows_a_player_who_renames_is_replaced_or_sits_elsewhere(server, open_page):
    table, (amel, bilel) = chkobba_table(server)
    bilel.do(table, "chat", text="one")
    page = open_page(server, guest=amel)
    # As release 1.0.0 stored it.
    stored = json.dumps(json.dumps({"table": table["id"], "read": -1, "muted": ["seat:1"]}))
    page.add_init_script(f"localStorage['hayya.chat'] ??= {stored}")
    page.goto(f"/t/{table['id']}")
    button(page, "Chat").tap()
    bilel.http.patch("/api/me", json={"name": "Someone else"})
    bilel.do(table, "chat", text="two")
    amel.do(table, "chat", text="mine")
    expect(page.locator(".chat-text")).to_have_text(["mine"])

    other = bilel.create("stovkahra", ["open", "open", "me", "open"])
    for guest in (amel, server.guest("Cyril"), server.guest("Dana")):
        guest.do(other, "join")
    bilel.do(other, "chat", text="three")
    bilel.do(other, "host", seat=0)
    amel.do(other, "give", seat=2, to="bot:greedy", remove=True)
    amel.do(other, "chat", text="mine")
    page.goto(f"/t/{other['id']}")
    button(page, "Chat").tap()
    expect(page.locator(".chat-lines .chat-text")).to_have_text(["mine"])
    for name in ("Mute players", "Mute Someone else", "Mute players"):
        button(page, name).tap()
    expect(page.locator(".chat-lines .chat-text")).to_have_text(["three", "mine"])


def test_a_score_sheet_stays_through_a_reload_until_it_is_read(server, open_page):
    table, guests = chkobba_table(server)
    page = open_table(open_page, server, table, guests[0])
    speed_up(page)
    play_until(table, guests, lambda seen: seen["view"]["last_sheet"])
    sheet = page.get_by_role("dialog", name=re.compile("Score sheet"))
    expect(sheet).to_be_visible()
    page.reload()
    button(sheet, "Continue").tap()
    page.reload()
    expect(page.locator(".hand .card")).to_have_count(3)
    expect(sheet).to_have_count(0)


def test_the_home_page_follows_the_turn_and_the_series(server, open_page):
    table, guests = stovkahra_table(server, rules={"matchsticks": 10})
    page = open_page(server, guest=guests[1])
    page.goto("/")
    resume = page.locator(".resume")
    expect(resume).to_contain_text("You 0 · Anna 0")
    expect(resume).not_to_contain_text("Your turn")
    guests[0].move(table, "pass")
    expect(resume).to_contain_text("Your turn")
    guests[1].move(table, "enough")
    play_until(table, guests, lambda seen: any(seen["view"]["matchsticks"]))
    expect(resume).to_contain_text("Matchsticks: you 0 · Anna 2")


def test_a_replaced_player_finds_the_match_in_their_history(server, open_page):
    table, (amel, bilel) = chkobba_table(server)
    amel.move(table)
    amel.do(table, "give", seat=1, to="bot:greedy", remove=True)
    amel.do(table, "resign")
    page = open_page(server, guest=bilel)
    page.goto("/history")
    expect(page.locator(".past-match")).to_contain_text("You: replaced from move 2")
    expect(page.locator(".past-match")).to_contain_text("Amel")


def test_a_reserved_name_is_refused_with_its_reason(server, open_page):
    table = server.guest().create(seats=["me", "open"])
    page = open_page(server)
    page.goto(f"/t/{table['id']}")
    page.get_by_label("Your name").fill("Master")
    button(page, "Sit down").tap()
    expect(page.get_by_role("alert")).to_contain_text("The club uses that name itself")


@pytest.mark.parametrize("language", ["en", "fr", "ar", "cs"])
def test_every_event_fits_its_line_on_a_phone(server, open_page, language):
    catalogue = ROOT / "web" / "src" / "i18n" / "locales" / language / "events.json"
    messages = json.loads(catalogue.read_text(encoding="utf-8"))
    keys = [f"event.{kind}{own}" for kind in get_args(EventKind) for own in ("", ".mine")]
    assert set(keys[::2]) <= set(messages)
    table, guests = chkobba_table(server)
    page = open_table(open_page, server, table, guests[0], locale=language)
    guests[1].do(table, "leave")
    expect(page.locator(".event-line")).to_contain_text("Bilel")
    cut = page.locator(".event-line").evaluate(
        """(line, texts) => texts.filter((text) => {
          line.innerHTML = text.replace("{{name}}", `<bdi>${"W".repeat(32)}</bdi>`);
          return line.scrollHeight > line.clientHeight + 2;
        })""",
        [messages[key] for key in keys if key in messages],
    )
    assert cut == []
