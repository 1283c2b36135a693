"""Making tables: concurrently, and twice."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import running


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
