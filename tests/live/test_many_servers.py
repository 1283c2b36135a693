"""Two real servers on one real PostgreSQL."""

import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import psycopg
import pytest

from tests.support.chaos import MODES, assert_nothing_lost, play
from tests.support.postgres import Postgres
from tests.support.server import Guest, Server, receive, refusal, until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def database():
    """Not the shared one, since these tests crash it."""
    instance = Postgres()
    yield instance
    instance.remove()


@pytest.fixture(scope="module")
def url(database):
    return database.database()


@pytest.fixture(scope="module")
def servers(url, tmp_path_factory):
    # Both at once on an empty database, so that they meet in its migration.
    folders = [tmp_path_factory.mktemp("server") for _ in range(2)]
    with ThreadPoolExecutor(2) as pool:
        both = list(pool.map(lambda each: Server(each, options=["--database", url]), folders))
    yield both
    for server in both:
        server.kill()
        assert "Traceback" not in server.log.read_text(), server.log.read_text()


def via(server, guest):
    return Guest(server.url, guest.token)


def spread(servers, game="chkobba", people=4, seats=4, **body):
    """A table whose partners use different servers."""
    guests = [servers[(seat + seat // 2) % 2].guest(f"Player {seat}") for seat in range(people)]
    table = guests[0].create(game, ["me"] + ["open"] * (seats - 1), **body)
    for guest in guests[1:]:
        guest.do(table, "join")
    for seat in range(people, seats):
        guests[0].do(table, "give", seat=seat, to="bot:random")
    return guests[0].look(table), guests


def told(socket, condition):
    while not condition(table := receive(socket)):
        pass
    return table


def test_each_move_is_seen_at_once_on_the_other_server_and_reaches_its_sockets(servers):
    table, guests = spread(servers, rules={"target": 1})
    with guests[0].stream(table) as here, guests[2].stream(table) as there:
        while table["status"] != "finished":
            table = guests[table["to_move"]].move(table)
            assert [guest.look(table)["seq"] for guest in guests[:2]] == [table["seq"]] * 2
            for socket, guest in ((here, guests[0]), (there, guests[2])):
                seen = told(socket, lambda each, seq=table["seq"]: each["seq"] == seq)
                assert seen["view"] == guest.look(table)["view"]
    assert guests[0].record(table) == guests[1].record(table)

    guests[0].do(table, "review")
    status = guests[1].http.get(f"/api/tables/{table['id']}/review").json()["status"]
    assert status in ("queued", "running", "done")
    with ThreadPoolExecutor(4) as pool:
        rematches = set(pool.map(lambda guest: guest.do(table, "rematch")["id"], guests))
    (rematch,) = rematches
    assert guests[0].look({"id": rematch})["status"] == "playing"


def test_of_two_moves_sent_to_two_servers_at_once_one_counts(servers):
    table, guests = spread(servers, people=2, seats=2)
    twins = [[via(server, guest) for server in servers] for guest in guests]
    with ThreadPoolExecutor(2) as pool:
        for seq in range(20):
            mover = twins[guests[0].look(table)["to_move"]]
            moves = mover[0].look(table)["legal_moves"]
            sent = [
                pool.submit(twin.ask, table, "moves", seq=seq, move=move)
                for twin, move in zip(mover, (moves[0], moves[-1]), strict=True)
            ]
            assert sorted(each.result().status_code for each in sent) == [200, 409]


def test_names_chat_codes_takebacks_and_the_lobby_cross_over(servers):
    host = servers[0].guest("Amel")
    same = via(servers[1], host)
    with same.stream(None) as lobby:
        table = host.create(seats=["me", "open"], public=True)
        told(lobby, lambda each: table["id"] in [listed["id"] for listed in each["tables"]])
    host.http.patch("/api/me", json={"name": "Sami"})
    until(lambda: same.http.get("/api/me").json()["player"]["name"] == "Sami")
    host.do(table, "chat", text="one")
    assert [line["text"] for line in same.do(table, "chat", text="two")["chat"]] == ["one", "two"]
    code = host.do(table, "invite")["code"]
    assert same.http.post("/api/codes", json={"code": code}).json()["id"] == table["id"]

    before = host.await_turn(host.create())
    same.move(before)
    host.do(before, "takeback", seq=same.await_turn(before)["seq"])
    assert same.look(before)["view"] == before["view"]


def test_a_player_is_offline_only_when_no_server_has_their_socket(servers):
    table, (amel, sami) = spread(servers, people=2, seats=2)
    with via(servers[1], amel).stream(table) as socket:
        for guest in (amel, sami):
            with guest.stream(table) as passing:
                receive(passing)
        seen = told(socket, lambda each: each["seats"][1]["offline"])
    assert (seen["seats"][0]["offline"], seen["revision"]) == (False, table["revision"] + 1)


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP])
def test_the_other_server_takes_over_bots_and_clocks_without_a_request(servers, url, fate):
    guest = servers[0].guest()
    bots = guest.create(seats=["bot:random"] * 2)["id"]
    clock = guest.create(seats=["me", "open"], turn_seconds=2)
    servers[0].guest().do(clock, "join")
    servers[0].process.send_signal(fate)
    with psycopg.connect(url, autocommit=True) as connection:

        def moves(table, mover):
            query = "SELECT count(*) FROM moves WHERE table_id = %s AND mover = %s"
            return connection.execute(query, [table, mover]).fetchone()[0]

        before = moves(bots, "bot")
        until(lambda: moves(bots, "bot") > before + 1 and moves(clock["id"], "timeout"), 40)
    if fate == signal.SIGKILL:
        servers[0].restart()
    else:
        servers[0].process.send_signal(signal.SIGCONT)
    seq = via(servers[1], guest).look(clock)["seq"]
    assert guest.look(clock)["seq"] >= seq > 0


def test_a_restart_of_the_database_costs_no_turn_and_no_update(servers, database):
    table, guests = spread(servers, people=2, seats=2, turn_seconds=30)
    mover, other = guests[table["to_move"]], guests[1 - table["to_move"]]
    move = mover.look(table)["legal_moves"][0]
    with other.stream(table) as socket:
        receive(socket)
        database.stop()
        try:
            answer = mover.ask(table, "moves", seq=0, move=move)
            assert refusal(answer) == (503, "storage_unavailable")
            assert str(database.port) not in answer.text
            until(lambda: all("database failed" in each.log.read_text() for each in servers))
        finally:
            database.start()
        told(socket, lambda each: each["deadline"] > table["deadline"])
        mover.do(table, "moves", seq=0, move=move)
        assert told(socket, lambda each: each["seq"] == 1)["last_move"]["by"] == "person"


def test_no_acknowledged_move_is_lost_while_servers_and_the_database_crash(servers, database):
    random, acknowledged, mishaps = Random(2026), [], Counter()
    tables = [spread(servers, *mode[:3], rules=mode[3]) for mode in MODES]
    crashes = [servers[0].restart, lambda: (database.stop(), database.start()), servers[1].restart]
    with ThreadPoolExecutor(len(tables)) as pool:
        playing = [
            pool.submit(play, *each, Random(random.random()), acknowledged, mishaps)
            for each in tables
        ]
        with suppress(AssertionError):  # The count of crashes is checked below.
            for crash in crashes:
                goal = len(acknowledged) + random.randrange(30, 100)
                until(lambda goal=goal: len(acknowledged) >= goal, 60)
                crash()
                mishaps["crashed"] += 1
        for each in playing:
            each.result()
    assert mishaps["crashed"] == len(crashes)
    assert_nothing_lost(tables, acknowledged)
