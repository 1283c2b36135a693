"""A match played offline joins the history once, marked and unrated."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

import hayya
from hayya.club.players.retention import CLEANUP_SECONDS, GRACE_SECONDS
from hayya.store.schema.offline import offline_matches
from tests.support.club import refused
from tests.support.server import refusal

PATH = "/api/me/offline-matches"
PERSON, BOT = {"name": None, "bot": None}, {"name": None, "bot": "strongest"}


def record(seed=1, **fields):
    match = hayya.new_match("chkobba", seed=seed)
    for _ in range(4):
        match = match.play(match.legal_moves()[0])
    return json.loads(hayya.dumps(match)) | {
        "players": [PERSON, BOT],
        "finished": "2024-03-05T18:30:00+00:00",
        "ending": {"reason": "resigned", "winner": 1, "seat": 0},
        **fields,
    }


def history(guest):
    return guest.http.get("/api/me/history").json()["tables"]


def test_a_match_is_one_unrated_row_in_its_players_seat_however_often_it_comes(server):
    guest = server.guest("Amel")
    forms = [record(assisted=True), record(assisted=True, move_times=[1, 2, 3, 4])] * 3
    with ThreadPoolExecutor(3) as pool:
        ids = set(pool.map(lambda form: guest.http.post(PATH, json=form).json()["id"], forms))
    (row,) = history(guest)
    assert ids == {row["id"]}
    assert (row["origin"], row["rated"], row["assisted"]) == ("offline", None, True)
    assert (row["seat"], row["winner"], int(row["finished"])) == (0, 1, 1709663400)
    assert [(seat["name"], seat["bot"]) for seat in row["seats"]] == [
        ("Amel", None),
        (None, "strongest"),
    ]
    assert guest.record(row)["players"] == [PERSON, BOT]
    assert guest.http.get(f"/api/tables/{row['id']}/replay").json()["viewpoint"] == 0
    assert guest.http.post(PATH, json=record(seed=2)).json()["id"] != row["id"]


def test_a_rematch_and_a_second_try_at_the_club_take_the_nearest_level(server):
    guest = server.guest()
    table = guest.http.post(PATH, json=record()).json()
    own_turn = hayya.new_match("chkobba", seed=1).to_move
    for again in (guest.do(table, "rematch"), guest.do(table, "retry", moves=own_turn)):
        assert [seat["bot"] for seat in again["seats"] if seat["bot"]] == ["master"]
        guest.do(again, "resign")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"ending": None}, (409, "not_finished")),
        ({"ending": {"reason": "resigned", "winner": 0, "seat": 1}}, (422, "bad_record")),
        ({"players": None}, (422, "bad_record")),
        ({"players": [PERSON, PERSON]}, (422, "bad_record")),
        ({"players": [BOT, BOT]}, (422, "bad_record")),
        ({"players": [PERSON, {"bot": "grandmaster"}]}, (422, "bad_record")),
        ({"moves": ["XX"]}, (422, "bad_record")),
    ],
)
def test_what_no_local_table_could_have_played_is_refused(server, fields, expected):
    guest = server.guest()
    assert refusal(guest.http.post(PATH, json=record(**fields))) == expected
    assert history(guest) == []


def test_a_removed_match_stays_removed_and_its_note_goes_with_the_player(club):
    (guest,), saved = club.guests(1), json.dumps(record()).encode()
    services = club.club
    table = club.run(services.offline_matches.add(saved, guest, ""))
    assert club.run(services.offline_matches.add(saved, guest, "")).id == table.id
    club.run(services.imports.remove(table.id, guest))
    with refused("match_removed"):
        club.run(services.offline_matches.add(saved, guest, ""))
    assert club.run(services.tables.finished(guest, None, 10)) == []
    assert club.run(services.personal_data.read_sections(guest))["offline_matches"] == [table.id]

    kept = club.run(services.offline_matches.add(json.dumps(record(2)).encode(), guest, ""))
    club.run(services.retention.delete(guest))
    club.wait(GRACE_SECONDS + CLEANUP_SECONDS)
    assert club.run(club.database.rows(select(offline_matches))) == []
    left = club.run(services.tables.load(kept.id))
    assert left is None or guest.name not in f"{left.seats} {left.imported}"
