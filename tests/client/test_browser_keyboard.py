"""Keyboard-only play, and what is announced to screen readers."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.layout import DESKTOP, PHONE
from tests.support.browser.pages import button
from tests.support.browser.table import (
    chkobba_table,
    expect_move,
    expect_my_turn,
    open_table,
    play,
    speed_up,
)

# Records each addition to a live region, and each update that leaves nothing focused.
RECORD_ANNOUNCEMENTS = """() => {
  Object.assign(window, { announced: [], unfocused: [] });
  const live = "[aria-live], [role=log], [role=status], [role=alert]";
  new MutationObserver((changes) => {
    const modal = document.querySelector("dialog:modal");
    for (const { type, target, addedNodes } of changes) {
      const region = (type === "childList" ? target : target.parentElement)?.closest(live);
      if (!region || (modal && !modal.contains(region))) continue;
      const nodes = type === "childList" ? addedNodes : [target];
      for (const node of nodes) announced.push(node.textContent);
    }
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) unfocused.push(announced.at(-1));
    });
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""

SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}
RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king Mougira Kawal Ray"
RANKS = dict(zip(RANK_NAMES.split(), "A23456789TJQKQJK", strict=True))
CARD_PLAYED = re.compile(r"(?:laid|played|with) the (\w+)(?: \(\d+\))? of (\w+)\.")
OTHER_MOVE = re.compile(r" (passed|declared|called|added|kept|put) ?")
VERBS = {
    "pass": "passed",
    "declare": "declared",
    "enough": "called",
    "add": "added",
    "keep": "kept",
    "table": "put",
}


def moves_announced(page):
    """The announcements in order: a card as its code, any other move as its verb."""
    moves = []
    for line in page.evaluate("() => announced"):
        if card := CARD_PLAYED.search(line):
            moves.append(RANKS[card[1]] + SUITS[card[2]])
        elif other := OTHER_MOVE.search(line):
            moves.append(other[1])
    return moves


def move_focus_to(page, control, key="Tab"):
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {control}")


def activate(page, control, key="Enter"):
    """Tab to a control in the shorter direction, and press it."""
    behind = control.evaluate("c => c.compareDocumentPosition(document.activeElement) & 4")
    move_focus_to(page, control, "Shift+Tab" if behind else "Tab")
    page.keyboard.press(key)


def choose(page, label, option):
    group = page.get_by_role("group", name=label, exact=True)
    move_focus_to(page, group.get_by_role("radio", checked=True))
    move_focus_to(page, group.get_by_role("radio", name=option, exact=True), "ArrowRight")


def lower_to_one(page, label):
    field = page.get_by_role("spinbutton", name=label)
    move_focus_to(page, field)
    for _ in range(int(field.input_value()) - 1):
        page.keyboard.press("ArrowDown")


def short_chkobba(page):
    choose(page, "Play to", "Other")
    lower_to_one(page, "Points to win")
    activate(page, page.get_by_role("switch", name="Keep the cut card"), "Space")


def short_stovkahra(page):
    choose(page, "Match", "Series")
    lower_to_one(page, "Matchsticks")


def take_turn(page, on_the_card):
    """Make a move: with the button under the hand, or by pressing the lifted card again."""
    control = page.locator(".actions .action").first
    if control.get_attribute("aria-disabled") == "true":
        card = page.locator(".hand .card:not([data-dimmed])").first
        if not page.locator(".hand :focus").count():
            activate(page, page.locator(".hand .card").last, "Escape")
        move_focus_to(page, page.locator(".hand .card").first, "ArrowLeft")
        move_focus_to(page, card, "ArrowRight")
        page.keyboard.press("Space")
        expect(card).to_have_attribute("aria-pressed", "true")
        if page.locator(".captures").count():
            activate(page, page.locator(".captures button").first)
        if on_the_card:
            control = card
            # A press that follows sooner is ignored as a double tap.
            page.wait_for_timeout(250)
    with expect_move(page):
        activate(page, control)
    page.wait_for_timeout(250)


@pytest.mark.parametrize(
    ("game", "shorten"), [("Chkobba", short_chkobba), ("Stovkahra", short_stovkahra)]
)
def test_a_whole_match_from_the_home_page(server, open_page, game, shorten):
    guest = server.guest()
    # A small window is much quicker to paint.
    page = open_page(server, PHONE, guest, has_touch=False, is_mobile=False)
    page.add_init_script("""localStorage["hayya.settings"] = '{"speed": "fast"}'""")
    # This opponent needs no kernels, and plays the same match every time.
    club = {**guest.http.get("/api/club").json(), "bots": ["greedy"], "default_bot": "greedy"}
    page.route("**/api/club", lambda route: route.fulfill(json=club))
    page.goto("/")
    speed_up(page)
    activate(page, page.get_by_role("region", name=game).get_by_role("button", name="House rules"))
    shorten(page)
    page.evaluate(RECORD_ANNOUNCEMENTS)
    server.stack(dealer=1 if game == "Chkobba" else 3)
    activate(page, button(page.get_by_role("dialog"), f"Play {game}"))
    expect(page.locator(":focus")).to_have_text(f"Your turn · {game} · Hayya")
    page.evaluate("() => { unfocused.length = 0; }")

    turns = 0
    while True:
        page.wait_for_selector("dialog[open], .board[data-my-turn]")
        if page.locator(".match-end").count():
            break
        if page.locator(".sheet-dialog").count():
            expect(button(page, "Continue")).to_be_focused()
            page.keyboard.press("Enter")
            expect(page.locator(".sheet-dialog:not(.match-end)")).to_have_count(0)
        else:
            turns += 1
            take_turn(page, on_the_card=turns % 2)

    expect(button(page.get_by_role("dialog"), "Rematch")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".board :focus")).to_be_visible()
    assert page.evaluate("() => unfocused") == []
    moves = guest.record({"id": page.url.rsplit("/", 1)[1]})["moves"]
    assert moves_announced(page) == [VERBS.get(move.split(":")[0], move[:2]) for move in moves]


def test_a_move_made_behind_the_menu_is_announced_when_it_closes(server, open_page):
    table, guests = chkobba_table(server, "AC 3H KD", "6H 2S 2H", "KH KS JD JS")
    page = open_table(open_page, server, table, guests[1], DESKTOP)
    page.evaluate(RECORD_ANNOUNCEMENTS)
    activate(page, button(page, "Menu and house rules"))
    play(table, guests, "AC")
    expect_my_turn(page)
    assert moves_announced(page) == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("log")).to_contain_text("Your turn")
    assert moves_announced(page) == ["AC"]


def test_the_focus_returns_to_the_table_from_a_sheet_when_its_card_is_gone(server, open_page):
    table, guests = chkobba_table(server)
    for _ in range(35):
        guests[guests[0].look(table)["to_move"]].move(table)
    page = open_table(open_page, server, table, guests[1], DESKTOP)
    expect_my_turn(page)
    take_turn(page, on_the_card=True)
    expect(button(page, "Continue")).to_be_focused()
    expect(page.locator(".hand .card")).to_have_count(3)
    page.keyboard.press("Escape")
    expect(page.locator(".board :focus")).to_be_visible()


def test_the_arrows_go_the_way_they_point_in_a_page_that_runs_right_to_left(server, open_page):
    table, guests = chkobba_table(server)
    page = open_table(open_page, server, table, guests[0], DESKTOP, locale="ar")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    move_focus_to(page, page.locator(".hand .card").nth(1))
    middle = page.locator(":focus").bounding_box()["x"]
    page.keyboard.press("ArrowLeft")
    assert page.locator(":focus").bounding_box()["x"] < middle


def test_a_new_page_takes_the_focus_to_its_title(server, open_page):
    page = open_page(server, DESKTOP)
    page.goto("/")
    expect(page).to_have_title(re.compile("· Hayya"))
    home = page.title()
    activate(page, page.get_by_role("region", name="Chkobba").get_by_role("link", name="Rules"))
    expect(page.locator(":focus")).to_have_text("How to play Chkobba · Hayya")
    page.go_back()
    expect(page.locator(":focus")).to_have_text(home)
    page.keyboard.press("Tab")
    expect(page.get_by_role("banner").get_by_role("link").first).to_be_focused()
