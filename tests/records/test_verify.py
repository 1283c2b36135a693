"""What `hayya verify` says that a proof covers."""

import json

from typer.testing import CliRunner

from hayya.cli import app
from tests.support.filled import RELEASED

SAVED = json.loads((RELEASED / "club-1.0.0.chkobba.json").read_bytes())


def verify(record):
    return CliRunner().invoke(app, ["verify", "-"], input=json.dumps(record))


def test_a_valid_proof_is_said_to_cover_only_the_shuffles():
    output = verify(SAVED).stdout
    assert "covers only the shuffles: not the names, the times, the moves or who won" in output
    assert "cut short" not in output


def test_a_record_cut_short_with_another_winner_is_not_vouched_for():
    ending = {"reason": "resigned", "winner": 1}
    done = verify(SAVED | {"moves": SAVED["moves"][:5], "ending": ending})
    assert done.exit_code == 0
    assert "not the names, the times, the moves or who won" in done.stdout
    assert "may have been cut short" in done.stdout
