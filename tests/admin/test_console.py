"""The console's routes, on each kind of database."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update
from typer.testing import CliRunner

from hayya.cli import app
from hayya.club.core.ids import hash_secret
from hayya.server.api.admin.routes import router
from hayya.store.db.connections import database_url, open_existing
from hayya.store.schema.admin import admin_links
from tests.support.clubs import KINDS, everything, served
from tests.support.server import receive, refusal, until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=KINDS)
def club(request, tmp_path_factory):
    with served(request, tmp_path_factory) as club:
        yield club


def command(database, *arguments):
    done = CliRunner().invoke(app, [*arguments, "--database", database])
    assert done.exit_code == 0, (done.output, done.exception)
    return done


def new_secret(club):
    return command(club.database, "club", "admin").stdout.strip().split("#")[1]


def claim(guest, secret, **body):
    return guest.http.post("/api/admin/claim", json={"secret": secret, **body})


def call(guest, method, path, **body):
    answer = guest.http.request(method, f"/api/admin/{path}", json=body or None)
    assert answer.status_code == 200, answer.text
    return answer.json()


def appointed(club, name="Host"):
    guest = club.here.guest(name)
    guest.id = claim(guest, new_secret(club)).raise_for_status().json()["me"]
    return guest


def acts(host, count):
    entries = call(host, "GET", "log")["entries"][:count]
    return [(each["actor"], each["act"], each["player"]) for each in reversed(entries)]


def test_a_link_works_once_and_also_in_a_club_by_invitation(club):
    printed = command(club.database, "club", "admin")
    assert printed.stdout.startswith("http://127.0.0.1:8000/admin#")
    assert "assumes" in printed.stderr
    secret = printed.stdout.strip().split("#")[1]
    assert secret not in everything(club.database)
    rivals = [club.here.guest(), club.there.guest(), club.there.guest()]
    with ThreadPoolExecutor() as pool:
        statuses = pool.map(lambda guest: claim(guest, secret).status_code, rivals)
    assert sorted(statuses) == [200, 403, 403]

    command(club.database, "club", "door", "invitation-only")
    visitor, fresh = club.there.spectator(), new_secret(club)
    assert refusal(claim(visitor, secret)) == (403, "bad_admin_link")
    assert refusal(claim(visitor, fresh, name="x" * 40)) == (422, "bad_name")
    assert claim(visitor, fresh, name="Salma").json()["invitations"] == []
    until(lambda: visitor.http.get("/api/me").json()["administrator"])
    assert acts(visitor, 2) == [(None, "link_made", None), ("Salma", "appointed", "Salma")]
    assert not call(visitor, "PATCH", "club", invitation_only=False)["invitation_only"]

    late = new_secret(club)
    with open_existing(database_url(None, club.database)) as engine, engine.begin() as connection:
        connection.execute(update(admin_links).values(expires=admin_links.c.expires - 86_400))
    assert refusal(claim(club.here.guest(), late)) == (403, "bad_admin_link")


def test_a_players_socket_says_that_they_have_become_an_administrator(club):
    guest = club.there.guest()
    with guest.connect("me") as socket:
        assert receive(socket)["administrator"] is False
        claim(guest, new_secret(club)).raise_for_status()
        until(lambda: receive(socket)["administrator"])


def test_every_route_is_for_administrators_only(club):
    guest, visitor = club.there.guest(), club.there.spectator()
    assert not guest.http.get("/api/me").json()["administrator"]
    routes = [each for each in router.routes if "/claim" not in each.path]
    assert len(routes) > 10
    for route in routes:
        asked = min(route.methods), re.sub(r"\{\w+\}", "a" * 24, route.path)
        assert refusal(guest.http.request(*asked, json={})) == (403, "not_administrator")
        assert refusal(visitor.http.request(*asked, json={})) == (401, "no_token")


def test_acts_reach_the_other_server_and_the_log(club):
    host, rude = appointed(club), club.there.guest("Rudolf")
    table = rude.create(seats=["me", "open"])
    assert rude.http.get("/api/club").json()["name"] is None
    call(host, "PATCH", "club", name=" Café  des Nattes ")
    until(lambda: rude.http.get("/api/club").json()["name"] == "Café des Nattes")
    page = rude.http.get("/join/AB23CD").text
    assert 'og:site_name" content="Café des Nattes"' in page
    assert 'og:title" content="Come to my card table · Café des Nattes"' in page
    assert "/welcome#" in call(host, "POST", "invitations", uses=3)["url"]
    [invitation] = call(host, "GET", "club")["invitations"]
    assert call(host, "DELETE", f"invitations/{invitation['id']}")["invitations"] == []

    [found] = call(host, "GET", "players?name=rudo")["players"]
    assert call(host, "GET", f"players?table={table['id']}")["players"] == [found]
    player = f"players/{found['id']}"
    call(host, "PATCH", player, name="Polite")
    call(host, "POST", "close", table=f"https://cards.example/t/{table['id']}")
    assert rude.await_table(table, lambda seen: seen["ending"])["ending"]["reason"] == "closed"
    call(host, "POST", f"{player}/ban")
    until(lambda: rude.http.get("/api/me").json()["barred"] == "banned")
    command(club.database, "club", "unban", found["id"])

    for method, path, body, expected in [
        ("PATCH", player, {"name": ""}, (422, "bad_name")),
        ("POST", "close", {"table": table["id"]}, (409, "match_over")),
        ("POST", "close", {"table": "?"}, (422, "bad_table_link")),
        ("POST", f"players/{host.id}/ban", {}, (422, "own_ban")),
        ("POST", "players/%00/ban", {}, (404, "no_player")),
        ("DELETE", "invitations/%00", {}, (404, "no_invitation")),
        ("DELETE", f"administrators/{found['id']}", {}, (404, "no_administrator")),
        ("POST", "invitations", {"uses": 0}, (422, "bad_request")),
    ]:
        assert refusal(host.http.request(method, f"/api/admin/{path}", json=body)) == expected
    assert acts(host, 7) == [
        ("Host", "club_named", None),
        ("Host", "invited", None),
        ("Host", "revoked", None),
        ("Host", "renamed", "Polite"),
        ("Host", "table_closed", None),
        ("Host", "banned", "Polite"),
        (None, "unbanned", "Polite"),
    ]
    entries = call(host, "GET", "log")["entries"]
    assert call(host, "GET", f"log?before={entries[2]['id']}")["entries"] == entries[3:]
    assert "Polite  by a command" in command(club.database, "club", "log", "--last", "1").stdout
    exported = rude.http.get("/api/me/export").json()["admin"]
    assert [each["act"] for each in exported["log"]] == ["renamed", "banned", "unbanned"]


@pytest.mark.parametrize("how", ["dismissed", "banned", "deleted"])
def test_the_role_and_its_unused_links_are_lost(club, how):
    host, other = appointed(club), appointed(club, f"Was {how}")
    secret = call(other, "POST", "administrators")["url"].split("#")[1]
    assert claim(other, secret).is_success
    assert other.id in command(club.database, "club", "admins").stdout
    if how == "dismissed":
        call(host, "DELETE", f"administrators/{other.id}")
    elif how == "banned":
        call(host, "POST", f"players/{other.id}/ban")
        call(host, "DELETE", f"players/{other.id}/ban")
    else:
        other.http.delete("/api/me").raise_for_status()
        assert acts(host, 2) == [(None, "appointed", None), (None, "link_made", None)]
        assert "Was deleted" not in everything(club.database)
    assert club.across(other).http.get("/api/admin/club").status_code in (401, 403)
    assert other.id not in command(club.database, "club", "admins").stdout
    assert refusal(claim(club.there.guest(), secret)) == (403, "bad_admin_link")


def test_a_backup_is_made_downloaded_and_restored(club, tmp_path):
    host, unused = appointed(club, "Keeper"), new_secret(club)
    health = call(host, "GET", "health")
    assert (health["status"], health["counts"]["playing"]) == ("ok", 0)
    assert health["counts"]["players"] > 0
    if club.database.startswith("postgresql"):
        assert health["backups"] is None
        assert refusal(host.http.post("/api/admin/backups")) == (409, "backups_off")
        return
    assert call(host, "POST", "backups")["backups"]["making"]
    until(lambda: not call(host, "GET", "health")["backups"]["making"])
    [made] = call(host, "GET", "health")["backups"]["files"]
    assert refusal(host.http.get("/api/admin/backups/manual.lock")) == (404, "no_backup")
    file, restored = tmp_path / "club.backup", f"sqlite:///{tmp_path / 'club.db'}"
    file.write_bytes(host.http.get(f"/api/admin/backups/{made['name']}").content)
    assert [act for _, act, _ in acts(host, 2)] == ["backup_started", "backup_downloaded"]
    command(restored, "restore", str(file))
    assert "Keeper" in command(restored, "club", "admins").stdout
    assert "backup_started" in command(restored, "club", "log").stdout
    assert hash_secret(unused) in everything(club.database)
    assert hash_secret(unused) not in everything(restored)
