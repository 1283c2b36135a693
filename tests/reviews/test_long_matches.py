"""A very long match costs other players nothing."""

import asyncio
import json
import sqlite3
import threading
from contextlib import closing
from functools import cache
from random import Random

import pytest

import hayya
from hayya.club.core.errors import Invalid
from hayya.club.core.offload import Offloader
from hayya.club.core.player import Player
from hayya.club.reviews.imports import Branch, imported_table
from hayya.club.table import assistance
from tests.support.club import local_club, refused
from tests.support.server import refusal, running


@cache
def record(moves):
    """A resigned series in which whoever wins a game takes the other side's matchsticks away."""
    match, random = hayya.new_match("stovkahra", seed=1, matchsticks=20), Random(1)
    for _ in range(moves):
        legal = [move for move in match.legal_moves() if move != "enough"]
        match = match.play("subtract" if "subtract" in legal else random.choice(legal))
    ending = {"reason": "resigned", "winner": 0}
    return json.dumps(json.loads(hayya.dumps(match)) | {"ending": ending}).encode()


@pytest.fixture
def plays(monkeypatch):
    """The name of the thread on which each move of any match is played."""
    threads, real = [], hayya.Match.play

    def spy(match, move):
        threads.append(threading.current_thread().name)
        return real(match, move)

    monkeypatch.setattr(hayya.Match, "play", spy)
    return threads


@pytest.mark.slow
def test_importing_retrying_and_loading_replay_nothing_in_the_servers_process(tmp_path, plays):
    saved = record(1500)
    with local_club(tmp_path) as club:
        (guest,), imports = club.guests(1), club.club.imports
        plays.clear()
        table = club.run(imports.import_record(saved, guest, ""))
        retry = club.run(imports.retry(table.id, Branch(1490), guest, ""))
        club.restart(after=0)
        loaded = club.visit(retry.id).table
        assert (plays, loaded.match.moves) == ([], json.loads(saved)["moves"][:1490])
        with pytest.raises(Invalid, match="moves must be from 0 to 1500"):
            club.run(club.club.imports.retry(table.id, Branch(9999), guest, ""))


def test_a_takeback_replays_one_deal_at_most_here_and_on_another_server(club, plays):
    room, (host,) = club.table("chkobba", ["me", "bot:greedy"], {"target": 101})
    while room.table.seq < 80:
        club.move(room, [host])
    before = club.run(club.repos.tables.load(room.table.id))
    club.move(room, [host])
    known = club.run(club.repos.tables.load(room.table.id, before))
    plays.clear()
    for _ in range(2):
        after = club.do(room, host, assistance.take_back, seq=room.table.seq)
    elsewhere = club.run(club.repos.tables.load(room.table.id, known))
    assert len(plays) < 36
    whole = club.run(club.repos.tables.load(room.table.id))
    assert (
        after.match.moves == elsewhere.match.moves == whole.match.moves == before.match.moves[:-2]
    )
    assert after.checkpoint.moves == elsewhere.checkpoint.moves == whole.checkpoint.moves


@pytest.mark.slow
def test_cheap_jobs_go_first_and_the_costliest_is_refused_when_too_many_wait(monkeypatch):
    monkeypatch.setattr("hayya.club.core.offload._MAX_WAITING", 3)
    offloader, finished = Offloader(), []

    async def job(cost):
        finished.append(await offloader.run(cost, abs, cost))

    async def main():
        jobs = map(job, [4000, 9000, 3000, 2000])
        results = await asyncio.gather(*jobs, return_exceptions=True)
        offloader.close()
        return [getattr(each, "code", None) for each in results]

    assert asyncio.run(main()) == [None, "server_busy", None, None]
    assert finished == [2000, 3000, 4000]


def test_a_short_review_waits_neither_for_a_long_one_nor_for_a_busy_asker(club, monkeypatch):
    monkeypatch.setattr("hayya.club.reviews.queue._REPORT_SECONDS", 3600)
    hog, other = club.guests(2)
    reviews, started, finish = club.club.reviews, [], asyncio.Event()

    async def reviewer(record, progress, asked):
        started.append(len(json.loads(record)["moves"]))
        await club.clock.wait(finish, 3600)

    def ask(moves, player):
        table = club.run(club.club.tables.add(imported_table(record(moves), player, 1), player))
        club.run(reviews.request(table, player, player.id))

    reviews._reviewer = reviewer
    monkeypatch.setattr("hayya.club.reviews.queue.log.warning", lambda *words: None)
    monkeypatch.setattr("hayya.club.core.offload._THREAD_PER_SECOND", 10**9)
    for moves, player in ((900, hog), (1, hog), (2, hog), (3, other)):
        ask(moves, player)
    assert started == [900, 1]
    finish.set()
    club.wait(0)
    assert started[2] == 3
    monkeypatch.setattr("hayya.club.reviews.queue.MAX_REVIEW_MOVES", 800)
    with refused("too_long_to_review"):
        ask(900, hog)


@pytest.mark.slow
def test_retries_imports_and_reviews_have_their_limits(tmp_path):
    limits = {"club.live.tables.MAX_COPIED_MOVES": 5500, "club.reviews.queue.MAX_REVIEW_MOVES": 999}
    with running(tmp_path, limits) as server:
        guest = server.guest()
        table = guest.http.post("/api/records", content=record(1500)).raise_for_status().json()
        for _ in range(2):
            retry = guest.do(table, "retry", moves=1490)
        assert refusal(guest.ask(table, "retry", moves=1490)) == (409, "quota_exceeded")
        assert refusal(guest.ask(table, "review")) == (422, "too_long_to_review")
        statuses = [guest.ask(table, "retry", moves=1).status_code for _ in range(25)]
        assert (statuses[0], statuses[-1]) == (200, 429)
        assert guest.move(retry)["seq"] == 1491
        with closing(sqlite3.connect(server.data / "hayya.db")) as database:
            assert database.execute("SELECT count(*) FROM moves").fetchone()[0] < 100


def test_a_record_without_moves_counts_by_its_size():
    padded = json.dumps(json.loads(record(1)) | {"started": "x" * 200_000}).encode()
    assert imported_table(padded, Player("a", "Amel"), 0).quota_size >= 10_000
