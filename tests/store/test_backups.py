"""`hayya backup` and `hayya restore`."""

import os
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from hayya.cli import app
from hayya.store.db.backups import BackupError, back_up
from hayya.store.db.connections import database_url
from hayya.store.schema import metadata
from tests.support.friends import befriend, match_of
from tests.support.server import Guest, Server, gather, until

pytestmark = pytest.mark.slow


def hayya(*words, **environment):
    return CliRunner().invoke(app, list(map(str, words)), env=environment)


def rows(file, query):
    with closing(sqlite3.connect(file)) as database:
        return set(database.execute(query))


def contents(file):
    """Every row, but for the secrets that a restore renews."""
    found = {}
    for name, table in metadata.tables.items():
        columns = ", ".join(each.name for each in table.c if each.name != "next_secret")
        found[name] = rows(file, f"SELECT {columns} FROM {name}")
    return found


@pytest.fixture(scope="module")
def saved(server, tmp_path_factory):
    """A backup of a club with a finished match, chat, a short code and friends."""
    table, guests = gather(server, people=2)
    guests[0].do(table, "invite")
    guests[1].do(table, "chat", text="أهلا")
    result = {"game": "chkobba", "kind": "puzzle", "item": "12", "at": 0, "value": 1}
    report = {"owner": guests[1].http.get("/api/me/learning").json()["owner"], "results": [result]}
    guests[1].http.post("/api/me/learning", json=report).raise_for_status()
    befriend(*guests)
    regular = guests[0].do(match_of(guests, 0), "regular", name="Thursday")
    guests[0].http.post(f"/api/regular-tables/{regular['id']}/play").raise_for_status()
    guests[0].play_out(guests[0].create(rules={"target": 1}))
    file = tmp_path_factory.mktemp("backups") / "club.backup"
    assert hayya("backup", file, HAYYA_DATA=str(server.data)).exit_code == 0
    return file


def test_a_backup_made_during_play_restores_to_a_club_where_play_goes_on(own_server, tmp_path):
    guest = own_server.guest()
    table = guest.move(guest.await_turn(guest.create(rules={"target": 31})))
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(guest.play_out, table)
        assert hayya("backup", tmp_path / "b", "--data", own_server.data).exit_code == 0
        whole = guest.record(playing.result())
    (elsewhere := tmp_path / "elsewhere").mkdir()
    assert hayya("restore", tmp_path / "b", "--data", elsewhere / "data").exit_code == 0
    restored = Server(elsewhere)
    try:
        same_guest = Guest(restored.url, guest.token)
        record = same_guest.record(same_guest.play_out(table))
    finally:
        restored.kill()
    assert record["moves"][: table["seq"]] == whole["moves"][: table["seq"]]
    assert record["proof"] == whole["proof"]


def test_a_restore_copies_every_row_and_leaves_the_backup_as_it_was(saved, tmp_path):
    before = saved.read_bytes()
    assert hayya("restore", saved, "--data", tmp_path).exit_code == 0
    assert contents(tmp_path / "hayya.db") == contents(saved)
    assert all(contents(saved)[name] for name in ("players", "moves", "decks", "chat", "codes"))
    # Tables made since the backup may have revealed these.
    secrets = "SELECT next_secret FROM players"
    both = rows(saved, secrets) | rows(tmp_path / "hayya.db", secrets)
    assert len(both) == 2 * len(contents(saved)["players"])
    assert (saved.read_bytes(), saved.stat().st_mode & 0o077) == (before, 0)


def test_a_club_is_replaced_only_when_asked_and_is_then_kept(saved, own_server):
    own_server.guest("The only member")
    running = hayya("restore", saved, "--data", own_server.data, "--replace")
    assert (running.exit_code, "Another Hayya server" in running.stderr) == (1, True)
    own_server.kill()
    before = contents(own_server.data / "hayya.db")
    unasked = hayya("restore", saved, "--data", own_server.data)
    assert (unasked.exit_code, "already holds a club" in unasked.stderr) == (1, True)
    assert contents(own_server.data / "hayya.db") == before
    assert hayya("restore", saved, "--data", own_server.data, "--replace").exit_code == 0
    (old,) = own_server.data.glob("*.replaced-*")
    assert (contents(old), contents(own_server.data / "hayya.db")) == (before, contents(saved))


def test_a_backup_moves_a_club_to_postgresql_and_back(saved, postgres_url, tmp_path):
    there = ["--database", postgres_url]
    assert "no club" in hayya("backup", tmp_path / "b", *there).stderr
    assert hayya("restore", saved, *there).exit_code == 0
    assert hayya("backup", tmp_path / "b", *there).exit_code == 0
    assert contents(tmp_path / "b") == contents(saved)
    assert "already holds a club" in hayya("restore", saved, *there).stderr

    server = Server(tmp_path, options=there)
    try:
        server.guest("A newcomer")
        assert "Stop them all" in hayya("restore", tmp_path / "b", *there, "--replace").stderr
    finally:
        server.kill()
    until(lambda: hayya("restore", tmp_path / "b", *there, "--replace").exit_code == 0)
    (old,) = tmp_path.glob("b.replaced-*")
    assert len(contents(old)["players"]) == len(contents(saved)["players"]) + 1


def test_a_backup_overwrites_nothing_and_invents_no_club(server, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "exists" in hayya("backup", tmp_path / "notes", "--data", server.data).stderr
    assert "no club" in hayya("backup", tmp_path / "b", "--data", tmp_path / "typo").stderr
    assert "Cannot write" in hayya("backup", tmp_path / "no" / "b", "--data", server.data).stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("notes", "mine")]


def test_a_typed_folder_wins_over_the_environments_database(saved, tmp_path):
    live = {"HAYYA_DATABASE": f"sqlite:///{tmp_path / 'live.db'}"}
    assert hayya("restore", saved, "--data", tmp_path / "trial", **live).exit_code == 0
    assert [file.name for file in tmp_path.iterdir()] == ["trial"]
    assert hayya("restore", saved, HAYYA_DATA=str(tmp_path / "trial"), **live).exit_code == 0
    assert contents(tmp_path / "live.db") == contents(tmp_path / "trial" / "hayya.db")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"my notes " * 999,
        lambda data: data[:-4096] + b"x" * 4096,
    ],
    ids=["truncated", "no database", "a bad page"],
)
def test_a_damaged_database_is_set_aside_only_when_asked(saved, tmp_path, spoil):
    (tmp_path / "hayya.db").write_bytes(damaged := spoil(saved.read_bytes()))
    assert "is damaged. Use --replace" in hayya("restore", saved, "--data", tmp_path).stderr
    restoring = hayya("restore", saved, "--data", tmp_path, "--replace")
    (aside,) = tmp_path.glob("*.damaged")
    assert (aside.read_bytes(), aside.name in restoring.stdout) == (damaged, True)
    assert contents(tmp_path / "hayya.db") == contents(saved)


def test_a_copy_of_a_stopped_clubs_file_restores_too(saved, tmp_path):
    assert hayya("restore", saved, "--data", tmp_path / "a #1?").exit_code == 0
    assert hayya("restore", tmp_path / "a #1?" / "hayya.db", "--data", tmp_path).exit_code == 0
    assert contents(tmp_path / "hayya.db") == contents(saved)


# Signals itself when the named step of a backup or a restore begins.
KILLED = """
import os, sys
from hayya.cli import main
from hayya.store.db import backups, drafts
module, step, number = globals()[sys.argv.pop(1)], sys.argv.pop(1), int(sys.argv.pop(1))
setattr(module, step, lambda *arguments: os.kill(os.getpid(), number))
main()
"""


def test_a_killed_backup_or_restore_leaves_no_copy_to_pile_up(saved, tmp_path):
    temporary, out, club = tmp_path / "tmp", tmp_path / "out", tmp_path / "club"

    def killed(*words):
        environment = {**os.environ, "TMPDIR": str(temporary), "SQLITE_TMPDIR": str(temporary)}
        command = [sys.executable, "-c", KILLED, *map(str, words), "--data", club]
        return subprocess.run(command, env=environment).returncode

    temporary.mkdir()
    out.mkdir()
    assert killed("backups", "_renew_secrets", signal.SIGKILL.value, "restore", saved) == -9
    assert hayya("restore", saved, "--data", club).exit_code == 0
    assert killed("drafts", "_sync", signal.SIGKILL.value, "backup", out / "a") == -9
    assert len(list(out.glob("hayya-unfinished-*/draft"))) == 1
    assert killed("drafts", "_sync", signal.SIGTERM.value, "backup", out / "b") == 130
    assert [*temporary.iterdir(), *out.iterdir()] == []


def test_a_backup_stops_before_it_fills_the_disk(saved, any_database, tmp_path, monkeypatch):
    assert hayya("restore", saved, "--database", any_database).exit_code == 0
    (out := tmp_path / "out").mkdir()
    free = iter([2000, 1500])
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=next(free, 999)))
    monkeypatch.setattr("hayya.store.db.backups._STEPS_AT_ONCE", 100)
    with pytest.raises(BackupError, match="No space left"):
        back_up(database_url(None, any_database), out / "b", spare_bytes=1000)
    assert list(out.iterdir()) == []


def from_the_future(saved, file):
    file.write_bytes(saved.read_bytes())
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda saved, file: None, "Cannot read"),
        (lambda saved, file: file.touch(), "not a Hayya backup"),
        (lambda saved, file: file.write_text("{}" * 999), "not a Hayya backup"),
        (lambda saved, file: file.write_bytes(saved.read_bytes()[:-5000]), "damaged"),
        (from_the_future, "newer Hayya"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_made(saved, tmp_path, spoil, complaint):
    spoil(saved, tmp_path / "b")
    result = hayya("restore", tmp_path / "b", "--data", tmp_path / "club")
    assert (result.exit_code, complaint in result.stderr) == (1, True)
    assert not (tmp_path / "club").exists()
