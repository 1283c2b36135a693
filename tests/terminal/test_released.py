"""A game that a release saved goes on in every later one."""

import json

import pytest
from typer.testing import CliRunner

import hayya
from hayya.cli import app
from tests.support.filled import RELEASED


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_a_released_save_goes_on_in_its_file_with_its_players_and_rules(game, tmp_path):
    files = sorted(RELEASED.glob(f"terminal-*-{game}.json"))
    assert files
    for file in files:
        (copy := tmp_path / file.name).write_bytes(file.read_bytes())
        result = CliRunner().invoke(app, ["play", "--resume", str(copy)], "1\n")
        then, now = json.loads(file.read_bytes()), json.loads(copy.read_bytes())
        assert result.exit_code == 0
        made = then.pop("moves")
        assert now["moves"][: len(made) + 1] == [*made, first_choice(file)]
        assert now.items() >= then.items()


def first_choice(file):
    return hayya.loads(file.read_bytes()).legal_moves()[0]
