"""Installed outside the checkout, the package serves the whole game."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_wheel(folder):
    # By way of a source distribution, which is what `build` does unasked.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=ROOT)
    return str(next(folder.glob("*.whl")))


def from_git(folder):
    """A repository of the files as they are now, so that uncommitted work is tested too."""
    copy = folder / "repository"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", *author, "commit", "--no-gpg-sign", "-m", "Test", cwd=copy)
    return f"git+{copy.as_uri()}"


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_an_installed_package_serves_the_whole_game(tmp_path, source):
    venv.create(tmp_path / "venv", symlinks=True)
    scripts = sysconfig.get_path("scripts", "venv", {"base": tmp_path / "venv"})
    python = shutil.which("python", path=scripts)
    install = ["--python", python, "install", "--no-compile", "-c", ROOT / "constraints.txt"]
    run(sys.executable, "-m", "pip", *install, source(tmp_path), cwd=tmp_path)
    assert run(python, "-c", "import hayya; print(hayya.__file__)", cwd=tmp_path).startswith(
        str(tmp_path)
    )
    server = Server(tmp_path, command=[shutil.which("hayya", path=scripts)])
    try:
        guest = server.guest()
        page = guest.http.get("/rules/chkobba").raise_for_status().text
        assets = re.findall(r'(?:src|href)="(/[^"]+)"', page)
        assert any(asset.endswith(".js") for asset in assets)
        assert {guest.http.get(asset).status_code for asset in assets} == {200}
        for game in ("chkobba", "stovkahra"):
            rules = {"target": 1} if game == "chkobba" else {}
            table = guest.create(game, ["me"] + ["bot:greedy"] * 3, rules=rules)
            assert guest.play_out(table)["winner"] is not None
    finally:
        server.kill()
    said = [line for line in server.log.read_text().splitlines() if " INFO " not in line]
    assert said == [f"Hayya is open at {server.url}"]
