"""What the parts of the schema share. No column counts by itself, so rows copy as they are."""

from sqlalchemy import Column, ForeignKey, MetaData, Text

metadata = MetaData()


def table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
