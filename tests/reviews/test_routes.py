"""History, replays, imports and reviews."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

import hayya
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


def test_any_line_can_be_tried_and_played_on_from_any_seat(server, finished):
    guest, table = finished
    match = hayya.loads(
        json.dumps(guest.record(table) | {"moves": guest.record(table)["moves"][:7]})
    )
    line = []
    for _ in range(29):
        line.append(match.legal_moves()[-1])
        match = match.play(line[-1])
        if len(line) == 3:
            step = server.spectator().do(table, "line", moves=7, line=line, seat=1)
            assert (step["view"], step["legal_moves"]) == (
                match.view(1).to_dict(),
                match.legal_moves(),
            )
            seat = 1 - match.to_move
            again = guest.do(table, "retry", moves=7, line=line, seat=seat)
            assert (again["seat"], again["view"]) == (seat, match.view(seat).to_dict())
            assert guest.await_turn(again)["seq"] == 11
    assert guest.do(table, "line", moves=7, line=line)["view"]["scores"] == list(match.scores)
    beyond = [*line, "AC"]
    assert refusal(guest.ask(table, "line", moves=7, line=beyond)) == (422, "bad_request")
    assert refusal(guest.ask(table, "line", moves=7, line=["pass"]))[0] == 422
    assert refusal(guest.ask(table, "retry", moves=7, seat=2)) == (422, "bad_seats")
    for route in ("line", "line/options"):
        assert refusal(guest.ask(guest.create(), route, moves=0)) == (409, "not_finished")


@pytest.mark.slow
def test_the_coach_ranks_the_moves_at_the_end_of_a_line(finished):
    guest, table = finished
    line = guest.do(table, "line", moves=0)["legal_moves"][-1:]

    def ask():
        answer = guest.ask(table, "line/options", moves=0, line=line)
        # The kernels may not be ready, and asking counts towards a limit.
        return answer.json()["options"] if answer.is_success else time.sleep(1)

    options = until(ask, 250)
    legal = guest.do(table, "line", moves=0, line=line)["legal_moves"]
    assert (sorted(each["move"] for each in options), options[0]["loss"]) == (sorted(legal), 0)


def test_a_resigned_match_can_be_played_on_from_its_end(server):
    guest = server.guest()
    table = guest.await_turn(guest.move(guest.await_turn(guest.create())))
    again = guest.do(guest.do(table, "resign"), "retry", moves=table["seq"])
    assert again["view"] == table["view"]
    assert guest.record(guest.do(again, "resign"))["move_times"] == [None] * table["seq"]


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
