"""Scheduled backups.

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
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout
from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import URL

from hayya.server.runtime import logs
from hayya.store.db import drafts
from hayya.store.db.backups import BackupError

log = logging.getLogger(__name__)

_NAME = re.compile(r"hayya-(\d{10})-(\d{8}-\d{6})\.backup")
_STAMP = "%Y%m%d-%H%M%S"
_TICK_SECONDS = 60.0
# The first backup, or one that fell due while the server was stopped, waits this long.
_SETTLE_SECONDS = 300.0
_RETRY_SECONDS = 900.0
# A backup that takes longer than both this and the interval has hung.
_HUNG_SECONDS = 3600.0


@dataclass(frozen=True, order=True)
class Backup:
    uptime: int
    # By the wall clock, which may have been wrong.
    made: float
    file: Path


def backups_in(folder: Path) -> list[Backup]:
    """The scheduled ones, oldest first. No other file is ever removed."""
    found = []
    for file in folder.glob("hayya-*.backup"):
        if name := _NAME.fullmatch(file.name):
            with suppress(ValueError):
                made = datetime.strptime(name[2], _STAMP).replace(tzinfo=UTC)
                found.append(Backup(int(name[1]), made.timestamp(), file))
    return sorted(found)


class ScheduledBackups(Collector):
    """A context manager. Of the servers that share a folder, one at a time makes the backups."""

    def __init__(self, url: URL, folder: Path, hours: float, keep: int) -> None:
        self._url, self._folder, self._interval, self._keep = url, folder, hours * 3600, keep
        self._tick = min(_TICK_SECONDS, self._interval)
        self._failing, self._last_good = False, 0.0
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="backups", daemon=True)

    def __enter__(self) -> "ScheduledBackups":
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._stopped.set()
        self._thread.join(timeout=2)

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily(
            "hayya_backup_failing", "Whether the last scheduled backup failed.", self._failing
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
                self._failing = False
                self._stopped.wait(self._tick)
            except Exception as error:
                self._failed(error)
                self._stopped.wait(min(_RETRY_SECONDS, self._interval))

    def _keep_schedule(self) -> None:
        drafts.remove_abandoned(self._folder)
        kept, counter = self._read_folder(), self._folder / "schedule.uptime"
        before = kept[-1].uptime if kept else 0
        with suppress(FileNotFoundError, ValueError):
            before = max(before, int(counter.read_text()))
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
            uptime = max([uptime, *(each.uptime + 1 for each in backups_in(self._folder))])
            stamp = datetime.fromtimestamp(time.time(), UTC).strftime(_STAMP)
            self._copy(self._folder / f"hayya-{uptime:010d}-{stamp}.backup")
            self._remove_old()
        except (BackupError, OSError) as error:
            if not self._stopped.is_set():
                self._failed(error)
            return False
        self._failing = False
        log.info("Made a scheduled backup.", extra=logs.fields(kept=len(self._read_folder())))
        return True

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

    def _read_folder(self) -> list[Backup]:
        kept = backups_in(self._folder)
        self._last_good = kept[-1].made if kept else 0
        return kept

    def _failed(self, error: Exception) -> None:
        self._failing = True
        why = str(error) if isinstance(error, BackupError) else error
        log.error("A scheduled backup failed, and the older ones are kept: %s", why)
