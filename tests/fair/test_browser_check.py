"""The end screen's check of the deal, against a real server's records."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser.pages import GAMES, button, current_table
from tests.support.server import ROOT

CHECKED = re.compile("^Fair deal$")
CONSISTENT = "The record agrees with itself"
FAILED = "The deal failed its check"


def start_solo_match(server, open_page, game="Chkobba"):
    guest = server.guest()
    page = open_page(server, guest=guest)
    # Plain HTTP on a LAN has no `crypto.subtle`.
    page.add_init_script("delete Crypto.prototype.subtle")
    page.goto("/")
    button(page, f"Play {game}").tap()
    expect(button(page, "Menu and house rules")).to_be_visible()
    return page, guest, current_table(page)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_is_checked_against_its_receipt(server, open_page, game):
    page, guest, table = start_solo_match(server, open_page, game)
    page.goto("/")
    guest.play_out(table)
    page.goto(f"/t/{table['id']}")
    page.get_by_text(CHECKED).tap()
    decks = len(guest.record(table)["decks"])
    for words in [
        "Checked against what this device kept.",
        f"All {decks} decks follow" if decks > 1 else "The deck follows",
        "Your own randomness went into",
        "The cards you were shown",
        "computer players added no randomness",
        "can see every card",
        table["commitment"],
    ]:
        expect(page.get_by_text(words)).to_be_visible()


def test_a_device_without_a_receipt_reports_only_consistency(server, open_page):
    guest = server.guest()
    table = guest.do(guest.create(), "resign")
    for visitor, reason in [(guest, "kept nothing"), (None, "no seat here")]:
        page = open_page(server, guest=visitor)
        page.goto(f"/t/{table['id']}")
        page.get_by_text(CONSISTENT).tap()
        expect(page.get_by_text(reason)).to_be_visible()


def test_a_tampered_record_fails(server, open_page):
    page, guest, table = start_solo_match(server, open_page)
    guest.do(table, "resign")
    expect(page.get_by_text(CHECKED)).to_be_visible()
    record = guest.record(table)
    record["decks"][0].reverse()
    page.route("**/record", lambda route: route.fulfill(json=record))
    page.reload()
    page.get_by_text(FAILED).tap()
    expect(page.get_by_text("The decks are not those")).to_be_visible()


def test_a_valid_record_of_another_deal_fails(server, open_page):
    page, guest, table = start_solo_match(server, open_page)
    other = guest.record(guest.do(guest.create(), "resign"))
    page.route("**/record", lambda route: route.fulfill(json=other))
    guest.do(table, "resign")
    page.get_by_text(FAILED).tap()
    expect(page.get_by_text("does not fit the commitment that this device kept")).to_be_visible()


def test_friends_check_their_match_and_its_rematch(server, open_page):
    host = server.guest()
    table = host.create(seats=["open", "open"])
    guests = [server.guest("Béla"), server.guest("Zied")]
    pages = [open_page(server, guest=guest) for guest in guests]
    for page in pages:
        page.goto(f"/t/{table['id']}")
        button(page, "Sit down").tap()
        expect(button(page, "Sit down")).to_have_count(0)
    guests[0].do(table, "resign")
    for page in pages:
        expect(page.get_by_text(CHECKED)).to_be_visible()
        page.get_by_role("dialog").get_by_role("button", name="rematch").tap()
        expect(page).not_to_have_url(f"/t/{table['id']}")

    guests[1].do(current_table(pages[1]), "resign")
    for page in pages:
        expect(page.get_by_text(CHECKED)).to_be_visible()


@pytest.mark.slow
def test_the_records_in_the_clients_tests_pass_the_command_too(tmp_path):
    samples = json.loads((ROOT / "web/src/fair/records.json").read_text(encoding="utf-8"))
    for name, sample in samples.items():
        file = tmp_path / "match.json"
        file.write_text(json.dumps(sample["record"]))
        run = subprocess.run([sys.executable, "-m", "hayya", "verify", file], check=False)
        assert run.returncode == 0, name
