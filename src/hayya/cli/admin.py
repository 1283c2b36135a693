"""`hayya club`: invitations and moderation."""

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
    from hayya.club.admin.service import Admin
    from hayya.club.core.player import Player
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

    async def work(admin: "Admin") -> None:
        if policy:
            await admin.set_invitation_only(policy is Policy.INVITATION_ONLY)
        if await admin.invitation_only():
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
    if not re.fullmatch(r"https?://[^/?#\s]+/?", url):
        fail("--url takes an address such as https://cards.example.org.")
    if not 0 < days <= 3650:
        fail("--days must be more than 0, and at most 3650.")

    async def work(admin: "Admin") -> None:
        secret, made = await admin.invite(uses, days)
        say(f"{url.rstrip('/')}/welcome#{secret}")
        say(f"Invitation {made.id} admits {uses} until {_time(made.expires)}.", error=True)
        if not await admin.invitation_only():
            say("The club is open to anyone, until hayya club door invitation-only.", error=True)

    _run(data, database, work)


@app.command()
def invitations(data: Data = None, database: Database = None) -> None:
    """List the invitations that still work."""

    async def work(admin: "Admin") -> None:
        found = await admin.invitations()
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

    async def work(admin: "Admin") -> None:
        if not await admin.revoke(invitation):
            fail("No invitation has that id. See hayya club invitations.")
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

    async def work(admin: "Admin") -> None:
        found = await (admin.players_at(table) if table else admin.search_players(name, _SHOWN + 1))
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

    async def work(admin: "Admin") -> None:
        await admin.ban(found := await _player(admin, player))
        say(f"Banned {found.name}.")

    _run(data, database, work)


@app.command()
def unban(player: PlayerId, data: Data = None, database: Database = None) -> None:
    """Let a banned player play again."""

    async def work(admin: "Admin") -> None:
        await admin.unban(found := await _player(admin, player))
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

    async def work(admin: "Admin") -> None:
        old = await _player(admin, player)
        say(f"{old.name} is now {(await admin.rename(old, name)).name}.")

    _run(data, database, work)


@app.command()
def close(
    table: Annotated[str, typer.Argument(help="Its id or link.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """End a table without a winner."""

    async def work(admin: "Admin") -> None:
        closed = await admin.close_table(table)
        say(f"Closed {closed.id}.")

    _run(data, database, work)


def _run(
    data: Path | None, database: str | None, work: Callable[["Admin"], Awaitable[None]]
) -> None:
    # Imported here so that the other commands start without SQLAlchemy.
    from hayya.cli import admin_session

    admin_session.run(data, database, work)


async def _player(admin: "Admin", player_id: str) -> "Player":
    if (player := await admin.find_player(player_id)) is None:
        fail("No player has that id. Find it with hayya club players NAME.")
    return player


def _line(entry: "PlayerRecord") -> str:
    standing = "banned" if entry.banned else ""
    times = f"joined {_day(entry.created)}  seen {_day(entry.seen)}"
    # The name comes last, since it may be of any width and direction.
    return f"{entry.id}  {times}  {standing:6}  {entry.name}"


def _day(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d}"


def _time(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"
