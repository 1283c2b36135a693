"""Chat, the host's actions, and spectators."""

from playwright.sync_api import expect

from tests.support.browser.layout import DESKTOP
from tests.support.browser.pages import button
from tests.support.browser.table import (
    action,
    cards,
    chkobba_table,
    expect_text,
    open_table,
    play,
    stovkahra_table,
)

HOSTILE = '<img src=x onerror="document.title=1"><b>&amp;</b>'


def lines(page):
    return page.locator(".chat-lines .chat-text")


def test_markup_in_chat_and_names_stays_text(server, open_page):
    table, guests = chkobba_table(server, names=("<img src=x>", "Bilel"))
    writer, reader = (open_table(open_page, server, table, guest) for guest in guests)
    button(writer, "Chat").tap()
    writer.get_by_role("textbox").fill(HOSTILE)
    writer.keyboard.press("Enter")
    expect_text(reader.locator(".event-line"), f"<img src=x> {HOSTILE}")
    expect(reader.locator("img")).to_have_count(0)

    button(reader, "Chat, 1 unread").tap()
    button(writer, "Quick phrases").tap()
    button(writer, "Good luck!").tap()
    for page in (writer, reader):
        expect(lines(page)).to_have_text([HOSTILE, "Good luck!"])
        expect(page.locator("img")).to_have_count(0)
    reader.reload()
    expect(button(reader, "Chat")).to_be_visible()


def test_a_spectator_reads_and_mutes_but_cannot_write(server, open_page):
    table, guests = chkobba_table(server)
    page = open_table(open_page, server, table, None)
    button(page, "Chat").tap()
    for guest, text in zip(guests, ("one", "two"), strict=True):
        guest.do(table, "chat", text=text)
    expect(lines(page)).to_have_text(["one", "two"])
    expect(page.get_by_role("textbox")).to_have_count(0)

    for choice, announced in (("Mute Amel", ["two"]), ("Mute everyone", [])):
        for name in ("Mute players", choice, "Mute players"):
            button(page, name).tap()
        expect(lines(page)).to_have_text(announced)
    guests[1].do(table, "chat", text="three")
    page.reload()
    expect(button(page, "Chat")).to_be_visible()


def test_chat_in_the_waiting_room_continues_into_the_match(server, open_page):
    host, friend = server.guest("Amel"), server.guest("Bilel")
    table = host.create("chkobba", ["me", "open"], auto_start=False)
    friend.do(table, "join")
    page = open_page(server, guest=friend)
    page.goto(f"/t/{table['id']}")
    host.do(table, "chat", phrase="hello")
    button(page, "Chat, 1 unread").tap()
    expect(lines(page)).to_have_text(["Hello!"])
    host.do(table, "start")
    expect(lines(page.locator(".board"))).to_have_text(["Hello!"])


def test_computer_players_have_a_name_and_a_level_and_have_no_chat(server, open_page):
    guest = server.guest()
    table = guest.create("stovkahra", ["me", "bot:greedy", "bot:random", "bot:greedy"])
    page = open_table(open_page, server, table, guest)
    expect(page.locator(".felt .seat-name bdi")).to_have_text(["Klapka", "Brynza", "Zrzka"])
    expect(page.locator(".felt .seat-name small")).to_have_text(
        [f"Computer · {level}" for level in ("Greedy", "Random", "Greedy")]
    )
    expect(button(page, "Chat")).to_have_count(0)


def test_a_removed_player_is_told_and_loses_sight_of_the_hand(server, open_page):
    table, guests = chkobba_table(server)
    page = open_table(open_page, server, table, guests[1])
    guests[0].do(table, "give", seat=1, to="bot:greedy", remove=True)
    expect_text(action(page), "The host removed you. You can still watch.")
    assert cards(page, ".hand") == []


def test_a_table_closed_before_the_match_says_so(server, open_page):
    host = server.guest()
    table = host.create("chkobba", ["me", "open"])
    page = open_page(server)
    page.goto(f"/t/{table['id']}")
    expect(button(page, "Sit down")).to_be_visible()
    host.do(table, "close")
    expect(page.get_by_text("The table was closed.", exact=True)).to_be_visible()


def test_a_spectator_can_follow_the_rematch(server, open_page):
    table, guests = chkobba_table(server)
    page = open_table(open_page, server, table, None)
    guests[0].do(table, "resign")
    expect(page.get_by_role("dialog", name="Won by Bilel")).to_be_visible()
    rematch = guests[0].do(table, "rematch")
    page.get_by_role("link", name="Watch rematch").tap()
    expect(page).to_have_url(f"/t/{rematch['id']}")


def test_an_earlier_deals_cards_are_gone_once_its_sheet_is_closed(server, open_page):
    table, guests = stovkahra_table(
        server, "KH KC KD QH QC QD 9S 8S", "AH 8H 7H AC AD TC TD JS", "JH TH 9H JC JD 9C 9D QS"
    )
    page = open_table(open_page, server, table, None, DESKTOP)
    play(table, guests, "pass pass pass pass")
    for _ in range(32):
        guest = guests[guests[0].look(table)["to_move"]]
        guest.move(table, next(m for m in guest.look(table)["legal_moves"] if m != "enough"))
    assert guests[0].look(table)["view"]["deal_number"] == 2
    button(page, "Continue").click()
    expect(page.locator(".deal-info")).to_contain_text("No trick yet")
    expect(page.locator(".log li")).to_have_count(1)
    expect(page.get_by_role("log")).not_to_contain_text("played the")
