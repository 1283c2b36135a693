"""Play with no signal, with no WebSockets, with lost answers, and across an upgrade."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from hayya.server.pages import CLIENT
from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import assert_layout
from tests.support.browser.offline import next_release
from tests.support.browser.pages import button, current_table
from tests.support.browser.table import (
    action,
    chkobba_table,
    click_menu_item,
    expect_my_turn,
    expect_text,
    in_hand,
    on_felt,
    open_table,
    play,
    take_turn,
)
from tests.support.browser.traffic import BLOCK_SOCKETS
from tests.support.server import running, until

DEAL = ("7S QH 2C", "KC JD 6H", "3H 4S 7C KH")
NOT_STORED = {"code": "storage_unavailable", "message": "", "data": {}}
MAYBE_STORED = NOT_STORED | {"data": {"outcome": "unknown"}}
COUNT_WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  const lock = { released: false, release: async () => { lock.released = true; } };
  locks.push(lock);
  return lock;
}"""


def open_with(script, open_page, server, table, guest):
    page = open_page(server, guest=guest)
    page.add_init_script(script)
    page.goto(f"/t/{table['id']}")
    expect(page.locator(".board")).to_be_visible()
    return page


def lay(page, card):
    in_hand(page, card).tap()
    action(page).tap()


def posted_moves(page):
    posts = []
    page.on("request", lambda request: request.url.endswith("/moves") and posts.append(request))
    return posts


def test_a_card_tapped_with_no_signal_is_held_and_sent_once(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    page = open_table(open_page, server, table, guests[0])
    page.context.set_offline(True)
    expect_text(page.locator(".prompt-text"), "Reconnecting…")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/moves")):
        lay(page, "2C")
    expect_text(page.locator(".prompt-text"), "Your move is waiting for a connection")
    expect_text(action(page), "Held: 2♣")
    expect(in_hand(page, "2C")).to_have_attribute("data-marked", "true")
    assert_layout(page)
    assert_accessible(page)
    assert guests[0].look(table)["seq"] == 0

    page.context.set_offline(False)
    expect(on_felt(page, "2C")).to_be_visible()
    play(table, guests, "KC:KH")
    expect_my_turn(page)
    assert guests[0].look(table)["seq"] == 2
    expect(page.locator(".toast")).to_have_count(0)


def test_a_held_move_that_comes_too_late_says_so(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    page = open_with(BLOCK_SOCKETS, open_page, server, table, guests[0])
    page.route("**/moves", lambda route: route.abort())
    lay(page, "2C")
    expect_text(action(page), "Held: 2♣")
    guests[1].do(table, "resign")
    page.unroute("**/moves")
    expect(page.locator(".toast")).to_contain_text("it was not played")


@pytest.mark.parametrize("lost", ["nothing", "move", "reply"])
def test_a_move_goes_over_the_socket_and_by_post_if_that_is_silent(server, open_page, lost):
    def relay(socket):
        club, sent = socket.connect_to_server(), []

        def to_club(text):
            sent.append(text)
            if lost != "move":
                club.send(text)

        socket.on_message(to_club)
        club.on_message(lambda text: (sent and lost != "nothing") or socket.send(text))

    table, guests = chkobba_table(server, *DEAL)
    page = open_page(server, guest=guests[0])
    page.route_web_socket(re.compile(table["id"]), relay)
    posts = posted_moves(page)
    page.goto(f"/t/{table['id']}")
    lay(page, "2C")
    expect(on_felt(page, "2C")).to_be_visible()
    assert (guests[0].look(table)["seq"], len(posts)) == (1, 0 if lost == "nothing" else 1)
    expect(page.locator(".toast")).to_have_count(0)


@pytest.mark.parametrize("answer", [None, MAYBE_STORED])
def test_a_posted_move_whose_outcome_is_unknown_is_made_once(server, open_page, answer):
    def lose_the_answer(route):
        route.fetch()
        route.fulfill(status=503, json=answer) if answer else route.abort()

    table, guests = chkobba_table(server, *DEAL)
    page = open_with(BLOCK_SOCKETS, open_page, server, table, guests[0])
    page.route("**/moves", lose_the_answer, times=1)
    with page.expect_response(lambda response: response.status == 409):
        lay(page, "2C")
    assert guests[0].look(table)["seq"] == 1
    play(table, guests, "KC:KH")
    expect_my_turn(page)
    expect(page.locator(".toast")).to_have_count(0)


def test_a_move_that_cannot_be_saved_says_so_and_can_be_made_again(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    page = open_with(BLOCK_SOCKETS, open_page, server, table, guests[0])
    page.route("**/moves", lambda route: route.fulfill(status=503, json=NOT_STORED), times=1)
    lay(page, "2C")
    expect(page.locator(".toast")).to_contain_text("nothing has changed")
    assert guests[0].look(table)["seq"] == 0

    page.wait_for_timeout(400)  # Or the next tap would count as a double one.
    take_turn(page)
    assert guests[0].look(table)["seq"] == 1


def test_play_goes_on_by_polling_and_returns_to_the_socket(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    page = open_with(BLOCK_SOCKETS, open_page, server, table, guests[0])
    posts = posted_moves(page)
    lay(page, "2C")
    expect(on_felt(page, "2C")).to_be_visible()
    play(table, guests, "KC:KH")
    expect_text(page.locator(".prompt-text"), "Your turn")

    with page.expect_websocket(lambda socket: socket.url.endswith(f"{table['id']}/stream")):
        page.evaluate("blocked = false; dispatchEvent(new Event('online'))")
    guests[1].do(table, "chat", phrase="hello")
    expect(page.locator(".event-line")).to_contain_text("Hello")
    take_turn(page)
    assert (guests[0].look(table)["seq"], len(posts)) == (3, 1)


def test_the_lobby_is_polled_too(server, open_page):
    page = open_page(server)
    page.add_init_script(BLOCK_SOCKETS)
    page.goto("/")
    page.get_by_role("button", name="Public tables").tap()
    server.guest("Polled").create("chkobba", ["me", "open"], public=True)
    expect(page.get_by_role("dialog")).to_contain_text("Polled")


def test_a_polling_page_notices_that_it_is_signed_out(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    page = open_with(BLOCK_SOCKETS, open_page, server, table, guests[0])
    (device,) = guests[0].http.get("/api/me/account").json()["devices"]
    guests[0].http.delete(f"/api/me/devices/{device['id']}")
    expect(page.get_by_text("This device has been signed out.")).to_be_visible()


def test_a_table_that_may_have_been_made_is_not_made_twice(server, open_page):
    def lose_the_answer(route):
        route.fetch()
        route.fulfill(status=503, json=answers.pop(0))

    answers = [MAYBE_STORED, NOT_STORED, NOT_STORED]
    guest = server.guest()
    page = open_page(server, guest=guest)
    page.route("**/api/tables", lose_the_answer, times=3)
    page.goto("/")
    button(page, "Play Chkobba").tap()
    expect(page.get_by_text("could not confirm that this was saved")).to_be_visible()
    button(page, "Play Chkobba").tap()
    table = current_table(page)
    assert [each["id"] for each in guest.http.get("/api/me").json()["tables"]] == [table["id"]]
    guest.do(table, "resign")
    expect(page.locator(".fair")).to_have_attribute("data-outcome", "checked")


def test_a_record_whose_answer_is_lost_is_imported_once(server, open_page):
    def lose_the_answer(route):
        stored.append(guest.http.post("/api/records", content=record).json()["id"])
        route.abort()

    table, guests = chkobba_table(server, *DEAL)
    guests[0].do(table, "resign")
    record, stored, guest = json.dumps(guests[0].record(table)).encode(), [], server.guest()
    page = open_page(server, guest=guest)
    page.route("**/api/records", lose_the_answer, times=1)
    page.goto("/history")
    file = {"name": "match.json", "mimeType": "application/json", "buffer": record}
    page.locator("input[type=file]").set_input_files(file)
    expect(page).to_have_url(re.compile("/review/"))
    assert [each["id"] for each in guest.http.get("/api/me/history").json()["tables"]] == stored


def test_the_screen_stays_on_while_a_match_runs(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    page = open_with(COUNT_WAKE_LOCKS, open_page, server, table, guests[0])

    def expect_released(*wanted):
        until(lambda: page.evaluate("locks.map((lock) => lock.released)") == list(wanted))

    expect_released(False)
    # As after a switch to another app and back.
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    expect_released(True, False)
    guests[1].do(table, "resign")
    expect_released(True, True)


def test_how_to_play_leads_back_to_the_table(server, open_page):
    table, guests = chkobba_table(server, *DEAL)
    page = open_table(open_page, server, table, guests[0])
    click_menu_item(page, "How to play")
    expect(page.get_by_role("heading", name="How to play Chkobba")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="Back to the table")).to_have_count(2)
    expect(button(page, "Play Chkobba")).to_have_count(0)
    page.get_by_role("link", name="Back to the table").last.tap()
    assert current_table(page)["id"] == table["id"]


def test_an_upgrade_reloads_a_table_between_turns_and_a_page_that_lost_its_file(
    tmp_path, open_page
):
    client = shutil.copytree(CLIENT, tmp_path / "client")
    with running(tmp_path, env={"HAYYA_CLIENT_DIR": str(client)}) as server:
        table, guests = chkobba_table(server, *DEAL)
        mover, waiter = (open_table(open_page, server, table, guest) for guest in guests)
        reader = open_page(server, guest=guests[0])
        reader.goto("/account")
        expect(reader.get_by_role("link", name="My matches")).to_be_visible()

        def new_script(page):
            return page.locator("script[type=module][src^='/assets/new-']")

        server.kill()
        next_release(client)
        with mover.expect_response(f"{server.url}/"):
            server.start()
        expect(new_script(waiter)).to_be_attached()
        expect_text(mover.locator(".prompt-text"), "Your turn")
        expect(new_script(mover)).to_have_count(0)
        lay(mover, "2C")
        expect(new_script(mover)).to_be_attached()
        expect(on_felt(mover, "2C")).to_be_visible()

        reader.get_by_role("link", name="My matches").tap()
        expect(new_script(reader)).to_be_attached()
        expect(reader).to_have_title("My matches · Hayya")
