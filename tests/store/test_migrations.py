"""Filled databases of earlier schemas open whole, in SQLite and in PostgreSQL."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, text

from hayya.store.db import backups
from hayya.store.db.connections import CannotOpen, database_url, open_database, open_existing
from hayya.store.schema import metadata
from tests.support.filled import RELEASED
from tests.support.server import Guest, Server

# These move with the time, and with who is present.
PASSING = {"now", "deadline", "revision", "updated", "seen"}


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


@pytest.mark.slow
@pytest.mark.parametrize("dump", sorted(RELEASED.glob("*.sql")), ids=lambda file: file.stem)
def test_a_filled_database_gives_the_same_answers_and_play_goes_on(dump, any_database, tmp_path):
    unpack(dump, database_url(tmp_path, any_database), tmp_path)
    saved = json.loads(dump.with_suffix(".answers.json").read_text(encoding="utf-8"))
    server = Server(tmp_path, options=["--database", any_database])
    try:
        guests = {each["token"]: Guest(server.url, each["token"]) for each in saved}
        for each in saved:
            now, then = guests[each["token"]].http.get(each["path"]).json(), each["answer"]
            assert as_it_was(in_order(now), in_order(then)) == then, each["path"]
            assert (now.get("deadline") is None) == (then.get("deadline") is None)
        (reviewed,) = (each for each in saved if each["path"].endswith("/review"))
        old = guests[reviewed["token"]].http.get(reviewed["path"]).json()
        assert (old["outdated"], 0 < old["review"]["accuracy"][0] < 100) == (True, True)
        for each in (each for each in saved if each["path"] == "/api/me/history"):
            dealt = [table for table in each["answer"]["tables"] if table["origin"] == "dealt"]
            games = guests[each["token"]].http.get("/api/me/progress").json()["games"]
            assert sum(game["matches"] for game in games) == len(dealt)
        turns = [each for each in saved if each["answer"].get("legal_moves")]
        assert len(turns) >= 3
        for each in turns:
            assert guests[each["token"]].move(each["answer"])["seq"] > each["answer"]["seq"]
    finally:
        server.kill()
    assert "Traceback" not in server.log.read_text()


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
