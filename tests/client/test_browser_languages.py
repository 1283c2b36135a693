"""Choosing a language, and the table in each of them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import assert_layout
from tests.support.browser.pages import button
from tests.support.browser.table import (
    LONG_NAMES,
    chkobba_table,
    expect_my_turn,
    in_hand,
    open_table,
    stovkahra_table,
    take_turn,
)

HEADLINES = {
    "en": "Pull up a chair.",
    "fr": "Prenez place.",
    "ar": "تفضّل، هيّا نلعب.",
    "cs": "Přisedněte si.",
}
SCORE = {"Amel", "21", "Bilel", "9"}
CATALOGUE = re.compile(r"/assets/(fr|ar|cs)-[\w-]+\.js")


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if tag == "ar" else "ltr")


def fetched(page):
    tags = []
    page.on("request", lambda request: tags.extend(CATALOGUE.findall(request.url)))
    return tags


@pytest.mark.parametrize(
    ("locale", "tag"), [("fr-TN", "fr"), ("ar-TN", "ar"), ("cs", "cs"), ("de-DE", "en")]
)
def test_only_the_browsers_language_is_fetched_and_drawn(server, open_page, locale, tag):
    page = open_page(server, locale=locale)
    tags = fetched(page)
    page.add_init_script(
        """new MutationObserver(() => {
          window.firstHeadline ??= document.querySelector("h1")?.textContent;
        }).observe(document, { childList: true, subtree: true })"""
    )
    page.goto("/")
    expect(page.locator("h1")).to_have_text(HEADLINES[tag])
    expect_language(page, tag)
    assert page.evaluate("firstHeadline") == HEADLINES[tag]
    assert tags == ([] if tag == "en" else [tag])


def test_a_choice_on_the_home_page_is_remembered(server, open_page):
    page = open_page(server, locale="fr")
    page.goto("/")
    button(page, "Langue").tap()
    page.get_by_role("radio", name="العربية").tap()
    expect_language(page, "ar")
    assert_accessible(page)
    tags = fetched(page)
    page.reload()
    expect(page.locator("h1")).to_have_text(HEADLINES["ar"])
    assert tags == ["ar"]


def test_a_language_that_fails_to_load_gives_english_and_says_so(server, open_page):
    page = open_page(server, locale="cs")
    page.route(CATALOGUE, lambda route: route.abort())
    page.goto("/")
    expect(page.locator(".toast")).to_contain_text("could not be loaded")
    expect(page.locator("h1")).to_have_text(HEADLINES["en"])
    expect_language(page, "en")


def test_a_live_table_changes_language_in_place(server, open_page):
    table, guests = chkobba_table(server, "7D")
    page = open_table(open_page, server, table, guests[0])
    expect_my_turn(page)
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    button(page, "Menu and house rules").tap()
    button(page, "Settings").tap()
    page.get_by_role("radio", name="Čeština").tap()
    button(page.get_by_role("dialog", name="Nastavení"), "Zavřít").tap()
    expect(in_hand(page, "7D")).to_have_accessible_name(re.compile("kárová sedma"))
    take_turn(page)
    assert [url for url in sockets if table["id"] in url] == []


def test_in_arabic_each_score_stays_beside_its_latin_name(server, open_page):
    table, guests = chkobba_table(server, target=31)
    page = open_page(server, guest=guests[0], locale="ar")

    def at_21_to_9(route):
        me = route.fetch().json()
        me["tables"][0]["scores"] = [21, 9]
        route.fulfill(json=me)

    page.route("**/api/me", at_21_to_9)
    # The live stream would bring the real scores.
    page.route_web_socket("**/api/me/stream", lambda socket: None)
    page.goto("/")
    line = page.locator(".resume-text small")
    expect(line).to_contain_text("Bilel")
    assert right_to_left(line) == ["أنت", "21", "Bilel", "9"]

    page = open_page(server, locale="ar")
    page.route_web_socket(re.compile(table["id"]), rewrite_scores)
    page.goto(f"/t/{table['id']}")
    expect(page.locator(".score-points")).to_have_text(["21", "9"])
    words = [word for word in right_to_left(page.locator(".score")) if word in SCORE]
    assert (set(words[:2]), set(words[2:])) == ({"Amel", "21"}, {"Bilel", "9"})


def rewrite_scores(socket):
    def relay(text):
        socket.send(re.sub(r'"scores": ?\[0, ?0\]', '"scores":[21,9]', text))

    socket.connect_to_server().on_message(relay)


def right_to_left(locator):
    """Its words in the order in which they are drawn, whatever their order in the text."""
    return locator.evaluate(
        """(root) => {
          const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
          const words = [];
          while (walker.nextNode()) {
            for (const found of walker.currentNode.data.matchAll(/[\\p{L}\\p{N}]+/gu)) {
              const range = new Range();
              range.setStart(walker.currentNode, found.index);
              range.setEnd(walker.currentNode, found.index + found[0].length);
              words.push([range.getBoundingClientRect().right, found[0]]);
            }
          }
          return words.sort((a, b) => b[0] - a[0]).map(([, word]) => word);
        }"""
    )


def test_seats_do_not_mirror(server, open_page):
    table, guests = stovkahra_table(server)

    def names(locale):
        page = open_table(open_page, server, table, guests[0], locale=locale)
        expect_my_turn(page)
        drawn = right_to_left(page.locator(".felt"))
        return [word for word in drawn if word in ("Bedřich", "Cyril", "Dana")]

    assert names("ar") == names("en") == ["Dana", "Cyril", "Bedřich"]


@pytest.mark.parametrize("locale", ["fr", "ar", "cs"])
@pytest.mark.parametrize("game", [chkobba_table, stovkahra_table])
def test_a_phone_table_keeps_its_layout(server, open_page, game, locale):
    table, guests = game(server, names=LONG_NAMES)
    page = open_table(open_page, server, table, guests[0], locale=locale)
    expect_language(page, locale)
    for _ in range(2):
        expect_my_turn(page)
        assert_layout(page)
        take_turn(page)
        while (seat := guests[0].look(table)["to_move"]) != 0:
            guests[seat].move(table, guests[seat].look(table)["legal_moves"][0])
    expect_my_turn(page)
    assert_layout(page)
