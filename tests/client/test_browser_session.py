"""A session that ends under an open page, and two tabs that share one."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser.pages import button
from tests.support.browser.traffic import BLOCK_SOCKETS


def open_search(page, start=True):
    page.goto("/")
    page.get_by_role("region", name="Chkobba").get_by_role("link", name="Find a game").tap()
    if start:
        expect(page.get_by_label("Your name")).not_to_be_empty()
        button(page, "Find a game").tap()
    expect(page.get_by_role("heading", name="Looking for players…")).to_be_visible()


def sign_out(guest):
    (device,) = guest.http.get("/api/me/account").json()["devices"]
    guest.http.delete(f"/api/me/devices/{device['id']}").raise_for_status()


def test_a_ban_ends_a_search_with_its_reason(server, open_page):
    def club(*arguments):
        command = [sys.executable, "-m", "hayya", "club", *arguments, "--data", server.data]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    page = open_page(server, guest=server.guest("Unwanted"))
    open_search(page)
    club("ban", club("players", "Unwanted").split()[0])
    expect(page.get_by_role("heading", name="You cannot play here")).to_be_visible()


@pytest.mark.parametrize("searching", [True, False])
def test_a_signed_out_player_is_told_and_does_not_become_a_new_guest(server, open_page, searching):
    guest = server.guest("Amel")
    page = open_page(server, guest=guest)
    open_search(page)
    if not searching:
        button(page, "Cancel").tap()
        expect(page.get_by_label("Your name")).to_have_value("Amel")
    sign_out(guest)
    if not searching:
        button(page, "Find a game").tap()
    expect(page.get_by_text("This device has been signed out.")).to_be_visible()
    expect(button(page, "Guest")).to_be_visible()
    assert page.request.get("/api/me").json()["player"] is None


def test_the_name_shown_on_a_search_is_the_name_saved(server, open_page):
    guest = server.guest("Amel")
    page = open_page(server, guest=guest)
    page.goto("/find")
    for typed, saved in [("Bilel", "Bilel"), ("Amel", "Amel"), ("", "Amel")]:
        expect(page.get_by_label("Your name")).not_to_be_empty()
        page.get_by_label("Your name").fill(typed)
        button(page, "Find a game").tap()
        button(page, "Cancel").tap()
        expect(page.get_by_label("Your name")).to_have_value(saved)
        expect(page.get_by_role("alert")).to_have_count(0)
        assert guest.http.get("/api/me").json()["player"]["name"] == saved


def test_a_search_outlasts_back_in_another_tab_and_says_if_it_is_cancelled_there(server, open_page):
    guest = server.guest()
    first, second = (open_page(server, guest=guest) for _ in range(2))
    open_search(first)
    open_search(second, start=False)
    second.go_back()
    open_search(second, start=False)
    expect(first.get_by_role("heading", name="Looking for players…")).to_be_visible()
    button(second, "Cancel").tap()
    expect(first.get_by_role("alert")).to_contain_text("ended elsewhere")
    expect(second.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("sockets", ["open", "blocked"])
def test_the_home_page_notices_a_sign_out_that_it_missed(server, open_page, sockets):
    guest = server.guest("Amel")
    page = open_page(server, guest=guest)
    if sockets == "blocked":
        page.add_init_script(BLOCK_SOCKETS)
    page.goto("/")
    expect(page.get_by_text("Amel")).to_be_visible()
    page.context.set_offline(True)
    sign_out(guest)
    page.context.set_offline(False)
    expect(page.get_by_text("This device has been signed out.")).to_be_visible()
