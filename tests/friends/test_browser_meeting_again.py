"""Four people meet again, two make friends and challenge, and a guest leaves a chat app."""

from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import OVERFLOW
from tests.support.browser.pages import button, choose, current_table
from tests.support.friends import match_of

NAMES = "Amel", "Bilel", "Chedli", "Dorra"
MESSENGER = "Mozilla/5.0 (Linux; Android 13; K; wv) Chrome/126.0 Mobile Safari/537.36 [FB_IAB/Orca]"


def test_four_people_are_at_their_table_again_in_one_tap_each(server, open_page):
    guests = [server.guest(name) for name in NAMES]
    played = match_of(guests, 1, rules={"target": 11}, turn_seconds=120)
    amel, bilel, chedli, dorra = pages = [open_page(server, guest=guest) for guest in guests]

    amel.goto(f"/t/{played['id']}")
    button(amel, "Keep this table").tap()
    amel.get_by_label("The table’s name").fill("Thursday")
    button(amel, "Save").tap()
    tally = amel.get_by_role("dialog", name="Thursday")
    expect(tally.get_by_role("row", name="Amel + Chedli")).to_have_text("Amel + Chedli10")
    assert_accessible(amel)

    for page in pages:
        page.goto("/")
        expect(button(page, "Play again: Thursday")).to_be_in_viewport(ratio=1)
    expect(bilel.get_by_role("link", name="Thursday")).to_contain_text("Won 0 · lost 1")
    button(bilel, "Play again: Thursday").tap()
    table = current_table(bilel)
    button(amel, "Play again: Thursday").tap()
    chedli.get_by_role("list", name="Unfinished matches").get_by_text("Bilel challenges you").tap()
    button(chedli.get_by_role("main"), "Accept").tap()
    button(dorra, "Play again: Thursday").tap()
    for number, page in enumerate(pages):
        expect(button(page, "Menu and house rules")).to_be_visible()
        seen = current_table(page)
        assert (seen["id"], seen["seat"], seen["rules"]["target"]) == (table["id"], number, 11)

    guests[0].do(table, "resign")
    expect(button(dorra, "Thursday Won 1 · lost 1")).to_be_visible()
    # Each page's entropy reached the shuffle, whichever way it came to the table.
    for page in pages:
        expect(page.locator(".fair")).to_have_attribute("data-outcome", "checked")
    rematch = guests[1].do(table, "rematch")
    dorra.goto("/")
    expect(dorra.get_by_role("list", name="Unfinished")).to_contain_text("Bilel offers a rematch")
    expect(button(dorra, "Play again: Thursday")).to_be_visible()
    assert dorra.evaluate(OVERFLOW)["down"] == 0
    guests[1].do(rematch, "leave")
    dorra.goto("/profile")
    expect(dorra.get_by_role("link", name="Unrated matches")).to_contain_text("Won 1 · lost 1")

    # Bilel declines, but it is Amel's leaving that closes the table.
    (regular,) = guests[0].http.get("/api/regular-tables").json()["regular_tables"]
    called = guests[0].http.post(f"/api/regular-tables/{regular['id']}/play", json={}).json()
    dorra.goto(f"/t/{called['id']}")
    expect(button(dorra.get_by_role("main"), "Accept")).to_be_visible()
    guests[1].do(called, "leave")
    guests[0].do(called, "leave")
    expect(dorra.get_by_role("main").get_by_role("status")).to_have_text("The table was closed.")


def test_a_friend_from_a_chat_app_stays_one_guest_and_is_challenged(server, open_page):
    host = server.guest("Amel")
    amel = open_page(server, guest=host)
    amel.goto("/friends")
    button(amel, "Add a friend").tap()
    link = amel.get_by_role("textbox", name="Your friend link").input_value()
    button(amel, "Close").tap()

    in_app = open_page(server, user_agent=MESSENGER)
    in_app.goto(f"{link}).")
    expect(in_app.get_by_role("heading", level=1)).to_have_text("Be friends with Amel?")
    in_app.get_by_label("Your name").fill("Bilel")
    button(in_app, "Add friend").tap()
    expect(amel.get_by_role("list", name="Friends")).to_contain_text("Bilel here")
    assert amel.evaluate(OVERFLOW)["across"] == 0
    assert_accessible(amel)
    expect(button(in_app, "Challenge Amel")).to_be_visible()
    button(in_app, "Continue in your browser").tap()
    bilel = open_page(server)
    bilel.goto(in_app.get_by_label("Link for your browser").input_value())
    button(bilel, "Sign in").tap()
    expect(button(bilel, "Challenge Amel")).to_be_visible()
    expect(button(bilel, "Continue in your browser")).to_have_count(0)
    button(bilel, "Make a code").tap()
    button(bilel, "I have saved it").tap()
    expect(button(bilel, "Make a code")).to_have_count(0)

    button(amel, "Challenge Bilel").tap()
    choose(amel.get_by_role("dialog"), "Time for a move", "Off")
    button(amel.get_by_role("dialog"), "Challenge").tap()
    table = current_table(amel)
    amel.get_by_role("button", name="Challenge a friend Here now: 1").tap()
    button(amel, "Withdraw").tap()
    button(amel.get_by_role("dialog"), "Challenge").tap()
    expect(button(amel, "Withdraw")).to_be_visible()
    bilel.goto(f"/t/{table['id']}")
    button(bilel.get_by_role("main"), "Accept").tap()
    button(amel, "Menu and house rules").tap()
    button(amel, "Continue later").tap()

    if host.look(table)["to_move"] == 1:
        seen = current_table(bilel)
        move = {"seq": seen["seq"], "move": seen["legal_moves"][0]}
        bilel.request.post(f"/api/tables/{table['id']}/moves", data=move)
    host.create(seats=["me", "open"])
    matches = amel.get_by_role("list", name="Unfinished matches").get_by_role("link")
    expect(matches).to_contain_text(["Your turn", "Waiting for players"])
