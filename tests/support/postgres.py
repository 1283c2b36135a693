"""A PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest


def programs():
    """The folder with initdb. Without one the test is skipped, or in CI fails."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if found := (debian[-1] if debian else shutil.which("initdb")):
        return Path(found).resolve().parent
    verdict = pytest.fail if os.environ.get("CI") else pytest.skip
    return verdict("PostgreSQL is not installed: no initdb on the path.")


class Postgres:
    def __init__(self):
        self._programs = programs()
        # PostgreSQL will not run as root, and pytest's own folders are closed to other users.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="hayya-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._run("initdb", "--no-sync", "-A", "trust", "-U", "hayya", "-E", "UTF8", "--no-locale")
        self.start()

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-l", self._folder / "log", "-o", options)

    def stop(self):
        """As in a crash: nobody is told, and the next start recovers from the log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def database(self, options=""):
        """The URL of a new, empty database."""
        name, server = f"club_{secrets.token_hex(4)}", f"postgresql://hayya@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
