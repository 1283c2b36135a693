"""Hands out the workers: to people first, and among guests in turn."""

import asyncio
from collections import OrderedDict, deque
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Requester:
    # The guest whose share of the workers this uses.
    owner: str
    # False at a table of computer players only, which can wait.
    urgent: bool = True


class FairQueue(Generic[T]):
    def __init__(self, items: list[T]) -> None:
        self.idle = list(items)
        # By urgency, and then by owner in round-robin order.
        self._waiting: dict[bool, OrderedDict[str, deque[asyncio.Future[T]]]] = {
            True: OrderedDict(),
            False: OrderedDict(),
        }

    def __len__(self) -> int:
        return sum(len(each) for owners in self._waiting.values() for each in owners.values())

    def competing(self, requester: Requester) -> int:
        """How many will be served until this owner's last request has been."""
        owners = self._waiting[requester.urgent]
        rounds = len(owners.get(requester.owner, ())) + 1
        return sum(min(len(each), rounds) for each in owners.values())

    async def acquire(self, requester: Requester) -> T:
        if self.idle:
            return self.idle.pop()
        owners = self._waiting[requester.urgent]
        turn: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        owners.setdefault(requester.owner, deque()).append(turn)
        try:
            return await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release(turn.result())
            elif turn in (own := owners.get(requester.owner, deque())):
                own.remove(turn)
                if not own:
                    del owners[requester.owner]
            raise

    def release(self, item: T) -> None:
        while owners := self._waiting[True] or self._waiting[False]:
            owner, turns = owners.popitem(last=False)
            turn = turns.popleft()
            if turns:
                owners[owner] = turns
            if not turn.cancelled():
                return turn.set_result(item)
        return self.idle.append(item)
