import os

import pytest

from tests.support.club import local_club
from tests.support.postgres import Postgres
from tests.support.server import Server

pytest_plugins = ["tests.support.browser.plugin"]

# Dozens of servers start, and few of them ever need a kernel.
os.environ["HAYYA_KERNELS"] = "lazy"
os.environ["HAYYA_SPARE_REVIEWS"] = "0"


def _serving(folder):
    server = Server(folder)
    yield server
    server.kill()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real server that tests share."""
    yield from _serving(tmp_path_factory.mktemp("club"))


@pytest.fixture
def own_server(tmp_path):
    """A real server for a test that kills it, or needs it empty."""
    yield from _serving(tmp_path)


@pytest.fixture(scope="session")
def postgres():
    instance = Postgres()
    yield instance
    instance.remove()


@pytest.fixture
def postgres_url(postgres):
    """An empty database. Mark the test slow."""
    return postgres.database()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def any_database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'club.db'}"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
def club(tmp_path, any_database, caplog):
    """A club in this process, on each kind of database. The test fails if it logs anything."""
    with local_club(tmp_path, any_database) as club:
        yield club
    assert [line.message for line in caplog.get_records("call")] == []
