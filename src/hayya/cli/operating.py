"""`hayya club`: invitations and moderation."""

import re
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hayya.cli.output import fail, say
from hayya.cli.place import Data, Database

if TYPE_CHECKING:
    from hayya.club.club import Club
    from hayya.club.players import Entry
    from hayya.club.room import Room
    from hayya.club.table import Player

app = typer.Typer(no_args_is_help=True, help="Invite and moderate, also while servers run.")

PlayerId = Annotated[str, typer.Argument(metavar="PLAYER", help="An id from hayya club players.")]

_SHOWN = 50
_ID = re.compile(r"[0-9a-f]{24}")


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
            await club.storage.players.door.switch(policy is Policy.INVITATION_ONLY)
        if await club.accounts.door.invitation_only():
            say("The club is invitation-only. Make links with hayya club invite.")
        else:
            say("The club is open to anyone.")

    _visit(data, database, work)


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

    async def work(club: "Club") -> None:
        secret, made = await club.accounts.door.invite(uses, days * 24 * 3600)
        say(f"{url.rstrip('/')}/welcome#{secret}")
        say(f"Invitation {made.id} admits {uses} until {_time(made.expires)}.", error=True)
        if not await club.accounts.door.invitation_only():
            say("The club is open to anyone, until hayya club door invitation-only.", error=True)

    _visit(data, database, work)


@app.command()
def invitations(data: Data = None, database: Database = None) -> None:
    """List the invitations that still work."""

    async def work(club: "Club") -> None:
        found = await club.storage.players.door.invitations(club.clock.now())
        for each in found:
            say(f"{each.id}  {each.used} of {each.uses} used  until {_time(each.expires)}")
        if not found:
            say("There are no invitations.", error=True)

    _visit(data, database, work)


@app.command()
def revoke(
    invitation: Annotated[str, typer.Argument(help="An id from hayya club invitations.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Withdraw an invitation. Those whom it has admitted stay."""

    async def work(club: "Club") -> None:
        if not await club.storage.players.door.revoke(invitation):
            fail("No invitation has that id. See hayya club invitations.")
        say(f"Revoked {invitation}.")

    _visit(data, database, work)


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
        if table:
            at = (await _room(club, table)).table
            ids = dict.fromkeys([*at.people, at.host, *(line.player for line in at.chat)])
            found = [entry for each in ids if (entry := await club.storage.players.entry(each))]
        else:
            found = await club.storage.players.search(name, _SHOWN + 1)
        if not found:
            fail("Nobody was found.")
        for entry in found[:_SHOWN]:
            say(_line(entry))
        if len(found) > _SHOWN:
            say(f"There are more than these {_SHOWN}. Give more of the name.", error=True)

    _visit(data, database, work)


@app.command()
def ban(player: PlayerId, data: Data = None, database: Database = None) -> None:
    """Put a player out of their tables, and keep them from playing."""

    async def work(club: "Club") -> None:
        await club.accounts.ban(found := await _player(club, player))
        say(f"Banned {found.name}.")

    _visit(data, database, work)


@app.command()
def unban(player: PlayerId, data: Data = None, database: Database = None) -> None:
    """Let a banned player play again."""

    async def work(club: "Club") -> None:
        await club.accounts.unban(found := await _player(club, player))
        say(f"{found.name} may play.")

    _visit(data, database, work)


@app.command()
def rename(
    player: PlayerId,
    name: Annotated[str, typer.Argument(help="The new name.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Change a player's name, in past matches and chat too."""

    async def work(club: "Club") -> None:
        old = await _player(club, player)
        say(f"{old.name} is now {(await club.accounts.replace_name(old, name)).name}.")

    _visit(data, database, work)


@app.command()
def close(
    table: Annotated[str, typer.Argument(help="Its id or link.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """End a table without a winner."""
    from hayya.club import departure

    async def work(club: "Club") -> None:
        closed = await (await _room(club, table)).change(departure.close)
        say(f"Closed {closed.id}.")

    _visit(data, database, work)


def _visit(
    data: Path | None, database: str | None, work: Callable[["Club"], Awaitable[None]]
) -> None:
    # Imported here so that the other commands start without SQLAlchemy.
    from hayya.cli.visiting import visit

    visit(data, database, work)


async def _player(club: "Club", player_id: str) -> "Player":
    from hayya.club.table import Player

    entry = await club.storage.players.entry(player_id) if _ID.fullmatch(player_id) else None
    if entry is None:
        fail("No player has that id. Find it with hayya club players NAME.")
    return Player(entry.id, entry.name)


async def _room(club: "Club", text: str) -> "Room":
    if not (found := _ID.findall(text)):
        fail("That is neither a table's id nor its link.")
    try:
        return await club.rooms.visit(found[-1], None)
    except ValueError:
        fail("That table is damaged: its moves do not replay.")


def _line(entry: "Entry") -> str:
    standing = "banned" if entry.banned else ""
    times = f"joined {_day(entry.created)}  seen {_day(entry.seen)}"
    # The name comes last, since it may be of any width and direction.
    return f"{entry.id}  {times}  {standing:6}  {entry.name}"


def _day(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d}"


def _time(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"
