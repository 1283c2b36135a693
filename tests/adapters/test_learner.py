import re
import runpy
from pathlib import Path

import pytest


@pytest.mark.slow
def test_the_learner_starts_level_with_random_and_comes_to_beat_it(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples/learner.py"), run_name="__main__")
    found = re.findall(r"(\S+) \+/- (\S+) points", capsys.readouterr().out)
    (before, before_margin), (after, after_margin) = [map(float, each) for each in found]
    assert abs(before) < before_margin
    assert after - after_margin > max(0, before + before_margin)
