"""Matches that were played before the upgrade count between friends."""

from dataclasses import astuple

import pytest
from sqlalchemy import select

from hayya.club.friends.scores import outcomes_of
from hayya.store.db.connections import database_url, open_database
from hayya.store.repos.table import codec
from hayya.store.schema.friends import outcomes
from hayya.store.schema.players import players
from hayya.store.schema.table import tables
from tests.store.test_migrations import unpack
from tests.support.filled import RELEASED


@pytest.mark.slow
def test_the_migration_finds_the_outcomes_that_finishing_would_have_stored(any_database, tmp_path):
    url = database_url(tmp_path, any_database)
    unpack(RELEASED / "club-1.0.0.sql", url, tmp_path)
    with open_database(url) as engine, engine.connect() as connection:
        known = set(connection.scalars(select(players.c.id)))
        expected = {
            (row.id, *astuple(outcome))
            for row in connection.execute(select(tables))
            for outcome in outcomes_of(codec.decode(row))
            if outcome.player in known
        }
        assert set(map(tuple, connection.execute(select(outcomes)))) == expected
    assert {rated for _, _, _, rated, _ in expected} == {True, False}
