"""How long it takes to pair a large Swiss on a real server, and what other tables feel of it."""

import argparse
import asyncio
import statistics
import tempfile
import time
from functools import partial
from random import Random

import uvloop

from benchmarks.club.age import move, seat, timed
from benchmarks.club.client import Phone
from benchmarks.club.processes import HAYYA, running, take_client_core


async def measure(port: int, entrants: int, rounds: int) -> None:
    organiser, random = Phone(port), Random(1)
    await organiser.sign_up()
    made = await organiser.post(
        "/tournaments", name="Cup", game="chkobba", format="swiss", rounds=rounds
    )
    path = f"/tournaments/{made['id']}"
    for number in range(entrants):
        await (phone := Phone(port, number)).sign_up()
        await phone.post(f"{path}/join")
    idle: list[float] = []
    beside: list[float] = []
    pairings, results = [], []
    for _ in range(rounds):
        table = await seat(port, "chkobba", 2, rules={"target": 101})
        idle += [await move(*table) or 0 for _ in range(50)]
        began = time.perf_counter()
        pairing = asyncio.create_task(organiser.post(f"{path}/rounds"))
        while not pairing.done():
            beside.append(await move(*table) or 0)
            await asyncio.sleep(0.02)
        pairings.append(time.perf_counter() - began)
        for match in pairing.result()["rounds"][-1]["matches"]:
            scores = random.sample([21, random.randrange(20)], 2)
            if match["table"]:
                route = f"{path}/matches/{match['id']}/result"
                results.append(
                    await timed(partial(organiser.ask, "POST", route, {"scores": scores}))
                )
        await asyncio.sleep(1)
    timings = {
        "Pairing and opening the tables": pairings,
        "A move alone": idle,
        "A move during a pairing": beside,
        "Entering a result": results,
    }
    for name, times in timings.items():
        median, worst = 1000 * statistics.median(times), 1000 * max(times)
        print(f"{name}: median {median:.1f} ms, worst {worst:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=256)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    take_client_core()
    with tempfile.TemporaryDirectory() as folder, running([*HAYYA, "--data", folder]) as server:
        server.settle()
        uvloop.run(measure(server.port, options.entrants, options.rounds))


if __name__ == "__main__":
    main()
