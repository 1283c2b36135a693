"""From the transaction to the stand-in push service, on a clock that the test moves."""

import json
import re

import pytest
from sqlalchemy import func, select

from hayya.club.notifications import outbox
from hayya.club.notifications.model import Draft
from hayya.club.players.devices import device_id
from hayya.club.table import play
from hayya.server.api.notifications import web_push
from hayya.store.db.database import Database, SqlTransaction
from hayya.store.schema import notifications as schema
from tests.support.club import local_club, refused
from tests.support.push import push_service


@pytest.fixture
def service(tmp_path, monkeypatch):
    with push_service(tmp_path) as service:
        for name, value in service.env.items():
            monkeypatch.setenv(name, value)
        yield service


@pytest.fixture
def club(tmp_path, any_database, service, caplog):
    sender = web_push.WebPushSender()
    sender.services = (service.host,)
    with local_club(tmp_path, any_database, sender) as club:
        yield club
        club.run(sender.close())
    assert [line.message for line in caplog.get_records("call") if line.levelname == "ERROR"] == []


def subscribed(club, service, name="Amel"):
    """A new guest's session, and their device at the service."""
    session = club.run(club.club.sessions.find(club.run(club.club.sessions.add_guest(name))[1]))
    subscribe(club, session, device := service.device())
    return session, device


def subscribe(club, session, device, language="ar"):
    place = {"endpoint": device.endpoint, "language": language, "origin": "https://club.example"}
    club.run(club.club.subscriptions.subscribe(session, **place, **device.keys))


def write(club, work):
    club.run(club.database.write(lambda each: work(SqlTransaction(each))))


def ask(club, session, sender, subject="a"):
    draft = Draft(player=session.player.id, kind="challenge", subject=subject, sender=sender.id)
    write(club, lambda each: club.club.notifications.notify(each, draft))


def withdraw(club, session, answered, subject="a"):
    key = session.player.id, "challenge", subject
    write(club, lambda each: club.club.notifications.withdraw(each, *key, answered=answered))


def count(club, table):
    return club.run(club.database.scalars(select(func.count()).select_from(table)))[0]


def test_a_turn_reaches_a_player_who_has_gone_and_holds_no_card(club, service):
    room, guests = club.table("chkobba", ["me", "open"])
    mover, absent = guests[room.table.to_move], guests[1 - room.table.to_move]
    code = club.run(club.club.devices.new_recovery_code(absent))
    token = club.run(club.club.devices.sign_in("recovery", code, "", "", None, False))[1]
    subscribe(club, club.run(club.club.sessions.find(token)), device := service.device())
    with room.watch(mover, lambda table: None):
        club.wait(200)
        assert device.requests == []
        club.move(room, guests)
        club.wait(4)
    (request,) = device.requests
    found = request["payload"]["notification"]
    assert (found["kind"], found["table"]) == ("your_turn", room.table.id)
    assert (found["players"], request["payload"]["language"]) == ([mover.name], "ar")
    assert not re.search(r'"[A2-9TJQK][CDHS]\b', json.dumps(request["payload"]))
    assert request["key"] == club.run(club.club.subscriptions.public_key())
    assert request["sub"] == "https://club.example"
    assert room.table.id not in str(request["headers"])

    club.do(room, mover, play.resign)
    club.wait(1)
    assert [each["withdrawn"] for each in device.payloads] == [False, True]
    assert len({each["headers"]["Topic"] for each in device.requests}) == 1


def test_a_restart_loses_none_and_a_second_server_doubles_none(club, service):
    (sender,), people = club.guests(1), [subscribed(club, service) for _ in range(20)]
    key = club.run(club.club.subscriptions.public_key())
    for session, _ in people:
        ask(club, session, sender)
    # One server leased some, and died before it sent them.
    now = club.clock.now()
    assert club.run(club.repos.push.claim(now + 3, now + outbox.LEASE_SECONDS, []))
    club.restart(after=0)
    other = club.another_server(database := Database(club._engine))
    club.run(other.open())
    club.wait(100)
    club.run(other.close())
    club.run(database.close())
    assert [[each["key"] for each in device.requests] for _, device in people] == [[key]] * 20


def test_nothing_is_sent_or_kept_if_the_transaction_fails(club, service):
    session, device = subscribed(club, service)

    def fail(transaction):
        draft = Draft(player=session.player.id, kind="round", subject="a")
        club.club.notifications.notify(transaction, draft)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        write(club, fail)
    club.wait(10)
    assert (device.requests, count(club, schema.notifications)) == ([], 0)


def test_each_answer_of_a_service(club, service, monkeypatch):
    (sender,), elsewhere = club.guests(1), service.device()
    answers = {
        "gone": (410, {}),
        "unknown": (404, {}),
        "throttled": (429, {"Retry-After": "120"}),
        "broken": (503, {}),
        "redirected": (307, {"Location": elsewhere.endpoint}),
    }
    people = {name: subscribed(club, service) for name in answers}
    for name, (session, device) in people.items():
        device.answers = [answers[name]]
        ask(club, session, sender)

    def attempts():
        return [len(device.requests) for _, device in people.values()]

    club.wait(4)
    assert attempts() == [1, 1, 1, 1, 1]
    kept = [bool(club.run(club.club.subscriptions.of(each))) for each, _ in people.values()]
    assert kept == [False, False, True, True, True]
    ask(club, people["throttled"][0], sender, "b")
    club.wait(115)
    assert attempts() == [1, 1, 1, 2, 1]
    club.wait(100)
    assert (attempts(), elsewhere.requests) == ([1, 1, 3, 2, 1], [])
    outcomes = {outcome: n for (_, outcome), n in club.club.outbox.outcomes.items()}
    assert outcomes == {"gone": 2, "throttled": 1, "failed": 1, "rejected": 1, "sent": 3}

    monkeypatch.setattr(web_push, "TIMEOUT_SECONDS", 0.2)
    monkeypatch.setattr(outbox, "MAX_ATTEMPTS", 2)
    session, silent = subscribed(club, service)
    silent.answers = [None] * 5
    ask(club, session, sender)
    club.wait(100)
    assert club.club.outbox.outcomes[service.host, "failed"] == 1 + 2
    assert club.run(club.repos.push.next_due([])) is None


def test_what_is_seen_muted_blocked_or_withdrawn_in_time_is_not_pushed(club, service):
    sender, banned = club.guests(2)
    notifications, people = club.club.notifications, [subscribed(club, service) for _ in range(7)]
    seen, muted, blocking, withdrawn, signed_out, barred, other = (each for each, _ in people)
    for session, _ in people:
        ask(club, session, banned if session is other else sender)
    ids = [each.id for each in club.run(notifications.stored(seen.player))]
    club.run(notifications.mark_seen(seen.player, ids))
    club.run(notifications.set_kinds(muted.player, {"challenge": False}))
    club.run(club.repos.blocks.add(blocking.player, sender.id))
    withdraw(club, withdrawn, answered=False)
    club.run(club.repos.devices.sign_out(signed_out.player, [device_id(signed_out.token_hash)]))
    for each in (barred.player, banned):
        club.run(club.repos.players.ban(each.id, club.clock.now()))
    club.wait(60)
    assert [device.requests for _, device in people] == [[]] * 7
    listed = [len(club.run(notifications.all_of(each.player))) for each, _ in people]
    assert listed == [1, 0, 0, 0, 1, 0, 0]
    assert (count(club, schema.pushes), count(club, schema.push_subscriptions)) == (0, 6)


def test_a_device_learns_what_is_stale_and_cannot_be_pestered(club, service):
    (sender,), (session, device) = club.guests(1), subscribed(club, service)
    for subject in "abcd":
        ask(club, session, sender, subject)
        club.wait(4)
        withdraw(club, session, subject == "a", subject)
        club.wait(4)
    # The player answered the first, and the fourth came after two were taken back.
    assert [each["withdrawn"] for each in device.payloads] == [False, False, True, False, True]
    second = device.payloads[1]
    assert second["standing"] == [second["notification"]["tag"]]


def test_a_browser_that_changes_hands_gets_only_its_new_players_pushes(club, service):
    (sender,), (first, device) = club.guests(1), subscribed(club, service)
    second, _ = subscribed(club, service)
    ask(club, first, sender)
    subscribe(club, second, device)
    ask(club, second, sender, "b")
    subscribe(club, second, device, "cs")
    club.wait(4)
    assert [each["language"] for each in device.payloads] == ["cs"]
    with refused("not_subscribed"):
        club.run(club.club.subscriptions.send_test(first, ""))


def test_export_deletion_and_retention(club, service):
    (session, device), (sender, _) = subscribed(club, service), subscribed(club, service, "Bilel")
    ask(club, session, sender.player)
    ask(club, sender, session.player)
    club.run(club.club.notifications.set_kinds(sender.player, {"round": False}))
    club.wait(4)
    sections = club.run(club.club.personal_data.read_sections(session.player))
    assert [each["kind"] for each in sections["notifications"]["stored"]] == ["challenge"]
    assert [each["service"] for each in sections["push"]] == [service.host]
    secrets = device.endpoint, *device.keys.values(), "PRIVATE", sender.player.id
    assert [each for each in secrets if each in json.dumps(sections)] == []

    club.run(club.club.retention.delete(sender.player))
    assert club.run(club.club.notifications.all_of(session.player)) == []
    club.wait(180)
    tables = schema.notifications, schema.muted_kinds, schema.pushes, schema.push_subscriptions
    assert [count(club, each) for each in tables] == [0, 0, 0, 1]

    draft = Draft(player=session.player.id, kind="round", subject="a", seconds=100)
    write(club, lambda each: club.club.notifications.notify(each, draft))
    club.wait(180)
    assert [count(club, each) for each in tables] == [0, 0, 0, 1]
