"""`hayya serve`."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import platformdirs
import segno
import typer

from hayya.cli.output import fail, say


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(help="The folder for the database.", show_default="your data folder"),
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="Another database than the one in --data.")
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let everyone on this Wi-Fi in, and print a QR code.")
    ] = False,
) -> None:
    """Open the club."""
    # Imported here so that the other commands start without the web stack.
    from hayya.server import addresses, serving
    from hayya.server.app import make_app
    from hayya.store.opening import CannotOpen, database_url, open_database

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    try:
        url = database_url(data or platformdirs.user_data_path("hayya", appauthor=False), database)
        with serving.listen(host, port) as listener, open_database(url) as engine:
            own, shared = addresses.urls(*listener.getsockname()[:2])
            with suppress(KeyboardInterrupt):
                app = make_app(engine, shared)
                serving.serve(app, listener, lambda: _announce(own, shared, lan))
    except (CannotOpen, serving.CannotListen) as error:
        fail(error)


def _announce(own: str, shared: str | None, lan: bool) -> None:
    say(f"Hayya is open at {own}")
    if lan and shared:
        say(f"On this Wi-Fi, open {shared} or scan:")
        # A terminal that cannot draw blocks still has the address.
        with suppress(UnicodeError):
            segno.make_qr(shared).terminal(compact=True)
        say("")
    elif lan:
        say("No other device can reach that address. Is this machine on a network?")
