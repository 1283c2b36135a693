"""A match's result: from its table, from the two sides' reports, or from an organiser."""

from hayya.club.core.errors import Conflict, Invalid
from hayya.club.core.player import Player
from hayya.club.table.model import Table
from hayya.club.tournaments import rounds
from hayya.club.tournaments.model import Act, Match, Outcome, Report, Tournament, not_organiser
from hayya.club.tournaments.rounds import Moment
from hayya.games.cards import Pair


def report(
    tournament: Tournament,
    now: float,
    player: Player,
    match_id: str,
    scores: Pair,
    winner: str | None,
) -> None:
    """`winner` is needed only where the higher score did not win, as after a false "enough"."""
    number, match = tournament.match(match_id)
    person = tournament.person_of(player)
    own = tournament.entrant_of(person)
    if person not in tournament.organisers and (own is None or own.id not in match.entrants):
        raise not_organiser()
    winner = _winner(tournament, number, match, scores, winner)
    if match.outcome and (match.scores, match.winner) == (scores, winner):
        return
    if person in tournament.organisers:
        _require_changeable(tournament, number, match, winner)
        _log(tournament, now, person, "corrected" if match.outcome else "entered", match, scores)
        decide(tournament, match, "entered", scores, winner)
        return
    if match.outcome or (match.tables and not match.stopped) or tournament.format == "duplicate":
        raise Conflict("result_settled", "Only an organiser can set this match's result now.")
    assert own is not None
    others = [each for each in match.reports if each.entrant != own.id]
    match.reports = [*others, Report(own.id, scores, winner)]
    if any((each.scores, each.winner) == (scores, winner) for each in others):
        decide(tournament, match, "played", scores, winner)


def decide(
    tournament: Tournament, match: Match, outcome: Outcome, scores: Pair | None, winner: str | None
) -> None:
    if not match.outcome:
        rounds.release_table(tournament, match)
    match.outcome, match.scores, match.winner, match.reports = outcome, scores, winner, []


def void(tournament: Tournament, now: float, by: str, match_id: str) -> None:
    """It counts for nobody. In a knockout, neither side goes on."""
    number, match = tournament.match(match_id)
    if match.outcome != "void":
        _require_changeable(tournament, number, match, None)
        _log(tournament, now, by, "voided", match, None)
        decide(tournament, match, "void", None, None)


def restart(tournament: Tournament, at: Moment, by: str, match_id: str, real_cards: bool) -> None:
    """Play a match of the present round afresh, at a new table or with real cards."""
    number, match = tournament.match(match_id)
    withdrawn = any(tournament.entrant(each).withdrawn for each in match.entrants)
    over = number < len(tournament.rounds) or tournament.ended or withdrawn
    if over or match.outcome == "bye" or tournament.format == "duplicate":
        raise Conflict("cannot_restart", "This match cannot be played again.")
    _log(tournament, at.now, by, "restarted", match, None)
    rounds.release_table(tournament, match)
    match.outcome = match.scores = match.winner = None
    match.tables, match.reports, match.stopped = [], [], False
    if not real_cards:
        rounds.reserve_table(tournament, match, at)


def no_show(tournament: Tournament, now: float, table: Table) -> None:
    """For a table that was closed before it began. If neither side came, both lose."""
    if (found := tournament.match_at(table.id)) is None:
        return
    match = found[1]
    sides = enumerate(match.entrants)
    came = [entrant for side, entrant in sides if all(seat.ready for seat in table.seats[side::2])]
    if len(came) < 2:
        absent = [each for each in match.entrants if each not in came]
        tournament.record(
            now, None, "no_show", round=found[0], number=match.number, entrants=absent
        )
        decide(tournament, match, "no_show", None, next(iter(came), None))


def end(tournament: Tournament, now: float, by: str) -> None:
    """Finish early. Matches without a result are void."""
    if not tournament.ended:
        for match in tournament.latest_matches:
            if not match.outcome:
                decide(tournament, match, "void", None, None)
        tournament.ended = True
        tournament.record(now, by, "ended")


def _winner(
    tournament: Tournament, number: int, match: Match, scores: Pair, named: str | None
) -> str | None:
    if len(match.entrants) < 2:
        raise Conflict("result_settled", "A bye has no result.")
    if named is not None and named not in match.entrants:
        raise Invalid("bad_result", "The winner must be one of the match's two entrants.")
    if named is None and scores[0] != scores[1]:
        return match.entrants[scores[1] > scores[0]]
    if named is None and tournament.rounds[number - 1].knockout:
        raise Invalid("needs_winner", "A knockout match cannot end level. Play another deal.")
    return named


def _require_changeable(
    tournament: Tournament, number: int, match: Match, winner: str | None
) -> None:
    if match.outcome == "bye":
        raise Conflict("result_settled", "A bye has no result.")
    earlier = number < len(tournament.rounds) and tournament.rounds[number - 1].knockout
    if earlier and winner != match.winner:
        message = "The next round was paired from this winner. Undo that pairing first."
        raise Conflict("later_round_depends", message)


def _log(
    tournament: Tournament, now: float, by: str | None, act: Act, match: Match, scores: Pair | None
) -> None:
    number = tournament.match(match.id)[0]
    # Duplicate's scores would tell of cards that other tables have yet to play.
    hidden = tournament.format == "duplicate" and not tournament.rounds[number - 1].complete
    place = {"round": number, "number": match.number, "entrants": match.entrants}
    tournament.record(now, by, act, **place, scores=scores, before=None if hidden else match.scores)
