"""What several servers share: duties, the lobby, visits and the queue of reviews."""

import json

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Text, text

revision = "0002"
down_revision = "0001"


def _sparse(name: str, table: str, *columns: str) -> None:
    where = text(f"{columns[-1]} IS NOT NULL")
    op.create_index(name, table, columns, sqlite_where=where, postgresql_where=where)


def upgrade() -> None:
    for name in ("deadline", "overdue", "listed"):
        op.add_column("tables", Column(name, Double))
    _sparse("tables_overdue", "tables", "overdue")
    _sparse("tables_listed", "tables", "status", "listed")
    _fill_tables()
    with op.batch_alter_table("reviews") as reviews:
        reviews.alter_column("review", nullable=True)
        reviews.add_column(Column("status", Text, nullable=False, server_default="done"))
        reviews.add_column(Column("progress", Double, nullable=False, server_default="1"))
        reviews.add_column(Column("overdue", Double))
    _sparse("reviews_overdue", "reviews", "overdue")
    op.create_table(
        "visits",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("server", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Column("sign", Text, nullable=False),
        Column("seen", Double, nullable=False),
    )
    op.create_table("notices", Column("topic", Text, nullable=False))


def _fill_tables() -> None:
    connection = op.get_bind()
    awake = text("SELECT * FROM tables WHERE status != 'finished' AND closes IS NULL")
    fill = text(
        "UPDATE tables SET deadline = :deadline, overdue = :overdue, listed = :listed"
        " WHERE id = :id"
    )
    for row in connection.execute(awake).all():
        state = json.loads(row.state)
        values = {
            "deadline": state["deadline"],
            "overdue": row.updated if row.status == "playing" else None,
            "listed": state["created"] if state["settings"]["public"] else None,
        }
        connection.execute(fill, {"id": row.id, **values})
