"""Fills a club with what surrounds its tables. Each `fill` returns what to ask, and as whom."""

import json
import subprocess
import sys
import time

import hayya
from tests.support.friends import befriend, match_of, notified, ok
from tests.support.server import until
from tests.support.tournaments import Event, play_out, sit_down


def fill_friends(server, push_service):
    """Friends, a regular table that has been called, notifications, and a push that waits."""
    host, friend, stranger = (server.guest(name) for name in ("Leïla", "Jiří", "Nour"))
    ok(host.http.patch("/api/me", json={"picture": "jasmine"}))
    ok(host.http.patch("/api/me/notifications/settings", json={"kinds": {"round": False}}))
    befriend(host, friend)
    ok(friend.http.patch("/api/friends", json={"hidden": True}))
    regular = host.do(match_of([host, friend], 1), "regular", name="Čtvrtek")
    met = match_of([stranger, host], 1)
    stranger.do(met, "friend", seat=1)
    stranger.do(met, "rematch")

    device = push_service.device()
    device.answers.append((429, {"Retry-After": "86400"}))
    ok(friend.http.post("/api/me/push", json={**device.subscription, "language": "cs"}))
    called = ok(host.http.post(f"/api/regular-tables/{regular['id']}/play"))
    until(lambda: device.requests)
    assert notified(friend, "challenge")

    paths = ("friends", "regular-tables", "me/notifications", "me/notifications/settings")
    link = {"secret": ok(host.http.post("/api/friends/link"))["secret"]}
    return [
        *((guest, f"/api/{path}") for guest in (host, friend) for path in (*paths, "me/export")),
        (friend, "/api/me/push"),
        (host, f"/api/tables/{called['id']}"),
        (host, f"/api/tables/{met['id']}/events"),
        (stranger, "/api/friends/preview", link),
    ]


def fill_tournaments(server):
    """One of each format: between rounds, with a dispute, in mid-match, and finished."""
    organiser = server.guest("Hédi")
    swiss = Event(organiser, name="كأس المقهى", rounds=2, playoff=2)
    swiss.do("entrants", text="Anna\nBilel\nCyril\nDana\nEmna")
    for match in swiss.pair():
        if len(match["entrants"]) == 2:
            swiss.do(f"matches/{match['id']}/result", scores=[21, 14])
    swiss.do("claims", server.guest("Anna"), place=swiss.look()["entrants"][0]["people"][0]["id"])

    pair = [server.guest(name) for name in ("Faten", "Gustav")]
    league = Event(organiser, format="round_robin")
    for entrant in league.enter(pair):
        league.do(f"entrants/{entrant}/cards", real_cards=True)
    (match,) = league.pair()
    for guest, scores in zip(pair, ([21, 9], [9, 21]), strict=True):
        league.do(f"matches/{match['id']}/result", guest, scores=scores)

    knockout = Event(organiser, format="knockout", deals=2, grace_seconds=None)
    entered = knockout.enter(pair)
    running, seated = sit_down(*knockout.pair(), entered)
    seated[running["to_move"]].move(running)

    duplicate = Event(organiser, format="duplicate", deals=1, rounds=1)
    entered = duplicate.enter([server.guest(f"Player {number}") for number in range(4)])
    for match in duplicate.pair():
        dealt = play_out(*sit_down(match, entered))
    until(lambda: (pars := duplicate.look()["rounds"][0]["pars"]) and all(pars), 300)

    events = (swiss, league, knockout, duplicate)
    return [
        *((organiser, each.path + part) for each in events for part in ("", "/log")),
        *((pair[0], f"/api/me/{part}") for part in ("tournaments", "notifications", "export")),
        *((guest, f"/api/tables/{running['id']}") for guest in seated),
        *((organiser, f"/api/tables/{dealt['id']}{part}") for part in ("", "/record")),
    ]


def fill_learning(server):
    """Results in lessons and puzzles, and an offline match whose blunders became puzzles."""
    guest, now = server.guest("Ondřej"), time.time()
    match, greedy = hayya.new_match("chkobba", seed=3, target=7), hayya.bot("greedy", seed=1)
    while match.winner is None:
        careless = min(match.legal_moves(), key=len)
        match = match.play(greedy.choose(match.view(1)) if match.to_move else careless)
    players = [{"name": None, "bot": bot} for bot in (None, "strongest")]
    record = json.loads(hayya.dumps(match)) | {"players": players}
    table = ok(guest.http.post("/api/me/offline-matches", json=record))
    guest.do(table, "review")
    until(lambda: ok(guest.http.get(f"/api/tables/{table['id']}/review"))["review"], 300)
    own = until(lambda: ok(guest.http.get("/api/me/learning"))["own_puzzles"])

    items = {
        "lesson": "",
        "puzzle": "500",
        "daily": str(int(now // 86400)),
        "mistake": own[0]["id"],
    }
    results = [
        {"game": "chkobba", "kind": kind, "item": item, "at": now, "value": 1}
        for kind, item in items.items()
    ]
    owner = ok(guest.http.get("/api/me/profile"))["id"]
    ok(guest.http.post("/api/me/learning", json={"owner": owner, "results": results}))
    ok(guest.http.post("/api/queue", json={"mode": "stovkahra", "with_friend": True}))
    code = ok(guest.http.post("/api/me/recovery"))
    paths = ("me/history", "me/export", "me/learning", "me/progress")
    return [*((guest, f"/api/{path}") for path in paths), (guest, "/api/sign-in/preview", code)]


def fill_console(server):
    """An administrator, a ban and unused links. It shuts the door, so it comes last."""
    admin, banned = server.guest("Správce"), server.guest("Pest")
    command = [sys.executable, "-m", "hayya", "club", "admin", "--data", server.data]
    link = subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def secret(url):
        return url.strip().partition("#")[2]

    ok(admin.http.post("/api/admin/claim", json={"secret": secret(link)}))
    (found,) = ok(admin.http.get("/api/admin/players?name=Pest"))["players"]
    ok(admin.http.post(f"/api/admin/players/{found['id']}/ban"))
    ok(admin.http.patch("/api/admin/club", json={"name": "Café Šumice", "invitation_only": True}))
    invitation = secret(ok(admin.http.post("/api/admin/invitations", json={"uses": 3}))["url"])
    unused = secret(ok(admin.http.post("/api/admin/administrators"))["url"])
    return [
        *((admin, f"/api/{path}") for path in ("admin/club", "admin/log", "me", "me/export")),
        (banned, "/api/me"),
        (admin, "/api/invitations/check", {"invitation": invitation}),
        (admin, "/api/admin/claim/check", {"secret": unused}),
    ]
