"""Precompiled statements, for those on which SQLAlchemy's overhead exceeds the query's cost."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ClauseElement, Connection
from sqlalchemy.sql.compiler import SQLCompiler


class Prepared:
    """Compiled once for each database. Its values must be what the driver takes as they are."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[str, tuple[str, list[str] | None]] = {}

    def run(self, connection: Connection, values: Mapping[str, object]) -> int:
        """How many rows it touched."""
        dialect = connection.dialect
        if dialect.name not in self._compiled:
            compiled = self._statement.compile(dialect=dialect)
            assert isinstance(compiled, SQLCompiler)
            self._compiled[dialect.name] = compiled.string, compiled.positiontup
        text, order = self._compiled[dialect.name]
        if not order:
            return connection.exec_driver_sql(text, values).rowcount
        # SQLite's driver is called directly. `sqlite.Transactions` wraps its errors.
        driver: Any = connection.connection.driver_connection
        count: int = driver.execute(text, [values[name] for name in order]).rowcount
        return count
