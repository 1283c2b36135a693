"""Making tables: concurrently, twice, and by the hundred."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.proxy import Proxy
from tests.support.server import running, until


@pytest.mark.slow
def test_racing_requests_stop_at_the_limit_of_unfinished_tables(tmp_path, any_database):
    limit = {"club.live.tables.MAX_UNFINISHED_TABLES": 10}
    with running(tmp_path, limit, options=["--database", any_database]) as server:
        maker, joiner, other = (server.guest(name) for name in ("Amel", "Sami", "Věra"))
        body = {"game": "chkobba", "seats": ["me", "open"], "auto_start": False}
        with ThreadPoolExecutor(20) as pool:
            made = list(pool.map(lambda _: maker.http.post("/api/tables", json=body), range(20)))
            tables = [each.json() for each in made if each.status_code == 200]
            tables += [other.create(**body) for _ in range(10)]
            joined = list(pool.map(lambda table: joiner.ask(table, "join"), tables))
        for answers in (made, joined):
            assert sorted(each.status_code for each in answers) == [200] * 10 + [429] * 10


def test_a_request_repeated_with_its_key_makes_no_second_table(server):
    def create(guest):
        body, key = {"game": "chkobba", "seats": ["me", "open"]}, {"Idempotency-Key": "k"}
        return guest.http.post("/api/tables", json=body, headers=key).raise_for_status().json()

    guest = server.guest()
    with ThreadPoolExecutor(4) as pool:
        made = {(each["id"], each["commitment"]) for each in pool.map(create, [guest] * 4)}
    (table,) = guest.http.get("/api/me").json()["tables"]
    assert [each[0] for each in made] == [table["id"]]
    assert create(server.guest())["id"] != table["id"]


@pytest.mark.slow
def test_a_retry_after_a_commit_whose_answer_was_lost_finds_its_table(tmp_path, postgres_url):
    with (
        Proxy(postgres_url) as proxy,
        running(tmp_path, options=["--database", proxy.url]) as server,
    ):
        guest = server.guest()
        body, key = {"game": "chkobba", "seats": ["me", "open"]}, {"Idempotency-Key": "k"}
        proxy.cut_at_commit(after=b"chkobba")
        lost = guest.http.post("/api/tables", json=body, headers=key)
        assert (lost.status_code, lost.json()["data"]) == (503, {"outcome": "unknown"})
        until(lambda: guest.http.get("/api/me").json().get("tables"))
        table = guest.http.post("/api/tables", json=body, headers=key).json()
        assert [each["id"] for each in guest.http.get("/api/me").json()["tables"]] == [table["id"]]


@pytest.mark.slow
def test_a_hundred_tables_of_bots_do_not_weaken_another_guests_master(own_server):
    hog, other = own_server.guest("Hog"), own_server.guest("Amel")
    table = other.create(seats=["me", "bot:master"], rules={"target": 101})

    def weaker_in(turns):
        before = other.await_turn(table)["seats"][1]["weaker_moves"]
        for _ in range(turns):
            other.move(table)
            after = other.await_turn(table)["seats"][1]["weaker_moves"]
        return after - before

    # The kernels load at the first request for them.
    until(lambda: time.sleep(1) or weaker_in(3) == 0, 200)
    bots = [hog.create(seats=["bot:master"] * 2) for _ in range(100)]
    hog.await_table(bots[0], lambda seen: seen["seq"] > 1)
    assert weaker_in(6) <= 1
    assert [seat["weaker_moves"] for seat in hog.look(bots[0])["seats"]] == [0, 0]
