"""An import is one row, with the match's date, that opens from the person's seat and can go."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

import hayya
from hayya.club.core.player import Player
from hayya.club.reviews.imports import imported_table, viewpoint
from tests.support.server import refusal

MARCH = datetime(2024, 3, 5, 18, 30, tzinfo=UTC).timestamp()
NOW = MARCH + 10**7
BOT = {"name": None, "bot": "casual"}


def record(seed=1, game="chkobba", **fields):
    written = json.loads(hayya.dumps(hayya.new_match(game, seed=seed)))
    return written | {"ending": {"reason": "resigned", "winner": 1, "seat": 0}} | fields


def history(guest, **params):
    return guest.http.get("/api/me/history", params=params).json()


def test_one_file_is_one_row_however_often_and_in_whatever_form_it_comes(server):
    guest, other = server.guest("Amel"), server.guest()
    saved = record(finished="2024-03-05T19:30:00+01:00", players=[BOT, {"name": "Sami"}])
    forms = [json.dumps(saved, indent=n).encode(c) for n in (0, 2, 4) for c in ("utf-8", "utf-16")]
    with ThreadPoolExecutor(3) as pool:
        made = pool.map(lambda form: guest.http.post("/api/records", content=form).json(), forms)
    (row,) = history(guest)["tables"]
    assert {each["id"] for each in made} == {row["id"]}
    assert (int(row["finished"]), row["viewpoint"], row["may_remove"]) == (MARCH, 1, True)
    assert row["ending"] == {"reason": "resigned", "winner": 1, "seat": 0}
    assert guest.http.get(f"/api/tables/{row['id']}/replay").json()["viewpoint"] == 1
    assert other.http.post("/api/records", json=saved).json()["id"] != row["id"]


def test_an_import_that_an_earlier_release_stored_is_not_doubled(club):
    (guest,), saved = club.guests(1), json.dumps(record()).encode()
    old = club.run(club.club.tables.add(imported_table(saved, guest, 1), guest))
    assert club.run(club.club.imports.import_record(saved, guest, "")).id == old.id


def test_only_its_owner_removes_an_import_and_it_can_come_back(server):
    guest, other = server.guest(), server.guest()
    table = guest.http.post("/api/records", json=record()).json()
    played, path = guest.do(guest.create(), "resign"), f"/api/me/history/{table['id']}"
    assert refusal(other.http.delete(path)) == (403, "not_removable")
    assert refusal(guest.http.delete(f"/api/me/history/{played['id']}")) == (403, "not_removable")
    assert [each["id"] for each in guest.http.delete(path).json()["tables"]] == [played["id"]]
    assert refusal(guest.http.get(f"/api/tables/{table['id']}")) == (404, "no_table")
    assert refusal(guest.http.delete(path)) == (404, "no_table")
    assert guest.look(guest.http.post("/api/records", json=record()).json())["winner"] == 1


def test_the_history_pages_through_imports_of_one_date(server):
    guest = server.guest()
    for seed in range(12):
        guest.do(guest.create(), "resign")
        guest.http.post("/api/records", json=record(seed, finished="2024-03-05")).raise_for_status()
    first = history(guest)
    assert len(first["tables"] + history(guest, before=first["before"])["tables"]) == 24


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        ({"started": "2024-03-05T18:30:00Z"}, MARCH),
        ({"started": "2024-03-05 18:30", "finished": "last Tuesday"}, MARCH),
        ({"finished": "2999-01-01"}, NOW),
        ({"finished": "0001-01-01T00:00:00+05:00"}, NOW),
        ({}, NOW),
    ],
)
def test_a_date_that_cannot_be_true_gives_way(dates, expected):
    table = imported_table(json.dumps(record(**dates)).encode(), Player("a", "Amel"), NOW)
    assert int(table.result.at) == expected


@pytest.mark.parametrize(("name", "seat"), [("amel", 3), ("Bilel", 2)])
def test_it_opens_from_the_seat_with_my_name_or_else_a_persons(name, seat):
    players = [BOT, {"name": "Ada", "program": True}, {"name": "Sami"}, {"name": "Amel"}]
    saved, player = json.dumps(record(game="stovkahra", players=players)), Player("a", name)
    assert viewpoint(imported_table(saved.encode(), player, NOW), player) == seat
