"""A guest's bot is labelled as a bot wherever its seat is shown."""

from playwright.sync_api import expect

from tests.support.browser.layout import assert_layout
from tests.support.server import Guest


def test_a_bot_is_shown_as_one_and_not_as_the_computer(server, open_page):
    made = server.spectator().http.post("/api/guests", json={"name": "Master", "bot": True})
    host, bot = server.guest(), Guest(server.url, made.json()["token"])
    seats = ["me", "open", "bot:greedy", "bot:greedy"]
    table = host.create("chkobba", seats, auto_start=False)
    bot.do(table, "join")
    page = open_page(server, guest=host)
    page.goto(f"/t/{table['id']}")
    expect(page.get_by_role("button", name="Seat 2 Bot Master")).to_be_visible()

    host.do(table, "start")
    plate = page.locator(".seat[data-seat='1'] .seat-plate")
    expect(plate).to_contain_text("Master")
    expect(plate.get_by_text("Bot", exact=True)).to_be_visible()
    expect(plate.locator(".icon-program")).to_be_visible()
    assert_layout(page)

    bot.do(table, "resign")
    page.goto("/history")
    expect(page.get_by_role("link", name="Bot Master")).to_be_visible()
