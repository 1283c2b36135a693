"""`hayya club`: invitations, moderation and administrators."""

import os
import re
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hayya.cli.database_options import Data, Database
from hayya.cli.output import fail, say

if TYPE_CHECKING:
    from hayya.club.club import Club
    from hayya.club.players.model import PlayerRecord

app = typer.Typer(no_args_is_help=True, help="Invite and moderate, also while servers run.")

PlayerId = Annotated[str, typer.Argument(metavar="PLAYER", help="An id from hayya club players.")]

_SHOWN = 50


class Policy(StrEnum):
    OPEN = "open"
    INVITATION_ONLY = "invitation-only"


@app.command()
def door(
    policy: Annotated[Policy | None, typer.Argument(help="Without it, nothing changes.")] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Let anyone become a guest, or only those with an invitation."""

    async def work(club: "Club") -> None:
        if policy:
            await club.admin.set_invitation_only(None, policy is Policy.INVITATION_ONLY)
        if await club.admin.invitation_only():
            say("The club is invitation-only. Make links with hayya club invite.")
        else:
            say("The club is open to anyone.")

    _run(data, database, work)


@app.command()
def invite(
    url: Annotated[
        str, typer.Option(envvar="HAYYA_URL", help="The club's address, as guests reach it.")
    ],
    uses: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many it admits.")] = 1,
    days: Annotated[float, typer.Option(help="How long it works.")] = 7,
    data: Data = None,
    database: Database = None,
) -> None:
    """Print a new invitation link. It cannot be shown again."""
    url = _checked_url(url)
    if not 0 < days <= 3650:
        fail("--days must be more than 0, and at most 3650.")

    async def work(club: "Club") -> None:
        secret, made = await club.admin.invite(None, uses, days)
        say(f"{url}/welcome#{secret}")
        say(f"Invitation {made.id} admits {uses} until {_time(made.expires)}.", error=True)
        if not await club.admin.invitation_only():
            say("The club is open to anyone, until hayya club door invitation-only.", error=True)

    _run(data, database, work)


@app.command()
def invitations(data: Data = None, database: Database = None) -> None:
    """List the invitations that still work."""

    async def work(club: "Club") -> None:
        found = await club.admin.invitations()
        for each in found:
            say(f"{each.id}  {each.used} of {each.uses} used  until {_time(each.expires)}")
        if not found:
            say("There are no invitations.", error=True)

    _run(data, database, work)


@app.command()
def revoke(
    invitation: Annotated[str, typer.Argument(help="An id from hayya club invitations.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Withdraw an invitation. Those whom it has admitted stay."""

    async def work(club: "Club") -> None:
        await club.admin.revoke(None, invitation)
        say(f"Revoked {invitation}.")

    _run(data, database, work)


@app.command()
def players(
    name: Annotated[str, typer.Argument(help="Part of a name, in any case.")] = "",
    table: Annotated[
        str | None, typer.Option(help="List those at this table instead: its id or link.")
    ] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Find players and their ids, the last seen first."""
    if name and table:
        fail("Give a name or --table, not both.")

    async def work(club: "Club") -> None:
        found = await (
            club.admin.players_at(table) if table else club.admin.search_players(name, _SHOWN + 1)
        )
        if not found:
            fail("Nobody was found.")
        for entry in found[:_SHOWN]:
            say(_line(entry))
        if len(found) > _SHOWN:
            say(f"There are more than these {_SHOWN}. Give more of the name.", error=True)

    _run(data, database, work)


@app.command()
def ban(player: PlayerId, data: Data = None, database: Database = None) -> None:
    """Put a player out of their tables, and keep them from playing."""

    async def work(club: "Club") -> None:
        await club.admin.ban(None, found := await club.admin.player(player))
        say(f"Banned {found.name}.")

    _run(data, database, work)


@app.command()
def unban(player: PlayerId, data: Data = None, database: Database = None) -> None:
    """Let a banned player play again."""

    async def work(club: "Club") -> None:
        await club.admin.unban(None, found := await club.admin.player(player))
        say(f"{found.name} may play.")

    _run(data, database, work)


@app.command()
def rename(
    player: PlayerId,
    name: Annotated[str, typer.Argument(help="The new name.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Change a player's name, in past matches and chat too."""

    async def work(club: "Club") -> None:
        old = await club.admin.player(player)
        say(f"{old.name} is now {(await club.admin.rename(None, old, name)).name}.")

    _run(data, database, work)


@app.command()
def close(
    table: Annotated[str, typer.Argument(help="Its id or link.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """End a table without a winner."""

    async def work(club: "Club") -> None:
        closed = await club.admin.close_table(None, table)
        say(f"Closed {closed.id}.")

    _run(data, database, work)


@app.command("name")
def club_name(
    name: Annotated[str | None, typer.Argument(help='"" removes it.')] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Show or set the name at the top of the club's pages."""

    async def work(club: "Club") -> None:
        if name is not None:
            await club.admin.set_club_name(None, name)
        say(await club.admin.club_name() or "The club has no name of its own.")

    _run(data, database, work)


@app.command()
def admin(
    url: Annotated[
        str | None, typer.Option(envvar="HAYYA_URL", help="The club's address, as you reach it.")
    ] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Print a one-time link that makes whoever opens it an administrator."""
    port = os.environ.get("HAYYA_PORT", "")
    address = _checked_url(url or f"http://127.0.0.1:{port if port.isdecimal() else 8000}")

    async def work(club: "Club") -> None:
        secret, expires = await club.administrators.make_link(None)
        say(f"{address}/admin#{secret}")
        say(f"It works once, until {_time(expires)}. Keep it to yourself.", error=True)
        if not url:
            advice = "If it is elsewhere, change that part of the link, or give --url."
            say(f"This assumes that the club is at {address}. {advice}", error=True)

    _run(data, database, work)


@app.command()
def admins(data: Data = None, database: Database = None) -> None:
    """List the administrators."""

    async def work(club: "Club") -> None:
        found = await club.administrators.all()
        for each in found:
            say(f"{each.id}  since {_day(each.since)}  {each.name}")
        if not found:
            say("There is no administrator. Make one with hayya club admin.", error=True)

    _run(data, database, work)


@app.command()
def dismiss(player: PlayerId, data: Data = None, database: Database = None) -> None:
    """Take the role from an administrator, who stays a player."""

    async def work(club: "Club") -> None:
        await club.administrators.dismiss(None, found := await club.admin.player(player))
        say(f"{found.name} is no longer an administrator.")

    _run(data, database, work)


@app.command()
def log(
    last: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many acts.")] = _SHOWN,
    data: Data = None,
    database: Database = None,
) -> None:
    """List what administrators and these commands have done, the latest last."""

    async def work(club: "Club") -> None:
        for each in reversed(await club.admin_log.read(None, last)):
            by = "a command" if each.by_command else each.actor or "a former player"
            what = " ".join(filter(None, (each.act, each.player_id, each.player, each.detail)))
            say(f"{_time(each.at)}  {what}  by {by}")

    _run(data, database, work)


def _checked_url(url: str) -> str:
    if not re.fullmatch(r"https?://[^/?#\s]+/?", url):
        fail("--url takes an address such as https://cards.example.org.")
    return url.rstrip("/")


def _run(
    data: Path | None, database: str | None, work: Callable[["Club"], Awaitable[None]]
) -> None:
    # Imported here so that the other commands start without SQLAlchemy.
    from hayya.cli import admin_session

    admin_session.run(data, database, work)


def _line(entry: "PlayerRecord") -> str:
    standing = "banned" if entry.banned else ""
    times = f"joined {_day(entry.created)}  seen {_day(entry.seen)}"
    # The name comes last, since it may be of any width and direction.
    return f"{entry.id}  {times}  {standing:6}  {entry.name}"


def _day(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d}"


def _time(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"
