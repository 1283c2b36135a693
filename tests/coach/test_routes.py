"""Hints and takebacks over HTTP."""

import json

import pytest

import hayya
from tests.support.decks import chkobba_deck, stovkahra_deck
from tests.support.server import gather, refusal, until


@pytest.mark.slow
def test_a_hint_is_a_legal_move_with_reasons_and_marks_the_match(server):
    guest = server.guest()
    server.stack(chkobba_deck("7S 2C KH", "QH JH 6H", "7D 7C 4S JS"), dealer=1)
    table = guest.create()
    assert (table["may_ask"], table["assisted"]) == (True, False)

    def ask():
        answer = guest.ask(table, "hint", seq=0)
        if answer.status_code == 200:
            return answer.json()["hint"]
        assert refusal(answer) == (503, "coach_busy")
        assert not guest.look(table)["assisted"]
        return None

    hint = until(ask, 200)
    assert hint["move"] == "7S:7D"
    assert hint["reasons"][0]["message"]
    assert guest.record(table)["assisted"]


@pytest.mark.parametrize("action", ["hint", "takeback"])
def test_there_is_no_help_where_another_person_owns_a_seat(server, action):
    table, guests = gather(server, "chkobba", people=2, seats=2)
    mover = guests[table["to_move"]]
    guests[1 - table["to_move"]].do(table, "leave")
    assert not mover.look(table)["may_ask"]
    assert refusal(mover.ask(table, action, seq=0)) == (403, "no_help")
    assert refusal(server.guest().ask(table, action, seq=0)) == (403, "no_seat")


@pytest.mark.slow
def test_a_takeback_undoes_my_move_and_the_reply_and_outlasts_a_restart(own_server):
    guest = own_server.guest()
    own_server.stack(chkobba_deck("7S 2C KH", "QH JH 6H", "7D 7C 4S JS"), dealer=1)
    start = guest.create(rules={"target": 1})
    assert refusal(guest.ask(start, "takeback", seq=0)) == (409, "nothing_to_take_back")
    assert guest.await_turn(guest.move(start, "2C"))["may_take_back"]
    assert refusal(guest.ask(start, "takeback", seq=1)) == (409, "stale_seq")
    back = guest.do(start, "takeback", seq=2)
    assert (back["seq"], back["view"], back["assisted"]) == (3, start["view"], True)
    assert refusal(guest.ask(start, "moves", seq=0, move="2C")) == (409, "stale_seq")
    guest.move(start, "7S:7D")
    own_server.restart()
    table = guest.play_out(start)
    record = guest.record(table)
    assert (record["moves"][0], len(record["moves"])) == ("7S:7D", table["seq"] - 3)
    assert hayya.loads(json.dumps(record)).winner == table["winner"]


def test_a_takeback_undoes_the_declarations_of_the_turn_too(server):
    guest = server.guest()
    server.stack(stovkahra_deck("AC AD AH KC KD KH 9D TH"), dealer=3)
    start = guest.create("stovkahra", ["me", *["bot:greedy"] * 3])
    table = start
    for move in ("declare:3A", "declare:3K", "pass"):
        table = guest.move(table, move)
    back = guest.do(table, "takeback", seq=guest.await_turn(table)["seq"])
    assert (back["view"], back["may_take_back"]) == (start["view"], False)
