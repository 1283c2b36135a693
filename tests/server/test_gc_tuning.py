"""Each case has an interpreter of its own, since the collector's settings are global."""

import subprocess
import sys

SCRIPT = """
import asyncio, sys, weakref
from hayya.server.runtime import gc_tuning

gc_tuning._YOUNG_SECONDS, gc_tuning._YOUNG_PER_COUNT = 0, 2

class Cycle:
    def __init__(self):
        self.me = self

async def a_while():
    for _ in range(20):
        await asyncio.sleep(0)

async def main(case):
    if case == "overdue":
        gc_tuning._FULL_SECONDS = -1
    connections = []
    task = gc_tuning.start(connections)
    cycle = Cycle()
    seen = weakref.ref(cycle)
    if case != "young":
        await a_while()
    del cycle
    if case == "young":
        for _ in range(1000):
            Cycle()
    if case == "filling":
        connections += [None] * 10_000
    if case in ("grown", "filling"):
        ballast = [str(each) for each in range(sys.getallocatedblocks())]
    await a_while()
    print("kept" if seen() else "freed")

asyncio.run(main(sys.argv[1]))
"""


def fate_of_a_cycle(case):
    command = [sys.executable, "-c", SCRIPT, case]
    return subprocess.check_output(command, text=True, timeout=60).strip()


def test_young_garbage_goes_before_python_would_look_for_it():
    assert fate_of_a_cycle("young") == "freed"


def test_old_garbage_is_not_worth_the_long_pause_until_memory_has_grown():
    assert fate_of_a_cycle("steady") == "kept"
    assert fate_of_a_cycle("filling") == "kept"
    assert fate_of_a_cycle("grown") == "freed"


def test_old_garbage_goes_in_the_end_without_growth():
    assert fate_of_a_cycle("overdue") == "freed"
