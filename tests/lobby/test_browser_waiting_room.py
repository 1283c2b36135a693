"""The waiting room: links, codes, the lobby, and the host's actions."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.layout import OVERFLOW, SIZES, SMALL_CONTROLS
from tests.support.browser.pages import button, choose, current_table

MARKUP = "<img src=x onerror=alert(1)>"
ARABIC = "آمال بن صالح"


def seat(page, number):
    return page.get_by_role("region", name="Seats").get_by_role("button", name=f"Seat {number}")


def names(table):
    return [each["bot"] or each["name"] for each in table["seats"]]


def with_friends(page, game):
    page.goto("/")
    button(page.get_by_role("region", name=game), "With friends").click()
    return page.get_by_role("dialog")


@pytest.fixture
def visit(server, open_page):
    def visit(table, guest=None, **options):
        page = open_page(server, guest=guest, **options)
        page.goto(f"/t/{table['id']}")
        return page

    return visit


def four_seats(server, *others):
    host = server.guest("Amel")
    table = host.create("stovkahra", ["me", "open", "open", "open"], auto_start=False)
    guests = [server.guest(name) for name in others]
    for guest in guests:
        guest.do(table, "join")
    return table, host, *guests


def test_two_new_visitors_play_from_one_link(server, open_page, phone):
    dialog = with_friends(phone, "Chkobba")
    dialog.get_by_label("Your name").fill(MARKUP)
    button(dialog, "Create table").tap()
    table = current_table(phone)
    assert (table["turn_seconds"], table["public"], table["status"]) == (30, False, "waiting")
    expect(phone.get_by_text("hayya serve --lan")).to_be_visible()

    friend = open_page(server)
    friend.goto(phone.get_by_label("Link to this table").input_value())
    expect(friend.get_by_role("heading", level=1).locator("bdi")).to_have_text(MARKUP)
    friend.get_by_label("Your name").fill(ARABIC)
    button(friend, "Sit down").tap()
    for page in (phone, friend):
        expect(button(page, "Menu and house rules")).to_be_visible()
    joined = current_table(friend)
    assert (joined["status"], joined["seat"], names(joined)) == ("playing", 1, [MARKUP, ARABIC])


def test_a_tables_settings_reach_the_server(phone):
    dialog = with_friends(phone, "Stovkahra")
    choose(dialog, "Time for a move", "Off")
    choose(dialog, "Rule set", "Šumice")
    dialog.get_by_role("switch", name="Public table").tap()
    button(dialog, "Create table").tap()
    table = current_table(phone)
    settings = [table[key] for key in ("turn_seconds", "public", "auto_start", "running_score")]
    assert settings == [None, True, False, False]
    assert table["rules"]["combinations"] == "sumice"


def test_a_first_time_visitor_stays_seated_as_the_table_changes(server, visit):
    table, host = four_seats(server)
    page = visit(table)
    page.get_by_label("Your name").fill(ARABIC)
    seat(page, 3).tap()
    expect(seat(page, 1)).to_contain_text("Your partner")
    host.do(table, "give", seat=1, to="bot:greedy")
    expect(seat(page, 2)).to_contain_text("Greedy Opponent")
    seat(page, 4).tap()
    expect(seat(page, 4)).to_contain_text(f"{ARABIC} You")

    button(page, "Leave").tap()
    expect(button(page, "Play Chkobba")).to_be_visible()
    assert names(host.look(table)) == ["Amel", "greedy", None, None]


def test_the_host_arranges_partners_and_starts(server, visit):
    table, host, friend = four_seats(server, MARKUP)
    page, other = visit(table, host), visit(table, friend)
    seat(page, 2).tap()
    page.get_by_role("button", name="Move to seat 3").tap()
    expect(seat(other, 1)).to_contain_text("Amel Your partner")
    seat(page, 2).tap()
    button(page, "Computer: Expert").tap()
    button(page, "Fill with computers").tap()
    expect(other.get_by_text("The host will start the match.")).to_be_visible()
    button(page, "Start the match").tap()
    expect(button(other, "Menu and house rules")).to_be_visible()
    assert names(host.look(table))[:3] == ["Amel", "expert", MARKUP]


def test_the_host_removes_a_player_and_hands_the_role_on(server, visit):
    table, host, unwanted, next_host = four_seats(server, "Pest", "Heir")
    page, removed = visit(table, host), visit(table, unwanted)
    seat(page, 2).tap()
    button(page, "Remove from the table").tap()
    button(page, "Remove").tap()
    expect(removed.get_by_role("alert")).to_contain_text("The host has removed you")
    expect(button(removed, "Sit down")).to_have_count(0)

    seat(page, 3).tap()
    button(page, "Make host").tap()
    seat(page, 3).click()
    expect(page.locator(".seat-choices button")).to_have_text(["Block"])
    page.keyboard.press("Escape")
    page = visit(table, next_host)
    button(page, "Leave").tap()
    button(page, "Close the table").tap()
    expect(button(page, "Play Chkobba")).to_be_visible()
    assert host.look(table)["ending"]["reason"] == "closed"


def test_a_short_code_is_typed_or_followed(server, visit, phone):
    table, host = four_seats(server)
    code = visit(table, host).locator(".invitation-code b").inner_text()
    phone.goto("/join/000000")
    expect(phone.get_by_role("alert")).to_contain_text("No table has that code")
    partner = phone.get_by_role("dialog").get_by_role("link")
    expect(partner).to_be_visible()
    phone.route("**/api/codes", lambda route: route.abort(), times=1)
    phone.get_by_label("Table code").press("Enter")
    expect(phone.get_by_role("alert")).not_to_contain_text("No table has that code")
    expect(partner).to_have_count(0)
    button(phone, "Close").tap()
    button(phone, "Join by code").tap()
    phone.get_by_label("Table code").fill(code.lower())
    phone.keyboard.press("Enter")
    assert current_table(phone)["id"] == table["id"]
    phone.goto(f"/join/{code.replace(' ', '-')}")
    assert current_table(phone)["id"] == table["id"]


def test_the_link_is_copied_without_the_clipboard_api_and_the_qr_code_loads(server, visit):
    table, host = four_seats(server)
    page = visit(table, host)
    page.evaluate("""() => {
      delete Navigator.prototype.clipboard;
      addEventListener("copy", () => { window.copied = String(getSelection()); });
    }""")
    button(page, "Copy link").tap()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("() => window.copied") == page.url
    button(page, "Enlarge the QR code").tap()
    image = page.get_by_role("dialog").get_by_role("img")
    assert image.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 0


def test_the_lobby_follows_public_tables_only(server, phone):
    phone.goto("/")
    phone.get_by_role("button", name="Public tables").tap()
    host = server.guest(MARKUP)
    private = host.create(seats=["me", "open"])
    table = host.create(seats=["me", "open"], public=True)
    listing = phone.get_by_role("dialog").locator(f"a[href$='{table['id']}']")
    expect(listing).to_contain_text(re.compile(f"1 seat open {re.escape(MARKUP)}.*Join"))
    expect(phone.locator(f"a[href$='{private['id']}']")).to_have_count(0)

    server.guest(ARABIC).do(table, "join")
    expect(listing.locator("bdi")).to_have_text([MARKUP, ARABIC])
    listing.get_by_text("Watch").tap()
    assert current_table(phone)["seat"] is None


def test_a_rematch_waits_for_its_players_to_accept(server, visit):
    host, friend = server.guest(), server.guest(ARABIC)
    table = host.create(seats=["me", "open"])
    friend.do(table, "join")
    friend.do(table, "resign")
    rematch = host.do(table, "rematch")
    asker = visit(rematch, host)
    expect(seat(asker, 2)).to_contain_text("Not accepted yet")
    button(visit(rematch, friend), "Accept").tap()
    expect(button(asker, "Menu and house rules")).to_be_visible()


def test_during_play_the_host_replaces_a_player(server, visit):
    host, friend = server.guest(), server.guest(MARKUP)
    table = host.create(seats=["me", "open"])
    friend.do(table, "join")
    page = visit(table, host)
    button(page, "Menu and house rules").tap()
    page.get_by_role("dialog").get_by_role("button", name="Players").tap()
    expect(page.get_by_label("Link to this table")).to_have_value(page.url)
    button(page, "Change seat 2").tap()
    button(page, "Replace with Master").tap()
    button(page, "Remove").tap()
    expect(page.get_by_role("dialog", name="Players")).to_contain_text("Master")
    assert friend.look(table)["seat"] is None


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_waiting_room_fits_the_screen_with_large_touch_targets(server, visit, size):
    table, host, *_ = four_seats(server, "W" * 32, ARABIC, MARKUP)
    page = visit(table, host, size=size)
    expect(button(page, "Copy link")).to_be_visible()
    expect(button(page, "Start the match")).to_be_in_viewport(ratio=1)
    assert page.evaluate(OVERFLOW)["across"] == 0
    assert page.evaluate(SMALL_CONTROLS) == []
