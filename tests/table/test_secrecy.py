"""No message tells a seat, or a spectator, what it may not see."""

import json
import re

import pytest

from hayya.games import chkobba, stovkahra
from tests.support.decks import chkobba_deck, stovkahra_deck
from tests.support.server import receive

CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")
# Ids, commitments and times.
VARYING = re.compile(r"[0-9a-f]{20,}|\d{10}(\.\d+)?|\d{4}-\d\d-\d\dT[\d:+]+")


def sit_down(server, game, deck, seats, **body):
    guests = [server.guest(f"Player {seat}") for seat in range(seats)]
    table = guests[0].create(game, ["me"] + ["open"] * (seats - 1), **body)
    server.stack(deck, dealer=seats - 1)
    return guests, table, [guest.ask(table, "join").text for guest in guests[1:]]


def all_heard(server, game, deck, seats, moves):
    """Every message that the last seat and a spectator get, over every route."""
    guests, table, joins = sit_down(server, game, deck, seats)
    heard = joins[-1:]
    for listener in (guests[-1], server.spectator()):
        with listener.stream(table) as socket:
            heard.append(socket.recv(20))
    with guests[-1].stream(table) as socket:
        heard.append(socket.recv(20))
        for seat, move in moves:
            guests[seat].move(table, move)
            heard.append(socket.recv(20))
    for listener in (guests[-1], server.spectator()):
        for path in ("/api/me", f"/api/tables/{table['id']}", f"/api/tables/{table['id']}/record"):
            heard.append(listener.http.get(path).text)
        # A refusal must not say where a card is.
        for card in sorted(deck):
            if card not in guests[-1].look(table)["view"]["hand"]:
                heard.append(listener.ask(table, "moves", seq=len(moves), move=card).text)
    return [VARYING.sub("", message) for message in heard]


def test_chkobba_messages_do_not_depend_on_hidden_cards(server):
    one = chkobba_deck("5C 7S 2D", "KH QH JH", "7D 7C 3H 4S")
    other = [one[0], *one[:-3:-1], *one[3:10], *one[1:3], *one[-3:9:-1]]
    assert sorted(other) == sorted(chkobba.CARDS)
    heard = [all_heard(server, "chkobba", deck, 2, [(0, "5C")]) for deck in (one, other)]
    assert heard[0] == heard[1]


def test_stovkahra_messages_do_not_depend_on_hidden_cards_or_withheld_combinations(server):
    own = "7S 8S 9S TS JS QS KS AS"
    one = stovkahra_deck("7C 8C 9C AC AD AH 8D 9D", "TC TD TH 7D JD QD KD JC", "", own)
    other = stovkahra_deck("7C 8C 9C AC TD 7H 8H KH", "TC AD 9H 7D JD QD KD QC", "", own)
    passes = [(seat, "pass") for seat in range(3)]
    heard = [all_heard(server, "stovkahra", deck, 4, passes) for deck in (one, other)]
    assert heard[0] == heard[1]


def test_a_spectator_is_told_public_cards_only(server):
    deck = list(stovkahra.CARDS)
    _, table, _ = sit_down(server, "stovkahra", deck, 4)
    with server.spectator().stream(table) as socket:
        assert set(CARD.findall(socket.recv(20))) == {*deck[:3], deck[-1]}


def test_open_cards_do_not_stay_open_in_a_rematch(server):
    guests, table, _ = sit_down(server, "stovkahra", list(stovkahra.CARDS), 4)
    guests[0].move(table, "enough")
    deck = list(stovkahra.CARDS[8:] + stovkahra.CARDS[:8])
    server.stack(deck, dealer=3)
    (again,) = {guest.do(table, "rematch")["id"] for guest in guests}
    seen = json.dumps(server.spectator().look({"id": again}))
    assert set(CARD.findall(seen)) == {*deck[:3], deck[-1]}


def test_the_secret_and_the_decks_come_out_only_when_the_match_is_over(server):
    guest = server.guest()
    table = guest.await_turn(guest.create(entropy="my own dice"))
    with guest.stream(table) as socket:
        traffic = json.dumps([table, receive(socket), guest.record(table)])
    traffic += guest.http.get("/api/me").text + guest.http.get("/api/me/commitment").text
    view = table["view"]
    seen = view["hand"] + view["opening"] + [play["card"] for play in view["plays"]]
    assert set(CARD.findall(traffic)) == set(seen)
    guest.do(table, "resign")
    record = guest.record(table)
    assert len(record["decks"][0]) == 40
    assert record["proof"]["secret"] not in traffic


@pytest.mark.parametrize(("shuffle", "withheld"), [("game", 36), ("deal", 0)])
def test_a_running_record_withholds_the_tricks_of_an_unshuffled_pack(server, shuffle, withheld):
    # Each seat holds one suit, so the dealer takes all, and stays under 100 without a bonus.
    deck = stovkahra_deck("7C 8C 9C TC JC QC KC AC", "7D 8D 9D TD JD QD KD AD", "", "")
    guests, table, _ = sit_down(server, "stovkahra", deck, 4, rules={"shuffle": shuffle})
    for _ in range(36):
        mover = guests[guests[0].look(table)["to_move"]]
        cards = [move for move in mover.look(table)["legal_moves"] if move != "enough"]
        mover.move(table, cards[1] if 1 < len(cards) < 8 else cards[-1])
    assert guests[0].look(table)["view"]["deal_number"] == 2
    record = server.spectator().record(table)
    assert (record["decks"], record["withheld"], len(record["moves"])) == (
        [],
        withheld,
        36 - withheld,
    )


@pytest.mark.slow
def test_every_table_has_its_own_deck_also_after_a_restart(own_server):
    decks = set()
    for _ in range(2):
        guest = own_server.guest()
        for _ in range(100):
            table = guest.do(guest.create(entropy="the same"), "resign")
            decks.add(tuple(guest.record(table)["decks"][0]))
        own_server.restart()
    assert len(decks) == 200
