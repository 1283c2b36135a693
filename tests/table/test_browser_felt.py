"""Where the seats, the trick, the hand and the piles lie, and who is seen to sit there."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import DESKTOP, SIZES
from tests.support.browser.pages import button, choose
from tests.support.browser.table import (
    STOVKAHRA_HANDS,
    action,
    chkobba_table,
    click_menu_item,
    expect_text,
    in_hand,
    on_felt,
    open_table,
    play,
    stovkahra_table,
)
from tests.support.decks import chkobba_deck
from tests.support.server import until

PASSES = "pass pass pass pass"
SWEEP = ("KS QH 2C", "KC KD 6H", "AH 2S 3D 4C")


def centre(locator):
    box = locator.bounding_box()
    return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_seats_are_round_the_felt_and_a_trick_is_a_cross(server, open_page, size):
    table, guests = stovkahra_table(server, *STOVKAHRA_HANDS)
    play(table, guests, f"{PASSES} KH AH 9H")
    page = open_table(open_page, server, table, guests[3], size)
    left, top, right = (centre(on_felt(page, card)) for card in ("KH", "AH", "9H"))
    bottom = centre(page.locator(".trick-place[data-next]"))
    assert left[0] < top[0] == bottom[0] < right[0]
    assert top[1] < left[1] == right[1] < bottom[1]
    seats = [centre(page.locator(f"[data-seat='{seat}']")) for seat in range(3)]
    assert seats[0][0] < left[0] < right[0] < seats[2][0]
    assert seats[1][1] < top[1] < seats[0][1] == seats[2][1]

    expect(on_felt(page, "KH")).to_have_accessible_name("Anna played the king of hearts. Lead.")
    expect(page.locator(".trick [data-best]")).to_have_attribute("data-card", "AH")
    expect(page.get_by_role("button", name="Mute", exact=True)).to_be_visible()
    call, main = button(page, "Enough!").bounding_box(), action(page).bounding_box()
    assert main["x"] - call["x"] - call["width"] >= 24


@pytest.mark.parametrize("order", ["suit", "dealt"])
def test_a_hand_keeps_its_places_through_a_trick(server, open_page, order):
    table, guests = stovkahra_table(server, *STOVKAHRA_HANDS)
    play(table, guests, PASSES)
    page = open_table(open_page, server, table, guests[0], settings={"handOrder": order})
    others = STOVKAHRA_HANDS[0].split()[1:]
    before = [in_hand(page, card).bounding_box() for card in others]
    felt = page.locator(".felt").bounding_box()
    play(table, guests, "KH AH 9H")
    expect(on_felt(page, "9H")).to_be_visible()
    assert [in_hand(page, card).bounding_box() for card in others] == before
    play(table, guests, "AS")
    expect(page.locator(".deal-info")).to_contain_text("Last trick")
    assert len({in_hand(page, card).bounding_box()["y"] for card in others}) == 1
    assert page.locator(".felt").bounding_box() == felt


def test_a_chkobba_travels_to_its_pile_and_lies_across_it(server, open_page):
    table, guests = chkobba_table(server, *SWEEP)
    page = open_table(open_page, server, table, guests[1], reduced_motion="no-preference")
    page.evaluate(
        """() => {
          window.travelled = 0;
          new MutationObserver((changes) => {
            const added = changes.flatMap((change) => [...change.addedNodes]);
            travelled += added.filter((node) => node.className === "ghost").length;
          }).observe(document.querySelector(".board"), { childList: true });
        }"""
    )
    play(table, guests, "KS:AH+2S+3D+4C")
    theirs, ours = page.locator("[data-pile='0']"), page.locator("[data-pile='1']")
    expect(theirs).to_have_text("5")
    expect(ours).to_have_text("0")
    assert page.evaluate("travelled") == 5
    across = theirs.locator(".pile-chkobba").bounding_box()
    assert across["width"] > across["height"]


def test_the_spread_settles_in_the_middle_with_the_next_packet(server, open_page):
    table, guests = chkobba_table(server, "KS 2C 6C", "QS 2D 6D", "KH QH 7C 7D")
    play(table, guests, "KS:KH QS:QH 2C 2D:2C 6C")
    page = open_table(open_page, server, table, guests[1])

    def middle_of_the_sevens():
        (x1, y1), (x2, y2) = centre(on_felt(page, "7C")), centre(on_felt(page, "7D"))
        return (x1 + x2) / 2, (y1 + y2) / 2

    middle = pytest.approx(centre(page.locator(".felt-centre")), abs=2)
    assert middle_of_the_sevens() != middle
    play(table, guests, "6D:6C")
    expect(page.locator(".hand .card")).to_have_count(3)
    assert middle_of_the_sevens() == middle


def test_a_character_reacts_to_a_chkobba(server, open_page):
    guest = server.guest()
    server.stack(chkobba_deck(*SWEEP), dealer=1)
    table = guest.create()
    page = open_table(open_page, server, table, guest, settings={"speed": "slow"})
    expect(page.locator(".seat-reaction")).to_have_count(0)
    guest.move(table, "KS:AH+2S+3D+4C")
    expect(page.locator("[data-seat='1'][data-mood='startled']")).to_contain_text("Meow!")
    expect(page.locator(".seat-reaction")).to_have_count(0)


def test_a_chosen_picture_is_seen_by_the_others(server, open_page):
    table, guests = chkobba_table(server, *SWEEP)
    other = open_table(open_page, server, table, guests[1])
    expect(other.locator("[data-seat='0'] .face-initial")).to_have_attribute("data-initial", "A")
    page = open_page(server, guest=guests[0])
    page.goto("/")
    button(page, "Amel").tap()
    choose(page.get_by_role("dialog"), "Your picture", "Red chechia")
    assert_accessible(page)
    button(page, "Save").tap()
    expect(other.locator("[data-seat='0'] .art-face")).to_be_visible()
    assert guests[0].look(table)["seats"][0]["picture"] == "chechia"


def test_the_tunisian_pack_has_no_corner_numbers(server, open_page):
    table, guests = chkobba_table(server, *SWEEP)
    page = open_table(open_page, server, table, guests[0])
    numbers = page.locator(".hand path[stroke-width='7'][transform='translate(15 16)']")
    expect(numbers).to_have_count(6)
    click_menu_item(page, "Settings")
    choose(page.get_by_role("dialog"), "Suits in Chkobba", "Tunisian")
    expect(numbers).to_have_count(0)
    expect(in_hand(page, "KS")).to_have_attribute("aria-label", "Ray (10) of spades")


def test_a_german_knave_has_one_name(server, open_page):
    table, guests = stovkahra_table(server, *STOVKAHRA_HANDS)
    play(table, guests, f"declare:3Q {PASSES}")
    settings = {"suits": {"stovkahra": "german"}}
    page = open_table(open_page, server, table, guests[0], DESKTOP, settings)
    button(page, "over-knave of acorns").click()
    expect_text(action(page), "Play the over-knave of acorns")
    expect(page.get_by_role("img", name="three over-knaves")).to_be_visible()


def test_a_phone_shows_the_opponents_rating(server, open_page):
    guests = [server.guest(name) for name in ("Amel", "Bilel")]
    for guest in guests:
        guest.http.post("/api/queue", json={"mode": "chkobba-2"})
    table = {"id": until(lambda: guests[0].http.post("/api/queue/wait").json()["ticket"]["table"])}
    for guest in guests:
        guest.do(table, "join")
    page = open_table(open_page, server, table, guests[0])
    expect(page.locator(".felt .seat").get_by_text("1500")).to_be_visible()


def test_sound_returns_after_ios_has_interrupted_it(server, open_page):
    table, guests = chkobba_table(server, *SWEEP)
    page = open_table(open_page, server, table, guests[0])
    page.evaluate(
        """() => {
          window.audio = { state: "running" };
          Object.defineProperty(AudioContext.prototype, "state", { get: () => audio.state });
          AudioContext.prototype.resume = async () => (audio.state = "running");
        }"""
    )
    in_hand(page, "2C").tap()
    for return_to_the_page in (
        lambda: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
        in_hand(page, "QH").tap,
    ):
        page.evaluate("audio.state = 'interrupted'")
        return_to_the_page()
        assert page.evaluate("audio.state") == "running"
