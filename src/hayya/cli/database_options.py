"""The options that say where a club's database is."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

if TYPE_CHECKING:
    from sqlalchemy import URL


def _unless_overruled(context: typer.Context, database: str | None) -> str | None:
    """Whoever types --data means that folder, and not the club that the environment names."""
    source = context.get_parameter_source("data")
    typed = source is not None and source.name == "COMMANDLINE"
    return None if typed and database == os.environ.get("HAYYA_DATABASE") else database


Data = Annotated[
    Path | None,
    typer.Option(
        envvar="HAYYA_DATA", help="The folder for the database.", show_default="your data folder"
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="HAYYA_DATABASE",
        metavar="URL",
        callback=_unless_overruled,
        help="postgresql://… or sqlite:///…, in place of --data.",
    ),
]


def club_url(data: Path | None, database: str | None) -> "URL":
    """Raises CannotOpen."""
    # Imported here so that the other commands start without SQLAlchemy.
    from hayya.store.db.connections import database_url

    return database_url(data or platformdirs.user_data_path("hayya", appauthor=False), database)
