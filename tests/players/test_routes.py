"""A player's devices, blocks and data, with a second server wherever there can be one."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from hayya.record.reading import read_record
from hayya.record.verifying import verify
from tests.support.clubs import KINDS, closing, everything, served, told
from tests.support.server import Guest, gather, receive, refusal, until

pytestmark = pytest.mark.slow

FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0"


@pytest.fixture(scope="module", params=KINDS)
def club(request, tmp_path_factory):
    with served(request, tmp_path_factory) as club:
        yield club


def link(guest):
    address, secret = guest.http.post("/api/me/link").json()["url"].split("#")
    assert address == f"{guest.url}/sign-in"
    return secret


def sign_in(device, step="", **body):
    # Not by httpx's own encoder, which refuses half a surrogate pair.
    headers = {"User-Agent": FIREFOX, "Content-Type": "application/json"}
    return device.http.post(f"/api/sign-in{step}", content=json.dumps(body), headers=headers)


def signed_in(server, **body):
    return Guest(server.url, sign_in(server.spectator(), **body).raise_for_status().json()["token"])


def account(guest):
    return guest.http.get("/api/me/account").raise_for_status().json()


def unknown(guest):
    return guest.http.get("/api/me").status_code == 401


def test_a_link_works_once_and_asks_before_replacing_a_guest(club):
    amel, other = club.here.guest("Amel"), club.there.guest("Other")
    table, outdated, secret = amel.create(), link(amel), link(amel)
    assert secret not in everything(club.database)
    assert refusal(sign_in(other, link=outdated)) == (404, "bad_link")
    assert refusal(sign_in(other, code=secret)) == (404, "bad_recovery_code")
    assert refusal(sign_in(other)) == (422, "bad_request")
    assert sign_in(other, "/preview", link=secret).json() == {"name": "Amel", "replaces": "Other"}
    assert refusal(sign_in(other, link=secret)) == (409, "has_guest")
    phone = Guest(other.url, sign_in(other, link=secret, replace=True).json()["token"])
    assert phone.look(table)["seat"] == 0
    assert unknown(other)
    assert refusal(sign_in(phone, link=secret)) == (404, "bad_link")

    secret, racers = link(amel), [each.spectator() for each in (club.here, club.there) * 3]
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda each: sign_in(each, link=secret).status_code, racers)
    assert sorted(answers) == [200] + [404] * 5


def test_a_recovery_code_forgives_typing_and_lasts_until_it_is_replaced(club):
    amel = club.here.guest("Amel")
    assert account(amel)["recovery"] is None
    old, code = (amel.http.post("/api/me/recovery").json()["code"] for _ in range(2))
    stored = everything(club.database)
    assert code not in stored
    assert code.replace("-", "") not in stored
    assert account(amel)["recovery"]
    for wrong in (old, code[:-1], "", "\0\ud800"):
        assert refusal(sign_in(club.there.spectator(), code=wrong)) == (404, "bad_recovery_code")
    misread = code.lower().translate(str.maketrans("01-", "ol "))
    arabic = "\u200f" + code.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    for typed in (misread, arabic):
        assert account(signed_in(club.there, code=typed))["name"] == "Amel"


def test_signing_out_closes_that_devices_sockets_and_no_other(club):
    amel = club.here.guest()
    phone, tablet = (signed_in(club.there, link=link(amel)) for _ in range(2))
    table, devices = amel.create(seats=["me", "open"]), account(phone)["devices"]
    assert sorted(each["label"] for each in devices) == ["", *["Firefox · Android"] * 2]
    (phones,) = (each["id"] for each in devices if each["current"])
    club.here.guest("Unauthenticated").http.delete(f"/api/me/devices/{phones}")
    assert not unknown(phone)

    with phone.stream(table) as gone, tablet.stream(None) as later, amel.stream(table) as kept:
        for socket in (gone, later, kept):
            receive(socket)
        assert len(amel.http.delete(f"/api/me/devices/{phones}").json()["devices"]) == 2
        assert closing(gone) == (4401, "bad_token")
        assert unknown(phone)
        assert not unknown(tablet)
        pending = link(tablet)
        assert [each["current"] for each in amel.http.delete("/api/me/devices").json()["devices"]]
        assert closing(later) == (4401, "bad_token")
        assert refusal(sign_in(club.here.spectator(), link=pending)) == (404, "bad_link")
        amel.do(table, "chat", text="Still here")
        assert told(kept, lambda seen: seen["chat"])["seat"] == 0


def test_a_block_hides_chat_and_keeps_the_blocked_from_the_blockers_tables(club):
    table, (amel, pest) = gather(club.here, "chkobba", people=2, seats=2)
    pest.do(table, "chat", text="Boo")
    for seat, code in [(0, "nobody_to_block"), (2, "bad_seats"), (-1, "bad_seats")]:
        assert refusal(amel.ask(table, "block", seat=seat)) == (422, code)
    with club.across(amel).stream(table) as socket:
        before = told(socket, lambda seen: seen["chat"])
        answer = amel.do(table, "block", seat=1)
        assert (answer["chat"], answer["seats"][1]["blocked"]) == ([], True)
        assert answer["revision"] > before["revision"]
        assert told(socket, lambda seen: seen["seats"][1]["blocked"])["chat"] == []
        # They keep the seat that they have, and are not told.
        assert not any(seat["blocked"] for seat in pest.do(table, "join")["seats"])
        pest.do(table, "resign")
        assert refusal(pest.ask(table, "rematch")) == (403, "not_welcome")
        offered, waiting = amel.do(table, "rematch"), amel.create(seats=["open", "open"])
        for each in (offered, waiting):
            assert refusal(club.across(pest).ask(each, "join")) == (403, "not_welcome")

        (block,) = account(amel)["blocks"]
        assert block["name"] == "Player 1"
        assert amel.http.delete(f"/api/me/blocks/{block['id']}").json()["blocks"] == []
        told(socket, lambda seen: seen["chat"])
    assert pest.do(table, "rematch")["status"] == "playing"


def test_an_export_has_whole_records_and_nothing_of_a_running_match(club):
    over, (amel, other) = gather(club.here, "chkobba", people=2, seats=2)
    other.do(over, "chat", text="Not hers")
    amel.do(over, "chat", text="مرحبا")
    amel.do(over, "block", seat=1)
    amel.do(over, "resign")
    second, running = amel.do(amel.create(), "resign"), amel.create()
    answer = amel.http.get("/api/me/export")
    data = answer.json()
    assert data.pop("matches") == [
        {"table": each["id"], "seat": 0, "record": amel.record(each)} for each in (over, second)
    ]
    assert data.pop("unfinished") == [{"table": running["id"], "game": "chkobba", "seat": 0}]
    assert [line["text"] for line in data.pop("chat")] == ["مرحبا"]
    empty = {"ratings": [], "tournaments": [], "admin": {"administrator_since": None, "log": []}}
    empty["offline_matches"] = []
    assert (data.pop("notifications")["stored"], data.pop("push")) == ([], [])
    assert data.pop("friends")["totals"]["unrated"] == {"wins": 0, "losses": 1}
    assert [each["table"] for each in data.pop("progress")] == [over["id"], second["id"]]
    empty["learning"] = {"results": [], "own_puzzles": []}
    assert data == {"format": 1, "exported": data["exported"], **empty, **account(amel)}
    assert amel.token not in answer.text
    assert [amel.http.get("/api/me/export").status_code for _ in range(5)] == [200] * 4 + [429]


def test_deleting_takes_the_name_from_everything_and_leaves_records_whole(club):
    name, (ali, bea) = "Zubaida", (club.here.guest(each) for each in ("Ali", "Bea"))
    leaver = club.here.guest(name)

    def table(*seats, joining=(ali,), **body):
        made = leaver.create(seats=["me", *seats], **body)
        for each in joining:
            each.do(made, "join")
        leaver.do(made, "chat", text=f"I am {name}")
        return made

    over, duel = table("open"), table("open")
    partners = table("bot:greedy", "open", "bot:greedy", rules={"target": 21})
    waiting = table("open", "open", "open", public=True)
    left, closed = table("open", "open", "open"), table("open", "open", "open")
    alone = table("bot:greedy", joining=())
    leaver.do(left, "leave")
    leaver.do(closed, "close")
    for _ in range(4):
        (leaver if leaver.look(over)["to_move"] == 0 else ali).move(over)
    ali.do(over, "chat", text="Goodbye")
    ali.do(over, "resign")
    before = ali.record(over)
    imported = leaver.http.post("/api/records", json=before).json()
    # A review takes seconds, and is the same text on any database.
    if club.here is club.there:
        ali.do(over, "review")
        until(lambda: ali.http.get(f"/api/tables/{over['id']}/review").json()["review"], 120)
    bea.do(over, "block", seat=0)

    with club.across(leaver).stream(duel) as own, club.across(ali).stream(over) as theirs:
        receive(own)
        receive(theirs)
        assert leaver.http.delete("/api/me").json() == {"deleted": True}
        assert closing(own) == (4401, "bad_token")
        seen = told(theirs, lambda seen: seen["seats"][0]["name"] is None)
    assert seen["seats"][0]["kind"] == "person"
    assert [line["text"] for line in seen["chat"]] == ["Goodbye"]
    assert name not in everything(club.database)
    for each in (over, duel, partners, waiting, left, closed, alone, imported):
        until(lambda each=each: name not in json.dumps(ali.look(each)))
    assert name not in ali.http.get("/api/lobby").text + ali.http.get("/api/me/history").text
    assert account(bea)["blocks"] == []

    after = ali.record(over)
    assert after == before | {"players": [{"name": None, "bot": None}, before["players"][1]]}
    verify(read_record(json.dumps(after)), over["commitment"])
    assert ali.look(duel)["ending"] == {"reason": "resigned", "winner": 1, "seat": 0}
    assert refusal(ali.ask(duel, "rematch")) == (409, "player_gone")
    assert refusal(ali.ask(duel, "block", seat=0)) == (422, "nobody_to_block")
    assert (ali.look(waiting)["hosting"], ali.look(waiting)["seats"][0]["kind"]) == (True, "open")
    assert ali.look(partners)["seats"][0]["stand_in"]
    assert ali.await_turn(partners)["status"] == "playing"
