from sqlalchemy import make_url

from hayya.server.runtime.backups import ScheduledBackups, backups_in
from hayya.store.db.backups import BackupError
from tests.support.server import until


def make_one(backups):
    assert backups.start_manual()
    until(lambda: not backups.making_manual())


def test_manual_backups_push_out_no_scheduled_one_and_grow_old(tmp_path, monkeypatch):
    monkeypatch.setattr(ScheduledBackups, "_copy", lambda self, file: file.touch())
    backups = ScheduledBackups(make_url("sqlite://"), tmp_path, hours=1, keep=1)
    backups._attempt(100)
    for _ in range(5):
        make_one(backups)
    assert [each.uptime for each in backups_in(tmp_path)] == [100]
    assert [each.uptime for each in backups_in(tmp_path, manual=True)] == [102, 103, 104]
    backups._attempt(4000)
    assert [each.uptime for each in backups.kept()] == [4000]


def test_a_failure_is_shown(tmp_path, monkeypatch):
    def fail(self, file):
        raise BackupError("No space left on device")

    monkeypatch.setattr(ScheduledBackups, "_copy", fail)
    backups = ScheduledBackups(make_url("sqlite://"), tmp_path, hours=1, keep=1)
    make_one(backups)
    assert backups.manual_failed
    assert backups.kept() == []
