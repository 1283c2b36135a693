"""The offline matches that have arrived."""

from sqlalchemy import Column, Table, Text

from hayya.store.schema.base import metadata, player_id

# No foreign key to the table: the row outlives it, so that a removed match does not come back.
offline_matches = Table(
    "offline_matches", metadata, player_id(), Column("table_id", Text, primary_key=True)
)
