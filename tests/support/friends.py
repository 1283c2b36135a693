"""Making friends and playing with them, over HTTP and in a local club."""

from hayya.club.players.public_id import profile_id


def ok(answer):
    assert answer.status_code == 200, answer.text
    return answer.json()


def friends_of(guest):
    """By name."""
    return {each["name"]: each for each in ok(guest.http.get("/api/friends"))["friends"]}


def befriend(guest, *others):
    """The others' public ids."""
    secret = ok(guest.http.post("/api/friends/link"))["secret"]
    for other in others:
        ok(other.http.post("/api/friends", json={"secret": secret}))
    return [ok(other.http.get("/api/me/profile"))["id"] for other in others]


def match_of(guests, loser, seats=None, game="chkobba", **body):
    """A finished match that the guests sat down to in this order."""
    table = guests[0].create(game, seats or ["me"] + ["open"] * (len(guests) - 1), **body)
    for guest in guests[1:]:
        guest.do(table, "join")
    return guests[loser].do(table, "resign")


def notified(guest, kind):
    found = ok(guest.http.get("/api/me/notifications"))["notifications"]
    return [each for each in found if each["kind"] == kind]


def local_friends(club, player, *others):
    friendships = club.club.friends.friendships
    secret = club.run(friendships.new_link(player))
    for other in others:
        club.run(friendships.add_by_link(other, secret))
    return [profile_id(other.id) for other in others]
