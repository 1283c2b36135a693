"""Tables played over a bad network, and the check that no acknowledged move was lost."""

import json
from time import sleep

import httpx

import hayya
from hayya.record.reading import read_record
from hayya.record.verifying import verify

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
                assert answer.status_code in (200, 409, 503), answer.text
                if answer.status_code == 200 and fate != "unanswered":
                    acknowledged.append((table["id"], seq, move))
            stale = message
        except (httpx.TransportError, httpx.HTTPStatusError) as error:
            assert isinstance(error, httpx.TransportError) or error.response.status_code == 503  # noqa: PT017
            mishaps["outage"] += 1
            sleep(0.1)


def assert_nothing_lost(tables, acknowledged):
    records = {table["id"]: guests[0].record(table) for table, guests in tables}
    assert len({line[:2] for line in acknowledged}) == len(acknowledged)
    assert [line for line in acknowledged if records[line[0]]["moves"][line[1]] != line[2]] == []
    for table, guests in tables:
        record, table = json.dumps(records[table["id"]]), guests[0].look(table)
        match = hayya.loads(record)
        assert (match.winner, len(match.moves)) == (table["winner"], table["seq"])
        verify(read_record(record), table["commitment"])
