"""The notifications that follow from a table."""

from dataclasses import replace

from sqlalchemy import event, update

from hayya.club.core.names import shown_name
from hayya.club.notifications.model import Draft
from hayya.club.table import play, timing
from hayya.server.api.notifications.models import notification_info
from hayya.store.db.database import SqlTransaction
from hayya.store.schema.players import players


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


def test_a_notification_is_written_once(club):
    room, (host, other) = club.table("chkobba", ["me", "open"], auto_start=False)
    for _ in range(2):
        table = room.table.id
        draft = Draft(player=other.id, kind="challenge", subject=table, sender=host.id, table=table)
        notify = club.club.notifications.notify
        club.run(club.database.write(lambda each: notify(SqlTransaction(each), draft)))  # noqa: B023
    assert kinds(club, other) == ["challenge"]


def test_a_move_costs_no_statement_for_notifications_unless_its_player_is_away(club):
    statements = []
    event.listen(club._engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    alone = club.table("chkobba", ["me", "bot:greedy"])
    timed = club.table("chkobba", ["me", "open"], turn_seconds=300)
    present = club.table("chkobba", ["me", "open"])
    statements.clear()
    for room, guests in (alone, timed, present) * 3:
        club.move(room, guests)
    assert not any("notifications" in each for each in statements)
    with present[0].watch(present[1][0], [].append), present[0].watch(present[1][1], [].append):
        club.wait(200)
    for room, guests in (alone, timed):
        club.visit(room.table.id, guests[room.table.to_move])
        club.move(room, guests)
        assert [club.run(club.club.notifications.all_of(each)) for each in guests] in (
            [[]],
            [[], []],
        )
    assert not any("INTO notifications" in each for each in statements)
    club.wait(200)
    assert any("INTO notifications" in each for each in statements)


def test_a_pause_or_a_withdrawn_offer_withdraws_its_notification(club):
    room, guests = club.table("chkobba", ["me", "open"])
    mover, other = guests[room.table.to_move], guests[1 - room.table.to_move]
    with room.watch(other, [].append):
        club.wait(200)
        assert kinds(club, mover) == ["your_turn"]
        club.do(room, other, timing.pause, wanted=True)
        assert kinds(club, mover) == []
        club.do(room, other, timing.pause, wanted=False)
        (again,) = club.run(club.club.notifications.stored(mover))
        assert not again.reminder
    club.do(room, other, play.resign)
    club.run(club.club.rematches.ask(room.table.id, other, ""))
    assert kinds(club, mover) == ["rematch"]
    club.run(club.club.rematches.decline(room.table.id, other))
    assert kinds(club, mover) == []


def test_a_name_from_before_it_was_reserved_does_not_pass_for_a_computer_player(club):
    room, guests = club.table("chkobba", ["me", "open"])
    mover, other = guests[room.table.to_move], guests[1 - room.table.to_move]
    club.run(club.database.execute(update(players).filter_by(id=other.id).values(name="Master")))
    club.wait(200)
    draft = Draft(player=mover.id, kind="friend_request", subject=other.id, sender=other.id)
    notify = club.club.notifications.notify
    club.run(club.database.write(lambda each: notify(SqlTransaction(each), draft)))
    found = {each.kind: each for each in club.run(club.club.notifications.stored(mover))}
    shown = shown_name(replace(other, name="Master"))
    assert notification_info(found["friend_request"]).sender.name == shown != "Master"
    assert found["your_turn"].players == (shown,)
