"""The tables of a tournament's matches: making one, and taking its result."""

from collections.abc import Sequence
from dataclasses import replace

from hayya.club.core.ids import new_id, new_secret
from hayya.club.core.player import Player
from hayya.club.table import play, timing
from hayya.club.table.events import log_event
from hayya.club.table.model import Schedule, Seat, Settings, Table, TournamentLink
from hayya.club.table.policy import DUPLICATE, TOURNAMENT
from hayya.club.tournaments import duplicate, results
from hayya.club.tournaments.model import Match, Tournament
from hayya.games import GAMES


def table_for(tournament: Tournament, number: int, match: Match, now: float) -> Table:
    """The match's latest table, with a seat reserved for each player."""
    current, is_duplicate = tournament.rounds[number - 1], tournament.format == "duplicate"
    deal = len(match.tables) if is_duplicate else None
    table = Table(
        id=match.tables[-1],
        game=tournament.game,
        rules=tournament.rules,
        settings=Settings(tournament.turn_seconds, running_score=False),
        policy=DUPLICATE if is_duplicate else TOURNAMENT,
        seats=(Seat(),) * tournament.rules.players,
        host="",
        secret=duplicate.deal_secret(tournament, number, deal) if deal else new_secret(),
        tournament=TournamentLink(
            tournament.id, match.id, number, match.number or 0, tournament.deals, deal
        ),
        schedule=Schedule(
            current.starts if current.starts > now else None,
            current.ends,
            1 if is_duplicate else tournament.deals,
            needs_winner=current.knockout,
        ),
        withheld=is_duplicate,
        created=now,
        updated=now,
    )
    if is_duplicate:
        table = table.change_seat(0, entropy=duplicate.pooled_entropy(current.entropy))
    return reseat(table, now, players_of(tournament, match))


def players_of(tournament: Tournament, match: Match) -> list[Player | None]:
    """By seat. None for someone who has deleted themselves."""
    sides = [tournament.entrant(each).people for each in match.entrants]
    return [tournament.person(each).player for two in zip(*sides, strict=True) for each in two]


def reseat(table: Table, now: float, players: Sequence[Player | None]) -> Table:
    """Give each seat to its present player. A substitute gets a whole turn."""
    for number, (seat, player) in enumerate(zip(table.seats, players, strict=True)):
        if table.result or (seat.player and (player is None or player.id == seat.player)):
            continue
        if table.status == "playing":
            table = log_event(table, now, "replaced", number, named=True)
            table = replace(table, removed=(*table.removed, seat.player or ""))
        new = replace(Seat.of(player), name=table.name_for(player)) if player else Seat(new_id())
        # The decks still to come follow from the seat's entropy.
        ready = table.status == "playing"
        table = table.with_seat(number, replace(new, entropy=seat.entropy, ready=ready))
        if number == table.to_move:
            table = timing.start_turn(table, now)
    return table


def set_paused(table: Table, now: float, paused: bool) -> Table:
    table.require_playing()
    if table.clock.paused == paused:
        return table
    table = log_event(table, now, "paused" if paused else "resumed", None)
    return timing.sync_clock(
        table.change_clock(paused=paused), now, timing.time_to_reconnect(table)
    )


def take_result(tournament: Tournament, table: Table) -> Table | None:
    """Count a finished table. In duplicate it returns the table of the match's next deal."""
    if (found := tournament.match_at(table.id)) is None or table.result is None:
        return None
    number, match = found
    reason = table.ending.reason if table.ending else None
    if table.match is None or reason in ("closed", "abandoned"):
        match.stopped, match.paused = True, False
        return None
    game, view, now = GAMES[table.game], table.match.view(None), table.result.at
    winner = None if table.winner is None else match.entrants[table.winner]
    if reason in ("resigned", "forfeited"):
        scores = None if tournament.format == "duplicate" else game.match_score(view)
        results.decide(tournament, match, "forfeit", scores, winner)
    elif tournament.format != "duplicate":
        results.decide(tournament, match, "played", game.match_score(view), winner)
    else:
        match.deals.append(game.deal_score(view))
        ends = tournament.rounds[-1].ends
        if len(match.deals) < (tournament.deals or 1) and (ends is None or now < ends):
            match.tables.append(new_id())
            return _start_next_deal(table_for(tournament, number, match, now), now)
        first, second = map(sum, zip(*match.deals, strict=True))
        results.decide(tournament, match, "played", (first, second), None)
    # The table has ended by itself, so there is nothing left to do to it.
    tournament.jobs = [job for job in tournament.jobs if job.subject != table.id]
    return None


def _start_next_deal(table: Table, now: float) -> Table:
    """Everyone is still there, and has the last deal's sheet to read."""
    table = replace(table, seats=tuple(replace(seat, ready=True) for seat in table.seats))
    return play.begin(table.change_clock(reading_until=now + 2 * play.READING_SECONDS), now)
