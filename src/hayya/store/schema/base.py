"""What the parts of the schema share. No column auto-increments, so rows copy as they are."""

from sqlalchemy import Column, ForeignKey, Index, MetaData, Text, text

metadata = MetaData()


def table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def player_id(name: str = "player_id") -> Column[str]:
    return Column(name, Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)


def partial_index(name: str, *columns: str, having: str | None = None) -> Index:
    """An index of only those rows that have a value in one column, by default its last."""
    where = text(f"{having or columns[-1]} IS NOT NULL")
    return Index(name, *columns, sqlite_where=where, postgresql_where=where)
