"""The notifications that follow from a table."""

from hayya.club.notifications.model import Draft
from hayya.club.table import play, seating
from hayya.store.db.database import SqlTransaction


def kinds(club, player):
    return [each.kind for each in club.run(club.club.notifications.stored(player))]


def test_a_turn_is_stored_only_while_its_player_is_away(club):
    room, guests = club.table("chkobba", ["me", "open"])
    mover = guests[room.table.to_move]
    assert kinds(club, mover) == []
    (present,) = club.run(club.club.notifications.all_of(mover))
    club.wait(200)
    (stored,) = club.run(club.club.notifications.stored(mover))
    assert (stored.id, stored.kind, stored.players) == (present.id, "your_turn", present.players)
    club.visit(room.table.id, mover)
    assert kinds(club, mover) == []


def test_a_rematch_stands_until_it_is_accepted(club):
    room, (host, other) = club.table("chkobba", ["me", "open"])
    club.do(room, host, play.resign)
    club.run(club.club.rematches.ask(room.table.id, host, ""))
    assert (kinds(club, host), kinds(club, other)) == ([], ["rematch"])
    club.run(club.club.rematches.ask(room.table.id, other, ""))
    assert kinds(club, other) == []


def test_a_challenge_is_written_once_and_ends_when_its_reader_sits_down(club):
    room, (host, other) = club.table("chkobba", ["me", "open"], auto_start=False)
    club.do(room, other, seating.leave)
    for _ in range(2):
        table = room.table.id
        draft = Draft(player=other.id, kind="challenge", subject=table, sender=host.id, table=table)
        notify = club.club.notifications.notify
        club.run(club.database.write(lambda each: notify(SqlTransaction(each), draft)))  # noqa: B023
    assert kinds(club, other) == ["challenge"]
    club.do(room, other, seating.join, seat=None, entropy="")
    assert kinds(club, other) == []
