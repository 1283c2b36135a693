"""Trained models rely on these numbers. A change to them is a new version, beside this one."""

import json

import hayya
from hayya.games.match import steps
from hayya.vector import actions_of
from tests.support.filled import RELEASED


def test_released_actions_keep_their_moves():
    lines = [line for file in RELEASED.glob("vector-*") for line in file.read_bytes().splitlines()]
    assert lines
    for deal in map(json.loads, lines):
        match = hayya.loads(json.dumps(deal["record"]))
        now = [actions_of(before.view(before.to_move)) for before, _, _ in steps(match)]
        assert json.loads(json.dumps(now)) == deal["actions"]
