"""A rematch can be declined, ends when its maker goes, and can be offered again."""

import pytest

from hayya.club.live.presence import OFFLINE_SECONDS, PRESENCE_SECONDS
from hayya.club.table import host, play, seating
from hayya.club.table.model import RematchOffer
from tests.support.club import refused


def finished(club, seats=("me", "open")):
    room, guests = club.table("chkobba", list(seats))
    club.do(room, guests[0], play.resign)
    return room, guests


def ask(club, room, guest):
    return club.visit(club.run(club.club.rematches.ask(room.table.id, guest, "")).id)


def latest(club, room):
    table = club.visit(room.table.id).table
    return table, (table.events[-1].kind, table.events[-1].seat)


def close_page(club, room, guest):
    with room.watch(guest, lambda table: None):
        pass
    club.wait(OFFLINE_SECONDS)


def test_a_declined_rematch_tells_its_maker_and_can_be_offered_again(club):
    room, (amel, bilel) = finished(club)
    offer = ask(club, room, amel)
    assert room.table.rematch_offer == RematchOffer(0)
    for _ in range(2):
        assert club.run(club.club.rematches.decline(room.table.id, bilel)).rematch is None
    assert latest(club, room)[1] == ("rematch_declined", 1)
    closed, event = latest(club, offer)
    assert (closed.ending.reason, event) == ("closed", ("offer_declined", 1))
    again = ask(club, room, bilel)
    assert ask(club, room, amel).table.id == again.table.id != offer.table.id
    assert (again.table.status, room.table.rematch_offer) == ("playing", RematchOffer(1, "playing"))


@pytest.mark.parametrize(
    "go",
    [
        lambda club, room, guest: club.do(room, guest, seating.leave),
        lambda club, room, guest: club.do(room, guest, host.close),
        close_page,
        lambda club, room, guest: club.wait(PRESENCE_SECONDS + 1),
        lambda club, room, guest: club.run(club.club.accounts.ban(guest)),
        lambda club, room, guest: club.run(club.club.retention.delete(guest)),
    ],
    ids=["leaves", "closes", "offline", "away", "banned", "deleted"],
)
def test_an_offer_ends_when_its_maker_goes(club, go):
    room, (amel, bilel) = finished(club)
    offer = ask(club, room, amel)
    go(club, offer, amel)
    table, event = latest(club, room)
    assert (table.rematch, table.rematch_offer, event) == (None, None, ("rematch_withdrawn", 0))
    assert club.run(club.club.tables.unfinished(bilel)) == []


def test_a_ban_declines_the_offer_and_refuses_the_next(club):
    room, (amel, bilel) = finished(club)
    ask(club, room, amel)
    club.run(club.club.accounts.ban(bilel))
    assert latest(club, room)[1] == ("rematch_declined", 1)
    with refused("player_gone"):
        ask(club, room, amel)


def test_three_can_go_on_without_the_one_who_declines(club):
    room, guests = finished(club, ["me", "open", "open", "open"])
    offer = ask(club, room, guests[0])
    club.run(club.club.rematches.decline(room.table.id, guests[2]))
    assert room.table.rematch_offer == RematchOffer(0, "offered", (2,))
    for guest in guests[1::2]:
        ask(club, room, guest)
    started = club.do(offer, guests[0], host.give_seat, seat=2, to="bot:greedy", remove=False)
    assert (started.status, started.events) == ("playing", ())


def test_after_a_rematch_with_the_computer_the_first_table_offers_a_new_one(club):
    room, (amel,) = finished(club, ["me", "bot:greedy"])
    second = ask(club, room, amel)
    assert ask(club, room, amel).table.id == second.table.id
    club.do(second, amel, play.resign)
    assert latest(club, room)[0].rematch_offer.status == "ended"
    third = ask(club, room, amel).table
    assert (third.status, third.id == second.table.id) == ("playing", False)
