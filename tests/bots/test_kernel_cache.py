import os
import shutil
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import grimp
import pytest

from hayya.bots.kernel_cache import kernel_sources, remove_old_kernels
from hayya.games import GAMES
from tests.support.server import ROOT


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


@pytest.mark.parametrize("game", GAMES)
def test_the_key_covers_every_module_that_a_games_kernels_import(game):
    graph, package = grimp.build_graph("hayya", cache_dir=None), f"hayya.bots.{game}"
    modules = graph.find_descendants(package) | graph.find_upstream_modules(
        package, as_package=True
    )
    assert "hayya.games.cards" in modules
    assert {Path(find_spec(name).origin) for name in modules} <= set(kernel_sources(game))


KERNEL = """
from hayya.bots.kernel import compiled
from hayya.games.chkobba.rules import PLAYS

@compiled
def plays():
    return PLAYS
"""
PROGRAM = """
from hayya.bots.chkobba.probe import plays
print(plays(), "loaded" if plays.stats.cache_hits else "compiled")
"""


@pytest.fixture
def run_kernel(tmp_path):
    """Runs a tiny kernel in a new process, from a copy of the package."""
    shutil.copytree(ROOT / "src/hayya", tmp_path / "hayya", ignore=shutil.ignore_patterns("static"))
    (tmp_path / "hayya/bots/chkobba/probe.py").write_text(KERNEL)
    env = os.environ | {"PYTHONPATH": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    command = [sys.executable, "-c", PROGRAM]
    return lambda: subprocess.check_output(command, env=env, text=True).strip()


def zero_machine_code(data):
    """The file still unpickles."""
    start = data.index(b"\x7fELF") + 64
    return data[:start] + bytes(64) + data[start + 64 :]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="looks for an ELF header")
def test_damaged_files_are_compiled_again_and_replaced(run_kernel, tmp_path):
    assert run_kernel() == "36 compiled"
    for pattern, damage in [
        ("*.nbi", lambda data: b""),
        ("*.nbi", lambda data: data[:-20]),
        ("*.nbc", lambda data: b""),
        ("*.nbc", zero_machine_code),
    ]:
        (file,) = (tmp_path / "cache").rglob(pattern)
        file.write_bytes(damage(file.read_bytes()))
        assert run_kernel() == "36 compiled"
    assert run_kernel() == "36 loaded"


@pytest.mark.slow
def test_a_changed_constant_of_the_rules_is_compiled_in(run_kernel, tmp_path):
    assert run_kernel() == "36 compiled"
    rules = tmp_path / "hayya/games/chkobba/rules.py"
    rules.write_text(rules.read_text().replace("PLAYS = 36", "PLAYS = 360"))
    assert run_kernel() == "360 compiled"
