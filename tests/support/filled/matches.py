"""Fills a club with tables and accounts. Each `fill` returns what to ask, and as whom."""

from tests.support.server import Guest, gather, until


def play_on(table, guests, moves=10_000):
    for _ in range(moves):
        if (table := guests[0].look(table))["status"] == "finished":
            break
        guests[table["to_move"]].move(table)
    return table


def fill_tables(server):
    """Tables of every kind, none of which changes by itself within ten minutes."""
    finished, four = gather(server, public=True)
    four[1].do(finished, "chat", text="أهلا, příteli")
    four[2].do(finished, "chat", phrase="good_luck")
    play_on(finished, four)
    rematch = four[0].do(finished, "rematch")
    four[0].do(rematch, "invite")

    running, two = gather(server, "chkobba", 2, 2, turn_seconds=600, public=True)
    play_on(running, two, 41)
    resigned = two[0].create(seats=["me", "open"], rules={"cut_keep": True}, entropy="dice")
    two[1].do(resigned, "join")
    two[1].do(play_on(resigned, two, 3), "resign")

    alone = server.guest("Žofie")
    helped = alone.move(alone.await_turn(alone.create()))
    alone.do(helped, "takeback", seq=alone.await_turn(helped)["seq"])
    imported = alone.http.post("/api/records", json=two[0].record(resigned)).json()
    retry = alone.do(imported, "retry", moves=2)
    alone.do(imported, "review")
    review = f"/api/tables/{imported['id']}/review"
    until(lambda: alone.http.get(review).json()["status"] in ("done", "failed"), 300)
    assert alone.http.get(review).json()["status"] == "done", server.log.read_text()

    asked = [(alone, review)]
    seen = [(four[1], finished), (four[1], rematch), (two[0], running), (two[1], running)]
    seen += [(two[0], resigned), (alone, helped), (alone, imported), (alone, retry)]
    for guest, table in seen:
        path = f"/api/tables/{table['id']}"
        asked += [(guest, path)] + ([] if table is rematch else [(guest, f"{path}/record")])
    for guest in (four[1], two[0], alone):
        asked += [(guest, f"/api/me{part}") for part in ("", "/history", "/commitment")]
    return [*asked, (alone, "/api/lobby")]


def fill_accounts(server):
    """A rated match that is over, a block, a recovery code, a program and a former player."""
    pair = [server.guest(name) for name in ("Sami", "Věra")]
    for guest in pair:
        guest.http.post("/api/queue", json={"mode": "chkobba-2"}).raise_for_status()
    rated = {"id": until(lambda: pair[0].http.post("/api/queue/wait").json()["ticket"]["table"])}
    for guest in pair:
        guest.do(rated, "join", entropy="coin")
    pair.sort(key=lambda guest: guest.look(rated)["seat"])
    play_on(rated, pair)
    pair[0].do(rated, "block", seat=1)
    pair[0].http.post("/api/me/recovery").raise_for_status()

    made = pair[0].http.post("/api/guests", json={"name": "Ada", "bot": True}).json()
    program, leaver = Guest(server.url, made["token"]), server.guest("Gone")
    left = program.create(seats=["me", "open"])
    leaver.do(left, "join")
    leaver.http.delete("/api/me").raise_for_status()

    asked = [(pair[0], f"/api/{path}") for path in ("me/account", "me/profile", "modes")]
    for guest, table in ((pair[0], rated), (program, left)):
        asked += [(guest, f"/api/tables/{table['id']}{part}") for part in ("", "/record")]
    return asked
