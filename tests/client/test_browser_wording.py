"""Words that come from the server, shown in the reader's language."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.direction import scrambled_runs
from tests.support.browser.table import chkobba_table, open_table
from tests.support.saved import changed
from tests.support.server import ROOT

PICTURE = b"\x89PNG\r\n\x1a\n"


@pytest.mark.parametrize(("locale", "word"), [("ar", "ضيف"), ("fr", "Invité")])
def test_an_unnamed_guest_is_named_in_the_readers_language(server, open_page, locale, word):
    table, (unnamed, other) = chkobba_table(server, names=(None, "Bilel"))
    released = unnamed.http.get("/api/me").json()["player"]["name"]
    assert re.fullmatch(r"Guest \d{4}", released)
    unnamed.do(table, "chat", phrase="hello")

    def expect_translated(page):
        expect(page.locator("body")).to_contain_text(released.replace("Guest", word))
        assert "Guest" not in page.content()

    page = open_table(open_page, server, table, other, locale=locale)
    page.locator(".chat-button").tap()
    expect(page.locator(".chat")).to_be_visible()
    expect_translated(page)
    other.do(table, "resign")
    page.goto("/history")
    expect_translated(page)
    page = open_page(server, guest=unnamed, locale=locale)
    for path in ("/", "/account", "/profile"):
        page.goto(path)
        expect_translated(page)
    page.goto("/find")
    expect(page.locator("input[autocomplete=nickname]")).to_have_value(re.compile(word))


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_the_arabic_rules_name_cards_in_arabic(server, open_page, game):
    page = open_page(server, locale="ar")
    page.goto(f"/rules/{game}")
    notes = page.locator(".example-cards p")
    expect(notes.first).to_be_visible()
    assert not re.search("[A-Za-z]", "".join(notes.all_inner_texts()))


def test_a_bad_record_gets_a_whole_message_in_czech(server, open_page):
    page = open_page(server, locale="cs")
    page.goto("/history")
    for saved, message in [
        (PICTURE, "Tento soubor není záznam."),
        (changed(moves=["what"]).encode(), "Tah 1 v tomto záznamu porušuje pravidlo: „Nejdřív"),
        (PICTURE * 100_000, "Tento soubor není záznam."),
        (changed(dealer="x").encode(), "chybnou hodnotu v poli „dealer“"),
    ]:
        file = {"name": "file", "mimeType": "application/octet-stream", "buffer": saved}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_role("alert")).to_contain_text(message)


def test_an_invitation_carries_its_senders_language_and_survives_a_sentence(server, open_page):
    host = server.guest()
    table = host.create("chkobba", ["me", "open"])
    page = open_page(server, guest=host, locale="fr")
    page.goto(f"/t/{table['id']}")
    link = page.locator(".invitation input").input_value()
    assert "Venez jouer à ma table" in page.request.get(link).text()
    friend = open_page(server)
    for pasted in (f"{link}).", f"{link.partition('?')[0]}.Bring"):
        friend.goto(pasted)
        expect(friend.get_by_role("button", name="Sit down")).to_be_visible()

    device = host.http.post("/api/me/link", json={}).json()["url"]
    friend.goto(f"{device}_and")
    expect(friend.get_by_role("heading")).to_have_text("Play here as Amel?")


def test_signs_and_figures_keep_their_order_on_arabic_pages(server, open_page):
    guest = server.guest()
    table = guest.play_out(guest.create(rules={"target": 11}))
    page = open_page(server, guest=guest, locale="ar")
    for path, selector in {
        "/": ".game-tile",
        "/rules/chkobba": ".rules-grid",
        "/rules/stovkahra": ".rules-grid",
        "/history": ".past-match",
        "/account": ".account section",
        "/find": ".rated-card",
        "/puzzles": "details",
        "/learn/chkobba": ".board",
        "/learn/stovkahra": ".board",
        f"/review/{table['id']}": ".review-position",
    }.items():
        page.goto(path)
        expect(page.locator(selector).first).to_be_visible()
        assert scrambled_runs(page) == [], path

    # Every message too, since the pages above show only some.
    messages = [
        re.sub(r"{{\w+}}", "12", text)
        for file in (ROOT / "web/src/i18n/locales/ar").iterdir()
        for text in json.loads(file.read_bytes()).values()
        # The client isolates a leading sign by itself.
        if not re.search("[+−]", text)
    ]
    show = "texts => { document.body.innerText = texts.join('\\n') }"
    page.evaluate(show, [*messages, "خطر 35%"])
    assert [run.split()[0] for run in scrambled_runs(page)] == ["35%"]
