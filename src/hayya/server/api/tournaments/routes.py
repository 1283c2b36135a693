"""Routes for tournaments. Each change answers with the tournament."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Request, Response

from hayya.club.club import Club
from hayya.club.core.player import Player
from hayya.club.core.text import clean_entropy, clean_name
from hayya.club.tournaments import entrants, results
from hayya.club.tournaments.model import Claim, Tournament
from hayya.server.api.auth import Caller, ClubDependency, Visitor, address
from hayya.server.api.links import link_to
from hayya.server.api.models import IdempotencyKey
from hayya.server.api.tournaments import models
from hayya.server.api.tournaments.models import TournamentInfo
from hayya.server.api.tournaments.serializers import (
    person_info,
    standings_csv,
    tournament_response,
    tournament_summary,
)

router = APIRouter(prefix="/api")

_ONE = "/tournaments/{tournament_id}"
# The tournament's names for its settings, where they differ from the request's.
_SETTINGS = {"rounds": "planned_rounds"}


class _ChangeRequest:
    """One player's request to change one tournament."""

    def __init__(self, club: Club, caller: Player, request: Request, tournament_id: str) -> None:
        self.club, self.caller, self.service = club, caller, club.tournaments
        self.who = tournament_id, caller, address(request)

    def answer(self, tournament: Tournament) -> Response:
        return tournament_response(self.club, tournament, self.caller)

    async def act(self, edit: Callable[[Tournament, float], None]) -> Response:
        return self.answer(await self.service.act(*self.who, edit))

    async def organise(self, edit: Callable[..., None], **arguments: object) -> Response:
        return self.answer(await self.service.organise(*self.who, partial(edit, **arguments)))


async def _change(
    club: ClubDependency, caller: Caller, request: Request, tournament_id: str
) -> _ChangeRequest:
    return _ChangeRequest(club, caller, request, tournament_id)


ChangeRequest = Annotated[_ChangeRequest, Depends(_change)]


def _route(method: str, path: str = "") -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return router.api_route(_ONE + path, methods=[method], response_model=TournamentInfo)


@router.post("/tournaments", response_model=TournamentInfo)
async def add_tournament(
    club: ClubDependency,
    caller: Caller,
    request: Request,
    body: models.NewTournament,
    idempotency_key: IdempotencyKey = None,
) -> Response:
    tournament = await club.tournaments.create(
        caller,
        address(request),
        idempotency_key,
        name=body.name,
        game=body.game,
        rules=body.rules or {},
        format=body.format,
        planned_rounds=body.rounds,
        playoff=body.playoff,
        deals=body.deals,
        turn_seconds=body.turn_seconds,
        grace_seconds=body.grace_seconds,
    )
    return tournament_response(club, tournament, caller)


@router.get("/me/tournaments")
async def own_tournaments(club: ClubDependency, caller: Visitor) -> models.OwnTournaments:
    if caller is None:
        return models.OwnTournaments(tournaments=[])
    own = [tournament_summary(each, caller) for each in await club.tournaments.of(caller)]
    return models.OwnTournaments(tournaments=own)


@_route("GET")
async def show_tournament(club: ClubDependency, caller: Visitor, tournament_id: str) -> Response:
    return tournament_response(club, await club.tournaments.get(tournament_id), caller)


@router.get(_ONE + "/standings.csv", response_class=Response)
async def export_standings(
    club: ClubDependency, caller: Visitor, request: Request, tournament_id: str
) -> Response:
    club.limits.costly_requests_by_address.consume(address(request))
    body = standings_csv(await club.tournaments.get(tournament_id))
    headers = {"content-disposition": 'attachment; filename="standings.csv"'}
    return Response(body, media_type="text/csv; charset=utf-8", headers=headers)


@router.get(_ONE + "/log")
async def show_log(
    club: ClubDependency, caller: Visitor, request: Request, tournament_id: str
) -> models.TournamentLog:
    club.limits.costly_requests_by_address.consume(address(request))
    tournament = await club.tournaments.get(tournament_id)
    named = partial(person_info, tournament)
    acts = [
        msgspec.structs.asdict(each)
        | {"by": each.by and named(each.by), "people": list(map(named, each.people))}
        for each in tournament.log
    ]
    return models.TournamentLog.model_validate({"log": acts})


@router.get(_ONE + "/link")
async def show_link(
    club: ClubDependency, caller: Visitor, request: Request, tournament_id: str
) -> models.TournamentLinkInfo:
    tournament = await club.tournaments.get(tournament_id)
    return models.TournamentLinkInfo(**asdict(link_to(request, f"/tournaments/{tournament.id}")))


@_route("PATCH")
async def change_settings(change: ChangeRequest, body: models.TournamentChange) -> Response:
    sent = {_SETTINGS.get(name, name): getattr(body, name) for name in body.model_fields_set}
    return change.answer(await change.service.change_settings(*change.who, sent))


@_route("POST", "/end")
async def end_tournament(change: ChangeRequest) -> Response:
    return await change.organise(results.end)


@router.post(_ONE + "/entrants/preview")
async def preview_list(
    change: ChangeRequest, request: Request, body: models.EntryList
) -> models.ListPreview:
    change.club.limits.costly_requests_by_address.consume(address(request))
    lines = await change.service.read_list(*change.who[:2], body.text)
    return models.ListPreview.model_validate({"lines": list(map(asdict, lines))})


@_route("POST", "/entrants")
async def add_entrants(
    change: ChangeRequest, body: models.EntryList, idempotency_key: IdempotencyKey = None
) -> Response:
    return change.answer(await change.service.add_list(*change.who, body.text, idempotency_key))


@_route("POST", "/join")
async def join_tournament(
    change: ChangeRequest, body: models.JoinTournament | None = None
) -> Response:
    body = body or models.JoinTournament()
    return change.answer(
        await change.service.join(*change.who, body.partner, clean_entropy(body.entropy))
    )


@_route("POST", "/entrants/{entrant}/withdraw")
async def withdraw(change: ChangeRequest, entrant: str) -> Response:
    return await change.act(partial(entrants.withdraw, player=change.caller, entrant_id=entrant))


@_route("POST", "/entrants/{entrant}/reinstate")
async def reinstate(change: ChangeRequest, entrant: str) -> Response:
    return await change.organise(entrants.reinstate, entrant_id=entrant)


@_route("POST", "/entrants/{entrant}/cards")
async def choose_cards(change: ChangeRequest, entrant: str, body: models.RealCards) -> Response:
    return await change.act(
        lambda it, now: entrants.set_real_cards(it, change.caller, entrant, body.real_cards)
    )


@_route("POST", "/draw")
async def draw_pairs(change: ChangeRequest) -> Response:
    return await change.organise(entrants.draw_pairs, listed_too=True)


@_route("POST", "/seeding")
async def seed(change: ChangeRequest, body: models.Seeding) -> Response:
    return await change.organise(entrants.seed, order=body.entrants)


@_route("POST", "/people/{person}/name")
async def rename_person(change: ChangeRequest, person: str, body: models.ListedName) -> Response:
    return await change.organise(entrants.rename, person_id=person, name=clean_name(body.name))


@_route("POST", "/claims")
async def claim_place(change: ChangeRequest, body: models.NewClaim) -> Response:
    await change.service.require_not_blocked(*change.who[:2])
    return await change.act(lambda it, now: entrants.claim(it, change.caller, body.place))


@_route("POST", "/claims/{person}/grant")
async def grant_claim(
    change: ChangeRequest, person: str, body: models.Grant | None = None
) -> Response:
    seen = Claim(person, body.place) if body and body.model_fields_set else None
    return await change.organise(entrants.grant_claim, person_id=person, seen=seen)


@_route("DELETE", "/claims/{person}")
async def refuse_claim(change: ChangeRequest, person: str) -> Response:
    return await change.act(lambda it, now: entrants.refuse_claim(it, change.caller, person))


@_route("DELETE", "/organisers/{person}")
async def remove_organiser(change: ChangeRequest, person: str) -> Response:
    return await change.organise(entrants.remove_organiser, person_id=person)


@_route("POST", "/rounds")
async def pair_round(change: ChangeRequest, body: models.NewRound | None = None) -> Response:
    body = body or models.NewRound()
    return change.answer(
        await change.service.pair_next(*change.who, body.starts, body.time_limit_seconds)
    )


@_route("DELETE", "/rounds/{number}")
async def undo_round(change: ChangeRequest, number: int) -> Response:
    return change.answer(await change.service.undo_pairing(*change.who, number))


@_route("POST", "/matches/{match}/result")
async def report_result(change: ChangeRequest, match: str, body: models.MatchResult) -> Response:
    scores = body.scores[0], body.scores[1]
    return await change.act(
        lambda it, now: results.report(it, now, change.caller, match, scores, body.winner)
    )


@_route("POST", "/matches/{match}/void")
async def void_match(change: ChangeRequest, match: str) -> Response:
    return await change.organise(results.void, match_id=match)


@_route("POST", "/matches/{match}/restart")
async def restart_match(
    change: ChangeRequest, match: str, body: models.Restart | None = None
) -> Response:
    real_cards, moment = body is not None and body.real_cards, change.service.moment
    return await change.organise(
        lambda it, now, by: results.restart(it, moment(now), by, match, real_cards)
    )


@_route("POST", "/matches/{match}/pause")
async def pause_match(
    change: ChangeRequest, match: str, body: models.PauseMatch | None = None
) -> Response:
    paused = body is None or body.pause
    return change.answer(await change.service.pause(*change.who, match, paused))
