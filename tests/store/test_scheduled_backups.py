"""The backups that `hayya serve` makes."""

import resource
import sys
import time
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from hayya.cli import app
from hayya.server.runtime import backups
from hayya.server.runtime.backups import ScheduledBackups, backups_in
from hayya.store.db.backups import BackupError
from tests.support.monitoring import metric
from tests.support.server import Server, until

HOUR, DAY, YEAR = 3600, 24 * 3600, 365 * 24 * 3600
OFTEN = ["--backup-hours", "0.0003", "--backup-keep", "2", "--metrics-port", "0"]


def holding(folder, name):
    """Whether each backup holds the name, in any page."""
    try:
        return [name.encode() in each.file.read_bytes() for each in backups_in(folder)]
    except FileNotFoundError:
        return []


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It limits a running process's files.")
def test_a_server_backs_up_reports_a_failure_and_lets_a_deleted_player_go(tmp_path):
    server = Server(tmp_path, options=OFTEN)
    folder, name = server.data / "hayya.db.backups", "Zoubeida"

    try:
        guest = server.guest(name)
        until(lambda: any(holding(folder, name)), 60)
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        # Room for the log's lines, but not for a backup.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (40_000, usual[1]))
        until(lambda: metric(server, "backup_failing"), 60)
        assert "failed, and the older ones are kept: SQLITE_IOERR" in server.log.read_text()
        assert any(holding(folder, name))
        newest = backups_in(folder)[-1]
        assert metric(server, "backup_last_success_timestamp_seconds") == newest.made
        assert (folder.stat().st_mode | newest.file.stat().st_mode) & 0o077 == 0
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        guest.http.delete("/api/me").raise_for_status()
        until(
            lambda: set(holding(folder, name)) == {False} and not metric(server, "backup_failing"),
            60,
        )
        server.process.terminate()
        assert server.process.wait(20) == 0
    finally:
        server.kill()
    assert list(folder.glob("*/draft")) == []


@pytest.mark.slow
def test_postgresql_is_backed_up_to_the_folder_that_is_named(postgres_url, tmp_path):
    env = {"HAYYA_BACKUP_DIR": str(tmp_path / "saved")}
    server = Server(tmp_path, options=["--database", postgres_url, *OFTEN], env=env)
    try:
        server.guest("Zoubeida")
        until(lambda: holding(tmp_path / "saved", "Zoubeida")[-1:] == [True], 60)
    finally:
        server.kill()
    saved = backups_in(tmp_path / "saved")[-1].file
    assert CliRunner().invoke(app, ["restore", str(saved), "--data", str(tmp_path)]).exit_code == 0
    assert b"Zoubeida" in (tmp_path / "hayya.db").read_bytes()


class Host:
    """Runs the default schedule on clocks of its own. A backup is an empty file."""

    def __init__(self, folder):
        self.folder, self.date, self.steady = folder, 1_800_000_000.0, 0.0
        self.made, self.disk_full = 0, False

    def serve(self, seconds, leap=0):
        """One run of a server. The date leaps a moment after the start."""
        end, leaps = self.steady + seconds, [leap]

        def wait(step):
            step = min(step, end - self.steady)
            self.steady += step
            self.date += step + (leaps.pop() if leaps else 0)

        schedule = ScheduledBackups(None, self.folder, 24, 7)
        schedule._stopped = SimpleNamespace(wait=wait, is_set=lambda: self.steady >= end)
        schedule._copy, schedule._tick = self._copy, 6 * HOUR
        schedule._run()

    def files(self):
        return [each.file for each in backups_in(self.folder)]

    def _copy(self, file):
        if self.disk_full:
            raise BackupError("No space left on device")
        self.made += 1
        file.touch()


@pytest.fixture
def host(tmp_path, monkeypatch):
    """After ten days, and half a day from the next backup."""
    host = Host(tmp_path)
    clocks = SimpleNamespace(time=lambda: host.date, monotonic=lambda: host.steady)
    monkeypatch.setattr(backups, "time", clocks)
    host.serve(9.5 * DAY)
    assert (host.made, len(host.files())) == (10, 7)
    host.made = 0
    return host


def test_restarts_neither_hasten_nor_postpone_a_backup(host):
    for _ in range(11):
        host.serve(HOUR)
    assert host.made == 0
    host.serve(HOUR)
    host.serve(HOUR)
    assert host.made == 1


def test_a_club_that_is_open_only_in_the_evening_is_backed_up_each_time(host):
    for _ in range(3):
        host.date += DAY
        host.serve(60)
        host.serve(2 * HOUR)
    assert (host.made, len(host.files())) == (3, 7)


@pytest.mark.parametrize("leap", [6 * YEAR, -6 * YEAR])
def test_a_wrong_date_removes_and_blocks_nothing(host, leap):
    before = host.files()
    host.serve(HOUR, leap)
    assert host.files() == before
    for step in (0, -leap, leap, -leap, leap):
        host.date += step
        host.serve(HOUR)
    assert host.made == (1 if leap > 0 else 0)
    host.date -= leap
    host.made = 0
    host.serve(7 * DAY)
    assert (host.made, len(host.files())) == (7, 7)
    assert set(before).isdisjoint(host.files())


def test_failures_remove_nothing_and_the_next_success_removes_all_that_is_too_old(host, caplog):
    before, host.disk_full = host.files(), True
    (mine := host.folder / "hayya-before-upgrade.backup").touch()
    host.serve(7 * DAY)
    assert (host.files(), "No space left" in caplog.text) == (before, True)
    host.disk_full = False
    host.serve(HOUR)
    assert (len(host.files()), host.files()[0] in before, mine.exists()) == (1, False, True)


def test_servers_that_share_a_folder_take_turns(tmp_path, monkeypatch):
    made = []
    monkeypatch.setattr(ScheduledBackups, "_copy", lambda self, file: made.append(self))
    first, second = (ScheduledBackups(None, tmp_path, 0.02 / HOUR, 7) for _ in range(2))
    with first:
        until(lambda: made)
        second.__enter__()
        time.sleep(0.1)
        assert second not in made
    until(lambda: second in made)
    second.__exit__()
