"""`hayya serve`."""

import logging
from contextlib import suppress
from ipaddress import ip_network
from typing import Annotated

import segno
import typer

from hayya.cli.output import fail, say
from hayya.cli.place import Data, Database, club_url


def _networks(proxies: list[str] | None) -> list[str]:
    # The web server would take a mistyped address for a name, and quietly trust nobody.
    try:
        return [str(ip_network(each)) for each in proxies or ()]
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            envvar="HAYYA_HOST", help="The address to listen on.", show_default="127.0.0.1"
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="HAYYA_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    data: Data = None,
    database: Database = None,
    lan: Annotated[
        bool,
        typer.Option("--lan", envvar="HAYYA_LAN", help="Let this Wi-Fi in, and print a QR code."),
    ] = False,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="HAYYA_TRUSTED_PROXY",
            metavar="ADDRESS",
            callback=_networks,
            help="A proxy whose X-Forwarded-For and -Proto are believed. Repeatable.",
        ),
    ] = None,
) -> None:
    """Open the club."""
    # Imported here so that the other commands start without the web stack.
    from hayya.server import addresses, serving
    from hayya.server.app import make_app
    from hayya.store.opening import CannotOpen, open_database

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    try:
        url = club_url(data, database)
        with serving.listen(host, port) as listener, open_database(url) as engine:
            own, shared = addresses.urls(*listener.getsockname()[:2])
            with suppress(KeyboardInterrupt):
                app = make_app(engine, shared)
                serving.serve(
                    app, listener, trusted_proxy or [], lambda: _announce(own, shared, lan)
                )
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
