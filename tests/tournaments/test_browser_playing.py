"""A tournament as its players and its wall screen see it."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import DESKTOP, OVERFLOW
from tests.support.browser.pages import button
from tests.support.server import running
from tests.support.tournaments import Event, play_out, sit_down

NAMES = ["Amel", "Bilel", "Chedli", "Dorra", "Emna", "Fathi"]


def visit(open_page, server, event, guest, page="", **options):
    opened = open_page(server, guest=guest, **options)
    opened.goto(f"/tournaments/{event.id}{page}")
    return opened


def card(page):
    return page.get_by_role("region", name="What is next for you")


def send_scores(page, opener, *scores):
    button(card(page), opener).click()
    fields = page.get_by_role("dialog").get_by_role("textbox")
    expect(fields).to_have_count(2)
    for field, score in zip(fields.all(), scores, strict=True):
        field.fill(score)
    button(page, "Send the result").click()


def test_a_round_with_a_dispute_a_no_show_and_a_killed_server(tmp_path, open_page):
    with running(tmp_path, {"club.tournaments.jobs._RECONNECT_SECONDS": 0}) as server:
        event = Event(server.guest("Organiser"), deals=1, rounds=2, grace_seconds=None)
        guests = event.enter([server.guest(name) for name in NAMES])
        event.do(f"entrants/{next(iter(guests))}/cards", real_cards=True)
        wall = visit(open_page, server, event, None, "/wall", size=DESKTOP)
        expect(wall.locator(".wall-entrants li")).to_have_count(6)
        one = open_page(server, guest=next(iter(guests.values())))
        one.goto("/")
        expect(button(one, "Notifications")).to_be_visible()
        at_cards, on_phones, third = event.pair()

        other = visit(open_page, server, event, guests[at_cards["entrants"][1]])
        one.get_by_role("link", name="Tournament: table 1").press("Enter")
        expect(one.get_by_role("link", name="Compete")).to_have_attribute("aria-current", "true")
        expect(card(one)).to_contain_text(re.compile("Table 1.*With real cards.*Against Dorra"))
        send_scores(one, "Enter the result", "٤", "1")
        send_scores(other, "That is wrong", "1", "4")
        expect(card(one)).to_contain_text("The two results differ")
        expect(wall.locator(".wall-pairings li").first).to_contain_text("Disputed")
        assert_accessible(one)
        button(other, "Accept theirs").click()
        expect(card(one)).to_contain_text("You won")
        assert event.match(at_cards)["scores"] == [4, 1]
        other.close()

        first, second = (guests[each] for each in on_phones["entrants"])
        page, table = open_page(server, guest=first), {"id": on_phones["table"]}
        page.goto("/")
        page.get_by_role("link", name="Tournament: table 2").click()
        expect(page.locator(".reserved-seats li")).to_have_text(
            [re.compile("Bilel.*Seated"), re.compile("Emna.*Not here yet")]
        )
        second.do(table, "join")
        expect(page.get_by_text("Table 2 · Deal 1 of 1")).to_be_visible()
        event.do(f"matches/{on_phones['id']}/pause")
        expect(page.locator(".prompt-text")).to_have_text("A referee paused the match")
        expect(button(page, "Resume")).to_have_count(0)

        server.kill()
        expect(wall.get_by_text("No connection")).to_be_visible()
        server.start()
        event.do(f"matches/{on_phones['id']}/pause", pause=False)
        play_out(first.look(table), [first, second])
        result = page.get_by_role("dialog").filter(has_text="The last deal of the match")
        expect(result.locator(".fair")).to_have_attribute("data-outcome", "checked")
        expect(page.locator(".board [data-card]")).to_have_count(0)
        expect(button(page, "Rematch")).to_have_count(0)
        result.get_by_role("link", name="Review").click()
        expect(page.get_by_text("Move 0 of 36")).to_be_visible()
        page.keyboard.press("End")
        expect(page.get_by_text("Move 36 of 36")).to_be_visible()
        expect(page.locator(".board [data-card]")).to_have_count(0)
        page.go_back()
        button(result, "Back to the tournament").click()
        expect(card(page)).to_contain_text("Waiting for the other tables")

        event.organiser.http.patch(event.path, json={"grace_seconds": 10}).raise_for_status()
        event.do(f"matches/{third['id']}/restart")
        alone = visit(open_page, server, event, guests[third["entrants"][0]])
        card(alone).get_by_role("link", name="Go to your seat").click()
        expect(alone.get_by_text("The match goes to Chedli")).to_be_visible(timeout=30_000)
        expect(wall.locator(".wall-pairings li").last).to_contain_text("No-show")
        expect(card(page)).to_contain_text("Waiting for the next round")
        assert wall.evaluate(OVERFLOW) == {"across": 0, "down": 0}


def test_duplicate_withholds_a_deal_and_then_checks_the_event(server, open_page):
    event = Event(server.guest("Organiser"), format="duplicate", deals=2, rounds=1)
    guests = event.enter([server.guest(name) for name in NAMES[:4]])
    fast, slow = event.pair()
    player = guests[fast["entrants"][0]]
    page = visit(open_page, server, event, player)
    card(page).get_by_role("link", name="Go to your seat").click()
    expect(page.locator(".reserved-seats li").first).to_contain_text("Seated")
    table, seated = sit_down(fast, guests)
    expect(page.get_by_text("Deal 1 of 2")).to_be_visible()
    outsider = open_page(server, guest=event.organiser)
    outsider.goto(f"/t/{table['id']}")
    expect(outsider.get_by_role("status").filter(has_text="stays hidden")).to_be_visible()

    following = play_out(table, seated)["tournament"]["next"]
    result = page.get_by_role("dialog", name="Deal 1 is over")
    expect(result).to_contain_text("wait until every table has played")
    expect(result).not_to_contain_text("The last deal")
    expect(result.get_by_role("link")).to_have_count(0)
    button(result, "Next deal").click()
    expect(page.get_by_text("Deal 2 of 2")).to_be_visible()
    play_out(player.look({"id": following}), seated)

    table, seated = sit_down(slow, guests)
    following = play_out(table, seated, -1)["tournament"]["next"]
    play_out(seated[0].look({"id": following}), seated, -1)
    expect(page.locator(".fair")).to_have_attribute("data-outcome", "consistent")
    expect(outsider.locator(".board")).to_be_visible()

    page.goto(f"/tournaments/{event.id}#rounds")
    expect(page.locator(".deal-table tbody tr")).to_have_count(4)
    button(page, "Check that the deals were fair").click()
    expect(page.locator(".fair li[data-passed=true]")).to_have_count(2)
    expect(page.locator(".fair")).to_have_attribute("data-outcome", "consistent")

    # The same records, against what this device might have kept.
    now = event.look()
    own = f"from {list(guests.values()).index(player)}"
    for entropy, commitment, outcome in [
        (own, now["commitment"], "checked"),
        ("never sent", now["commitment"], "consistent"),
        (own, "0" * 64, "failed"),
    ]:
        kept = json.dumps({"entries": [[event.id, {"entropy": entropy, "commitment": commitment}]]})
        page.evaluate("kept => localStorage['hayya.tournaments'] = kept", kept)
        button(page, "Check that the deals were fair").click()
        expect(page.locator(".fair")).to_have_attribute("data-outcome", outcome)

    def with_another_deck(route):
        record = route.fetch().json()
        record["decks"][0].reverse()
        route.fulfill(json=record)

    page.evaluate("localStorage.removeItem('hayya.tournaments')")
    page.route(f"**/{following}/record", with_another_deck)
    page.reload()
    button(page, "Check that the deals were fair").click()
    expect(page.locator(".fair li[data-passed=false]")).to_contain_text("do not follow")
