"""Which round comes next, opening it, and taking it back."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from hayya.club.core.errors import Conflict
from hayya.club.core.ids import new_id
from hayya.club.tournaments import pairing
from hayya.club.tournaments.model import (
    MAX_ROUNDS,
    Job,
    Match,
    Round,
    Tournament,
    needs_phones,
    new_key,
)
from hayya.club.tournaments.pairing import History, Pairing
from hayya.club.tournaments.standings import standings


@dataclass(frozen=True, slots=True)
class Moment:
    now: float
    # How much of the date is untrusted. A no-show's grace does not run through a leap.
    lag: float


def status(tournament: Tournament) -> Literal["open", "running", "finished"]:
    if tournament.ended:
        return "finished"
    if not tournament.rounds:
        return "open"
    return "running" if not tournament.rounds[-1].complete or next_stage(tournament) else "finished"


def next_stage(tournament: Tournament) -> Literal["main", "knockout"] | None:
    """What the next round would be, once the present one is complete."""
    if tournament.ended:
        return None
    if tournament.rounds and tournament.rounds[-1].knockout:
        return "knockout" if len(_survivors(tournament)) > 1 else None
    if tournament.format == "knockout":
        return "knockout"
    active = [each.id for each in tournament.active()]
    if tournament.format == "round_robin":
        met = history(tournament).met
        more = not tournament.rounds or any(
            not met[frozenset(two)] for two in combinations(active, 2)
        )
    else:
        more = len(tournament.rounds) < (tournament.planned_rounds or MAX_ROUNDS)
    return "main" if more else "knockout" if tournament.playoff and len(active) > 1 else None


def history(tournament: Tournament) -> History:
    active = {each.id for each in tournament.active()}
    lines = standings(tournament, with_knockout=False)
    matches = [match for each in tournament.rounds for match in each.matches]
    return History(
        [(line.entrant, line.points) for line in lines if line.entrant in active],
        Counter(frozenset(match.entrants) for match in matches if len(match.entrants) == 2),
        Counter(match.entrants[0] for match in matches if len(match.entrants) == 1),
    )


def require_pairable(tournament: Tournament) -> None:
    if tournament.rounds and not tournament.rounds[-1].complete and not tournament.ended:
        raise Conflict("results_missing", "The present round still has matches without a result.")
    if next_stage(tournament) is None:
        raise Conflict("no_more_rounds", "No round is left to pair.")


def pair(tournament: Tournament) -> Pairing:
    """The next round's matches. In a knockout they are in bracket order, and may be empty."""
    require_pairable(tournament)
    if len(active := tournament.active()) < 2:
        raise Conflict("too_few_entrants", "A round needs at least two entrants.")
    if tournament.format == "duplicate" and not all(map(tournament.on_phones, active)):
        raise needs_phones()
    past = history(tournament)
    if tournament.rounds and tournament.rounds[-1].knockout:
        winners = _survivors(tournament)
        slots = range(max(winners) // 2 + 1)
        return [tuple(winners[at] for at in (2 * n, 2 * n + 1) if at in winners) for n in slots]
    if next_stage(tournament) == "knockout":
        return pairing.bracket([entrant for entrant, _ in past.ranked][: tournament.playoff])
    if tournament.format == "round_robin":
        paired = tournament.paired()
        seeds = [each.id for each in tournament.entrants if each.id in paired or each in active]
        return pairing.round_robin(seeds, len(tournament.rounds) + 1, past)
    return pairing.swiss(past)


def open_round(
    tournament: Tournament,
    matches: Pairing,
    at: Moment,
    starts: float | None,
    seconds: float | None,
) -> None:
    starts = max(at.now, starts or 0)
    knockout, active = next_stage(tournament) == "knockout", tournament.active()
    if tournament.format in ("swiss", "duplicate") and tournament.planned_rounds is None:
        tournament.planned_rounds = max(1, math.ceil(math.log2(len(active))))
    current = Round(knockout, starts, starts + seconds if seconds else None, [])
    if tournament.format == "duplicate":
        current.entropy = [text for each in active for text in each.entropy]
    tournament.rounds.append(current)
    tables = 0
    for slot, entrants in enumerate(matches):
        match = Match(new_key(), None, list(entrants), slot if knockout else None)
        if len(entrants) == 1:
            match.outcome, match.winner = "bye", entrants[0]
        elif entrants:
            match.number = tables = tables + 1
            reserve_table(tournament, match, at)
        if entrants:
            current.matches.append(match)
    if starts > at.now and any(each.number and not each.tables for each in current.matches):
        tournament.jobs.append(Job("announce", "", starts))


def reserve_table(tournament: Tournament, match: Match, at: Moment) -> None:
    """Give a match of the present round a table, if all its players are on phones."""
    if not all(tournament.on_phones(tournament.entrant(each)) for each in match.entrants):
        return
    match.tables.append(table := new_id())
    starts, grace = max(at.now, tournament.rounds[-1].starts), tournament.grace_seconds
    tournament.jobs.append(Job("open", table))
    if starts > at.now:
        tournament.jobs.append(Job("start", table, starts))
    if grace is not None:
        tournament.jobs.append(Job("no_show", table, starts + grace, at.lag))


def release_table(tournament: Tournament, match: Match) -> None:
    """Its table, if that is still open, is closed and decides nothing."""
    for table in match.tables[-1:]:
        tournament.jobs = [job for job in tournament.jobs if job.subject != table]
        tournament.jobs.append(Job("close", table))
    match.paused = False


def undo(tournament: Tournament, now: float, by: str, started_tables: Collection[str]) -> None:
    if not tournament.rounds or tournament.ended:
        raise Conflict("round_begun", "There is no pairing to undo.")
    current = tournament.rounds[-1]
    for match in current.matches:
        played = match.outcome in ("played", "entered") or match.reports or match.deals
        if played or any(table in started_tables for table in match.tables):
            raise Conflict("round_begun", "A match of this round has begun.")
    if current.revealed:
        raise Conflict("round_begun", "This round's deals have been shown.")
    for match in current.matches:
        release_table(tournament, match)
    tournament.record(now, by, "unpaired", round=len(tournament.rounds))
    tournament.rounds.pop()


def _survivors(tournament: Tournament) -> dict[int, str]:
    """Who goes on from the last knockout round, by slot."""
    active = {each.id for each in tournament.active()}
    return {
        match.slot or 0: match.winner
        for match in tournament.latest_matches
        if match.winner and match.winner in active
    }
