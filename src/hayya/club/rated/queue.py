"""People who wait for a rated match."""

from hayya.club.chores import Chores
from hayya.club.clock import Clock
from hayya.club.limits import Limits
from hayya.club.rooms import Rooms
from hayya.club.storage import Storage


class Queue:
    def __init__(self, storage: Storage, clock: Clock, limits: Limits, rooms: Rooms) -> None:
        self._storage, self._clock, self._limits, self._rooms = storage, clock, limits, rooms

    def open(self, chores: Chores) -> None:
        pass
