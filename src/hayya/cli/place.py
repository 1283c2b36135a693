"""The options that say where a club's database is."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

if TYPE_CHECKING:
    from sqlalchemy import URL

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
        help="postgresql://… or sqlite:///…, in place of --data.",
    ),
]


def club_url(data: Path | None, database: str | None) -> "URL":
    """Raises CannotOpen."""
    # Imported here so that the other commands start without SQLAlchemy.
    from hayya.store.opening import database_url

    return database_url(data or platformdirs.user_data_path("hayya", appauthor=False), database)
