"""The queue and the ratings, in SQL."""

from hayya.store.database import Database


class RatedStore:
    def __init__(self, database: Database) -> None:
        self._database = database
