"""A worker's failure never hangs a table."""

import asyncio
import multiprocessing
import os
import signal

import pytest

import hayya
from hayya.bots import workers
from hayya.bots.fair_queue import Requester


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_a_dead_or_hung_worker_is_replaced_and_the_move_still_comes(fault, monkeypatch, caplog):
    match = hayya.new_match("chkobba", seed=1)
    view = match.view(match.to_move)

    async def scenario():
        pool = workers.Workers(1)
        try:
            (first,) = multiprocessing.active_children()
            os.kill(first.pid, fault)
            with monkeypatch.context() as patch:
                patch.setattr(workers, "_HANG_TIMEOUT", 0.1)
                assert (
                    await pool.choose("random", view, Requester("a"))
                ).move in view.legal_moves()
            (second,) = multiprocessing.active_children()
            assert second.pid != first.pid
            assert (await pool.choose("random", view, Requester("a"))).move in view.legal_moves()
        finally:
            pool.close()

    asyncio.run(scenario())
    assert len(caplog.records) == 1
    assert multiprocessing.active_children() == []
