"""The club's Storage, in SQL."""

from hayya.store.codes import CodeStore
from hayya.store.database import Database
from hayya.store.players import PlayerStore
from hayya.store.rated import RatedStore
from hayya.store.reviews import ReviewStore
from hayya.store.tables import TableStore


class Store:
    def __init__(self, database: Database) -> None:
        self.shared, self.news = database.shared, database.news
        self.tables = TableStore(database)
        self.players = PlayerStore(database)
        self.rated = RatedStore(database)
        self.codes = CodeStore(database)
        self.reviews = ReviewStore(database)
