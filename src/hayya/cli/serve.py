"""`hayya serve`."""

import logging
import math
import re
from contextlib import ExitStack, suppress
from importlib.metadata import version
from ipaddress import ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import segno
import typer

from hayya.cli.database_options import Data, Database, club_url
from hayya.cli.output import fail, say

if TYPE_CHECKING:
    from sqlalchemy import URL

    from hayya.server.runtime.backups import ScheduledBackups

log = logging.getLogger(__name__)


def _networks(proxies: list[str] | None) -> list[str]:
    # The web server would take a mistyped address for a name, and quietly trust nobody.
    try:
        return [str(ip_network(each)) for each in proxies or ()]
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _push_services(entries: list[str] | None) -> list[str]:
    from hayya.club.notifications.push_services import read_service

    try:
        return [read_service(each) for entry in entries or () for each in entry.split(",") if each]
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _contact(text: str | None) -> str | None:
    if not text or re.fullmatch(r"https://[\w.-]+\S*", text):
        return text or None
    if not re.fullmatch(r"[^\s@:]+@[\w-]+(\.[\w-]+)+", mailbox := text.removeprefix("mailto:")):
        raise typer.BadParameter("it must be an email address or an https:// URL")
    return f"mailto:{mailbox}"


def _finite(hours: float | None) -> float | None:
    if hours is not None and not math.isfinite(hours):
        raise typer.BadParameter("it must be a number of hours")
    return hours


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
    log_format: Annotated[
        Literal["text", "json"],
        typer.Option(envvar="HAYYA_LOG_FORMAT", case_sensitive=False, help="json: one a line."),
    ] = "text",
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"],
        typer.Option(envvar="HAYYA_LOG_LEVEL", case_sensitive=False, help="debug adds requests."),
    ] = "info",
    metrics_port: Annotated[
        int | None,
        typer.Option(
            envvar="HAYYA_METRICS_PORT",
            min=0,
            max=65535,
            help="Serve /metrics for Prometheus on this port.",
        ),
    ] = None,
    metrics_host: Annotated[
        str, typer.Option(envvar="HAYYA_METRICS_HOST", help="The address for --metrics-port.")
    ] = "127.0.0.1",
    backup_dir: Annotated[
        Path | None,
        typer.Option(
            envvar="HAYYA_BACKUP_DIR",
            help="The folder for scheduled backups. PostgreSQL has none without it.",
            show_default="beside a SQLite file",
        ),
    ] = None,
    backup_hours: Annotated[
        float | None,
        typer.Option(
            envvar="HAYYA_BACKUP_HOURS",
            min=0,
            callback=_finite,
            help="Hours between backups. 0 makes none.",
            show_default="24",
        ),
    ] = None,
    backup_keep: Annotated[
        int, typer.Option(envvar="HAYYA_BACKUP_KEEP", min=1, help="How many backups are kept.")
    ] = 7,
    allow_fsync_off: Annotated[
        bool,
        typer.Option(
            "--allow-fsync-off",
            envvar="HAYYA_ALLOW_FSYNC_OFF",
            help="Start on a PostgreSQL that does not sync its disk.",
        ),
    ] = False,
    push: Annotated[
        bool, typer.Option(envvar="HAYYA_PUSH", help="Notify closed pages by Web Push.")
    ] = True,
    push_service: Annotated[
        list[str] | None,
        typer.Option(
            envvar="HAYYA_PUSH_SERVICE",
            metavar="HOST",
            callback=_push_services,
            help="A push service to allow besides the browsers' known ones. Repeatable.",
        ),
    ] = None,
    push_contact: Annotated[
        str | None,
        typer.Option(
            envvar="HAYYA_PUSH_CONTACT",
            metavar="EMAIL",
            callback=_contact,
            help="Where push services can reach you.",
            show_default="the club's address",
        ),
    ] = None,
    spare_reviews: Annotated[
        bool,
        typer.Option(
            envvar="HAYYA_SPARE_REVIEWS", help="Review finished matches unasked, in spare time."
        ),
    ] = True,
) -> None:
    """Open the club."""
    # Imported here so that the other commands start without the web stack.
    from hayya.server.api.notifications.web_push import WebPushSender
    from hayya.server.app import make_app
    from hayya.server.runtime import addresses, logs, serving, worker_logging
    from hayya.store.db.connections import CannotOpen, open_to_serve

    if metrics_port and metrics_port == port:
        fail("--metrics-port must differ from --port.")
    logs.configure(log_format, log_level)
    worker_logging.configure(log_format, log_level)
    open_files = serving.allow_many_files()
    host_given, host = bool(host), host or ("0.0.0.0" if lan else "127.0.0.1")
    with ExitStack() as stack:
        try:
            url = club_url(data, database)
            backups = _backups(url, backup_dir, backup_hours, backup_keep)
            listeners = [stack.enter_context(serving.listen(host, port))]
            if metrics_port is not None:
                private = serving.listen(
                    metrics_host or "127.0.0.1", metrics_port, "--metrics-port"
                )
                listeners.append(stack.enter_context(private))
                metrics_port = private.getsockname()[1]
            engine = stack.enter_context(open_to_serve(url, allow_fsync_off=allow_fsync_off))
        except (CannotOpen, serving.CannotListen) as error:
            fail(error)
        own, shared = addresses.urls(*listeners[0].getsockname()[:2])

        def ready() -> None:
            # Whatever collects JSON lines often reads both streams as one.
            if lan or log_format == "text":
                _announce(own, shared, lan)
            if lan and not host_given and (others := addresses.lan_addresses()[1:]):
                say(f"If phones cannot reach that, try this machine's {' or '.join(others)}.")
            about = logs.fields(
                version=version("hayya"),
                url=own,
                database=url.drivername,
                metrics_port=metrics_port,
                open_files=open_files,
            )
            log.info("Started.", extra=about)

        sender = WebPushSender(push_service or [], push_contact) if push else None
        app = make_app(engine, shared, metrics_port, sender, spare_reviews)
        if backups:
            app.state.backups = backups
            app.state.metrics.registry.register(stack.enter_context(backups))
        serving.serve(app, listeners, trusted_proxy or [], ready)
    log.info("Stopped.")


def _backups(
    url: "URL", folder: Path | None, hours: float | None, keep: int
) -> "ScheduledBackups | None":
    from hayya.server.runtime.backups import ScheduledBackups, backups_in
    from hayya.store.db.connections import file_of

    if folder is None and (file := file_of(url)):
        folder = Path(f"{file}.backups")
    if folder is None:
        if hours:
            fail("On PostgreSQL, --backup-hours needs --backup-dir.")
        return None
    if hours == 0:
        if backups_in(folder) or backups_in(folder, manual=True):
            log.warning("Scheduled backups are off, so nothing removes those in %s.", str(folder))
        return None
    return ScheduledBackups(url, folder, hours or 24, keep)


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
