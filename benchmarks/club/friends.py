"""Friends for the players of the load test, and visitors who come and go while they play."""

import asyncio
import time
from random import Random

from sqlalchemy import URL, insert, select

from benchmarks.club.client import Phone
from hayya.club.core.ids import hash_secret
from hayya.store.db.connections import open_existing
from hayya.store.schema.friends import friendships
from hayya.store.schema.players import tokens

# For each seated player: one visitor to so many, and one open list of friends to so many.
_PLAYERS_A_VISITOR = 10
_PLAYERS_A_LIST = 10
# A visitor is on their friends page for this long, and then away for as long.
_STAY_SECONDS = 15.0


class Friends:
    def __init__(self, port: int, url: URL, players: list[Phone], each: int) -> None:
        """With no friends each, nobody opens a list, but the visitors still come."""
        self._url, self._players, self._each, self._random = url, players, each, Random(0)
        count = len(players) // _PLAYERS_A_VISITOR
        self._visitors = [Phone(port, 2 * len(players) + number) for number in range(count)]
        self._lists = self._visits = 0

    async def prepare(self) -> None:
        for phone in self._visitors:
            await phone.sign_up()
        if not self._each:
            return
        everyone = [*self._players, *self._visitors]
        self._random.shuffle(everyone)
        await asyncio.to_thread(self._befriend, everyone)
        for phone in self._players[::_PLAYERS_A_LIST]:
            await phone.watch_friends(self._count)
        # Until every list has been read and sent.
        await asyncio.sleep(3)
        self._lists = 0

    async def come_and_go(self, seconds: float) -> None:
        end = time.perf_counter() + seconds

        async def wait(seconds: float) -> bool:
            await asyncio.sleep(min(seconds, end - time.perf_counter()))
            return time.perf_counter() < end - 0.01

        async def visit(phone: Phone) -> None:
            away = self._random.uniform(0, 2 * _STAY_SECONDS)
            while await wait(away):
                self._visits += 1
                await phone.get("/me")
                if self._each:
                    await phone.watch_friends(self._count)
                await wait(away := _STAY_SECONDS)
                phone.disconnect()

        await asyncio.gather(*map(visit, self._visitors))
        print(f"  {self._each} friends each: {self._visits:,} visits, {self._lists:,} lists sent")

    def _count(self, message: bytes) -> None:
        self._lists += 1

    def _befriend(self, phones: list[Phone]) -> None:
        """In a ring. Straight into the database, since so many requests would take minutes."""
        with (
            open_existing(self._url) as engine,
            engine.execution_options(writes=True).begin() as connection,
        ):
            owners = dict(connection.execute(select(tokens.c.hash, tokens.c.player_id)).all())
            ids = [owners[hash_secret(phone.token)] for phone in phones]
            steps = [step for step in range(-(self._each // 2), self._each // 2 + 1) if step]
            rows = [
                {"player_id": own, "friend_id": ids[(number + step) % len(ids)], "since": 0}
                for number, own in enumerate(ids)
                for step in steps
            ]
            connection.execute(insert(friendships), rows)
