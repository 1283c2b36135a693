"""A tournament as one caller may see it."""

import csv
import io
import unicodedata
from dataclasses import fields

import msgspec
from fastapi import Response

from hayya.club.club import Club
from hayya.club.core.player import Player
from hayya.club.tournaments import duplicate, rounds
from hayya.club.tournaments.model import Entrant, Match, Round, Tournament
from hayya.club.tournaments.standings import standings
from hayya.record.proof import commit
from hayya.server.api.tournaments import models

_CACHED = 16
# By id: the tournament that was encoded, and its fields that are the same for everyone.
_encoded: dict[str, tuple[Tournament, dict[str, msgspec.Raw]]] = {}
_COLUMNS = ("rank", "name", "points", "buchholz", "difference", "wins", "draws", "losses", "byes")


def tournament_json(tournament: Tournament, caller: Player | None, now: float) -> bytes:
    """A TournamentInfo. Hundreds may follow a large one, so most of it is encoded once for all."""
    if _encoded.get(tournament.id, (None,))[0] is not tournament:
        common = {
            name: msgspec.Raw(msgspec.json.encode(each))
            for name, each in _common(tournament).items()
        }
        _encoded[tournament.id] = tournament, common
        if len(_encoded) > _CACHED:
            del _encoded[next(each for each in _encoded if each != tournament.id)]
    person = tournament.person_of(caller)
    claims = [
        models.ClaimInfo(person_info(tournament, each.person), each.place)
        for each in tournament.claims
        if person in (each.person, *tournament.organisers) and each.person in tournament.people
    ]
    own = {"me": person and _own_place(tournament, person), "claims": claims, "now": now}
    return msgspec.json.encode({**_encoded[tournament.id][1], **own})


def tournament_response(club: Club, tournament: Tournament, caller: Player | None) -> Response:
    body = tournament_json(tournament, caller, club.clock.now())
    return Response(body, media_type="application/json")


def person_info(tournament: Tournament, person_id: str) -> models.PersonInfo:
    person = tournament.person(person_id)
    return models.PersonInfo(person_id, person.name, person.player is not None)


def tournament_summary(tournament: Tournament, caller: Player) -> models.TournamentSummary:
    entrant = tournament.entrant_of(tournament.person_of(caller))
    match = _latest_match(tournament, entrant)
    match = match if match and not match.outcome else None
    return models.TournamentSummary(
        id=tournament.id,
        name=tournament.name,
        game=tournament.game,
        format=tournament.format,
        status=rounds.status(tournament),
        round=len(tournament.rounds),
        organiser=tournament.is_organiser(caller),
        entered=entrant is not None and not entrant.withdrawn,
        number=match.number if match else None,
        table=match.tables[-1] if match and match.tables else None,
        starts=tournament.rounds[-1].starts if match else None,
    )


def standings_csv(tournament: Tournament) -> bytes:
    names = {each.id: _name(tournament, each) for each in tournament.entrants}
    writer = csv.writer(text := io.StringIO())
    numbers = {each.id: each.number for each in tournament.entrants}
    writer.writerow([*_COLUMNS, "entry_number"])
    for line in standings(tournament):
        cells = {
            "name": _as_text(names[line.entrant]),
            "points": f"{line.points:g}",
            "buchholz": f"{line.buchholz:g}",
        }
        row = [cells[name] if name in cells else getattr(line, name) for name in _COLUMNS]
        writer.writerow([*row, numbers[line.entrant]])
    # Without the mark, Excel reads UTF-8 as the system's own encoding.
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet reads a cell that starts with one of these signs as a formula.

    Where the list separator is a semicolon, a cell also starts after each of those.
    """

    def quoted(cell: str) -> str:
        visible = unicodedata.normalize("NFKC", cell).lstrip(' "')
        return f"'{cell}" if visible.startswith(("=", "+", "-", "@")) else cell

    return ";".join(map(quoted, name.split(";")))


def _common(tournament: Tournament) -> dict[str, object]:
    status, is_duplicate = rounds.status(tournament), tournament.format == "duplicate"
    graces = {job.subject: job.at for job in tournament.jobs if job.kind == "no_show"}
    columns = [each.name for each in fields(models.StandingInfo)]
    return {
        "id": tournament.id,
        "name": tournament.name,
        "status": status,
        "revision": tournament.revision,
        "game": tournament.game,
        "rules": tournament.options,
        "format": tournament.format,
        "team_size": tournament.team_size,
        "planned_rounds": tournament.planned_rounds,
        "playoff": tournament.playoff,
        "deals": tournament.deals,
        "turn_seconds": tournament.turn_seconds,
        "grace_seconds": tournament.grace_seconds,
        "next_stage": rounds.next_stage(tournament),
        "organisers": [person_info(tournament, each) for each in tournament.organisers],
        "entrants": [_entrant(tournament, each) for each in tournament.entrants],
        "rounds": [_round(each, is_duplicate, graces) for each in tournament.rounds],
        "standings": [
            {name: getattr(line, name) for name in columns} for line in standings(tournament)
        ],
        "commitment": commit(tournament.secret) if is_duplicate else None,
        "secret": tournament.secret if is_duplicate and status == "finished" else None,
        "log_length": len(tournament.log),
    }


def _name(tournament: Tournament, entrant: Entrant) -> str:
    return " & ".join(tournament.person(each).name or "?" for each in entrant.people)


def _entrant(tournament: Tournament, entrant: Entrant) -> models.EntrantInfo:
    return models.EntrantInfo(
        id=entrant.id,
        name=_name(tournament, entrant),
        number=entrant.number,
        withdrawn=entrant.withdrawn,
        people=[person_info(tournament, each) for each in entrant.people],
        needs_partner=not tournament.is_whole(entrant),
        on_phones=tournament.on_phones(entrant),
        real_cards=entrant.real_cards,
    )


def _round(current: Round, is_duplicate: bool, graces: dict[str, float]) -> models.RoundInfo:
    shares = [duplicate.deal_shares(current, deal) for deal in range(current.revealed)]
    # A total would tell the slower tables of the cards.
    hidden = is_duplicate and not current.complete
    matches = [
        models.MatchInfo(
            id=match.id,
            entrants=match.entrants,
            table=match.tables[-1] if match.tables else None,
            scores=None if hidden and match.outcome == "played" else match.scores,
            winner=match.winner,
            number=match.number,
            slot=match.slot,
            outcome=match.outcome,
            reports=[
                models.ReportInfo(each.entrant, each.scores, each.winner) for each in match.reports
            ],
            paused=match.paused,
            stopped=match.stopped,
            grace_ends=graces.get(match.tables[-1]) if match.tables else None,
            deals=[
                models.DealInfo(table, scores, share.get(match.id))
                for table, scores, share in zip(match.tables, match.deals, shares, strict=False)
            ],
        )
        for match in current.matches
    ]
    pars = [current.pars.get(deal + 1) for deal in range(current.revealed)]
    return models.RoundInfo(
        matches, current.knockout, current.starts, current.ends, pars, current.entropy
    )


def _own_place(tournament: Tournament, person: str) -> models.OwnPlace:
    entrant = tournament.entrant_of(person)
    match = _latest_match(tournament, entrant)
    alone = entrant is not None and len(entrant.people) < tournament.team_size
    return models.OwnPlace(
        person=person,
        organiser=person in tournament.organisers,
        entrant=entrant.id if entrant else None,
        partner_code=entrant.code if entrant and alone else None,
        match=match.id if match else None,
    )


def _latest_match(tournament: Tournament, entrant: Entrant | None) -> Match | None:
    matches = tournament.latest_matches
    return next((each for each in matches if entrant and entrant.id in each.entrants), None)
