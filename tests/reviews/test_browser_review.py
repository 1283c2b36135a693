"""After the match: the history, the replay and the coach's review."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

import hayya
from hayya.games.protocol import to_json_data
from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import DESKTOP, PHONE, SIZES, assert_layout, resize
from tests.support.browser.pages import button
from tests.support.browser.table import cards, expect_my_turn, in_hand, on_felt, open_table
from tests.support.reviews import review_of
from tests.support.server import until

RULES = {"chkobba": {"target": 7}, "stovkahra": {}}
# A coach that has not been used yet may have kernels to compile first.
COMPILE_SECONDS = 300


def match_with_mistakes(game):
    """Seat 0's team plays at random, so that there is something to find."""
    match = hayya.new_match(game, seed=3, **RULES[game])
    greedy, chance = hayya.bot("greedy", seed=1), random.Random(1)
    positions = [match]
    while match.winner is None:
        view = match.view(match.to_move)
        move = greedy.choose(view)
        if match.to_move % 2 == 0 and str(move) != "enough":
            move = chance.choice([each for each in view.legal_moves() if str(each) != "enough"])
        positions.append(match := match.play(move))
    return positions


@pytest.fixture(scope="module", params=RULES)
def reviewed(request, server):
    """An imported match: its table, every position of it, and its review."""
    positions = match_with_mistakes(request.param)
    guest = server.guest()
    record = json.loads(hayya.dumps(positions[-1]))
    table = guest.http.post("/api/records", json=record).raise_for_status().json()
    until(lambda: guest.ask(table, "review").is_success, COMPILE_SECONDS)
    path = f"/api/tables/{table['id']}/review"
    until(lambda: guest.http.get(path).json()["status"] in ("done", "failed"), COMPILE_SECONDS)
    return table, positions, guest.http.get(path).json()["review"]


def visit(open_page, server, table, query="", size=PHONE, **options):
    page = open_page(server, size, **options)
    page.goto(f"/review/{table['id']}{query}")
    expect(page.locator(".board")).to_be_visible()
    return page


def expect_position(page, positions, move, seat=0):
    expect(page).to_have_url(re.compile(rf"move={move}&seat={seat}"))
    hand = positions[move].view(seat).to_dict()["hand"]
    until(lambda: sorted(cards(page, ".hand")) == sorted(hand))


def test_the_replay_steps_scrubs_and_plays(server, open_page, reviewed):
    table, positions, _ = reviewed
    last = len(positions) - 1
    page = visit(open_page, server, table, "?move=9", DESKTOP)
    expect_position(page, positions, 9)
    button(page, "Next move").click()
    expect_position(page, positions, 10)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect_position(page, positions, 8)

    chart = page.locator(".review-seek .chart")
    chart.click(position={"x": chart.bounding_box()["width"] * (last - 9) / last, "y": 20})
    expect_position(page, positions, last - 9)
    page.get_by_role("slider").press("End")
    expect_position(page, positions, last)
    button(page, "Previous move").click()
    button(page, "Play the match back").click()
    expect(button(page, "Next move")).to_be_disabled()
    expect(button(page, "Play the match back")).to_be_visible()
    expect(page.locator(".prompt-text")).to_contain_text("Won by")


def test_any_seat_open_cards_the_link_and_the_record(server, open_page, reviewed):
    table, positions, _ = reviewed
    page = visit(open_page, server, table, "?move=5&seat=nine")
    expect_position(page, positions, 5)
    button(page, "Seat, link and record").tap()
    page.get_by_role("radio").nth(1).check()
    page.get_by_role("switch", name="All cards open").tap()
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the record").tap()
    assert hayya.loads(download.value.path().read_text()).scores == positions[-1].scores

    friend = open_page(server)
    friend.goto(page.get_by_label("Link to this move").input_value())
    expect_position(friend, positions, 5, seat=1)
    sizes = positions[5].view(1).to_dict()["hand_sizes"]
    expect(friend.locator(".felt .seat-open")).to_have_count(sum(sizes) - sizes[1])
    for size in SIZES[:2]:
        resize(friend, size)
        assert_layout(friend)
    assert friend.context.cookies() == []


def test_a_costly_decision_is_explained_and_tried_again(server, open_page, reviewed):
    table, positions, review = reviewed
    worst = review["costliest"][0][0]
    expect_verdict = review["moves"][worst]
    page = visit(open_page, server, table)
    button(page, "Summary").tap()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".costliest li")).to_have_count(len(review["costliest"][0]))
    expect(dialog.locator(".luck-skill p")).to_contain_text(f"{abs(review['lead'])} point")
    expect(dialog.locator(".summary-chances")).to_contain_text("at the start")
    assert_accessible(page)

    dialog.locator(".costliest-show").first.tap()
    expect_position(page, positions, worst)
    expect(page.locator(".decision .verdict")).to_contain_text(expect_verdict["verdict"].title())
    expect(page.locator(".decision li")).to_have_count(len(expect_verdict["reasons"]))
    marked = page.locator("[data-marked]").evaluate_all("all => all.map(c => c.dataset.card)")
    assert set(marked) == set(re.findall(r"\b[A2-9TJQK][CDHS]\b", expect_verdict["best"]))
    assert_layout(page)
    assert_accessible(page)

    resize(page, DESKTOP)
    assert_accessible(page)
    button(page, "Try it again from here").first.click()
    expect_my_turn(page)
    assert sorted(cards(page, ".hand")) == sorted(positions[worst].view(0).to_dict()["hand"])


def test_forced_and_unclear_moves_get_no_verdict(server, open_page, reviewed):
    table, _, review = reviewed
    verdicts = [expect_verdict["verdict"] for expect_verdict in review["moves"]]
    page = visit(open_page, server, table)
    cases = {"unclear": "Too close to call"}
    # In Stovkahra even a last card is a choice, since "enough" may be called instead.
    if table["game"] == "chkobba":
        cases["forced"] = "no other move"
    for verdict, words in cases.items():
        page.get_by_role("slider").fill(str(verdicts.index(verdict)))
        expect(page.locator(".decision")).to_contain_text(words)
        expect(page.locator(".decision .verdict")).to_have_count(0)
        expect(page.locator(".decision .move-name")).to_have_count(int(verdict == "unclear"))


def pick(page, move):
    """Play a card of the hand by keyboard, with the capture that the move names."""
    card = in_hand(page, move[:2])
    card.press("Enter")
    if ":" in move and page.locator(".prompt[data-shows=choices]").count():
        for taken in move[3:].split("+"):
            on_felt(page, taken).press("Enter")
    page.locator(".actions .action").first.press("Enter")


def test_moves_options_a_line_and_mistakes_set_again(server, open_page, reviewed):
    table, positions, review = reviewed
    faults = [
        at for at, each in enumerate(review["moves"]) if each["seat"] == 0 and each["reasons"]
    ]
    at, judged = faults[0], review["moves"][faults[0]]
    page = visit(open_page, server, table)
    dialog = page.get_by_role("dialog")
    expect(button(page, "Next mistake")).to_be_enabled()
    button(page, "Next mistake").press("Enter")
    expect_position(page, positions, at)
    expect(page.locator(".decision li").first).to_contain_text("Rather than")

    button(page, "List of moves").tap()
    deal = [each for each in review["moves"] if each["deal_number"] == judged["deal_number"]]
    expect(dialog.locator(".review-rows li")).to_have_count(len(deal))
    expect(dialog.locator("[aria-current]")).to_contain_text(judged["verdict"].title())
    dialog.get_by_role("switch", name="Only mistakes").tap()
    expect(dialog.locator("[data-own]")).to_have_count(len(faults))
    assert_accessible(page)
    dialog.get_by_role("radio", name="Other moves").check()
    expect(dialog.locator(".options li")).to_have_count(len(positions[at].legal_moves()))
    dialog.locator(".options button").first.tap()

    line = positions[at].play(judged["best"])
    expect(page.locator(".line-choices .move-name")).to_have_count(len(line.legal_moves()))
    expect(page).to_have_url(re.compile("line="))
    page.reload()
    page.locator(".line-choices button[aria-disabled=false]").first.tap()
    line = line.play(line.legal_moves()[0])
    expect(page.locator(".line-moves .move-name")).to_have_count(2)
    expect(button(page, "Play on from here")).to_be_visible()
    assert sorted(cards(page, ".hand")) == sorted(line.view(0).hand)
    assert_layout(page)
    assert_accessible(page)
    button(page, "Back to the match").tap()

    button(page, "Summary").tap()
    dialog.get_by_role("radio", name="Summary").check()
    expect(dialog.locator(".accuracy-figures td")).to_have_text(
        [str(int(each + 0.5)) for each in review["accuracy"]]
    )
    button(page, "Learn from your mistakes").press("Enter")
    expect(page.locator(".board :focus")).to_have_count(1)
    feedback = page.locator(".practice .decision")
    expect_my_turn(page)
    expect(page.locator("[data-marked]")).to_have_count(0)
    pick(page, judged["move"])
    expect(feedback).to_contain_text("Try another move")
    page.keyboard.press("Escape")
    pick(page, judged["best"])
    expect(feedback).to_contain_text("Well found")
    expect(page.locator(".practice header")).to_contain_text(f"1 of {len(faults)}")
    assert_layout(page)
    assert_accessible(page)


def test_a_match_that_was_cut_short_says_how_and_shows_no_unused_deal(server, open_page):
    guest, positions = server.guest(), match_with_mistakes("stovkahra")
    match = next(each for each in positions if each.deal_number == 2)
    record = json.loads(hayya.dumps(match))
    review = to_json_data(review_of(json.dumps(record)))
    answer = {"status": "done", "progress": 1, "review": review, "outdated": False}
    page = open_page(server, DESKTOP, guest)
    page.route("**/api/tables/*/review", lambda route: route.fulfill(json=answer))
    for ending, words, trumps in (
        ({"reason": "resigned", "winner": 1, "seat": 0}, "resigned", 1),
        ({"reason": "limit", "winner": 1}, "last deal", 0),
    ):
        table = guest.http.post("/api/records", json=record | {"ending": ending}).json()
        page.goto(f"/review/{table['id']}?move={len(match.moves) - 1}")
        expect(page.locator(".review-position")).to_contain_text("to win")
        button(page, "Next move").click()
        expect(page.locator(".decision")).to_contain_text(words)
        expect(page.locator(".review-position")).not_to_contain_text("to win")
        expect(page.locator(".summary-chances")).to_contain_text(words)
        expect(page.locator(".felt").get_by_text("Trumps", exact=True)).to_have_count(trumps)

    page.goto("/history")
    expect(page.locator(".past-match").filter(has_text="resigned")).to_have_count(1)
    button(page, "Remove this match").first.click()
    button(page, "Remove").click()
    expect(page.locator(".past-match")).to_have_count(1)
    assert len(guest.http.get("/api/me/history").json()["tables"]) == 1


@pytest.mark.parametrize(("game", "rivals"), [("chkobba", 1), ("stovkahra", 3)])
def test_the_end_screen_leads_to_a_replay_that_does_not_wait(server, open_page, game, rivals):
    guest = server.guest()
    table = guest.create(game, ["me"] + ["bot:greedy"] * rivals)
    guest.await_turn(table)
    guest.move(table)
    page = open_page(server, PHONE, guest)
    page.goto(f"/review/{table['id']}")
    expect(page.get_by_role("alert")).to_contain_text("not over yet")

    guest.do(table, "resign")
    page = open_table(open_page, server, table, guest)
    running = {"status": "running", "progress": 0.4, "review": None}
    page.route("**/api/tables/*/review", lambda route: route.fulfill(json=running))
    page.get_by_role("link", name="Review").tap()
    expect(page.locator(".decision")).to_contain_text("40%")
    button(page, "Next move").tap()
    expect(page.locator(".review-position")).to_contain_text("Move 1 of")
    assert_layout(page)


@pytest.mark.parametrize("game", RULES)
def test_a_record_is_imported_into_the_history(server, phone, game):
    def choose(text):
        with phone.expect_file_chooser() as chooser:
            button(phone, "Import a record").tap()
        file = {"name": "match.json", "mimeType": "application/json", "buffer": text.encode()}
        chooser.value.set_files(file)

    positions = match_with_mistakes(game)
    phone.goto("/history")
    expect(phone.locator(".empty-state")).to_be_visible()
    for text, words in [
        ("{", "This record is cut short"),
        (" " * 256_001, "at most 256 kB"),
        (hayya.dumps(positions[3]), "not over yet"),
    ]:
        choose(text)
        expect(phone.get_by_role("alert")).to_contain_text(words)

    # The review itself is tested above, and would only keep a core busy here.
    queued = {"status": "queued", "progress": 0, "review": None}
    phone.route("**/api/tables/*/review", lambda route: route.fulfill(json=queued))
    choose(hayya.dumps(positions[-1]))
    expect_position(phone, positions, 0)
    table_url = phone.url.replace("/review/", "/t/")
    phone.go_back()
    expect(phone.locator(".past-match")).to_contain_text("Imported")
    expect(phone.locator(".past-match-result")).to_contain_text(
        "{}–{}".format(*positions[-1].scores)
    )
    assert_accessible(phone)

    phone.goto(table_url)
    expect(phone.get_by_role("link", name="Review")).to_be_visible()
    expect(phone.locator(".fair").or_(button(phone, "Rematch"))).to_have_count(0)


def test_the_review_fits_a_phone_in_arabic(server, open_page, reviewed):
    table, _, review = reviewed
    page = visit(open_page, server, table, f"?move={review['costliest'][0][0]}", locale="ar")
    expect(page.locator(".decision .decision-better")).to_contain_text("الأفضل")
    assert_layout(page)
    assert page.locator(".review").evaluate("e => e.scrollHeight <= e.clientHeight + 1")
    page.locator(".summary-button").tap()
    assert_accessible(page)
