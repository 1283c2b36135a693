"""`hayya serve`."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from hayya.cli.output import fail, say


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(help="The folder for the database.", show_default="your data folder"),
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="Another database than the one in --data.")
    ] = None,
) -> None:
    """Open the club."""
    # Imported here so that the other commands start without the web stack.
    from hayya.server import serving
    from hayya.server.app import make_app
    from hayya.store.opening import CannotOpen, database_url, open_database

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        url = database_url(data or platformdirs.user_data_path("hayya", appauthor=False), database)
        with serving.listen(host, port) as listener, open_database(url) as engine:
            address = _address(host, listener.getsockname()[1])
            with suppress(KeyboardInterrupt):
                serving.serve(
                    make_app(engine), listener, lambda: say(f"Hayya is open at {address}")
                )
    except (CannotOpen, serving.CannotListen) as error:
        fail(error)


def _address(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
