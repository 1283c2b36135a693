"""Which databases a server opens, and what it says of the others."""

import asyncio
import sqlite3
from urllib.parse import quote

import pytest
from sqlalchemy import make_url
from typer.testing import CliRunner

from hayya.cli import app
from hayya.store.db.connections import database_url, open_existing, open_to_serve
from hayya.store.db.database import Database, publish
from tests.support.monitoring import health
from tests.support.server import Server


def refused(*words, **environment):
    """The one line with which a command fails."""
    result = CliRunner().invoke(app, list(map(str, words)), env=environment)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1), result.output
    return result.stderr


@pytest.fixture
def unserved(monkeypatch):
    """`hayya serve` in this process, for a start that must fail."""
    for setup in ("logs.configure", "worker_logging.configure"):
        monkeypatch.setattr(f"hayya.server.runtime.{setup}", lambda *settings: None)
    monkeypatch.setattr("hayya.server.runtime.serving.serve", lambda *_: pytest.fail("It started."))
    return lambda *words, **environment: refused("serve", "--port", 0, *words, **environment)


@pytest.mark.slow
def test_an_odd_password_and_options_reach_every_connection(postgres, tmp_path):
    password = "two words@/?#:+%"
    user = postgres.user(password)
    name = make_url(postgres.database(f"OWNER {user}")).database
    url = (
        f"postgresql://{user}:{quote(password, safe='')}@127.0.0.1:{postgres.port}/{name}"
        "?options=-c%20synchronous_commit%3Doff"
    )
    server = Server(tmp_path, options=["--database", url])
    try:
        # Only a server that has received its test notification is healthy.
        assert health(server) == (200, {"status": "ok"})
        CliRunner().invoke(app, ["backup", str(tmp_path / "b"), "--database", url])
        assert "Stop them all" in refused("restore", tmp_path / "b", "--replace", "--database", url)
    finally:
        server.kill()
    assert "Notifications" not in server.log.read_text()
    with open_existing(database_url(None, url)) as engine, engine.connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


class LoopWithoutReaders(asyncio.SelectorEventLoop):
    """Like the default loop of Windows, it cannot watch a library's socket."""

    def add_reader(self, *arguments):
        raise NotImplementedError

    add_writer = add_reader


@pytest.mark.slow
def test_topics_arrive_through_a_pooler_in_session_mode_on_any_loop(postgres, postgres_url):
    async def run(here, there):
        await there.listen()
        with there.pubsub.watch("lobby") as changed:
            changed.clear()
            await here.write(lambda connection: publish(connection, "lobby"))
            await asyncio.wait_for(changed.wait(), 20)
        assert there.hearing
        await asyncio.gather(here.close(), there.close())

    with (
        postgres.pgbouncer(postgres_url, "session") as url,
        open_to_serve(database_url(None, url), allow_fsync_off=True) as engine,
        asyncio.Runner(loop_factory=LoopWithoutReaders) as runner,
    ):
        runner.run(run(Database(engine), Database(engine)))


@pytest.mark.slow
def test_a_pooler_in_transaction_mode_is_refused(postgres, postgres_url, unserved):
    with postgres.pgbouncer(postgres_url, "transaction") as url:
        assert "use session mode" in unserved("--database", url)


@pytest.mark.slow
def test_a_postgresql_that_does_not_sync_is_refused(postgres_url, unserved):
    assert "has fsync off" in unserved("--database", postgres_url, HAYYA_ALLOW_FSYNC_OFF=None)


def test_sqlite_syncs_fully_and_an_old_one_is_refused(tmp_path, monkeypatch, unserved):
    with open_to_serve(database_url(tmp_path, None)) as engine, engine.connect() as connection:
        pragmas = ("synchronous", "fullfsync")
        assert [connection.exec_driver_sql(f"PRAGMA {it}").scalar() for it in pragmas] == [2, 1]
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs SQLite 3.35" in unserved("--data", tmp_path / "new")
    assert not (tmp_path / "new").exists()
    assert "needs SQLite 3.35" in refused("club", "ban", "someone", "--data", tmp_path)


@pytest.mark.parametrize(
    "url",
    [
        *(f"postgresql://me:sesame@sesame{mark}sesame@127.0.0.1/club" for mark in "@/?#:&="),
        "postgresql://me:sesame@sesame?sesame=sesame@127.0.0.1/club",
        "postgresql://me@127.0.0.1:5432/club?password=sesame@sesame",
        "postgresql://me@127.0.0.1/club?password=sesame&sesame=sesame",
        "postgresql://me:sesame/club",
    ],
)
def test_a_url_that_would_show_its_password_is_refused_without_it(url, tmp_path):
    line = refused("backup", tmp_path / "b", "--database", url)
    assert ("sesame" in line, "write @ as %40" in line) == (False, True)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("postgres://me:a/b?c#d:e&f@db:5433/club", ("me", "a/b?c#d:e&f", "db", "club")),
        (
            "postgresql://me@tenant:a%40b@db/club?sslmode=require",
            ("me@tenant", "a@b", "db", "club"),
        ),
        ("postgresql://me:a@[::1]/club?application_name=x@y&port=1", ("me", "a", "::1", "club")),
        ("postgresql:///club?host=/run/postgresql", (None, None, None, "club")),
    ],
)
def test_a_url_with_one_reading_is_taken(text, parts):
    url = database_url(None, text)
    assert (url.username, url.password, url.host, url.database) == parts
