"""The queue and the ratings."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from hayya.store.schema.base import metadata, player_id

# A row lasts until its player's match ends, so its key keeps them out of a second one.
tickets = Table(
    "tickets",
    metadata,
    player_id(),
    Column("mode", Text, nullable=False),
    # The code that two partners share.
    Column("party", Text),
    Column("since", Double, nullable=False),
    Column("seen", Double, nullable=False),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE")),
    # When the table is cancelled, until it is known to have started.
    Column("due", Double),
    Index("tickets_by_party", "party"),
    Index("tickets_by_table", "table_id", "seen"),
    Index("tickets_due", "due"),
)

ratings = Table(
    "ratings",
    metadata,
    player_id(),
    Column("mode", Text, primary_key=True),
    Column("profile", Text, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("experience", Double, nullable=False),
    Column("provisional", Boolean, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Index("ratings_by_profile", "profile"),
    Index("ratings_in_order", "mode", "provisional", "mu"),
)

# A player's rating history. It outlasts the tables.
results = Table(
    "results",
    metadata,
    Column("table_id", Text, primary_key=True),
    player_id(),
    Column("mode", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("change", Integer, nullable=False),
    Index("results_by_player", "player_id", "mode", "at"),
)
