"""Tables of people, who time each move from its sending until every other seat has it."""

import asyncio
import time
from dataclasses import dataclass, field
from functools import partial
from random import Random

import msgspec

from benchmarks.club.client import Phone, Refused

# In equal shares. The matches are long, so that none ends during a run.
MODES: list[tuple[str, int, dict[str, int]]] = [
    ("chkobba", 2, {"target": 101}),
    ("chkobba", 4, {"target": 101}),
    ("stovkahra", 4, {"matchsticks": 20}),
]
PACE_SECONDS = 2.0


class Turn(msgspec.Struct):
    """All that a phone reads of a message."""

    seq: int = -1
    to_move: int = 0
    legal_moves: list[str] = msgspec.field(default_factory=list)
    # Only in the reply to a move that was sent over the socket.
    reply: int | None = None
    status: int | str = 0


_READER = msgspec.json.Decoder(Turn)


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    # From a move until the computer player's answer to it, whose pause is one second.
    replies: list[float] = field(default_factory=list)
    acknowledged: set[tuple[str, int, str]] = field(default_factory=set)
    messages: int = 0
    characters: int = 0
    # Positions that a socket passed over.
    skipped: int = 0
    # The server's, for each move.
    processor_seconds: float = 0

    @property
    def size(self) -> int:
        return self.characters // self.messages


class Table:
    def __init__(
        self, port: int, number: int, tally: Tally, post: bool, bot: str | None = None
    ) -> None:
        """With `post`, moves go by HTTP, and otherwise over the socket."""
        self._post = post
        self._game, self._seats, self._rules = MODES[number % len(MODES)]
        self._bot, self._tally, self._random = bot, tally, Random(number)
        people = 1 if bot else self._seats
        self.phones = [Phone(port, 4 * number + seat) for seat in range(people)]
        self._seen = [Turn()] * people
        self._arrived = [0.0] * people
        self._reached = asyncio.Event()
        self._awaited = 0

    async def sit_down(self) -> None:
        for phone in self.phones:
            await phone.sign_up()
        seats = ["me"] + [f"bot:{self._bot}" if self._bot else "open"] * (self._seats - 1)
        host, *guests = self.phones
        options = {"game": self._game, "rules": self._rules, "seats": seats, "turn_seconds": 600}
        self._id = (await host.post("/tables", **options))["id"]
        for phone in guests:
            await phone.post(f"/tables/{self._id}/join")
        for seat, phone in enumerate(self.phones):
            await phone.watch(self._id, partial(self._on_message, seat))
        await self._reach(0)
        # So that deals end, and are counted and dealt, all through the run.
        for _ in range(0 if self._bot else self._random.randrange(36)):
            await self.move()

    async def play(self, seconds: float) -> None:
        """On a timetable, so that a move held up by the one before counts its wait as well."""
        due = (began := time.perf_counter()) + self._random.uniform(0, PACE_SECONDS)
        while due < began + seconds:
            behind = max(0.0, time.perf_counter() - due)
            await asyncio.sleep(due - time.perf_counter())
            delay = await self.move()
            if self._bot:
                due = time.perf_counter() + PACE_SECONDS
            else:
                self._tally.delays.append(behind + delay)
                due += PACE_SECONDS

    async def move(self) -> float:
        while (seat := self._seen[0].to_move) >= len(self.phones):
            before = self._arrived[0]
            await self._reach(self._seen[0].seq + 1)
            self._tally.replies.append(self._arrived[0] - before)
        seq = self._seen[seat].seq
        moves = [each for each in self._seen[seat].legal_moves if each != "enough"]
        move, sent = self._random.choice(moves), time.perf_counter()
        body = {"seq": seq, "move": move}
        if self._post:
            await self.phones[seat].ask("POST", f"/tables/{self._id}/moves", body)
        else:
            self._reply: asyncio.Future[Turn] = asyncio.get_running_loop().create_future()
            self.phones[seat].send({"id": seq, **body})
            if (status := (await self._reply).status) != 200:
                raise Refused(status)
        self._tally.acknowledged.add((self._id, seq, move))
        await self._reach(seq + 1)
        others = (at for other, at in enumerate(self._arrived) if other != seat)
        return max(others, default=sent) - sent

    def leave(self) -> None:
        for phone in self.phones:
            phone.disconnect()

    async def _reach(self, seq: int) -> None:
        self._awaited = seq
        if any(seen.seq < seq for seen in self._seen):
            self._reached.clear()
            await self._reached.wait()

    def _on_message(self, seat: int, message: bytes) -> None:
        now, turn, known = time.perf_counter(), _READER.decode(message), self._seen[seat].seq
        if turn.reply is not None:
            self._reply.set_result(turn)
        elif turn.seq > known:
            self._tally.messages += 1
            self._tally.characters += len(message)
            self._tally.skipped += turn.seq - known - 1 if known >= 0 else 0
            self._seen[seat], self._arrived[seat] = turn, now
            if all(seen.seq >= self._awaited for seen in self._seen):
                self._reached.set()
