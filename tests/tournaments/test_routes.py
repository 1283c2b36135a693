"""Tournaments on a real club: one server on SQLite, or two on PostgreSQL."""

import csv
import hashlib
import hmac
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from hayya.record.reading import read_record
from hayya.record.verifying import verify
from hayya.server.api.tournaments.models import TournamentInfo
from tests.support.clubs import KINDS, closing, everything, served, told
from tests.support.filled.matches import play_on
from tests.support.server import Guest, refusal, until
from tests.support.tournaments import Event, play_out, sit_down

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=KINDS)
def club(request, tmp_path_factory):
    with served(request, tmp_path_factory) as club:
        yield club


def guests(club, count):
    return [(club.here, club.there)[n % 2].guest(f"Player {n}") for n in range(count)]


def test_real_cards_with_a_claim_a_confirmation_a_dispute_and_a_correction(club):
    amel, sami, stranger = guests(club, 3)
    event = Event(club.here.guest("Organiser"), game="stovkahra", rounds=1)
    text = "Pairs\n1. Amel & Ali\n\n2. Sami et Sara\n=cmd|x & B;=C"
    assert refusal(event.ask("entrants", stranger, text="Eve")) == (403, "not_organiser")
    assert event.ask("entrants", text=text).json()["data"]["line"] == "5"
    first, second, _ = event.do("entrants", text="1. Amel & Ali\n\n2. Sami et Sara\n=cmd|x")[
        "entrants"
    ]
    for guest, entrant in ((amel, first), (sami, second)):
        person = event.do("claims", guest, place=entrant["people"][0]["id"])["me"]["person"]
        assert event.look(stranger)["claims"] == []
        assert refusal(event.ask(f"claims/{person}/grant", guest)) == (403, "not_organiser")
        event.do(f"claims/{person}/grant")
    match, bye = event.pair()
    assert (match["entrants"], match["table"], bye["outcome"]) == (
        [first["id"], second["id"]],
        None,
        "bye",
    )
    assert refusal(event.ask("rounds")) == (409, "results_missing")
    result = f"matches/{match['id']}/result"
    assert refusal(event.ask(result, stranger, scores=[1, 0])) == (403, "not_organiser")
    for _ in range(2):
        assert event.do(result, amel, scores=[104, 80])["rounds"][0]["matches"][0]["winner"] is None
    assert len(event.do(result, sami, scores=[80, 104])["rounds"][0]["matches"][0]["reports"]) == 2
    seen = event.do(result, sami, scores=[104, 80])
    assert (seen["status"], seen["standings"][0]["entrant"]) == ("finished", first["id"])
    assert refusal(event.ask(result, sami, scores=[0, 104])) == (409, "result_settled")
    seen = event.do(result, scores=[101, 120], winner=first["id"])
    assert [(each["points"], each["difference"]) for each in seen["standings"]] == [
        (1, 0),
        (1, 0),
        (0, 0),
    ]
    assert json.loads(TournamentInfo.model_validate(seen).model_dump_json()) == seen
    assert refusal(event.ask("rounds")) == (409, "no_more_rounds")
    assert event.acts() == ["added", "claimed", "claimed", "paired", "corrected"]
    sheet = (
        club.there.spectator().http.get(f"{event.path}/standings.csv").content.decode("utf-8-sig")
    )
    assert [row["name"] for row in csv.DictReader(io.StringIO(sheet))] == [
        "Amel & Ali",
        "'=cmd|x",
        "Sami & Sara",
    ]

    assert amel.http.get("/api/me/export").json()["tournaments"][0]["listed_as"] == "Amel"
    amel.http.delete("/api/me").raise_for_status()
    until(lambda: event.look()["entrants"][0]["name"] == "? & Ali")


def test_pairs_on_phones_play_a_set_number_of_deals_and_the_result_counts_once(club):
    event, five = (
        Event(club.here.guest("Organiser"), rules={"players": 4}, deals=2),
        guests(club, 5),
    )
    code = event.do("join", five[0])["me"]["partner_code"]
    assert refusal(event.ask("join", five[1], partner="WRONG")) == (404, "bad_partner_code")
    assert len(event.do("join", five[1], partner=code.lower())["entrants"]) == 1
    event.enter(five[2:])
    with ThreadPoolExecutor(2) as pool:
        both = pool.map(
            lambda each: event.ask("rounds", each), [event.organiser, club.across(event.organiser)]
        )
        assert sorted(each.status_code for each in both) == [200, 409]
    seen = event.look(five[4])
    assert [each["needs_partner"] for each in seen["entrants"]] == [False, False, True]
    (match,) = seen["rounds"][0]["matches"]
    (own,) = five[0].http.get("/api/me/tournaments").json()["tournaments"]
    assert (own["table"], own["number"]) == (match["table"], 1)
    table = {"id": match["table"]}
    assert refusal(five[4].ask(table, "join")) == (409, "table_full")
    five[0].do(table, "join")
    assert five[0].do(table, "leave")["status"] == "waiting"
    four = sorted(five[:4], key=lambda guest: guest.do(table, "join")["seat"])
    assert (four[0], four[2]) == (five[0], five[1])
    assert refusal(event.organiser.http.delete(f"{event.path}/rounds/1")) == (409, "round_begun")
    with five[4].connect(f"tournaments/{event.id}") as socket:
        table = play_on(table, four)
        seen = told(socket, lambda each: each["status"] == "finished")
    assert (table["seq"], table["ending"]["reason"]) == (72, "limit")
    assert seen["rounds"][0]["matches"][0]["scores"] == table["view"]["scores"]
    assert sum(each["points"] for each in seen["standings"]) == 1
    verify(read_record(json.dumps(four[0].record(table))))


def test_a_referee_pauses_substitutes_voids_restarts_and_undoes(club):
    event, (helper, substitute, *two) = (
        Event(club.here.guest("Organiser"), turn_seconds=600),
        guests(club, 4),
    )
    by_entrant = event.enter(two)
    event.do(f"claims/{event.do('claims', helper, place=None)['me']['person']}/grant")
    (undone,) = event.pair()
    assert helper.http.delete(f"{event.path}/rounds/1").json()["rounds"] == []
    assert two[0].look({"id": undone["table"]})["ending"]["reason"] == "closed"
    (match,) = event.pair()
    table, seated = sit_down(match, by_entrant)
    action = f"matches/{match['id']}"
    assert refusal(event.ask(f"{action}/pause", seated[0])) == (403, "not_organiser")
    event.do(f"{action}/pause", helper)
    assert refusal(seated[0].ask(table, "pause", pause=False)) == (403, "no_pause")
    assert (helper.look(table)["paused"], helper.look(table)["view"]["hand"]) == (True, [])

    place, hand = event.look(seated[0])["me"]["person"], seated[0].look(table)["view"]["hand"]
    assert refusal(event.ask("claims", helper, place=place)) == (409, "cannot_substitute")
    event.do(f"claims/{event.do('claims', substitute, place=place)['me']['person']}/grant")
    assert (substitute.look(table)["view"]["hand"], seated[0].look(table)["view"]["hand"]) == (
        hand,
        [],
    )
    assert event.do(f"{action}/pause", pause=False)["rounds"][0]["matches"][0]["paused"] is False

    assert [each["points"] for each in event.do(f"{action}/void")["standings"]] == [0, 0]
    assert substitute.look(table)["status"] == "finished"
    again = event.do(f"{action}/restart")["rounds"][0]["matches"][0]
    table, seated = sit_down(again, by_entrant | {again["entrants"][0]: substitute})
    substitute.do(table, "resign")
    assert (event.match(match)["outcome"], event.match(match)["winner"]) == (
        "forfeit",
        again["entrants"][1],
    )
    acts = "organiser_added paired unpaired paired paused substituted resumed voided restarted"
    assert event.acts() == acts.split()


def test_duplicate_hides_a_deal_until_every_table_has_played_it(club):
    event = Event(club.here.guest("Organiser"), format="duplicate", deals=2, rounds=1)
    commitment, by_entrant = event.look()["commitment"], event.enter(guests(club, 4))
    quick, slow = event.pair()
    (fast, ahead), (late, behind) = sit_down(quick, by_entrant), sit_down(slow, by_entrant)
    assert ahead[0].look(fast)["view"] == behind[0].look(late)["view"]
    fast = play_out(fast, ahead)
    path = f"/api/tables/{fast['id']}"
    for outsider in (behind[0], event.organiser, Guest(club.there.url, None)):
        for part in ("", "/events", "/record", "/replay", "/review"):
            assert refusal(outsider.http.get(path + part)) == (403, "withheld")
        with outsider.stream(fast) as socket:
            assert closing(socket) == (4403, "withheld")
    for own in (
        ahead[0].http.get(f"{path}/record"),
        ahead[0].ask(fast, "review"),
        ahead[0].ask(fast, "retry", moves=0),
    ):
        assert refusal(own) == (403, "withheld")
    assert ahead[0].http.get("/api/me/export").json()["matches"][0]["record"] is None

    second = play_out(ahead[0].look({"id": fast["tournament"]["next"]}), ahead)
    seen = event.look(behind[0])
    assert [(each["scores"], each["deals"]) for each in seen["rounds"][0]["matches"]] == [
        (None, [])
    ] * 2
    assert (seen["secret"], {each["points"] for each in seen["standings"]}) == (None, {0})
    late = play_out(late, behind, pick=-1)
    assert behind[0].record(fast)["decks"][0] == ahead[0].record(late)["decks"][0]
    assert refusal(behind[0].http.get(f"/api/tables/{second['id']}")) == (403, "withheld")
    following = behind[0].look({"id": late["tournament"]["next"]})
    assert following["view"]["scores"] == [0, 0]
    play_out(following, behind, pick=-1)

    seen = event.look()
    one, other = (each["deals"] for each in seen["rounds"][0]["matches"])
    leads = [[deal["scores"][0] - deal["scores"][1] for deal in each] for each in (one, other)]
    shares = [(ours > theirs) + (ours == theirs) / 2 for ours, theirs in zip(*leads, strict=True)]
    points = {each["entrant"]: each["points"] for each in seen["standings"]}
    assert [points[each] for each in quick["entrants"]] == [sum(shares) / 2, 1 - sum(shares) / 2]
    secret = bytes.fromhex(seen["secret"])
    assert hashlib.sha256(secret).hexdigest() == commitment
    record = event.organiser.record(second)
    verify(read_record(json.dumps(record)))
    hashes = b"".join(hashlib.sha256(f"from {n}".encode()).digest() for n in range(4))
    assert record["proof"]["entropy"] == [hashlib.sha256(hashes).hexdigest(), ""]
    assert (
        record["proof"]["secret"] == hmac.digest(secret, b"hayya/duplicate/1:1:2", "sha256").hex()
    )


def test_a_knockout_cannot_end_level_or_change_a_winner_who_has_gone_on(club):
    event = Event(club.here.guest("Organiser"), format="knockout")
    event.do("entrants", text="Amel\nAmel\nZubaida")
    _, match = event.pair()
    result = f"matches/{match['id']}/result"
    assert refusal(event.ask(result, scores=[21, 21])) == (422, "needs_winner")
    event.do(result, scores=[21, 3])
    event.pair()
    assert refusal(event.ask("entrants", text="Late")) == (409, "entries_closed")
    assert refusal(event.ask(result, scores=[3, 21])) == (409, "later_round_depends")
    assert event.do(result, scores=[22, 3])["status"] == "running"
    assert "Zubaida" in everything(club.database)
    assert refusal(event.organiser.http.get("/api/tournaments/none")) == (404, "no_tournament")


def test_entry_numbers_outlast_seeding(club):
    event = Event(club.here.guest("Organiser"))
    event.do("entrants", text="Ali\nAli")
    last = event.do("join", club.here.guest("Ali"))["me"]["entrant"]
    seeded = event.do("seeding", entrants=[last])["entrants"]
    assert [each["number"] for each in seeded] == [3, 1, 2]
    sheet = event.organiser.http.get(f"{event.path}/standings.csv").text
    assert [row["entry_number"] for row in csv.DictReader(io.StringIO(sheet))] == ["3", "1", "2"]


def test_a_request_that_changed_after_the_organiser_read_it_is_not_granted(club):
    event, asker = Event(club.here.guest("Organiser")), club.here.guest()
    place = event.do("entrants", text="Ali")["entrants"][0]["people"][0]["id"]
    person = event.do("claims", asker, place=place)["me"]["person"]
    event.do("claims", asker, place=None)
    assert refusal(event.ask(f"claims/{person}/grant", place=place)) == (404, "no_claim")
    assert len(event.do(f"claims/{person}/grant", place=None)["organisers"]) == 2


def test_a_match_shows_the_grace_that_its_table_was_opened_with(server):
    event = Event(server.guest(), grace_seconds=600)
    event.enter([server.guest() for _ in range(2)])
    (match,) = event.pair()
    starts = event.look()["rounds"][0]["starts"]
    event.organiser.http.patch(event.path, json={"grace_seconds": 3600}).raise_for_status()
    assert event.match(match)["grace_ends"] == starts + 600
    event.do(f"matches/{match['id']}/restart")
    assert event.match(match)["grace_ends"] > starts + 3600
    event.do(f"matches/{match['id']}/restart", real_cards=True)
    assert event.match(match)["grace_ends"] is None
