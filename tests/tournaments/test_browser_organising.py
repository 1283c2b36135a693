"""Organising a tournament in the browser."""

import re

from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import DESKTOP, OVERFLOW, assert_text_fits
from tests.support.browser.pages import button, choose
from tests.support.tournaments import Event, sit_down


def assert_usable(page):
    assert page.evaluate(OVERFLOW)["across"] == 0
    assert_text_fits(page)
    assert_accessible(page)


def confirm(page, name):
    button(page, name).click()
    button(page.get_by_role("dialog", name=name), name).click()


def open_event(open_page, server, event, guest=None, **options):
    page = open_page(server, guest=guest or event.organiser, **options)
    page.goto(f"/tournaments/{event.id}")
    return page


def test_making_one_and_pasting_a_list(server, phone):
    phone.goto("/tournaments")
    phone.get_by_role("link", name="New tournament").tap()
    phone.get_by_label("Tournament’s name").fill("Winter cup")
    phone.get_by_label("Number of rounds").select_option(label="5")
    choose(phone, "A match is played", "For some deals")
    assert_usable(phone)
    button(phone, "Create the tournament").tap()
    expect(phone.get_by_text("Chkobba · Swiss · 2 v 2 · 4 deals")).to_be_visible()
    made = phone.request.get(phone.url.replace("/tournaments/", "/api/tournaments/")).json()
    assert (made["planned_rounds"], made["rules"]["target"]) == (5, 101)

    button(phone, "Add names").tap()
    phone.get_by_label("Type or paste a list").fill("1. Amel & Ali\n\n2. Eva, Jan, Petr")
    button(phone, "Preview").tap()
    expect(phone.get_by_role("alert")).to_contain_text("Line 3, “2. Eva, Jan, Petr”: it has more")
    expect(button(phone, "Preview")).to_be_disabled()
    phone.get_by_label("Type or paste a list").fill("Amel & Ali\nEva et Jan\nAmel & Ali")
    button(phone, "Preview").tap()
    expect(phone.get_by_text("The same name again")).to_be_visible()
    button(phone, "Add to the tournament (3)").tap()

    button(phone, "Seeding").tap()
    button(phone, "Amel & Ali (no. 3)").tap()
    button(phone, "Save").tap()
    names = ["Amel & Ali (no. 3)", "Amel & Ali (no. 1)", "Eva & Jan"]
    expect(phone.locator(".entrant-list .entrant-name")).to_have_text(names)
    assert_usable(phone)
    phone.goto("/tournaments")
    expect(phone.get_by_role("link", name=re.compile("Winter cup"))).to_be_visible()


def test_partners_join_by_link_and_a_listed_player_claims_a_place(server, open_page):
    event = Event(server.guest("Organiser"), game="stovkahra", format="duplicate")
    event.do("entrants", text="Eva & Jan")
    first, second = open_page(server), open_page(server)
    first.goto(f"/tournaments/{event.id}")
    button(first, "Join").tap()
    first.get_by_label("Your name").fill("Amel")
    button(first, "Join alone").tap()
    second.goto(first.get_by_label("Link for your partner").input_value())
    button(second, "Join my partner").tap()
    expect(first.get_by_role("region", name="Your entry")).to_contain_text("Amel & Guest")
    ((_, entry),) = first.evaluate("JSON.parse(localStorage['hayya.tournaments']).entries")
    assert entry["commitment"] == event.look()["commitment"]

    eva = open_event(open_page, server, event, server.guest("Evička"))
    button(eva, "I am on the list").tap()
    eva.get_by_role("radio", name="Eva Eva & Jan").check()
    button(eva, "Ask the organiser").tap()
    code = eva.get_by_text(re.compile("^Code ")).inner_text()
    organiser = open_event(open_page, server, event)
    expect(organiser.get_by_role("region", name="Requests")).to_contain_text(code)
    button(organiser, "Accept").tap()
    expect(eva.get_by_text("Your request was accepted.")).to_be_visible()

    button(organiser, "Pair round 1").tap()
    expect(organiser.get_by_role("alert")).to_contain_text("must play on a phone. Eva & Jan")
    jan = event.look()["entrants"][0]["people"][1]["id"]
    asker = event.do("claims", server.guest(), place=jan)["me"]["person"]
    event.do(f"claims/{asker}/grant")
    button(organiser, "Make the pairings").tap()
    expect(organiser.get_by_text("Results: 0 of 1")).to_be_visible()
    assert entry["entropy"] in event.look()["rounds"][0]["entropy"]


def test_a_dispute_a_correction_and_the_log(server, open_page):
    event = Event(server.guest("Organiser"), rounds=1)
    players = event.enter([server.guest("Amel"), server.guest("Sami")])
    event.do(f"entrants/{next(iter(players))}/cards", real_cards=True)
    page = open_event(open_page, server, event, size=DESKTOP)
    for undo in (True, False):
        button(page, "Pair round 1").click()
        button(page, "Make the pairings").click()
        if undo:
            confirm(page, "Undo the pairing")
    expect(page.get_by_text("Results: 0 of 1")).to_be_visible()
    (match,) = event.look()["rounds"][0]["matches"]
    for guest, scores in zip(players.values(), ([21, 9], [19, 21]), strict=True):
        event.do(f"matches/{match['id']}/result", guest, scores=scores)

    expect(page.get_by_role("region", name="To check")).to_contain_text("Disputed")
    button(page, "Referee table 1").click()
    button(page, "Use this").first.click()
    assert_usable(page)
    button(page, "Save the result").click()
    expect(page.locator(".tournament-winner")).to_contain_text("Amel")

    button(page, "Rounds").click()
    button(page, "Referee table 1").click()
    page.get_by_role("textbox", name="Sami").fill("١٢")
    page.get_by_role("combobox", name="Winner").select_option(label="Sami")
    confirm(page, "Correct the result")
    button(page, "Standings").click()
    expect(page.get_by_role("rowheader")).to_have_text(["SamiWon 1", "AmelLost 1"])
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    assert "1,Sami,1" in download.value.path().read_text(encoding="utf-8-sig")
    assert_usable(page)

    reader = open_page(server, locale="ar")
    reader.goto(f"/tournaments/{event.id}#log")
    expect(reader.locator(".tournament-log li")).to_have_count(5)
    correction = reader.locator(".tournament-log li").first
    expect(correction).to_contain_text(re.compile("تصحيح نتيجة.*21 مقابل 12.*21 مقابل 9"))
    assert_usable(reader)


def test_refereeing_a_table_by_keyboard_and_ending_early(server, open_page):
    event = Event(server.guest("Organiser"), format="knockout")
    players = event.enter([server.guest("Amel"), server.guest("Sami")])
    sit_down(event.pair()[0], players)
    helper = open_event(open_page, server, event, server.guest("Hela"), size=DESKTOP)
    button(helper, "Details").click()
    button(helper, "Offer to co-organise").click()
    button(helper, "Ask the organiser").click()
    page = open_event(open_page, server, event, size=DESKTOP)
    confirm(page, "Accept")
    expect(button(helper, "Step down")).to_be_visible()

    button(page, "Referee table 1").press("Enter")
    button(page, "Pause the table").press("Enter")
    button(page, "Resume play").press("Enter")
    expect(button(page, "Pause the table")).to_be_focused()
    confirm(page, "Restart with real cards")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, "Referee table 1")).to_be_focused()
    page.keyboard.press("Enter")
    for key in ("Tab", "7", "Tab", "7"):
        page.keyboard.press(key)
    expect(page.get_by_text("cannot end level")).to_be_visible()
    expect(button(page, "Save the result")).to_be_disabled()

    confirm(helper, "End the tournament")
    expect(helper.get_by_role("heading", name="Finished")).to_be_visible()
    expect(helper.get_by_text("First place")).to_have_count(0)
    assert event.acts()[1:] == ["organiser_added", "paused", "resumed", "restarted", "ended"]


def test_finding_one_of_256_entrants_to_withdraw_and_reinstate(server, open_page):
    event = Event(server.guest("Organiser"))
    event.do("entrants", text="\n".join([*(f"Guest{n}" for n in range(255)), "Jiří"]))
    event.pair()
    page = open_event(open_page, server, event)
    expect(page.locator(".match-list > li")).to_have_count(128)
    page.get_by_label("Search").fill("jiri")
    page.get_by_role("button", name=re.compile("^Referee table")).tap()
    confirm(page, "Void the match")
    button(page, "Entrants").tap()
    page.get_by_label("Search").fill("jiri")
    button(page, "Change the entry: Jiří").tap()
    confirm(page, "Withdraw")
    button(page, "Return to the tournament").tap()
    expect(button(page, "Withdraw")).to_be_visible()
    assert event.acts()[2:] == ["voided", "withdrawn", "reinstated"]
