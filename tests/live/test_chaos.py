"""Many tables, lost and doubled messages, and kill -9: no acknowledged move is lost or repeated."""

import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import pytest

from tests.support.chaos import MODES, assert_nothing_lost, play
from tests.support.server import gather, until

SEED = 2026
KILLS = 5


@pytest.mark.slow
def test_chaos(own_server):
    random, acknowledged, mishaps, tables = Random(SEED), [], Counter(), []
    for game, people, seats, rules in MODES * 6:
        table, guests = gather(own_server, game, people, seats, rules=rules)
        for seat in range(people, seats):
            guests[0].do(table, "give", seat=seat, to="bot:random")
        tables.append((table, guests))

    with ThreadPoolExecutor(len(tables)) as pool:
        playing = [
            pool.submit(play, *each, Random(random.random()), acknowledged, mishaps)
            for each in tables
        ]
        with suppress(AssertionError):  # The count of kills is checked below.
            for _ in range(KILLS):
                goal = len(acknowledged) + random.randrange(30, 200)
                until(lambda goal=goal: len(acknowledged) >= goal, 60)
                own_server.restart()
                mishaps["killed"] += 1
        for each in playing:
            each.result()

    assert mishaps["killed"] == KILLS
    assert all(mishaps[fate] for fate in ("lost", "unanswered", "doubled", "late", "outage"))
    own_server.restart()
    assert_nothing_lost(tables, acknowledged)
    with closing(sqlite3.connect(own_server.data / "hayya.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
