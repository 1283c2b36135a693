"""Scheduled backups, and manual ones that an administrator asks for.

Their order and age come from the club's uptime: the seconds for which servers have kept this
folder, counted by a monotonic clock and stored there. A wrong date removes and delays nothing.
"""

import json
import logging
import math
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import URL

from hayya.server.api.admin.backups import Backup
from hayya.server.runtime import logs
from hayya.store.db import drafts
from hayya.store.db.backups import BackupError

log = logging.getLogger(__name__)

_NAME = re.compile(r"hayya-(\d{10})-(\d{8}-\d{6})(-manual)?\.backup")
_STAMP = "%Y%m%d-%H%M%S"
_TICK_SECONDS = 60.0
# The first backup, or one that fell due while the server was stopped, waits this long.
_SETTLE_SECONDS = 300.0
_RETRY_SECONDS = 900.0
# A backup that takes longer than both this and the interval has hung.
_HUNG_SECONDS = 3600.0
# Counted apart, so that manual backups never push the scheduled ones out.
_MANUAL_KEPT = 3


def backups_in(folder: Path, *, manual: bool = False) -> list[Backup]:
    """The scheduled or the manual ones, oldest first. No other file is ever removed."""
    found = []
    for file in folder.glob("hayya-*.backup"):
        if (name := _NAME.fullmatch(file.name)) and bool(name[3]) == manual:
            with suppress(ValueError):
                made = datetime.strptime(name[2], _STAMP).replace(tzinfo=UTC)
                found.append(Backup(int(name[1]), made.timestamp(), file, manual))
    return sorted(found)


class ScheduledBackups(Collector):
    """A context manager. Of the servers that share a folder, one at a time makes the backups."""

    def __init__(self, url: URL, folder: Path, hours: float, keep: int) -> None:
        self._url, self._folder, self._interval, self._keep = url, folder, hours * 3600, keep
        self._tick = min(_TICK_SECONDS, self._interval)
        self.failing, self._last_good = False, 0.0
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="backups", daemon=True)
        self.manual_failed = False
        self._manual: threading.Thread | None = None

    def __enter__(self) -> "ScheduledBackups":
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._stopped.set()
        self._thread.join(timeout=2)
        if self._manual:
            self._manual.join(timeout=2)

    def kept(self) -> list[Backup]:
        """Of both kinds, oldest first."""
        both = backups_in(self._folder) + backups_in(self._folder, manual=True)
        return sorted(both, key=lambda backup: backup.made)

    def start_manual(self) -> bool:
        """False if a server that shares the folder is making one already."""
        lock = self._manual_lock()
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Long enough to outlast a check by `making_manual`.
            lock.acquire(timeout=0.2)
        except Timeout:
            return False
        except OSError as error:
            self._manual_failure(error)
            return True
        self.manual_failed = False
        self._manual = threading.Thread(target=self._make_manual, args=[lock], daemon=True)
        self._manual.start()
        return True

    def making_manual(self) -> bool:
        try:
            with self._manual_lock().acquire(timeout=0.1):
                return False
        except OSError as error:
            return isinstance(error, Timeout)

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily(
            "hayya_backup_failing", "Whether the last scheduled backup failed.", self.failing
        )
        yield GaugeMetricFamily(
            "hayya_backup_last_success_timestamp_seconds",
            "When the newest scheduled backup was made, or 0.",
            self._last_good,
        )

    def _run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._read_folder()
                with FileLock(self._folder / "schedule.lock", timeout=0):
                    self._keep_schedule()
            except Timeout:
                self.failing = False
                self._stopped.wait(self._tick)
            except Exception as error:
                self._failed(error)
                self._stopped.wait(min(_RETRY_SECONDS, self._interval))

    def _keep_schedule(self) -> None:
        drafts.remove_abandoned(self._folder)
        kept, counter = self._read_folder(), self._folder / "schedule.uptime"
        before = self._stored_uptime()
        origin = time.monotonic() - before
        due = self._first_due(kept, before)
        while not self._stopped.is_set():
            self._stopped.wait(min(self._tick, max(0, origin + due - time.monotonic())))
            uptime = time.monotonic() - origin
            # If this fails, a restart reads the running time from the last backup's name.
            with suppress(OSError):
                counter.with_suffix(".new").write_text(str(int(uptime)))
                counter.with_suffix(".new").replace(counter)
            if uptime >= due and not self._stopped.is_set():
                made = self._attempt(int(uptime))
                due = uptime + min(self._interval, math.inf if made else _RETRY_SECONDS)

    def _stored_uptime(self) -> int:
        uptime = max((each.uptime for each in backups_in(self._folder)), default=0)
        with suppress(FileNotFoundError, ValueError):
            uptime = max(uptime, int((self._folder / "schedule.uptime").read_text()))
        return uptime

    def _manual_lock(self) -> BaseFileLock:
        return FileLock(self._folder / "manual.lock", thread_local=False)

    def _make_manual(self, lock: BaseFileLock) -> None:
        try:
            self._add(self._stored_uptime(), manual=True)
            for backup in backups_in(self._folder, manual=True)[:-_MANUAL_KEPT]:
                backup.file.unlink(missing_ok=True)
        except (BackupError, OSError) as error:
            self._manual_failure(error)
        finally:
            lock.release()

    def _manual_failure(self, error: Exception) -> None:
        self.manual_failed = True
        why = str(error) if isinstance(error, BackupError) else error
        log.error("A manual backup failed: %s", why)

    def _first_due(self, kept: list[Backup], uptime: int) -> float:
        soon = uptime + min(_SETTLE_SECONDS, self._interval)
        if not kept:
            return soon
        due = kept[-1].uptime + self._interval
        # Only the date knows how long the server was stopped. If it is wrong, one backup is early.
        return min(due, soon) if time.time() > kept[-1].made + self._interval else due

    def _attempt(self, uptime: int) -> bool:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._add(uptime, manual=False)
            self._remove_old()
        except (BackupError, OSError) as error:
            if not self._stopped.is_set():
                self._failed(error)
            return False
        self.failing = False
        log.info("Made a scheduled backup.", extra=logs.fields(kept=len(self._read_folder())))
        return True

    def _add(self, uptime: int, manual: bool) -> None:
        earlier = backups_in(self._folder, manual=manual)
        uptime = max([uptime, *(each.uptime + 1 for each in earlier)])
        stamp = datetime.fromtimestamp(time.time(), UTC).strftime(_STAMP)
        kind = "-manual" if manual else ""
        self._copy(self._folder / f"hayya-{uptime:010d}-{stamp}{kind}.backup")

    def _copy(self, file: Path) -> None:
        job = json.dumps([self._url.render_as_string(hide_password=False), str(file)])
        # -P: nothing is imported from the working folder.
        command = [sys.executable, "-P", "-m", "hayya.server.runtime.backup_worker"]
        pipe, give_up = subprocess.PIPE, time.monotonic() + max(_HUNG_SECONDS, self._interval)
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
            assert child.stdin
            assert child.stdout
            with child.stdin:
                child.stdin.write(job.encode())
            while child.poll() is None:
                if self._stopped.wait(0.1) or time.monotonic() > give_up:
                    child.kill()
                    child.wait()
            why = child.stdout.read().decode(errors="replace").strip()
        if child.returncode:
            drafts.remove_abandoned(self._folder)
            raise BackupError(why or f"its process ended with status {child.returncode}")

    def _remove_old(self) -> None:
        """By age too, or deleted players would stay longer after a time of failures."""
        newest_first = backups_in(self._folder)[::-1]
        for place, backup in enumerate(newest_first):
            age = newest_first[0].uptime - backup.uptime
            if place >= self._keep or age > self._keep * self._interval:
                backup.file.unlink(missing_ok=True)
        for backup in backups_in(self._folder, manual=True):
            if (
                newest_first
                and newest_first[0].uptime - backup.uptime > self._keep * self._interval
            ):
                backup.file.unlink(missing_ok=True)

    def _read_folder(self) -> list[Backup]:
        kept = backups_in(self._folder)
        self._last_good = kept[-1].made if kept else 0
        return kept

    def _failed(self, error: Exception) -> None:
        self.failing = True
        why = str(error) if isinstance(error, BackupError) else error
        log.error("A scheduled backup failed, and the older ones are kept: %s", why)
