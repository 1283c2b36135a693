"""Sitting down at a table in the browser, and looking it over."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.decks import chkobba_deck, stovkahra_deck

PHONE, SIDEWAYS, DESKTOP = SIZES = [(360, 640), (640, 360), (1366, 768)]
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
LONG_NAMES = [
    "W" * 32,
    "Mohamed Abderrahmane Ben Youssef",
    "عبد الرحمن بن محمد الطرابلسي",
    "M" * 32,
]


def sit(open_page, server, table, guest, size=PHONE, settings=None, **options):
    page = open_page(server, size, guest, **options)
    stored = json.dumps(json.dumps({"speed": "fast", **(settings or {})}))
    page.add_init_script(f"localStorage['hayya.settings'] ??= {stored}")
    page.goto(f"/t/{table['id']}")
    expect(page.locator(".room")).to_be_visible()
    return page


def hurry(page):
    """Tell each move ten times as fast, frame for frame. Longer timers belong to the network."""
    page.evaluate(
        """() => {
          const wait = setTimeout;
          window.setTimeout = (action, ms) => wait(action, ms < 1000 ? ms / 10 : ms);
        }"""
    )


def gather(server, game, decks, names, rules=None, **body):
    """A table of people, in seat order. The last deals, so the first plays first."""
    server.stack(*decks, dealer=len(names) - 1)
    host, *others = guests = [server.guest(name) for name in names]
    table = host.create(game, ["me"] + ["open"] * len(others), rules=rules, **body)
    for guest in others:
        guest.do(table, "join")
    return table, guests


def chkobba(server, *top, names=("Amel", "Bilel"), turn_seconds=None, **rules):
    decks, rules = [chkobba_deck(*top)], {"players": len(names), **rules}
    return gather(server, "chkobba", decks, names, rules, turn_seconds=turn_seconds)


def stovkahra(server, *hands, names=("Anna", "Bedřich", "Cyril", "Dana"), rules=None, **body):
    return gather(server, "stovkahra", [stovkahra_deck(*hands)], names, rules, **body)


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


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def my_turn(page):
    expect(page.locator(".room[data-my-turn]")).to_be_visible()


def take_turn(page):
    """Make the first move on offer, looking the table over on the way."""
    if action(page).get_attribute("aria-disabled") == "true":
        page.locator(".hand .card:not([data-dimmed])").first.tap()
        assert_tidy(page)
        if page.locator(".captures").count():
            page.locator(".captures button").first.tap()
    with page.expect_response("**/moves") as sent:
        action(page).tap()
    assert sent.value.ok


def from_menu(page, name):
    button(page, "Menu and house rules").click()
    button(page.get_by_role("dialog"), name).click()


def says(locator, text):
    """Suit signs carry a variation selector, which nobody sees."""
    expect(locator).to_have_text("".join(c + "\ufe0e" if c in "♣♦♥♠" else c for c in text))


def assert_tidy(page):
    faults = page.evaluate(LAYOUT_FAULTS)
    assert not faults, faults
