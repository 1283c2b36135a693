"""The routes and the socket, and Web Push from a real server."""

import subprocess
import sys

import pytest

from tests.support.push import push_service
from tests.support.server import Guest, gather, metrics, receive, refusal, running, until

PATH = "/api/me/notifications"


def listed(guest):
    return guest.http.get(PATH).raise_for_status().json()["notifications"]


def offer_rematch(server):
    table, (host, other) = gather(server, "chkobba", people=2, seats=2)
    host.do(table, "resign")
    return lambda: host.do(table, "rematch"), host, other


def test_a_turn_is_listed_at_once_and_only_for_its_player(server):
    table, guests = gather(server, "chkobba", people=2, seats=2)
    mover, other = guests[table["to_move"]], guests[1 - table["to_move"]]
    assert [(each["kind"], each["table"]) for each in listed(mover)] == [("your_turn", table["id"])]
    assert listed(other) == []
    mover.move(table)
    assert (len(listed(mover)), len(listed(other))) == (0, 1)
    changed = other.http.patch(f"{PATH}/settings", json={"kinds": {"your_turn": False}}).json()
    assert [kind for kind, wanted in changed["kinds"].items() if not wanted] == ["your_turn"]
    assert listed(other) == []
    unknown = other.http.patch(f"{PATH}/settings", json={"kinds": {"spam": False}})
    assert refusal(unknown) == (422, "bad_request")
    assert refusal(server.spectator().http.get(PATH)) == (401, "no_token")


def test_the_socket_follows_an_offer_its_senders_name_and_a_block(server):
    offer, host, other = offer_rematch(server)
    with other.connect("me/notifications") as socket:

        def told(condition):
            return until(lambda: condition(found := receive(socket)["notifications"]) and [found])[
                0
            ]

        rematch = offer()
        (found,) = told(bool)
        assert (found["kind"], found["table"], found["seen"]) == ("rematch", rematch["id"], False)
        host.http.post(f"{PATH}/seen", json={"ids": [found["id"]]}).raise_for_status()
        assert not listed(other)[0]["seen"]
        other.http.post(f"{PATH}/seen", json={"ids": [found["id"]]}).raise_for_status()
        told(lambda each: each[0]["seen"])
        host.http.patch("/api/me", json={"name": "Nour"})
        told(lambda each: each[0]["sender"]["name"] == "Nour")
        other.do(rematch, "block", seat=0)
        told(lambda each: each == [])


def test_a_round_is_announced_at_the_clubs_tables_and_at_real_ones(server):
    organiser, guests = server.guest(), [server.guest(f"Player {n}") for n in range(3)]
    body = {"name": "Cup", "game": "chkobba", "format": "swiss", "rounds": 2}
    cup = organiser.http.post("/api/tournaments", json=body).json()
    path = f"/api/tournaments/{cup['id']}"
    for guest in guests:
        guest.http.post(f"{path}/join", json={}).raise_for_status()
    organiser.http.post(f"{path}/entrants", json={"text": "Salah"}).raise_for_status()
    matches = (
        organiser.http.post(f"{path}/rounds").raise_for_status().json()["rounds"][0]["matches"]
    )
    found = [(guest, one) for guest in guests for one in listed(guest)]
    assert [(one["kind"], one["tournament"], one["round"]) for _, one in found] == [
        ("round", cup["id"], 1)
    ] * 3
    assert {(one["table"], one["number"]) for _, one in found} == {
        (each["table"], each["number"]) for each in matches
    }
    for guest, one in found:
        if one["table"]:
            guest.do({"id": one["table"]}, "join")
    (real,) = (each for each in matches if each["table"] is None)
    result = f"{path}/matches/{real['id']}/result"
    organiser.http.post(result, json={"scores": [21, 9]}).raise_for_status()
    assert [one for guest in guests for one in listed(guest) if one["kind"] == "round"] == []


@pytest.mark.slow
def test_a_silent_service_delays_no_table_and_no_other_push_and_a_kill_loses_none(tmp_path):
    constants = {
        "club.notifications.service.PUSH_DELAY_SECONDS": 0,
        "club.notifications.outbox.MAX_IN_FLIGHT": 2,
        "club.notifications.outbox.LEASE_SECONDS": 600,
        "server.api.notifications.web_push.TIMEOUT_SECONDS": 300,
    }
    with push_service(tmp_path) as dead, push_service(tmp_path) as good:
        options = ["--push-service", f"{dead.host},{good.host}", "--metrics-port", "0"]
        options += ["--push-contact", "host@club.example", "--log-level", "debug"]
        (clock := tmp_path / "clock").write_text("0")
        env = {**dead.env, "CLOCK_FILE": str(clock)}
        with running(tmp_path, constants, env, options=options) as server:
            devices = [dead.device(), dead.device(), dead.device(), good.device()]
            for device in devices:
                device.answers = [None] if device in devices[:2] else []
                offer, host, other = offer_rematch(server)
                status = other.http.post("/api/me/push", json=device.subscription).json()
                rematch = offer()
                if device is not devices[2]:
                    until(lambda: device.requests)  # noqa: B023
            other.do(rematch, "join")
            assert [host, other][host.look(rematch)["to_move"]].move(rematch)["seq"] == 1
            assert [len(each.requests) for each in devices] == [1, 1, 0, 1]
            assert devices[3].requests[0]["sub"] == "mailto:host@club.example"
            until(lambda: metrics(server).get(f"pushes_total sent {good.host}") == 1)
            until(lambda: metrics(server)["pushes_in_flight"] == 2)

            server.kill()
            clock.write_text("601")
            server.start()
            until(lambda: [len(each.requests) for each in devices] == [2, 2, 1, 1])
            assert {one["key"] for each in devices for one in each.requests} == {status["key"]}

            other = Guest(server.url, other.token)
            assert other.http.post("/api/me/push/test").json() == {"outcome": "sent"}
            assert devices[3].payloads[-1]["notification"] is None
            unlisted = {**devices[3].subscription, "endpoint": f"https://127.0.0.1:{server.port}/a"}
            answer = other.http.post("/api/me/push", json=unlisted)
            assert refusal(answer) == (422, "unknown_push_service")
            assert other.http.delete("/api/me/push").json()["endpoint"] is None
    secrets = ["PRIVATE", "/send/", *devices[3].keys.values()]
    assert [each for each in secrets if each in server.log.read_text()] == []


@pytest.mark.slow
def test_a_backup_keeps_the_key_and_the_subscriptions_and_a_host_can_turn_push_off(tmp_path):
    def hayya(*arguments):
        subprocess.run([sys.executable, "-m", "hayya", *arguments], check=True)

    with push_service(tmp_path) as service:
        options, device = ["--push-service", service.host], service.device()
        with running(tmp_path, env=service.env, options=options) as server:
            guest = server.guest()
            status = guest.http.post("/api/me/push", json=device.subscription).json()
            assert status["endpoint"] == device.endpoint
            hayya("backup", tmp_path / "copy.db", "--data", server.data)
        (restored := tmp_path / "restored").mkdir()
        hayya("restore", tmp_path / "copy.db", "--data", restored / "data")
        with running(restored, env=service.env, options=options) as server:
            assert Guest(server.url, guest.token).http.get("/api/me/push").json() == status
            options.append("--no-push")
            server.restart()
            http = Guest(server.url, guest.token).http
            assert http.get("/api/me/push").json()["key"] is None
            assert refusal(http.post("/api/me/push/test")) == (409, "push_off")
