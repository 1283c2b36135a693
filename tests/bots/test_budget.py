"""How long a search goes on, by a clock that the test moves."""

import pytest

from hayya.bots.protocol import Budget


@pytest.mark.parametrize(("prepared", "batches"), [(0, 5), (0.025, 3), (0.2, 1)])
def test_preparing_uses_up_a_searchs_time_but_never_its_first_batch(monkeypatch, prepared, batches):
    sizes = []
    monkeypatch.setattr("time.perf_counter", lambda: prepared + 0.01 * len(sizes))
    for size in Budget(seconds=0.058).batches(128, Budget(), since=0):
        sizes += [size]
    assert sizes == [128] * batches


def test_iterations_are_counted_out_exactly():
    assert list(Budget(iterations=300).batches(128, Budget())) == [128, 128, 44]
