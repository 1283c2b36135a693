"""A server on a core of its own, and what it uses."""

import os
import re
import resource
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

CORES = sorted(os.sched_getaffinity(0))
HAYYA = [sys.executable, "-m", "hayya", "serve", "--port", "0", "--log-level", "warning"]


@dataclass(frozen=True)
class Server:
    pid: int
    port: int
    # From its launch until it answered.
    start_seconds: float

    def processor_seconds(self, workers: bool = False) -> float:
        ticks = 0
        for pid in _family(self.pid) if workers else [self.pid]:
            with suppress(OSError):
                # Its own time, and then that of its children who have ended.
                times = _proc(pid, "stat").rpartition(")")[2].split()[11:15]
                ticks += sum(map(int, times if workers else times[:2]))
        return ticks / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self, workers: bool = False) -> float:
        pids = _family(self.pid) if workers else [self.pid]
        peaks = (re.findall(r"VmHWM:\s*(\d+)", _proc(pid, "status")) for pid in pids)
        return sum(int(peak[0]) for peak in peaks if peak) / 1024

    def settle(self) -> None:
        """Wait until its workers have loaded their kernels."""
        used = -1.0
        while (now := self.processor_seconds(workers=True)) > used + 0.05:
            used = now
            time.sleep(1)


def take_client_core() -> None:
    os.sched_setaffinity(0, CORES[-1:])
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


@contextmanager
def running(command: Sequence[str], source: Path | None = None) -> Iterator[Server]:
    """It ends by SIGKILL, so that only what was really stored is found afterwards.

    `source` is a folder from which it imports Hayya, in place of the installed one.
    """
    began = time.perf_counter()
    pinned = ["taskset", "--cpu-list", str(CORES[0]), *command]
    env = os.environ | ({"PYTHONPATH": str(source)} if source else {})
    with subprocess.Popen(pinned, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            assert process.stdout
            if not (found := re.search(r":(\d+)", process.stdout.readline())):
                sys.exit("The server did not start.")
            yield Server(process.pid, int(found[1]), time.perf_counter() - began)
        finally:
            process.kill()


def export_source(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit, "src"])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder / "src"


def _proc(pid: int, file: str) -> str:
    return Path(f"/proc/{pid}/{file}").read_text()


def _family(pid: int) -> list[int]:
    family = [pid]
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            family += [
                each for child in children.read_text().split() for each in _family(int(child))
            ]
    return family
