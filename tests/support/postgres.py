"""A PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url

from tests.support.server import until

# This PostgreSQL does not sync, for speed, and the servers that tests start inherit the variable.
os.environ["HAYYA_ALLOW_FSYNC_OFF"] = "1"


def programs():
    """The folder with initdb. Without one the test is skipped, or in CI fails."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if found := (debian[-1] if debian else shutil.which("initdb")):
        return Path(found).resolve().parent
    return _missing("PostgreSQL is not installed: no initdb on the path.")


def _missing(message):
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Postgres:
    def __init__(self):
        self._programs = programs()
        # PostgreSQL will not run as root, and pytest's own folders are closed to other users.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="hayya-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = _free_port()
        self._run("initdb", "--no-sync", "-A", "trust", "-U", "hayya", "-E", "UTF8", "--no-locale")
        rules = self._folder / "data" / "pg_hba.conf"
        rules.write_text(f"host all +with_password 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
        self.start()
        self.execute("CREATE ROLE with_password")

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
        name = f"club_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return f"postgresql://hayya@127.0.0.1:{self.port}/{name}"

    def user(self, password):
        """The name of a new user, who must give this password."""
        name = f"user_{secrets.token_hex(4)}"
        self.execute(f"CREATE USER {name} PASSWORD '{password}' IN ROLE with_password")
        return name

    def execute(self, statement):
        address = f"postgresql://hayya@127.0.0.1:{self.port}/postgres"
        with psycopg.connect(address, autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def pgbouncer(self, database, mode):
        """The database's URL through a PgBouncer in this pool mode."""
        program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
        if program is None:
            _missing("PgBouncer is not installed.")
        port, settings = _free_port(), self._folder / f"{mode}.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=hayya\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\n"
        )
        settings.chmod(0o644)

        def listens():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        with subprocess.Popen([program, "-q", settings], user=self._user) as process:
            try:
                until(listens)
                yield str(make_url(database).set(port=port))
            finally:
                process.kill()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
