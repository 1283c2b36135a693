"""Setting a table up, and sitting down at it."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace

from hayya.bots import NAMES
from hayya.club.core.errors import Conflict, Forbidden, Invalid
from hayya.club.core.ids import new_id, new_secret
from hayya.club.core.player import Player
from hayya.club.table import challenges, offers
from hayya.club.table.absence import reclaim_seat, with_next_host
from hayya.club.table.events import log_event, rename_in_events
from hayya.club.table.model import Seat, Settings, Table
from hayya.club.table.play import begin, finish, resign
from hayya.club.table.policy import FRIENDLY, UNHURRIED
from hayya.club.table.timing import drop_pause_vote
from hayya.games import find_game
from hayya.games.errors import quote
from hayya.games.match import read_rules
from hayya.record.model import Ending


def new_table(
    host: Player,
    game_name: str,
    options: Mapping[str, object],
    seats: Sequence[str],
    settings: Settings,
    entropy: str,
    now: float,
) -> Table:
    """A table that has not started. Raises BadOption for its game and rules."""
    game = find_game(game_name)
    if any(each.name == "players" for each in fields(game.rules)):
        # The seats say how many play, unless the rules do.
        options = {"players": len(seats), **options}
    rules = read_rules(game, options)
    if len(seats) != rules.players:
        message = f"These rules are for {rules.players} seats, not {len(seats)}."
        raise Invalid("bad_seats", message)
    if seats.count("me") > 1:
        raise Invalid("bad_seats", "You can take only one seat.")
    mine = Seat.of(host, entropy)
    return Table(
        id=new_id(),
        game=game.name,
        rules=rules,
        settings=settings,
        seats=tuple(mine if each == "me" else read_seat(each, "me, open") for each in seats),
        host=host.id,
        secret=new_secret(),
        created=now,
        updated=now,
    )


def read_seat(text: str, choices: str = "open") -> Seat:
    """`choices` names, for the message, what the caller takes besides computer players."""
    if text == "open":
        return Seat()
    kind, _, name = text.partition(":")
    if kind != "bot" or name not in NAMES:
        bots = ", ".join(f"bot:{each}" for each in NAMES)
        raise Invalid("bad_seats", f"A seat is {choices}, {bots}; not {quote(text)}.")
    return Seat(bot=name)


def start_if_full(table: Table, now: float) -> Table:
    return begin(table, now) if table.ready_to_start(now) else table


def join(table: Table, now: float, player: Player, seat: int | None, entropy: str) -> Table:
    """Take a seat. Joining again is harmless, so that a lost response can be retried."""
    if seat is not None:
        table.require_seat_number(seat)
    if player.id in table.removed:
        raise Forbidden("removed", "The host has removed you from this table.")
    own = table.seat_of(player)
    if table.status != "waiting":
        if own is None:
            table.require_playing()
            raise Conflict("table_full", "The match has started, and no seat is open.")
        return reclaim_seat(table, now, player)
    if own is not None:
        entropy = ("" if table.policy.shared_deals else entropy) or table.seats[own].entropy
        seat = own if seat is None else seat
        table = table.with_seat(own, Seat())
    free = [number for number, each in enumerate(table.seats) if each.open]
    if table.policy.reserved_seats:
        # Nobody else can take a reserved seat, even if its owner has been deleted.
        seat, free = own, [] if own is None else [own]
    if not free:
        raise Conflict("table_full", "No seat is open.")
    if seat is not None and seat not in free:
        raise Conflict("seat_taken", "That seat is taken.")
    taken = replace(Seat.of(player, entropy), name=table.name_for(player))
    return start_if_full(table.with_seat(free[0] if seat is None else seat, taken), now)


def leave(table: Table, now: float, player: Player) -> Table:
    """Leave as the policy's `on_leave` says."""
    table.require_member(player)
    if table.status == "finished":
        return table
    seat = table.seat_of(player)
    if table.policy.on_leave != "stand_in" and table.status == "playing":
        return resign(table, now, player)
    if table.policy.on_leave == "no_show" and seat is not None:
        return table.change_seat(seat, ready=False)
    if table.policy.on_leave == "resign":
        # The others count as having joined, so that they keep their places in the queue.
        seats = (replace(each, ready=number != seat) for number, each in enumerate(table.seats))
        return cancel(replace(table, seats=tuple(seats)), now)
    if table.status == "waiting":
        if seat is not None and table.seats[seat].challenge:
            return challenges.decline(table, now, seat)
        table = challenges.withdraw_from(table, player.id)
    if table.offered and player.id == table.host:
        return offers.withdraw(table, now)
    if seat is not None and table.offered:
        return offers.decline(table, now, seat)
    if seat is not None and table.status == "waiting":
        table = table.with_seat(seat, Seat())
    elif seat is not None and not table.seats[seat].stand_in:
        table = log_event(drop_pause_vote(table, now, seat), now, "left", seat)
        table = table.change_seat(seat, stand_in=True)
    if player.id != table.host:
        return table
    table = with_next_host(table)
    if table.status == "waiting" and table.host == player.id:
        # Nobody is here to take the role, so it goes to someone who may come back.
        seated = [each.player for each in table.seats if each.player and not each.challenge]
        return replace(table, host=seated[0]) if seated else cancel(table, now)
    return table


def cancel(table: Table, now: float) -> Table:
    """Close the table unless its match has started."""
    if table.offered:
        return offers.withdraw(table, now)
    return finish(table, now, Ending("closed", winner=None)) if table.status == "waiting" else table


# The levels that only browsers have, each with the nearest that a server can play.
BROWSER_LEVELS = {"strongest": "master"}


def club_level(bot: str) -> str:
    return BROWSER_LEVELS.get(bot, bot)


def rematch(table: Table, now: float, asker: Player, secret: str) -> Table:
    """A new friendly table that reserves each seat for its owner until they accept."""
    return Table(
        id=new_id(),
        game=table.game,
        rules=table.rules,
        settings=replace(table.settings, auto_start=True),
        policy=UNHURRIED if table.policy.unhurried else FRIENDLY,
        seats=tuple(
            Seat(
                seat.player,
                seat.name,
                seat.bot and club_level(seat.bot),
                ready=seat.player is None,
                program=seat.program,
                picture=seat.picture,
            )
            for seat in table.seats
        ),
        host=asker.id,
        previous=table.id,
        secret=secret,
        created=now,
        updated=now,
    )


def change_picture(table: Table, now: float, player: Player) -> Table:
    seat = table.seat_of(player)
    return table if seat is None else table.change_seat(seat, picture=player.picture)


def rename(table: Table, now: float, player: Player) -> Table:
    seat, name = table.seat_of(player), table.name_for(player)
    table = rename_in_events(table, player.id, player.id, name)
    return table if seat is None else table.change_seat(seat, name=name)
