"""A filled club: the SQL dump of its backup, the answers that it gave, and sample records."""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from hayya.store.db.backups import back_up
from hayya.store.db.connections import database_url
from hayya.store.schema import metadata
from tests.support.filled import RELEASED, features, matches, write
from tests.support.push import push_service
from tests.support.server import Server

# Running servers tell each other things through these.
TRANSIENT = {"notices", "online_players", "visits"}


def ask(guest, path, body=None):
    """A question with a body checks a secret, and changes nothing either."""
    answer = guest.http.post(path, json=body) if body else guest.http.get(path)
    return answer.raise_for_status().json()


def _answers(server, service):
    questions = [
        *matches.fill_accounts(server),
        *matches.fill_tables(server),
        *features.fill_friends(server, service),
        *features.fill_tournaments(server),
        *features.fill_learning(server),
        *features.fill_console(server),
    ]
    return [
        {"token": guest.token, "path": path, "answer": ask(guest, path, *body)}
        | ({"body": body[0]} if body else {})
        for guest, path, *body in questions
    ]


def _dump(server, backup):
    back_up(database_url(server.data, None), backup)
    with closing(sqlite3.connect(backup)) as database:
        names = metadata.tables.keys() - TRANSIENT
        empty = [name for name in names if not database.execute(f"SELECT 1 FROM {name}").fetchone()]
        assert not empty, f"Fill these tables too: {empty}"
        return "".join(f"{line}\n" for line in database.iterdump())


def write_club(name):
    with tempfile.TemporaryDirectory() as temporary, push_service(Path(temporary)) as service:
        folder, options = Path(temporary), ["--no-spare-reviews", "--push-service", service.host]
        server = Server(folder, [sys.executable, "-m", "hayya"], options, service.env)
        try:
            answers = _answers(server, service)
        finally:
            server.kill()
        write(f"{name}.sql", _dump(server, folder / "backup"))
    lines = ",\n".join(json.dumps(each, ensure_ascii=False) for each in answers)
    write(f"{name}.answers.json", f"[\n{lines}\n]\n")
    for each in answers:
        if each["path"].endswith("/record") and "proof" in each["answer"]:
            sample = f"{name}.{each['answer']['game']}.json"
            if not (RELEASED / sample).exists():
                write(sample, json.dumps(each["answer"], ensure_ascii=False))
