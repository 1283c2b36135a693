"""Filled databases of earlier schemas open whole, in SQLite and in PostgreSQL."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, text

from hayya.store.db import backups
from hayya.store.db.connections import CannotOpen, database_url, open_database, open_existing
from hayya.store.schema import metadata
from tests.support.filled import RELEASED
from tests.support.filled.club import ask
from tests.support.server import Guest, Server, running

# These move with the time, with who is present, and with the coach.
PASSING = {"now", "deadline", "revision", "updated", "seen", "exported", "online", "outdated"}
each_dump = pytest.mark.parametrize("dump", sorted(RELEASED.glob("*.sql")), ids=lambda it: it.stem)


def as_it_was(now, then):
    """Today's answer without the fields that came later."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {k: then[k] if k in PASSING else as_it_was(now.get(k), then[k]) for k in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_it_was, now, then))
    return now


def in_order(answer):
    """A restart may reorder a listing by the time of the last change."""
    if "tables" in answer:
        answer["tables"].sort(key=lambda table: table["id"])
    return answer


def unpack(dump, url, folder):
    """The dump's rows in this database, under the dump's own schema."""
    file = database_url(folder, None)
    with closing(sqlite3.connect(file.database)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
        ((revision,),) = database.execute("SELECT * FROM alembic_version")
    with open_database(file, revision) as old, open_database(url, revision) as new:
        schema = MetaData()
        schema.reflect(old)
        with old.connect() as source, new.begin() as target:
            backups.copy_rows(source, target, schema)


def clock_after(saved, folder):
    """A server's environment for a minute after the answers, before any link or offer lapses."""
    made = max(each["answer"].get("now", 0) for each in saved)
    (folder / "clock").write_text(str(made + 60 - time.time()))
    return {"CLOCK_FILE": str(folder / "clock")}


@pytest.mark.slow
@each_dump
def test_a_filled_database_gives_the_same_answers_and_play_goes_on(dump, any_database, tmp_path):
    unpack(dump, database_url(tmp_path, any_database), tmp_path)
    saved = json.loads(dump.with_suffix(".answers.json").read_text(encoding="utf-8"))
    env = clock_after(saved, tmp_path)
    with running(tmp_path, env=env, options=["--database", any_database]) as server:
        guests = {each["token"]: Guest(server.url, each["token"]) for each in saved}
        asked = [(guests[each["token"]], each["path"], each["answer"]) for each in saved]
        for (guest, path, then), each in zip(asked, saved, strict=True):
            now = ask(guest, path, each.get("body"))
            assert as_it_was(in_order(now), in_order(then)) == then, path
            assert (now.get("deadline") is None) == (then.get("deadline") is None)
        for guest, path, then in asked:
            if path.endswith("/review") and "accuracy" not in then["review"]:
                now = ask(guest, path)
                assert (now["outdated"], 0 < now["review"]["accuracy"][0] < 100) == (True, True)
            if path == "/api/me/history":
                played = [it for it in then["tables"] if it["origin"] in ("dealt", "offline")]
                games = ask(guest, "/api/me/progress")["games"]
                assert sum(game["matches"] for game in games) == len(played)

        assert sum(bool(then.get("legal_moves")) for _, _, then in asked) >= 3
        for guest, path, then in asked:
            if then.get("legal_moves"):
                assert guest.move(then)["seq"] > then["seq"]
            if then.get("format") == "swiss":
                paired = guest.http.post(f"{path}/rounds", json={}).json()
                assert len(paired["rounds"]) == len(then["rounds"]) + 1
            for regular in then.get("regular_tables", []):
                joined = guest.do({"id": regular["table"]}, "join")
                assert joined["seat"] == regular["seat"]


def row_counts(file):
    with closing(sqlite3.connect(file)) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {it: database.execute(f"SELECT count(*) FROM {it}").fetchone() for (it,) in names}


@each_dump
def test_a_released_backup_is_restored_with_every_row(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "backup")) as backup:
        backup.executescript(dump.read_text(encoding="utf-8"))
    backups.restore(tmp_path / "backup", database_url(tmp_path, None))
    before, after = row_counts(tmp_path / "backup"), row_counts(tmp_path / "hayya.db")
    # A restore withdraws these.
    before.pop("admin_links", None)
    assert after.items() >= before.items()


def test_the_migrations_build_the_schema(any_database, tmp_path):
    with open_database(database_url(tmp_path, any_database)) as engine, engine.connect() as made:
        assert compare_metadata(MigrationContext.configure(made), metadata) == []
        if engine.name == "sqlite":
            assert made.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1
            assert made.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_a_database_from_a_newer_release_is_refused_untouched(any_database, tmp_path):
    url = database_url(tmp_path, any_database)
    with open_database(url, "0001") as engine:
        with engine.begin() as connection:
            connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        before = MetaData()
        before.reflect(engine)
    for opening in (open_database, open_existing):
        with pytest.raises(CannotOpen, match="newer Hayya"), opening(url):
            pass
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), before) == []
    engine.dispose()


@pytest.mark.slow
def test_postgresql_is_refused_in_one_line_that_holds_no_password(postgres, tmp_path):
    latin = postgres.database("ENCODING 'LATIN1' TEMPLATE template0")
    missing = f"postgresql://hayya:sesame@127.0.0.1:{postgres.port}/nowhere?password=sesame"
    for url, complaint in ((latin, "encoding UTF8"), (missing, "does not exist")):
        with pytest.raises(CannotOpen, match=complaint) as refused:
            open_database(database_url(tmp_path, url)).__enter__()
        assert "sesame" not in str(refused.value)
        assert "\n" not in str(refused.value)


@pytest.mark.slow
def test_postgresql_is_not_migrated_under_a_running_server(postgres_url, tmp_path):
    server, url = (
        Server(tmp_path, options=["--database", postgres_url]),
        database_url(tmp_path, postgres_url),
    )
    try:
        with open_existing(url) as engine, engine.begin() as connection:
            connection.execute(text("UPDATE alembic_version SET version_num = '0001'"))
        with pytest.raises(CannotOpen, match="Stop every server"), open_database(url):
            pass
    finally:
        server.kill()
