import os
import time

from hayya.bots.kernel_cache import remove_old_kernels


def test_only_old_kernels_of_the_same_game_are_removed_and_never_the_newest(tmp_path):
    days = {
        f"chkobba-{'a' * 16}": 1,
        f"chkobba-{'b' * 16}": 29,
        "chkobba-notes": 99,
        f"stovkahra-{'a' * 16}": 99,
    }
    old = {f"chkobba-{'c' * 16}": 31, f"stovkahra-{'b' * 16}": 100}
    for name, age in (days | old).items():
        (tmp_path / name / "kernels").mkdir(parents=True)
        os.utime(tmp_path / name, (0, time.time() - age * 24 * 3600))
    for game in ("chkobba", "stovkahra"):
        remove_old_kernels(tmp_path, game)
    assert {each.name for each in tmp_path.iterdir()} == set(days)
