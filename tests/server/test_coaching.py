"""Hints, takebacks, history, replays, imports and reviews."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

import hayya
from tests.support.decks import chkobba_deck
from tests.support.server import gather, refusal, until


@pytest.fixture(scope="module")
def finished(server):
    """A guest, and a match of several hands that they played to its end."""
    guest = server.guest()
    return guest, guest.play_out(guest.create(rules={"target": 7}))


def replay(guest, table, **params):
    return guest.http.get(f"/api/tables/{table['id']}/replay", params=params)


def upload(guest, content):
    return guest.http.post("/api/records", content=content)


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


@pytest.mark.parametrize("route", ["replay", "review"])
def test_a_running_match_can_be_neither_replayed_nor_reviewed(server, route):
    guest = server.guest()
    table = guest.create()
    assert refusal(guest.http.get(f"/api/tables/{table['id']}/{route}")) == (409, "not_finished")
    assert refusal(guest.ask(table, "review")) == (409, "not_finished")
    assert refusal(guest.ask(table, "retry", moves=0)) == (409, "not_finished")


def test_history_lists_played_matches_newest_first_in_pages(server):
    guest = server.guest()
    played = [guest.do(guest.create(), "resign")["id"] for _ in range(23)]
    guest.do(guest.create(seats=["me", "open"]), "close")
    guest.create()
    first = guest.http.get("/api/me/history").json()
    second = guest.http.get("/api/me/history", params={"before": first["before"]}).json()
    assert [each["id"] for each in first["tables"] + second["tables"]] == played[::-1]
    assert (first["tables"][0]["winner"], second["before"]) == (1, None)


def test_a_replay_gives_every_position_from_a_seat_and_all_hands(server, finished):
    guest, table = finished
    record, visitor = guest.record(table), server.spectator()
    starts = replay(visitor, table).json()["deal_starts"]
    assert starts == list(range(0, table["seq"], 36))
    deals = [replay(visitor, table, deal=n + 1, seat=1).json()["steps"] for n in range(len(starts))]
    assert [step["move"] for steps in deals for step in steps[:-1]] == record["moves"]
    assert all(step["view"]["hand"] == step["hands"][1] for step in deals[0])
    assert deals[-1][-1]["view"]["winner"] == table["winner"]
    assert refusal(replay(visitor, table, deal=99)) == (422, "bad_request")
    assert refusal(replay(visitor, table, seat=2)) == (422, "bad_option")


def test_a_match_resigned_before_its_first_move_replays(server):
    table, guests = gather(server)
    guests[0].do(table, "resign")
    (step,) = replay(guests[0], table).json()["steps"]
    assert [len(hand) for hand in step["hands"]] == [8] * 4


def test_an_imported_record_joins_my_history_and_exports_unchanged(server, finished):
    record, guest = finished[0].record(finished[1]), server.guest("Bilel")
    table = upload(guest, json.dumps(record).encode("utf-16")).json()
    assert (table["origin"], table["seat"], table["winner"]) == (
        "imported",
        None,
        finished[1]["winner"],
    )
    assert [seat["name"] or seat["bot"] for seat in table["seats"]] == ["Amel", "greedy"]
    assert guest.record(table) == record
    assert guest.look(table)["view"]["scores"] == finished[1]["view"]["scores"]
    assert [each["id"] for each in guest.http.get("/api/me/history").json()["tables"]] == [
        table["id"]
    ]


def test_a_bad_unfinished_or_oversized_import_is_refused(server):
    guest = server.guest()
    assert refusal(upload(guest, b"{")) == (422, "bad_record")
    assert refusal(upload(guest, hayya.dumps(hayya.new_match("chkobba")))) == (409, "not_finished")
    assert refusal(upload(guest, b" " * 300_000)) == (413, "too_large")
    assert guest.http.get("/api/me/history").json()["tables"] == []


def test_a_position_can_be_tried_again_against_the_computer(server, finished):
    guest, (owner, old) = server.guest("Bilel"), finished
    table = guest.do(old, "retry", moves=7)
    assert table["view"] == replay(guest, old, seat=table["seat"]).json()["steps"][7]["view"]
    assert (table["origin"], table["may_ask"], bool(table["legal_moves"])) == ("retry", True, True)
    record = guest.record(guest.play_out(table))
    assert record["moves"][:7] == owner.record(old)["moves"][:7]
    assert (record["assisted"], "proof" in record) == (True, False)
    assert refusal(guest.ask(old, "retry", moves=old["seq"])) == (422, "bad_request")


@pytest.mark.slow
def test_a_review_is_made_once_and_anyone_with_the_link_can_read_it(server, finished):
    guest, table = finished
    path = f"/api/tables/{table['id']}/review"
    assert guest.http.get(path).json()["status"] == "none"
    assert guest.do(table, "review")["status"] in ("queued", "running")
    until(lambda: guest.do(table, "review")["status"] == "done" or time.sleep(0.2), 250)
    review = server.spectator().http.get(path).json()["review"]
    assert [each["move"] for each in review["moves"]] == guest.record(table)["moves"]
    assert guest.do(table, "review")["review"] == review
    with closing(sqlite3.connect(server.data / "hayya.db")) as database:
        stored = database.execute("SELECT count(*) FROM reviews WHERE table_id = ?", [table["id"]])
        assert stored.fetchone() == (1,)
