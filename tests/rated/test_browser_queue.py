"""Finding a rated match in the browser."""

import re

from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import assert_layout
from tests.support.browser.pages import button
from tests.support.browser.table import click_menu_item


def test_two_friends_queue_by_link_lose_and_see_it_in_a_profile(server, open_page):
    host, friend = open_page(server), open_page(server)
    host.goto("/profile")
    expect(host.get_by_text("No rated match of this game yet.")).to_be_visible()
    assert host.context.cookies() == []
    host.goto("/")
    host.get_by_role("region", name="Stovkahra").get_by_role("link", name="Find a game").tap()
    host.get_by_label("Your name").fill("Anna")
    button(host, "With a friend").tap()
    link = host.get_by_label("Link for your partner").input_value()
    # Typed where a table's code belongs, the code still leads to where the link does.
    friend.goto("/join/" + link.split("/")[-1])
    friend.get_by_role("link", name="Try it as a partner code").tap()
    expect(friend).to_have_url(link)
    button(friend, "Join as partner").click()
    expect(friend.get_by_text("Your partner: Anna")).to_be_visible()

    rivals = [server.guest(name) for name in ("Cyril", "Dana")]
    for rival in rivals:
        rival.http.post("/api/queue", json={"mode": "stovkahra"})
    expect(host.get_by_role("heading", name="Match found")).to_be_visible()
    for rival in rivals:
        rival.do({"id": host.url.split("/")[-1]}, "join")
    expect(friend.locator(".seat[data-side=top]")).to_contain_text("Anna1500")
    button(host, "Chat").tap()
    expect(host.get_by_role("textbox")).to_have_count(0)
    button(host, "Quick phrases").tap()
    assert_layout(host)
    button(host, "Good luck!").tap()

    click_menu_item(friend, "Leave")
    button(friend.get_by_role("dialog"), "Leave").click()
    expect(host.locator(".rating-result")).to_contain_text("1456 −44")
    expect(host.locator(".fair")).to_have_attribute("data-outcome", "checked")
    button(host, "Next match").tap()
    expect(host.get_by_role("heading", name=re.compile("Waiting for Guest"))).to_be_visible()
    button(host, "Cancel").tap()
    host.get_by_role("link", name="Me", exact=True).tap()
    host.get_by_role("link", name="My profile").tap()
    expect(host.get_by_role("img", name="Rating chart: from 1500 to 1456")).to_be_visible()
    expect(host.get_by_role("link", name=re.compile(r"Lost against Cyril \+ Dana"))).to_be_visible()
    assert_accessible(host)
    for name in ("My account", "My matches", "My profile"):
        host.get_by_role("link", name=name).tap()
    expect(host.get_by_role("heading", name="Anna")).to_be_visible()


def test_a_long_wait_offers_the_computer_and_leaves_the_queue(server, open_page):
    guest = server.guest()
    page = open_page(server, guest=guest)

    def long_ago(route):
        answer = route.fetch().json()
        answer["now"] += 15
        route.fulfill(json=answer)

    page.route("**/api/queue/wait", long_ago, times=1)
    page.goto("/find/chkobba-4")
    button(page, "Find a game").tap()
    button(page, "Play the computer").tap()
    expect(page.locator(".board[data-players='4']")).to_be_visible()
    (table,) = guest.http.get("/api/me").json()["tables"]
    assert (table["rated"], guest.http.get("/api/queue").json()["ticket"]) == (None, None)


def test_a_partner_is_told_of_the_end_and_another_is_taken_to_the_computer(server, open_page):
    amel, bilel, cyril = (server.guest(name) for name in ("Amel", "Bilel", "Cyril"))
    search = {"mode": "chkobba-4", "with_friend": True}
    code = amel.http.post("/api/queue", json=search).json()["ticket"]["code"]
    bilel.http.post("/api/queue/partner", json={"code": code})
    page = open_page(server, guest=amel)
    page.goto("/find/chkobba-4")
    expect(page.get_by_text("Bilel")).to_be_visible()
    bilel.create()
    expect(page.get_by_role("alert")).to_contain_text("no longer searching together")

    def long_ago(route):
        answer = route.fetch().json()
        answer["now"] += 15
        route.fulfill(json=answer)

    cyril.http.post("/api/queue/partner", json={"code": code})
    other = open_page(server, guest=cyril)
    other.route("**/api/queue/wait", long_ago)
    other.goto("/find/chkobba-4")
    button(other, "Play the computer").tap()
    expect(page.get_by_role("heading", name="A match with your partner")).to_be_visible()
    other.unroute_all(behavior="ignoreErrors")
    button(page, "Accept").tap()
    for each in (page, other):
        expect(each.locator(".board[data-players='4']")).to_be_visible()
    assert page.url == other.url
