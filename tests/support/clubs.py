"""A whole club on each kind of database: one server on SQLite, or two on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from hayya.store.db.connections import database_url, open_existing
from hayya.store.schema import metadata
from tests.support.server import Guest, Server, receive

KINDS = ["sqlite", "postgresql"]


@dataclass
class Served:
    database: str
    here: Server
    # On SQLite, the same one.
    there: Server

    def across(self, guest):
        return Guest(self.there.url, guest.token)


@contextmanager
def served(request, tmp_path_factory):
    """For a fixture whose params are KINDS."""
    folders = [tmp_path_factory.mktemp("server")]
    database = f"sqlite:///{folders[0] / 'club.db'}"
    if request.param == "postgresql":
        folders.append(tmp_path_factory.mktemp("server"))
        database = request.getfixturevalue("postgres").database()
    with ThreadPoolExecutor() as pool:
        servers = list(pool.map(lambda at: Server(at, options=["--database", database]), folders))
    yield Served(database, servers[0], servers[-1])
    for server in servers:
        server.kill()
    for server in servers:
        assert "Traceback" not in server.log.read_text(), server.log.read_text()


def everything(database):
    """Every row of the database, as text, except for undelivered topics."""
    stored = [each for each in metadata.sorted_tables if each.name != "notices"]
    with open_existing(database_url(None, database)) as engine, engine.connect() as connection:
        # A row's own repr cuts long values short.
        return str([[*map(tuple, connection.execute(select(each)))] for each in stored])


def told(socket, condition):
    while not condition(table := receive(socket)):
        pass
    return table


def closing(socket):
    """The code and reason with which the server ends a socket."""
    with pytest.raises(ConnectionClosed) as closed:
        told(socket, lambda table: False)
    return closed.value.rcvd.code, closed.value.rcvd.reason
