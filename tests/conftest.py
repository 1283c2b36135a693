import os

import pytest

from tests.support.server import Server

# Dozens of servers start, and few of them ever need a kernel.
os.environ["HAYYA_KERNELS"] = "lazy"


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
