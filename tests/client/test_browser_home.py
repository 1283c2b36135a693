"""The pages around the table: home, house rules, settings and the rules of play."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.layout import OVERFLOW, SIZES, SMALL_CONTROLS
from tests.support.browser.pages import GAMES, button, choose, current_table


def house_rules(page, game):
    page.get_by_role("region", name=game).get_by_role("button", name="House rules").click()
    return page.get_by_role("dialog")


def bots(table):
    return [seat["bot"] for seat in table["seats"]]


@pytest.mark.parametrize(("game", "opponents"), [("Chkobba", 1), ("Stovkahra", 3)])
def test_one_tap_takes_a_new_visitor_to_a_match(phone, game, opponents):
    phone.goto("/")
    button(phone, f"Play {game}").tap()

    table = current_table(phone)
    default = phone.request.get("/api/club").json()["default_bot"]
    assert (table["game"], table["status"], table["seat"]) == (game.lower(), "playing", 0)
    assert bots(table) == [None] + [default] * opponents


def test_a_double_tap_opens_one_table(phone):
    phone.goto("/")
    button(phone, "Play Chkobba").evaluate("(play) => { play.click(); play.click(); }")
    table = current_table(phone)
    assert [mine["id"] for mine in phone.request.get("/api/me").json()["tables"]] == [table["id"]]


def test_chkobba_house_rules_are_remembered_and_reach_the_table(phone):
    phone.goto("/")
    dialog = house_rules(phone, "Chkobba")
    choose(dialog, "Computer player", "Beginner")
    choose(dialog, "Players", "2 v 2")
    choose(dialog, "Your partner", "Master")
    choose(dialog, "Play to", "Other")
    dialog.get_by_label("Points to win").fill("500")
    button(dialog, "Less").tap()
    dialog.get_by_role("switch", name="Win by two").tap()
    dialog.get_by_role("switch", name="Keep the cut card").tap()

    phone.reload()
    expect(phone.get_by_text("2 v 2 · to 100 · Beginner")).to_be_visible()
    button(phone, "Play Chkobba").tap()
    table = current_table(phone)
    assert table["rules"] == {"players": 4, "target": 100, "margin": 2, "cut_keep": True}
    assert bots(table) == [None, "beginner", "master", "beginner"]


def test_a_named_set_fills_in_stovkahras_options(phone):
    phone.goto("/")
    dialog = house_rules(phone, "Stovkahra")
    choose(dialog, "Match", "Series")
    choose(dialog, "Shuffle", "Every deal")
    sets = dialog.get_by_role("group", name="Rule set")
    expect(sets.get_by_role("radio", checked=True)).to_have_count(0)
    choose(dialog, "Rule set", "Šumice")
    dialog.get_by_role("switch", name="Running score").tap()
    button(dialog, "Play Stovkahra").tap()

    table = current_table(phone)
    assert table["running_score"] is False
    assert table["rules"] == {
        "matchsticks": 10,
        "combinations": "sumice",
        "when_void": "overtrump",
        "shuffle": "game",
    }


def test_an_unfinished_match_can_be_continued(phone):
    phone.goto("/")
    button(phone, "Play Chkobba").tap()
    started = current_table(phone)
    phone.go_back()
    phone.get_by_role("link", name="Continue Chkobba You 0").tap()
    assert current_table(phone)["id"] == started["id"]


def test_a_name_is_kept_and_shown_as_text(phone):
    name = "<b>آمال</b>"
    phone.goto("/")
    button(phone, "Guest").tap()
    phone.get_by_role("textbox", name="Your name").fill(name)
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("banner").locator("bdi")).to_have_text(name)
    assert phone.request.get("/api/me").json()["player"]["name"] == name


def test_the_theme_follows_the_device_until_one_is_chosen(phone):
    phone.goto("/")
    phone.emulate_media(color_scheme="dark")
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    button(phone, "Settings").tap()
    choose(phone.get_by_role("dialog"), "Theme", "Light")
    phone.reload()
    expect(phone.locator("html")).to_have_attribute("data-theme", "light")


def test_escape_closes_a_dialog_and_gives_the_focus_back(phone):
    phone.goto("/")
    button(phone, "Settings").press("Enter")
    expect(phone.get_by_role("dialog", name="Settings")).to_be_visible()
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(button(phone, "Settings")).to_be_focused()


def test_a_browser_that_forbids_storage_can_still_play(phone):
    phone.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    )
    phone.goto("/")
    dialog = house_rules(phone, "Chkobba")
    choose(dialog, "Play to", "11")
    button(dialog, "Play Chkobba").tap()
    assert current_table(phone)["rules"]["target"] == 11


def test_a_lost_connection_is_explained_and_can_be_retried(phone):
    phone.route("**/api/**", lambda route: route.abort())
    phone.goto("/")
    expect(phone.get_by_role("alert")).to_contain_text("cannot be reached")
    button(phone, "Play Chkobba").tap()
    expect(phone.get_by_role("status")).to_contain_text("cannot be reached")

    phone.unroute("**/api/**")
    button(phone, "Try again").tap()
    expect(phone.get_by_role("alert")).to_have_count(0)
    button(phone, "Play Chkobba").tap()
    assert current_table(phone)["status"] == "playing"


@pytest.mark.parametrize("path", ["/nowhere", "/rules/poker"])
def test_an_unknown_address_leads_back_home(phone, path):
    phone.goto(path)
    expect(phone.get_by_role("heading", name="No such page")).to_be_visible()
    phone.get_by_role("link", name="Back to the club").tap()
    expect(button(phone, "Play Chkobba")).to_be_visible()


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_home_page_fits_the_screen_with_large_touch_targets(server, open_page, size):
    guest = server.guest("W" * 32)
    for _ in range(3):
        guest.create()
    page = open_page(server, size, guest)
    page.goto("/")
    expect(page.get_by_role("link", name="Continue")).to_have_count(3)

    assert page.evaluate(OVERFLOW) == {"across": 0, "down": 0}
    for game in GAMES:
        house_rules(page, game)
        assert page.evaluate(SMALL_CONTROLS) == []
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("game", "card", "words"),
    [
        ("Chkobba", "Kawal (9) of clubs", ["John McLeod", "Barmila", "برميلة"]),
        ("Stovkahra", "jack of spades", ["Tomáš Svoboda", "The pack can be tracked", "brčko"]),
    ],
    ids=GAMES,
)
def test_the_rules_are_illustrated_credited_and_fit_a_phone(phone, game, card, words):
    phone.goto("/")
    phone.get_by_role("region", name=game).get_by_role("link", name="Rules").tap()
    expect(phone.get_by_role("img", name=card)).to_be_visible()
    expect(phone).to_have_title(f"How to play {game} · Hayya")

    text = phone.get_by_role("main").inner_text()
    assert [word for word in words if word not in text] == []
    assert "{" not in text, "a message has an unfilled placeholder"
    assert phone.evaluate(OVERFLOW)["across"] == 0


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(element, *tokens):
    levels = []
    for token in tokens:
        colour = element.evaluate("(e, t) => getComputedStyle(e).getPropertyValue(t)", f"--{token}")
        # The minifier writes #ffffff as #fff.
        levels.append(luminance(re.sub(r"^(.)(.)(.)$", r"\1\1\2\2\3\3", colour.lstrip("#"))))
    return (max(levels) + 0.05) / (min(levels) + 0.05)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_palette_has_wcag_aa_contrast(server, open_page, theme):
    page = open_page(server, color_scheme=theme)
    page.goto("/")
    pairs = [(f"on-{ground}", ground) for ground in ["accent", "felt", "gold"]] + [
        (ink, ground)
        for ink in ["text", "text-soft", "accent", "danger", "success"]
        for ground in ["page", "surface", "surface-sunken"]
    ]
    for element in [page.get_by_role("main"), *(page.get_by_role("region", name=g) for g in GAMES)]:
        assert [pair for pair in pairs if contrast(element, *pair) < 4.5] == []
