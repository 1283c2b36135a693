"""`hayya club`, beside running servers."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from hayya.cli import app
from tests.support.clubs import KINDS, closing, everything, served, told
from tests.support.server import gather, receive, refusal, until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=KINDS)
def club(request, tmp_path_factory):
    with served(request, tmp_path_factory) as club:
        yield club


def run(club, *arguments, status=0):
    done = CliRunner().invoke(app, ["club", *arguments, "--database", club.database])
    assert done.exit_code == status, (done.output, done.exception)
    assert status == 0 or done.stderr.startswith("hayya: ")
    return (done.stderr if status else done.stdout).strip()


def test_an_invitation_admits_so_many_and_a_tables_link_only_shows_it(club):
    member, stranger = club.here.guest(), club.there.spectator()
    table = member.create(seats=["me", "open"], public=True)

    def enter(server, link=None):
        body = {"invitation": link.split("#")[1]} if link else {}
        return server.spectator().http.post("/api/guests", json=body)

    with stranger.stream(None) as lobby, stranger.stream(table) as watching:
        receive(lobby)
        assert "invitation-only" in run(club, "door", "invitation-only")
        assert closing(lobby) == (4403, "invitation_only")
        member.do(table, "chat", text="Hello")
        told(watching, lambda seen: seen["chat"])
    assert stranger.http.get("/api/me").json()["barred"] == "invitation_only"
    assert member.http.get("/api/me").json()["barred"] is None
    assert refusal(stranger.ask(table, "join")) == (401, "no_token")
    for answer in (
        enter(club.there),
        stranger.http.get("/api/lobby"),
        stranger.http.get("/api/leaderboard/any"),
        stranger.http.post("/api/codes", json={"code": member.do(table, "invite")["code"]}),
    ):
        assert refusal(answer) == (403, "invitation_only")
    code = member.http.post("/api/me/recovery").json()["code"]
    assert club.there.spectator().http.post("/api/sign-in", json={"code": code}).is_success

    invite = ("invite", "--url", "https://cards.example/")
    link, brief = run(club, *invite, "--uses", "2"), run(club, *invite, "--days", "1e-9")
    assert link.startswith("https://cards.example/welcome#")
    assert link.split("#")[1] not in everything(club.database)
    assert "0 of 2 used" in run(club, "invitations")
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda each: enter(each, link), [club.here, club.there] * 3)
    assert sorted(each.status_code for each in answers) == [200] * 2 + [403] * 4
    revoked = run(club, *invite)
    run(club, "revoke", run(club, "invitations").split()[0])
    for each in (link, brief, revoked, "#made-up"):
        assert refusal(enter(club.there, each)) == (403, "bad_invitation")

    run(club, "door", "open")
    assert enter(club.there).is_success
    until(lambda: stranger.http.get("/api/lobby").is_success)


def test_a_player_is_found_renamed_banned_and_let_back(club):
    rude, other = club.there.guest("Žluťoučký"), club.here.guest("Other")
    past, duel = (other.create(seats=["me", "open"]) for _ in range(2))
    for each in (past, duel):
        rude.do(each, "join")
        rude.do(each, "chat", phrase="hello")
    rude.do(past, "resign")
    (found,) = run(club, "players", "ZLUTOU").splitlines()
    assert found in run(club, "players", "--table", duel["id"]).splitlines()
    player = found.split()[0]

    with other.stream(past) as old, other.stream(duel) as new, rude.stream(duel) as own:
        assert "1 to 32" in run(club, "rename", player, " ", status=1)
        run(club, "rename", player, "Polite")
        for socket in (old, new):
            seen = told(socket, lambda seen: seen["seats"][1]["name"] == "Polite")
            assert [line["name"] for line in seen["chat"]] == ["Polite"]
        assert rude.http.get("/api/me").json()["player"]["name"] == "Polite"
        run(club, "ban", player)
        assert closing(own) == (4403, "banned")
        assert told(new, lambda seen: seen["ending"])["winner"] == 0
    assert "banned" in run(club, "players", "polite")
    assert refusal(rude.ask(past, "chat", phrase="hello")) == (403, "banned")
    assert rude.http.get("/api/me").json()["barred"] == "banned"
    assert len(rude.http.get("/api/me/export").json()["matches"]) == 2
    run(club, "unban", player)
    until(lambda: rude.ask(past, "chat", phrase="oops").is_success)


def test_a_table_plays_on_after_a_ban_and_is_closed_by_its_link(club):
    table, guests = gather(club.there, "chkobba")
    mover, watcher = table["to_move"], guests[table["to_move"] - 1]
    player = run(club, "players", "--table", table["id"]).splitlines()[mover].split()[0]
    with watcher.stream(table) as socket:
        run(club, "ban", player)
        moved = told(socket, lambda seen: seen["last_move"])
        assert moved["last_move"] == {"seat": mover, "by": "stand_in"}
        run(club, "close", f"{club.here.url}/t/{table['id']}?from=chat")
        ending = told(socket, lambda seen: seen["ending"])["ending"]
    assert ending == {"reason": "closed", "winner": None, "seat": None}
    for arguments, words in [
        (("close", table["id"]), "already ended"),
        (("close", "0" * 24), "no such table"),
        (("close", "what"), "neither"),
        (("ban", "Player 1"), "No player"),
        (("players", "%"), "Nobody"),
        (("revoke", ""), "No invitation"),
        (("invite", "--url", "cards.example"), "--url"),
        (("invite", "--url", "http://a", "--days", "nan"), "--days"),
    ]:
        assert words in run(club, *arguments, status=1)
