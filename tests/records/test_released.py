"""Records that a release wrote open in every later one, to the same result."""

import json

import pytest

import hayya
from hayya.record.model import write_record
from hayya.record.reading import read_record
from hayya.record.verifying import verify
from tests.support.filled import RELEASED


@pytest.mark.parametrize("game", ["chkobba", "stovkahra"])
def test_a_released_record_replays_verifies_and_loses_nothing(game):
    files = sorted(RELEASED.glob(f"*.{game}.json"))
    assert files
    for file in files:
        saved = json.loads(file.read_bytes())
        answers = json.loads(file.with_suffix("").with_suffix(".answers.json").read_bytes())
        (table,) = {
            each["path"].removesuffix("/record") for each in answers if each["answer"] == saved
        }
        then = next(each["answer"] for each in answers if each["path"] == table)
        match, record = hayya.loads(file.read_bytes()), read_record(file.read_bytes())
        assert (match.winner, list(match.scores)) == (then["winner"], then["view"]["scores"])
        verify(record, then["commitment"])
        assert json.loads(write_record(record)).items() >= saved.items()
