"""A table's row in `tables`. Every stored name is written out here, and nowhere else.

To change the JSON: raise VERSION, add an upgrade from the version before, and add a migration,
so that older releases refuse the database.
"""

from typing import Any, TypeAlias

import msgspec
from sqlalchemy import Row

from hayya.club.table.log_entries import Event, Person
from hayya.club.table.model import (
    Challenge,
    RatedMatch,
    RematchOffer,
    Result,
    Schedule,
    Seat,
    Settings,
    Skill,
    Table,
    TournamentLink,
    TurnClock,
)
from hayya.club.table.policy import POLICIES
from hayya.club.table.scheduling import overdue_at
from hayya.games import GAMES
from hayya.games.match import read_rules
from hayya.record.model import Ending

VERSION = 2

Json: TypeAlias = dict[str, Any]


def encode(table: Table) -> Json:
    """The row's columns, without the id."""
    undecided = table.winner is None and table.origin != "imported"
    return {
        "revision": table.revision,
        "status": table.status,
        "closes": table.closes,
        "updated": table.updated,
        "state": msgspec.json.encode(_state(table)).decode(),
        "deadline": table.clock.deadline,
        "overdue": overdue_at(table),
        "listed": table.created if table.listed else None,
        "unplayed": table.ending.reason if table.ending and undecided else None,
    }


def decode(row: Row[Any]) -> Table:
    """The table without its match, its last move and its chat."""
    state = msgspec.json.decode(row.state)
    for version in range(state.get("version", 1), VERSION):
        state = _UPGRADES[version](state)
    settings, clock = state["settings"], state["clock"]
    return Table(
        id=row.id,
        game=state["game"],
        rules=read_rules(GAMES[state["game"]], state["rules"]),
        settings=Settings(
            settings["turn_seconds"],
            settings["auto_start"],
            settings["running_score"],
            settings["public"],
        ),
        policy=POLICIES[state["policy"]],
        seats=tuple(map(_decode_seat, state["seats"])),
        host=state["host"],
        removed=tuple(state["removed"]),
        secret=state["secret"],
        origin=state["origin"],
        imported=state["imported"],
        rated=state["rated"] and _decode_rated(state["rated"]),
        **(_decode_tournament(state["tournament"]) if state["tournament"] else {}),
        created=state["created"],
        updated=row.updated,
        started=state["started"],
        closes=row.closes,
        revision=row.revision,
        first_dealer=state["dealer"],
        seq=state["seq"],
        to_move=state["to_move"],
        scores=tuple(state["scores"]),
        matchsticks=state["matchsticks"] and tuple(state["matchsticks"]),
        movers=tuple(state["movers"]),
        assisted=state["assisted"],
        clock=TurnClock(row.deadline, clock["time_left"], clock["reading_until"], clock["paused"]),
        result=state["result"] and _decode_result(state["result"]),
        rematch=state["rematch"],
        rematch_offer=state["offer"] and _decode_offer(state["offer"]),
        previous=state["previous"],
        events=tuple(map(_decode_event, state["events"])),
        event_count=state["event_count"],
    )


def _state(table: Table) -> Json:
    settings, clock = table.settings, table.clock
    return {
        "version": VERSION,
        "game": table.game,
        # A game's options are public names, so they are stored as they are.
        "rules": table.rules,
        "settings": {
            "turn_seconds": settings.turn_seconds,
            "auto_start": settings.auto_start,
            "running_score": settings.running_score,
            "public": settings.public,
        },
        "policy": table.policy.name,
        "seats": [_encode_seat(seat) for seat in table.seats],
        "host": table.host,
        "removed": table.removed,
        "secret": table.secret,
        "origin": table.origin,
        "imported": table.imported,
        "rated": table.rated and _encode_rated(table.rated),
        "tournament": table.tournament and _encode_tournament(table, table.tournament),
        "created": table.created,
        "started": table.started,
        "dealer": table.first_dealer,
        "seq": table.seq,
        "to_move": table.to_move,
        "scores": table.scores,
        "matchsticks": table.matchsticks,
        "movers": table.movers,
        "assisted": table.assisted,
        "clock": {
            "time_left": clock.time_left,
            "reading_until": clock.reading_until,
            "paused": clock.paused,
        },
        "result": table.result and _encode_result(table.result),
        "rematch": table.rematch,
        "offer": table.rematch_offer and _encode_offer(table.rematch_offer),
        "previous": table.previous,
        "events": [_encode_event(event) for event in table.events],
        "event_count": table.event_count,
    }


def _encode_seat(seat: Seat) -> Json:
    return {
        "player": seat.player,
        "name": seat.name,
        "bot": seat.bot,
        "entropy": seat.entropy,
        "ready": seat.ready,
        "offline": seat.offline,
        "away": seat.away,
        "wants_pause": seat.wants_pause,
        "timeouts": seat.timeouts,
        "stand_in": seat.stand_in,
        "program": seat.program,
        "weaker_moves": seat.weaker_moves,
        "picture": seat.picture,
        "challenge": seat.challenge and [seat.challenge.sender, seat.challenge.expires],
    }


def _decode_seat(seat: Json) -> Seat:
    return Seat(
        player=seat["player"],
        name=seat["name"],
        bot=seat["bot"],
        entropy=seat["entropy"],
        ready=seat["ready"],
        offline=seat["offline"],
        away=seat["away"],
        wants_pause=seat["wants_pause"],
        timeouts=seat["timeouts"],
        stand_in=seat["stand_in"],
        program=seat["program"],
        weaker_moves=seat["weaker_moves"],
        picture=seat["picture"],
        challenge=seat["challenge"] and Challenge(*seat["challenge"]),
    )


def _encode_event(event: Event) -> list[Any]:
    """A list, because every move stores the table's events again."""
    fields = [event.number, event.kind, event.seat, event.move, event.at, event.revision]
    person = event.person
    return [*fields, person.player, person.name, person.program] if person else fields


def _decode_event(event: list[Any]) -> Event:
    number, kind, seat, move, at, revision, *person = event
    return Event(number, kind, seat, move, at, revision, Person(*person) if person else None)


def _encode_offer(offer: RematchOffer) -> Json:
    return {"seat": offer.seat, "status": offer.status, "without": offer.without}


def _decode_offer(offer: Json) -> RematchOffer:
    return RematchOffer(offer["seat"], offer["status"], tuple(offer["without"]))


def _encode_result(result: Result) -> Json:
    reason, seat = (result.ending.reason, result.ending.seat) if result.ending else (None, None)
    return {"at": result.at, "winner": result.winner, "reason": reason, "seat": seat}


def _decode_result(result: Json) -> Result:
    ending = (
        Ending(result["reason"], result["winner"], result["seat"]) if result["reason"] else None
    )
    return Result(result["at"], result["winner"], ending)


def _encode_tournament(table: Table, link: TournamentLink) -> Json:
    """With the fields that only a tournament's table has."""
    schedule = table.schedule
    return {
        "id": link.id,
        "match": link.match,
        "round": link.round,
        "number": link.number,
        "deals": link.deals,
        "deal": link.deal,
        "next": link.next,
        "starts": schedule.starts,
        "ends": schedule.ends,
        "deal_limit": schedule.deals,
        "needs_winner": schedule.needs_winner,
        "withheld": table.withheld,
    }


def _decode_tournament(link: Json) -> Json:
    place = (link[name] for name in ("id", "match", "round", "number", "deals", "deal", "next"))
    return {
        "tournament": TournamentLink(*place),
        "schedule": Schedule(
            link["starts"], link["ends"], link["deal_limit"], link["needs_winner"]
        ),
        "withheld": link["withheld"],
    }


def _encode_rated(rated: RatedMatch) -> Json:
    def skills(each_seat: tuple[Skill, ...]) -> list[Json]:
        return [{"mu": s.mu, "sigma": s.sigma, "experience": s.experience} for s in each_seat]

    return {
        "mode": rated.mode,
        "before": skills(rated.before),
        "weights": rated.weights,
        "after": rated.after and skills(rated.after),
    }


def _decode_rated(rated: Json) -> RatedMatch:
    def skills(each_seat: list[Json]) -> tuple[Skill, ...]:
        return tuple(Skill(s["mu"], s["sigma"], s["experience"]) for s in each_seat)

    after = skills(rated["after"]) if rated["after"] else None
    return RatedMatch(rated["mode"], skills(rated["before"]), tuple(rated["weights"]), after)


def _from_version_1(state: Json) -> Json:
    """Version 1 was flat. Its earliest rows have no `rated`, and no `program` on their seats."""
    rated, ending = state.get("rated"), state["ending"]
    seats = [
        {
            "program": False,
            "weaker_moves": 0,
            "picture": None,
            "challenge": None,
            **seat,
            "timeouts": rated["timeouts"][number] if rated else seat["timeouts"],
            "stand_in": seat["timeouts"] >= 2,
        }
        for number, seat in enumerate(state["seats"])
    ]
    reason = ending and ending["reason"]
    result = {"at": state["finished"], "winner": state["winner"], "reason": reason, "seat": None}
    return state | {
        "policy": "rated" if rated else "friendly",
        "rated": rated,
        "tournament": None,
        "matchsticks": None,
        "offer": None,
        "previous": None,
        "events": [],
        "event_count": 0,
        "seats": seats,
        "clock": {name: state[name] for name in ("time_left", "reading_until", "paused")},
        "result": None if state["finished"] is None else result,
    }


# By the version that each one reads.
_UPGRADES = {1: _from_version_1}
