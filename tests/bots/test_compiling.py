"""Real servers on a read-only copy of the package, whose levels are one tiny kernel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hayya.games import GAMES
from tests.support.server import ROOT, Server, until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]

# Its warm-up blocks until the test creates the file named by GATE.
LEVELS = """
import os, time
from hayya.bots.kernel import compiled

@compiled
def first(size):
    return size - size

def warm():
    os.write(1, f"warming {__package__} nice={os.nice(0)}\\n".encode())
    while not os.path.exists(os.environ["GATE"]):
        time.sleep(0.02)
    first(1)
    os.write(1, f"{'loaded' if first.stats.cache_hits else 'compiled'} {__package__}\\n".encode())

def master(view, random, budget):
    os.write(1, b"master thought\\n")
    return view.moves[first(1)]

STRATEGIES = {"master": master}
"""
# Root writes anywhere, until it gives up its capabilities.
UNPRIVILEGED = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []


@pytest.fixture
def start(tmp_path):
    site, servers = tmp_path / "site", []
    shutil.copytree(ROOT / "src/hayya", site / "hayya", ignore=shutil.ignore_patterns("*.pyc"))
    for game in GAMES:
        (site / f"hayya/bots/{game}/levels.py").write_text(LEVELS)
    subprocess.run(["chmod", "-R", "a-w", site], check=True)
    assert subprocess.run([*UNPRIVILEGED, "touch", site / "x"], capture_output=True).returncode
    for name in ("cache", "tmp"):
        (tmp_path / name).mkdir()
    env = {
        "PYTHONPATH": str(site),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "TMPDIR": str(tmp_path / "tmp"),
        "GATE": str(tmp_path / "gate"),
        "NUMBA_CACHE_DIR": "",
        "HAYYA_KERNELS": "",
    }

    def start():
        servers.append(Server(tmp_path, [*UNPRIVILEGED, sys.executable, "-m", "hayya"], env=env))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        assert "Traceback" not in server.log.read_text(), server.log.read_text()
    subprocess.run(["chmod", "-R", "u+w", tmp_path], check=True)


def play_master(server):
    guest = server.guest()
    table = guest.play_out(guest.create(seats=["me", "bot:master"], rules={"target": 1}))
    assert table["winner"] is not None
    return server.log.read_text()


def await_log(server, text):
    until(lambda: text in server.log.read_text(), 120)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_a_first_game_does_not_wait_and_the_level_takes_over_once_compiled(start, tmp_path):
    server = start()
    log = play_master(server)
    assert "master thought" not in log
    assert log.count("kernels are not ready") == 1

    (tmp_path / "gate").touch()
    await_log(server, "loaded hayya.bots.chkobba")
    log = play_master(server)
    assert "master thought" in log
    assert log.count("compiled hayya.bots.chkobba") == 1
    assert f"warming hayya.bots.chkobba nice={min(19, os.nice(0) + 10)}" in log
    assert list((tmp_path / "cache").rglob("*.nbc"))
    assert "llvmlite" not in Path(f"/proc/{server.process.pid}/maps").read_text()


def test_without_a_writable_cache_kernels_are_still_compiled_once(start, tmp_path):
    (tmp_path / "cache").chmod(0o555)
    (tmp_path / "gate").touch()
    server = start()
    await_log(server, "loaded hayya.bots.chkobba")
    log = play_master(server)
    assert "master thought" in log
    assert log.count("compiled hayya.bots.chkobba") == 1
    server.process.terminate()
    server.process.wait()
    assert [*(tmp_path / "cache").iterdir(), *(tmp_path / "tmp").iterdir()] == []


def test_a_server_killed_while_compiling_leaves_no_process(start):
    server = start()
    await_log(server, "warming")
    children = subprocess.check_output(["pgrep", "-P", str(server.process.pid)], text=True).split()
    assert len(children) >= 2
    server.kill()
    until(lambda: not any(map(is_running, children)))
