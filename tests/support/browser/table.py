"""Creating tables, opening them in the browser, and playing at them."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.browser.layout import PHONE, assert_layout
from tests.support.browser.pages import button
from tests.support.browser.traffic import MOVE_STATUSES
from tests.support.decks import chkobba_deck, stovkahra_deck
from tests.support.server import until

LONG_NAMES = [
    "W" * 32,
    "Mohamed Abderrahmane Ben Youssef",
    "عبد الرحمن بن محمد الطرابلسي",
    "M" * 32,
]
# Spades are trumps.
STOVKAHRA_HANDS = (
    "KH KC KD QH QC QD 9S 8S",
    "AH 8H 7H AC AD TC TD JS",
    "JH TH 9H JC JD 9C 9D QS",
    "7C 7D 8C 8D AS KS TS 7S",
)


def open_table(open_page, server, table, guest, size=PHONE, settings=None, **options):
    page = open_page(server, size, guest, **options)
    stored = json.dumps(json.dumps({"speed": "fast", **(settings or {})}))
    page.add_init_script(f"localStorage['hayya.settings'] ??= {stored}")
    page.goto(f"/t/{table['id']}")
    expect(page.locator(".board")).to_be_visible()
    return page


def speed_up(page):
    """Run animations ten times as fast. Timers of a second or more are left for the network."""
    page.evaluate(
        """() => {
          const wait = setTimeout;
          window.setTimeout = (action, ms) => wait(action, ms < 1000 ? ms / 10 : ms);
        }"""
    )


def create_table(server, game, decks, names, rules=None, **body):
    """A table of people, in seat order. The last deals, so the first plays first."""
    server.stack(*decks, dealer=len(names) - 1)
    host, *others = guests = [server.guest(name) for name in names]
    table = host.create(game, ["me"] + ["open"] * len(others), rules=rules, **body)
    for guest in others:
        guest.do(table, "join")
    return table, guests


def chkobba_table(server, *top, names=("Amel", "Bilel"), turn_seconds=None, **rules):
    decks, rules = [chkobba_deck(*top)], {"players": len(names), **rules}
    return create_table(server, "chkobba", decks, names, rules, turn_seconds=turn_seconds)


def stovkahra_table(server, *hands, names=("Anna", "Bedřich", "Cyril", "Dana"), rules=None, **body):
    return create_table(server, "stovkahra", [stovkahra_deck(*hands)], names, rules, **body)


def play(table, guests, moves):
    """Make these moves over HTTP, each by whoever is on turn."""
    for move in moves.split():
        guests[guests[0].look(table)["to_move"]].move(table, move)


def in_hand(page, card):
    return page.locator(f".hand [data-card='{card}']")


def on_felt(page, card):
    return page.locator(f".felt [data-card='{card}']")


def cards(page, within):
    return page.locator(f"{within} [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def action(page):
    return page.locator(".action").first


def expect_my_turn(page):
    expect(page.locator(".board[data-my-turn]")).to_be_visible()


def take_turn(page):
    """Make the first available move, and check the layout with its card lifted."""
    if action(page).get_attribute("aria-disabled") == "true":
        page.locator(".hand .card:not([data-dimmed])").first.tap()
        assert_layout(page)
        if page.locator(".captures").count():
            page.locator(".captures button").first.tap()
    with expect_move(page):
        action(page).tap()


@contextmanager
def expect_move(page):
    """Wait until the server has accepted a move of this page, over its socket or by POST."""
    statuses = MOVE_STATUSES[page]
    before = len(statuses)
    yield
    # Playwright delivers events only during its own calls.
    until(lambda: statuses[before:] or page.wait_for_timeout(1))
    assert statuses[before] == 200


def click_menu_item(page, name):
    button(page, "Menu and house rules").click()
    button(page.get_by_role("dialog"), name).click()


def expect_text(locator, text):
    """Compare text, allowing for the invisible variation selector after a suit sign."""
    expect(locator).to_have_text("".join(c + "\ufe0e" if c in "♣♦♥♠" else c for c in text))
