"""Under load bots think less. The clock here is simulated."""

import asyncio
import threading

import pytest

import hayya
from hayya.bots import workers
from hayya.bots.fair_queue import Requester
from hayya.bots.time_budget import MAX_SECONDS, MIN_SECONDS, allocate
from hayya.games import GAMES

MATCH = hayya.new_match("chkobba", seed=1)
VIEW = MATCH.view(MATCH.to_move)


class FakeWorker:
    """Spends its whole budget on a clock of its own."""

    def __init__(self):
        self.now, self.asked = 0.0, []
        self.free = threading.Event()

    def ask(self, task, view, instant):
        name, budget = task.args
        self.free.wait()
        self.now += budget.seconds
        self.asked.append((name, budget.seconds))
        return view.moves[0]

    def load(self, game):
        pass

    def close(self):
        self.free.set()


@pytest.fixture
def worker(monkeypatch):
    worker = FakeWorker()
    monkeypatch.setattr(workers, "_Worker", lambda cache: worker)
    monkeypatch.setattr(workers.Compiler, "request", lambda self, game: self._on_cached(game))
    return worker


def burst(worker, tables, stuck=False):
    """The answers to this many Masters, who all ask one worker at once."""

    async def scenario():
        pool = workers.Workers(1, lambda: worker.now)
        await pool.choose("master", VIEW, Requester("a"))
        answers = asyncio.gather(
            *(pool.choose("master", VIEW, Requester("a")) for _ in range(tables))
        )
        await asyncio.sleep(0)
        if not stuck:
            worker.free.set()
        try:
            return await answers
        finally:
            pool.close()

    return asyncio.run(scenario())


@pytest.mark.parametrize("tables", [1, 2, 5, 20, 200])
def test_a_burst_is_answered_in_little_more_than_a_second(worker, tables, monkeypatch):
    monkeypatch.setattr(workers, "_DEADLINE", 60)
    answers = burst(worker, tables)
    assert [each.weaker for each in answers] == [name != "master" for name, _ in worker.asked]
    assert len(worker.asked) == tables
    assert worker.asked[0] == ("master", MAX_SECONDS)
    assert worker.now < 1.1
    assert {name for name, _ in worker.asked[1:]} <= {"master" if tables <= 20 else "casual"}


def test_greedy_answers_at_the_deadline_for_a_worker_that_is_stuck(worker, monkeypatch):
    monkeypatch.setattr(workers, "_DEADLINE", 0.01)
    assert [each.move in VIEW.moves and each.weaker for each in burst(worker, 3, stuck=True)] == [
        True
    ] * 3
    assert len(worker.asked) == 1


@pytest.mark.parametrize("urgent", [False, True])
def test_one_guests_tables_do_not_weaken_anothers_master(worker, monkeypatch, caplog, urgent):
    monkeypatch.setattr(workers, "_DEADLINE", 60)

    async def scenario():
        pool = workers.Workers(1, lambda: worker.now)
        requesters = [Requester("hog", urgent)] * 100 + [Requester("other")]
        await pool.choose("master", VIEW, requesters[-1])
        before = pool.fallbacks
        answers = asyncio.gather(*(pool.choose("master", VIEW, each) for each in requesters))
        await asyncio.sleep(0)
        worker.free.set()
        *hogs, other = await answers
        pool.close()
        assert pool.fallbacks - before == sum(each.weaker for each in hogs)
        return [each.weaker for each in hogs], other

    hogs, other = asyncio.run(scenario())
    assert not other.weaker
    assert worker.asked[2 if urgent else 1][1] > 0.2
    # Tables without a person wait, and are not weakened.
    assert any(hogs) == urgent
    assert "moved for master" in caplog.text


def test_more_workers_leave_each_bot_more_time():
    assert (
        allocate("master", 0, 12, 4)[1].seconds
        > allocate("master", 0, 12, 1)[1].seconds
        >= MIN_SECONDS
    )


@pytest.mark.parametrize("name", ["beginner", "random"])
def test_load_does_not_promote_a_weak_bot(name):
    assert allocate(name, 1.5, 100, 1)[0] == name


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["beginner", "casual", "expert"])
def test_spare_time_does_not_change_a_lower_level(game, name):
    match = hayya.new_match(game, seed=2)
    usual, unhurried = hayya.bot(name, seed=1), hayya.bot(name, seed=1, seconds=3600)
    for _ in range(12):
        view = match.view(match.to_move)
        move = usual.choose(view)
        assert unhurried.choose(view) == move
        match = match.play(move)
