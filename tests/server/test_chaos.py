"""Many tables, lost and doubled messages, and kill -9: no acknowledged move is lost or repeated."""

import json
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random
from time import sleep

import httpx
import pytest

import hayya
from hayya.record.reading import read_record
from hayya.record.verifying import verify
from tests.support.server import gather, until

SEED = 2026
KILLS = 5
MODES = [
    ("chkobba", 2, 2, {"target": 5, "cut_keep": True}),
    ("chkobba", 4, 4, {"target": 5}),
    ("stovkahra", 4, 4, {"matchsticks": 3}),
    ("stovkahra", 1, 4, {"matchsticks": 3}),
]


def play(table, guests, random, acknowledged, mishaps):
    """Play a table to its end over a bad network."""
    stale = None
    while True:
        try:
            table = guests[0].look(table)
            if table["status"] == "finished":
                return
            if table["to_move"] >= len(guests):
                sleep(0.02)
                continue
            mover = guests[table["to_move"]]
            table = mover.look(table)
            if not (moves := [move for move in table["legal_moves"] if move != "enough"]):
                continue
            message = (mover, table["seq"], random.choice(moves))
            fate = random.choices(
                ["fine", "lost", "unanswered", "doubled", "late"], [6, 1, 1, 1, 1]
            )[0]
            mishaps[fate] += 1
            # A late message is one from an earlier turn that arrives only now.
            sent = {"lost": [], "doubled": [message] * 2, "late": [stale or message, message]}
            for sender, seq, move in sent.get(fate, [message]):
                answer = sender.ask(table, "moves", seq=seq, move=move)
                assert answer.status_code in (200, 409), answer.text
                if answer.status_code == 200 and fate != "unanswered":
                    acknowledged.append((table["id"], seq, move))
            stale = message
        except httpx.TransportError:
            mishaps["outage"] += 1
            sleep(0.1)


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
    records = {table["id"]: guests[0].record(table) for table, guests in tables}
    assert len({line[:2] for line in acknowledged}) == len(acknowledged)
    assert [line for line in acknowledged if records[line[0]]["moves"][line[1]] != line[2]] == []
    for table, guests in tables:
        record, table = json.dumps(records[table["id"]]), guests[0].look(table)
        match = hayya.loads(record)
        assert (match.winner, len(match.moves)) == (table["winner"], table["seq"])
        verify(read_record(record), table["commitment"])
    with closing(sqlite3.connect(own_server.data / "hayya.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
