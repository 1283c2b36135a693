import pytest

from tests.support.club import local_club


@pytest.fixture
def club(tmp_path, any_database, caplog):
    with local_club(tmp_path, any_database) as club:
        yield club
    assert [line.message for line in caplog.get_records("call")] == []
