import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/self_play.py"


@pytest.mark.slow
def test_a_little_self_play_closes_the_gap_to_greedy_and_leaves_a_bot(tmp_path):
    def run(*words):
        return subprocess.check_output([sys.executable, *words], cwd=tmp_path, text=True)

    found = re.findall(r"(\S+) \+/- (\S+) points", run(EXAMPLE, "--rounds=15", "--pairs=60"))
    (before, before_margin), (after, after_margin) = (map(float, found[at]) for at in (0, -1))
    assert after - after_margin > before + before_margin
    duel = f"arena chkobba {EXAMPLE}:Trained random --pairs 20 --jobs 1 --json"
    assert json.loads(run("-m", "hayya", *duel.split()))["interval"][0] > 0
