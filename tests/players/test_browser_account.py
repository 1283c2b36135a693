"""A player's account, and a club by invitation, on a phone and a desktop."""

import json
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect
from typer.testing import CliRunner

from hayya.cli import app
from tests.support.browser.accessibility import assert_accessible
from tests.support.server import gather


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def test_a_player_moves_to_a_phone_blocks_signs_it_out_and_leaves(server, open_page):
    table, (rival, amel) = gather(server, "chkobba", people=2, seats=2)
    desk = open_page(server, (1280, 800), guest=amel)
    phone = open_page(server, guest=server.guest("Earlier"))
    desk.goto("/")
    press(desk, "Player 1")
    desk.get_by_role("link", name="Your account and devices").click()
    press(desk, "Add a device")
    phone.goto(desk.get_by_label("Link that signs a device in").input_value())
    expect(phone.get_by_role("alert")).to_contain_text("already has a player: Earlier")
    # Opening the link has not used it up.
    phone.reload()
    press(phone, "Replace and sign in")
    expect(phone.get_by_role("button", name="Player 1")).to_be_visible()
    assert "#" not in phone.url
    expect(desk.get_by_text("The other device is signed in.")).to_be_visible()

    phone.goto(f"/t/{table['id']}")
    press(phone, "Menu and house rules")
    press(phone, "Players")
    press(phone, "Block or unblock Player 0")
    press(phone, "Block")
    expect(phone.get_by_role("button", name="Unblock", exact=True)).to_be_visible()
    press(desk, "Make a code")
    code = desk.get_by_role("textbox", name="Recovery code").input_value()
    press(desk, "I have saved it")
    expect(desk.get_by_role("listitem").filter(has_text="Player 0")).to_be_visible()
    assert_accessible(desk)
    press(desk, "Sign out")
    expect(phone.get_by_text("This device has been signed out.")).to_be_visible()

    press(phone, "Guest")
    phone.get_by_role("link", name="I already have an account").click()
    phone.get_by_label("Recovery code").fill(code.lower().replace("-", " "))
    press(phone, "Continue")
    press(phone, "Sign in")
    expect(phone.get_by_role("button", name="Player 1")).to_be_visible()

    with desk.expect_download() as download:
        press(desk, "Download")
    assert json.loads(download.value.path().read_bytes())["name"] == "Player 1"
    press(desk, "Delete my account")
    press(desk, "Delete")
    for page in (desk, phone):
        expect(page.get_by_role("button", name="Guest", exact=True)).to_be_visible()
    left = open_page(server, guest=rival)
    left.goto("/history")
    expect(left.get_by_role("listitem")).to_contain_text("Former player")


def test_a_visitor_is_refused_and_then_joins_by_invitation(own_server, open_page):
    def club(*arguments):
        command = ["club", *arguments, "--data", str(own_server.data)]
        # Playwright holds this thread's event loop.
        with ThreadPoolExecutor() as pool:
            return pool.submit(CliRunner().invoke, app, command).result().stdout.split()[0]

    page = open_page(own_server)
    page.goto("/")
    expect(page.get_by_role("heading", name="Pull up a chair.")).to_be_visible()
    club("door", "invitation-only")
    expect(page.get_by_role("heading", name="By invitation only")).to_be_visible()
    page.goto(link := club("invite", "--url", own_server.url))
    page.get_by_label("Your name").fill("Amel")
    assert_accessible(page)
    press(page, "Join the club")
    expect(page.get_by_role("button", name="Amel")).to_be_visible()
    late = open_page(own_server)
    late.goto(link)
    expect(late.get_by_role("alert")).to_contain_text("This invitation is used up")
    expect(late.get_by_label("Your name")).to_have_count(0)
    club("ban", club("players", "amel"))
    expect(page.get_by_role("heading", name="You cannot play here")).to_be_visible()


def test_a_link_that_leads_to_another_page_brings_its_players_notifications(server, phone):
    table, (rival, amel) = gather(server, "chkobba", people=2, seats=2)
    rival.do(rival.do(table, "resign"), "rematch")
    link = amel.http.post("/api/me/link").raise_for_status().json()["url"]
    phone.goto(f"{link}&next=/pad")
    press(phone, "Sign in")
    expect(phone.get_by_role("heading", name="Score pad")).to_be_visible()
    expect(phone.get_by_role("button", name="Notifications (1)")).to_be_visible()
