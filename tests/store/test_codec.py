"""A table's stored JSON."""

import json
from dataclasses import astuple, fields, replace
from types import SimpleNamespace

import pytest

import hayya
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
from hayya.club.table.policy import FRIENDLY, RATED
from hayya.record.model import Ending
from hayya.store.repos.table import codec

# No field has its default, so a field that the codec drops cannot go unnoticed.
SEAT = Seat("p", "Amel", "greedy", "dice", False, True, True, True, 1, True, True, 3, "cap")
SEAT = replace(SEAT, challenge=Challenge("h", 15))
TABLE = Table(
    id="t",
    game="chkobba",
    rules=hayya.new_match("chkobba", target=11).rules,
    settings=Settings(30, False, True, True),
    policy=RATED,
    seats=(SEAT, Seat()),
    host="h",
    removed=("r",),
    secret="s",
    origin="retry",
    imported="{}",
    rated=RatedMatch("chkobba-2", (Skill(1, 2, 3),), (1, 0.5), (Skill(4, 5, 6),)),
    tournament=TournamentLink("event", "match", 2, 3, 4, 1, "later"),
    schedule=Schedule(13, 14, 1, True),
    withheld=True,
    created=1,
    updated=2,
    started=3,
    closes=4,
    revision=5,
    first_dealer=1,
    seq=6,
    to_move=1,
    scores=(7, 8),
    movers=(0, 1),
    assisted=True,
    clock=TurnClock(9, 10, 11, True),
    result=Result(12, 1, Ending("resigned", 1, 0)),
    rematch="next",
    rematch_offer=RematchOffer(1, "playing", (0,)),
    previous="last",
    matchsticks=(2, 3),
    events=(
        Event(4, "paused", None, 5, 6, 7),
        Event(8, "replaced", 1, 9, 10, 11, Person("p", "Ada", True)),
    ),
    event_count=9,
)
# These come from tables of their own.
LOGGED = {"match", "checkpoint", "last", "chat"}


def row(**columns):
    return SimpleNamespace(id="t", **codec.encode(TABLE) | columns)


def test_every_field_is_stored_and_read_back():
    for value in (TABLE, SEAT, TABLE.settings, TABLE.clock, TABLE.rated):
        unset = {each.name for each in fields(value) if getattr(value, each.name) == each.default}
        assert unset <= LOGGED
    assert astuple(codec.decode(row())) == astuple(TABLE)


def test_a_missing_field_is_an_error_and_not_a_default():
    state = json.loads(row().state)
    for name in set(state) - {"version"}:
        without = {key: value for key, value in state.items() if key != name}
        with pytest.raises(KeyError):
            codec.decode(row(state=json.dumps(without)))


@pytest.mark.parametrize("rated", [False, True])
def test_version_1_keeps_its_stand_ins_and_timeouts(rated):
    state = json.loads(row().state)
    state |= state.pop("clock") | {"finished": None, "winner": None, "ending": None}
    del state["version"], state["policy"], state["result"]
    for seat, timeouts in zip(state["seats"], (0, 0) if rated else (2, 1), strict=True):
        seat["timeouts"] = timeouts
        del seat["stand_in"]
    state["rated"] = {**state["rated"], "timeouts": [2, 1]} if rated else None
    table = codec.decode(row(state=json.dumps(state)))
    assert table.seats == (replace(SEAT, timeouts=2, stand_in=not rated), Seat(timeouts=1))
    assert (table.policy, table.status) == (RATED if rated else FRIENDLY, "playing")
    assert table.clock == TABLE.clock
