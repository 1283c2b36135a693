"""What expires, what waits, and who is online, by a clock that the test moves."""

import pytest

from hayya.club.core.clock import DAY
from hayya.club.friends import online
from hayya.club.friends.friendships import LINK_SECONDS, REQUEST_SECONDS
from hayya.club.friends.model import online_topic
from hayya.club.friends.regular_tables import DECLINED_SECONDS, EMPTY_SECONDS
from hayya.club.live.presence import OFFLINE_SECONDS, PRESENCE_SECONDS
from hayya.club.players.public_id import profile_id
from hayya.club.players.retention import GUEST_SECONDS
from hayya.club.table import play, seating
from hayya.club.table.challenges import TIMED_SECONDS, UNHURRIED_SECONDS
from hayya.club.table.model import Settings
from hayya.server.api.friends.serializers import regular_infos
from hayya.store.db.database import Database
from tests.support.club import refused
from tests.support.friends import local_friends


def leap(club, seconds):
    """Let the time pass at once, and clean up."""
    club.clock.time += seconds
    club.run(club.club.friends.clean_up())


def challenge(club, **settings):
    """The table's id, its host and the friend whom they have challenged."""
    host, friend = club.guests(2)
    new = seating.new_table(
        host, "chkobba", {}, ["me", "open"], Settings(**settings), "", club.clock.now()
    )
    club.run(club.club.tables.create(new, host))
    (friend_id,) = local_friends(club, host, friend)
    club.run(club.club.friends.challenges.send(new.id, host, friend_id, None))
    return new.id, host, friend


def kinds(club, player):
    return [each.kind for each in club.run(club.club.notifications.stored(player))]


def close_page(club, table_id, player):
    with club.visit(table_id, player).watch(player, lambda table: None):
        pass
    club.wait(OFFLINE_SECONDS + 1)


@pytest.mark.parametrize(("timer", "seconds"), [(30, TIMED_SECONDS), (None, UNHURRIED_SECONDS)])
def test_a_challenge_outlasts_its_senders_absence_and_then_expires(club, timer, seconds):
    table_id, host, friend = challenge(club, turn_seconds=timer)
    close_page(club, table_id, host)
    leap(club, seconds - 10)
    assert club.visit(table_id).table.seats[1].challenge
    assert kinds(club, friend) == ["challenge"]
    leap(club, 10)
    table = club.visit(table_id).table
    assert (table.seats[1].open, table.events[-1].kind) == (True, "challenge_expired")
    assert kinds(club, friend) == []


@pytest.mark.parametrize(("timer", "status"), [(30, "waiting"), (None, "playing")])
def test_only_a_table_without_a_timer_starts_while_its_host_is_offline(club, timer, status):
    table_id, host, friend = challenge(club, turn_seconds=timer)
    close_page(club, table_id, host)
    assert club.run(club.club.joining.join(table_id, friend, None, "")).status == status


def test_someone_who_only_looks_at_a_challenge_does_not_become_the_host(club):
    table_id, host, friend = challenge(club)
    with club.visit(table_id, friend).watch(friend, lambda table: None):
        club.wait(PRESENCE_SECONDS + 1)
    assert club.visit(table_id).table.host == host.id


def test_an_unhurried_rematch_stays_on_offer_when_its_maker_goes(club):
    table_id, host, friend = challenge(club)
    club.run(club.club.joining.join(table_id, friend, None, ""))
    club.do(club.visit(table_id), host, play.resign)
    rematch = club.run(club.club.rematches.ask(table_id, host, ""))
    close_page(club, rematch.id, host)
    club.wait(PRESENCE_SECONDS)
    again = club.run(club.club.rematches.ask(table_id, friend, ""))
    assert (again.id, again.status) == (rematch.id, "playing")


def test_an_unhurried_match_sleeps_on_a_persons_turn_and_tells_them(club):
    room, guests = club.table("chkobba", ["me", "bot:greedy", "bot:greedy", "open"])
    club.wait(3)
    if room.table.to_move == 3:
        club.move(room, guests)
    for guest in guests:
        with room.watch(guest, lambda table: None):
            pass
    # Both are offline before the computer players have moved.
    club.wait(OFFLINE_SECONDS - 0.5)
    move = room.table.match.legal_moves()[0]
    club.run(room.change(lambda table, now: play.move(table, now, guests[0], table.seq, move)))
    club.wait(10)
    assert (room.table.to_move, room.table.asleep) == (3, True)
    assert room.table.closes > club.clock.now() + UNHURRIED_SECONDS - 20
    assert kinds(club, guests[1]) == ["your_turn"]


def test_a_ban_hides_a_friend_until_it_is_lifted(club):
    room, (amel, bilel) = club.table("chkobba", ["me", "open"])
    friends = club.club.friends
    (bilel_id,) = local_friends(club, amel, bilel)
    secret = club.run(friends.friendships.new_link(bilel))
    regular = club.run(friends.regular_tables.keep(amel, club.do(room, amel, play.resign), "Ours"))
    table = club.run(friends.regular_tables.play_again(bilel, regular.id, ""))

    club.run(club.club.accounts.ban(bilel))
    assert (club.visit(table.id).table.status, kinds(club, amel)) == ("finished", [])
    assert club.run(friends.friendships.list_of(amel)).friends == []
    table = club.run(friends.regular_tables.play_again(amel, regular.id, ""))
    assert table.seats[1].open
    (info,) = club.run(regular_infos(club.club, amel, club.run(friends.regular_tables.of(amel))))
    assert (info.seats[1].kind, info.seats[1].person) == ("reserved", None)
    with refused("no_friend"):
        club.run(friends.challenges.send(table.id, amel, bilel_id, None))
    with refused("bad_friend_link"):
        club.run(friends.friendships.link_owner(secret))

    club.run(club.club.accounts.unban(bilel))
    assert club.run(friends.regular_tables.play_again(amel, regular.id, "")).seats[1].challenge
    assert club.run(friends.friendships.list_of(amel)).friends[0].against.losses == 1


def test_someone_who_declined_is_called_again_another_day(club):
    room, (amel, bilel) = club.table("chkobba", ["me", "open"])
    regulars = club.club.friends.regular_tables
    regular = club.run(regulars.keep(amel, club.do(room, amel, play.resign), "Ours"))
    table = club.run(regulars.play_again(amel, regular.id, ""))
    club.do(club.visit(table.id), bilel, seating.leave)
    assert club.run(regulars.play_again(amel, regular.id, "")).seats[1].open
    leap(club, DECLINED_SECONDS)
    assert club.run(regulars.play_again(amel, regular.id, "")).seats[1].challenge


def test_links_refusals_and_empty_tables_expire_and_a_guest_with_a_friend_is_kept(club):
    room, (amel, bilel) = club.table("chkobba", ["me", "open"])
    friendships, regulars = club.club.friends.friendships, club.club.friends.regular_tables
    table, (chedli, lonely) = club.do(room, amel, play.resign), club.guests(2)
    local_friends(club, amel, chedli)
    secret = club.run(friendships.new_link(amel))
    club.run(friendships.ask(amel, table, 1))
    club.run(friendships.drop_request(bilel, profile_id(amel.id)))
    regular = club.run(regulars.keep(amel, table, "Ours"))
    for guest in (amel, bilel):
        club.run(regulars.leave(guest, regular.id))

    leap(club, LINK_SECONDS - 1)
    assert club.run(friendships.link_owner(secret)).id == amel.id
    leap(club, 1)
    with refused("bad_friend_link"):
        club.run(friendships.link_owner(secret))
    with refused("request_not_taken"):
        club.run(friendships.ask(amel, table, 1))
    leap(club, max(REQUEST_SECONDS, EMPTY_SECONDS))
    club.run(friendships.ask(amel, table, 1))
    assert club.run(regulars.keep(amel, table, "Ours")).id != regular.id

    leap(club, GUEST_SECONDS + DAY)
    club.run(club.club.retention.clean_up())
    assert [bool(club.run(club.club.accounts.find(g.id))) for g in (chedli, lonely)] == [
        True,
        False,
    ]


def test_a_reload_does_not_show_and_leaving_does(club):
    players, announced = club.club.friends.online, []

    async def visit(seconds):
        with players.connected("amel"):
            await club._advance(club.clock.time + seconds)

    with club.club.pubsub.on(online_topic("amel"), lambda: announced.append(True)):
        for _ in range(2):
            club.run(visit(2 * online.REQUEST_SECONDS))
            club.wait(online.RELOAD_SECONDS - 1)
        assert (club.run(players.among(["amel", "bilel"])), len(announced)) == ({"amel"}, 1)
        club.wait(1 + online.ANNOUNCE_SECONDS)
        assert (club.run(players.among(["amel"])), len(announced)) == (set(), 2)


@pytest.mark.slow
@pytest.mark.parametrize("any_database", ["postgresql"], indirect=True)
def test_another_servers_players_are_online_until_it_dies(club):
    database = Database(club._engine)
    other, here = club.another_server(database), club.club.friends.online

    async def stay():
        with other.friends.online.connected("amel"):
            await club._advance(club.clock.time + 2 * online.EXPIRY_SECONDS)
            await other.close()

    club.run(stay())
    club.run(database.close())
    assert club.run(here.among(["amel"])) == {"amel"}
    with club.club.pubsub.watch(online_topic("amel")) as changed:
        changed.clear()
        leap(club, online.EXPIRY_SECONDS + 1)
        assert (club.run(here.among(["amel"])), changed.is_set()) == (set(), True)


def test_the_offline_host_of_a_timed_table_is_told_that_the_friend_waits(club):
    table_id, host, friend = challenge(club, turn_seconds=30)
    close_page(club, table_id, host)
    club.wait(100)
    assert kinds(club, host) == []
    with club.visit(table_id, friend).watch(friend, lambda table: None):
        club.run(club.club.joining.join(table_id, friend, None, ""))
        (told,) = club.run(club.club.notifications.stored(host))
        assert (told.kind, told.sender.id, told.reminder) == ("waiting", friend.id, False)
    club.wait(OFFLINE_SECONDS + 1)
    assert (kinds(club, host), kinds(club, friend)) == ([], [])
    with club.visit(table_id, host).watch(host, lambda table: None):
        club.wait(1)
        assert (kinds(club, host), kinds(club, friend)) == ([], ["waiting"])
        assert club.visit(table_id, friend).table.status == "playing"
    assert kinds(club, friend) == []


@pytest.mark.parametrize("code", ["too_many_challenges", "too_many_unanswered"])
def test_play_again_calls_the_others_when_one_member_has_had_too_many_challenges(club, code):
    room, (amel, bilel, chedli) = club.table("chkobba", ["me", "open", "open", "bot:greedy"])
    friends = club.club.friends
    regular = club.run(friends.regular_tables.keep(amel, club.do(room, amel, play.resign), "Ours"))

    def pester(guest):
        (guest_id,) = local_friends(club, amel, guest)
        with refused(code):
            while True:
                now = club.clock.now()
                new = seating.new_table(amel, "chkobba", {}, ["me", "open"], Settings(), "", now)
                club.run(club.club.tables.create(new, amel))
                club.run(friends.challenges.send(new.id, amel, guest_id, None))
                if code == "too_many_challenges":
                    club.do(club.visit(new.id), guest, seating.leave)

    pester(bilel)
    table = club.run(friends.regular_tables.play_again(amel, regular.id, ""))
    assert (table.seats[1].open, table.seats[2].player) == (True, chedli.id)
    assert club.run(friends.regular_tables.play_again(amel, regular.id, "")).id == table.id
    assert club.run(friends.regular_tables.play_again(bilel, regular.id, "")).seats[1].ready

    for guest in (bilel, amel):
        club.do(club.visit(table.id), guest, seating.leave)
    pester(chedli)
    with refused(code):
        club.run(friends.regular_tables.play_again(amel, regular.id, ""))
