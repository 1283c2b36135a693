"""Start times, no-shows, time limits and restarts."""

from dataclasses import replace
from functools import partial

import pytest

from hayya.club.core.clock import DAY
from hayya.club.core.errors import Unavailable
from hayya.club.table import play
from hayya.club.tournaments import results
from hayya.games import GAMES
from tests.support.club import local_club
from tests.support.clubs import everything


@pytest.fixture
def club(tmp_path, any_database, monkeypatch):
    # Minutes pass in these tests, and none of them needs the heartbeat.
    monkeypatch.setattr("hayya.club.live.rooms._TICK_SECONDS", 60)
    with local_club(tmp_path, any_database) as club:
        yield club


class Cup:
    def __init__(self, club, size, **settings):
        self.club, (self.organiser, *self.players) = club, club.guests(size + 1)
        unset = dict.fromkeys(("planned_rounds", "playoff", "deals", "turn_seconds"))
        usual = {
            "name": "Cup",
            "game": "chkobba",
            "rules": {},
            "format": "swiss",
            "grace_seconds": 120,
        }
        self.id = club.run(
            self.service.create(self.organiser, "", None, **unset | usual | settings)
        ).id
        for each in self.players:
            club.run(self.service.join(self.id, each, "", None, ""))

    @property
    def service(self):
        return self.club.club.tournaments

    @property
    def matches(self):
        return self.club.run(self.service.get(self.id)).rounds[-1].matches

    def pair(self, starts=None, seconds=None):
        self.club.run(self.service.pair_next(self.id, self.organiser, "", starts, seconds))

    def sit(self, match, seats=(0, 1)):
        room = self.club.visit(match.tables[-1])
        for each in self.players:
            if room.table.seat_of(each) in seats:
                self.club.run(self.club.club.joining.join(room.table.id, each, None, ""))
        return room


def test_a_table_starts_on_time_and_a_no_show_loses_after_the_grace_across_a_restart(club):
    cup = Cup(club, 6)
    cup.pair(starts=club.clock.now() + 100)
    whole, half, _ = cup.matches
    cup.sit(whole), cup.sit(half, [1])
    club.wait(99)
    assert club.visit(whole.tables[0]).table.status == "waiting"
    club.wait(2)
    assert club.visit(whole.tables[0]).table.status == "playing"
    club.restart(after=300)
    club.wait(50)
    assert [each.outcome for each in cup.matches] == [None] * 3
    club.wait(30)
    found = [(each.outcome, each.winner) for each in cup.matches]
    assert found == [(None, None), ("no_show", half.entrants[1]), ("no_show", None)]


def test_a_scheduled_round_is_announced_again_at_its_time_on_phones_and_with_real_cards(club):
    def announced():
        return [one for each in cup.players for one in club.run(stored(each))]

    cup, stored = Cup(club, 3), club.club.notifications.stored
    club.run(cup.service.add_list(cup.id, cup.organiser, "", "Salah", None))
    cup.pair(starts=(starts := club.clock.now() + 100))
    club.wait(99)
    paired = announced()
    assert [each.details["starts"] for each in paired] == [starts] * 3
    assert sorted(bool(each.table) for each in paired) == [False, True, True]
    club.wait(2)
    started = announced()
    assert [each.tag for each in started] == [each.tag for each in paired]
    assert not {each.id for each in started} & {each.id for each in paired}
    assert [(each.details.get("starts"), each.reminder) for each in started] == [(None, False)] * 3
    club.wait(30)
    assert announced() == started


def test_a_leap_of_the_date_makes_nobody_a_no_show(club):
    cup = Cup(club, 2)
    club.wait(61)
    cup.pair()
    club.clock.step = 365 * DAY
    club.wait(100)
    assert cup.matches[0].outcome is None


def test_tables_that_a_crash_kept_from_opening_are_opened_by_the_next_server(club, monkeypatch):
    async def fail(table):
        raise Unavailable("storage_unavailable", "The disk is full.")

    cup = Cup(club, 4)
    monkeypatch.setattr(club.club.tables, "add_reserved", fail)
    cup.pair()
    assert club.run(club.club.tables.load(cup.matches[0].tables[0])) is None
    club.restart(after=20)
    assert [cup.sit(each).table.status for each in cup.matches] == ["playing"] * 2


def test_after_the_time_limit_the_deal_in_hand_is_finished(club):
    cup = Cup(club, 2)
    cup.pair(seconds=30)
    room = cup.sit(cup.matches[0])
    club.wait(31)
    while room.table.status == "playing":
        club.move(room, cup.players)
    assert (room.table.seq, cup.matches[0].scores) == (36, room.table.scores)


@pytest.mark.parametrize(("format", "deals"), [("swiss", 1), ("knockout", 2)])
def test_only_a_knockout_plays_on_when_it_is_level(club, monkeypatch, format, deals):
    def level_after_one_deal(view):
        return (2, 2) if view.deal_number == 2 else (3, 5)

    monkeypatch.setitem(
        GAMES, "chkobba", replace(GAMES["chkobba"], match_score=level_after_one_deal)
    )
    cup = Cup(club, 2, format=format, deals=1)
    cup.pair()
    room = cup.sit(match := cup.matches[0])
    while room.table.status == "playing":
        club.move(room, cup.players)
    assert (room.table.seq, cup.matches[0].winner) == (
        36 * deals,
        match.entrants[1] if deals == 2 else None,
    )


def test_in_duplicate_a_false_call_concedes_the_deal_and_master_sets_a_par(club):
    cup = Cup(club, 0, game="stovkahra", format="duplicate", deals=1)
    cup.players = club.guests(4)
    for each in cup.players:
        club.run(cup.service.join(cup.id, each, "", None, ""))
    cup.pair()
    room = cup.sit(cup.matches[0], range(4))
    caller = room.table.to_move
    club.move(room, cup.players, "enough")
    club.wait(1)
    assert (cup.matches[0].scores[caller % 2], cup.matches[0].scores[1 - caller % 2]) == (0, 78)
    assert sum(club.run(cup.service.get(cup.id)).rounds[0].pars[1]) >= 78
    assert set(club.bots.asked) == {"master"}


def test_a_result_that_an_organiser_enters_is_not_overwritten_by_the_table(club):
    cup = Cup(club, 2)
    cup.pair()
    room = cup.sit(match := cup.matches[0])
    enter = partial(
        results.report, now=0, player=cup.organiser, match_id=match.id, scores=(21, 0), winner=None
    )

    async def both():
        await cup.service._store(cup.id, enter)
        await room.change(partial(play.resign, player=cup.players[0]))

    club.run(both())
    assert (cup.matches[0].outcome, cup.matches[0].winner) == ("entered", match.entrants[0])


def test_a_deleted_player_leaves_no_trace_and_is_not_paired_again(club, any_database):
    cup = Cup(club, 3, planned_rounds=2)
    leaver = club.run(club.club.accounts.rename(cup.players[0], "Zubaida"))
    cup.pair()
    club.run(club.club.retention.delete(leaver))
    club.wait(200)
    cup.pair()
    assert [len(each.entrants) for each in cup.matches] == [2]
    assert not any(each in everything(any_database) for each in ("Zubaida", leaver.id))


def test_a_player_who_sat_down_early_and_left_is_told_once_that_the_match_has_started(club):
    cup = Cup(club, 2, turn_seconds=100)
    cup.pair(starts=club.clock.now() + 100)
    room, (early, present) = cup.sit(cup.matches[0]), cup.players

    def stored(player):
        return club.run(club.club.notifications.stored(player))

    with room.watch(early, lambda table: None):
        pass
    with room.watch(present, lambda table: None):
        club.wait(99)
        assert stored(early) == []
        club.wait(2)
        (told,) = stored(early)
        assert (told.kind, told.reminder, "starts" in told.details) == ("round", False, False)
        club.wait(61)
        club.run(room.change(play.forfeit_turn))
        assert (room.table.seq, stored(early), stored(present)) == (1, [told], [])
        with room.watch(early, lambda table: None):
            club.wait(1)
        club.wait(10)
        assert (room.table.seats[room.table.seat_of(early)].offline, stored(early)) == (True, [])
