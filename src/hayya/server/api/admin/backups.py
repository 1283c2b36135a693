"""What the console needs of the server's backups."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from hayya.server.api.admin.models import BackupInfo, BackupsInfo


@dataclass(frozen=True, order=True)
class Backup:
    uptime: int
    # By the wall clock, which may have been wrong.
    made: float
    file: Path
    manual: bool = False


class Backups(Protocol):
    failing: bool
    manual_failed: bool

    def kept(self) -> list[Backup]: ...
    def start_manual(self) -> bool: ...
    def making_manual(self) -> bool: ...


def backups_info(backups: Backups) -> BackupsInfo:
    # Read first, so that a backup that ends now is in the list or still shown as being made.
    making, files = backups.making_manual(), []
    for each in reversed(backups.kept()):
        with suppress(FileNotFoundError):
            size = each.file.stat().st_size
            files.append(
                BackupInfo(name=each.file.name, made=each.made, bytes=size, manual=each.manual)
            )
    return BackupsInfo(
        files=files,
        making=making,
        scheduled_failed=backups.failing,
        manual_failed=backups.manual_failed,
    )
