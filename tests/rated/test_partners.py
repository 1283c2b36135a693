"""A partnership ends when it can no longer lead to a match, and takes both to a table."""

import pytest

from hayya.club.rated.queue import JOIN_SECONDS
from hayya.club.rated.tickets import KEPT_SECONDS
from hayya.club.table import seating
from hayya.club.table.model import Settings
from tests.support.club import refused
from tests.support.rated import ticket


def partners(club):
    amel, bilel = club.guests(2)
    code = club.run(club.club.queue.enter(amel, "chkobba-4", with_friend=True)).party
    club.run(club.club.queue.join(bilel, code, "café"))
    assert ticket(club, amel).partner == bilel.name
    return amel, bilel


def table(club, guest, *seats):
    return seating.new_table(guest, "chkobba", {}, seats, Settings(), "", club.clock.now())


def gone_for_long(club, amel, bilel):
    club.clock.time += KEPT_SECONDS
    club.run(club.repos.tickets.renew(amel, club.clock.now()))


ENDS = {
    "blocked": lambda club, amel, bilel: club.run(club.repos.blocks.add(amel, bilel.id)),
    "blocks": lambda club, amel, bilel: club.run(club.repos.blocks.add(bilel, amel.id)),
    "banned": lambda club, amel, bilel: club.run(club.club.accounts.ban(bilel)),
    "deleted": lambda club, amel, bilel: club.run(club.club.retention.delete(bilel)),
    "gone": gone_for_long,
    "plays": lambda club, amel, bilel: club.run(
        club.club.tables.create(table(club, bilel, "me", "bot:greedy"), bilel)
    ),
}


@pytest.mark.parametrize("end", ENDS)
def test_a_partnership_ends_for_both(club, end):
    amel, bilel = partners(club)
    ENDS[end](club, amel, bilel)
    own = ticket(club, amel)
    assert (own.partner_id, own.party is None, ticket(club, bilel)) == (None, False, None)


def test_playing_the_computer_takes_both(club):
    amel, bilel = partners(club)
    wanted = table(club, amel, "me", "bot:greedy", "open", "bot:greedy")
    made = club.run(club.club.queue.take_partner(amel, wanted))
    assert (ticket(club, amel), ticket(club, bilel).table) == (None, made.id)
    # The seat is kept, but the ticket is free again.
    club.wait(JOIN_SECONDS + 2)
    assert ticket(club, bilel) is None
    started = club.run(club.club.joining.join(made.id, bilel, None, ""))
    assert (started.status, started.seat_of(bilel), started.rated) == ("playing", 2, None)
    with refused("no_partner"):
        club.run(club.club.queue.take_partner(amel, wanted))
