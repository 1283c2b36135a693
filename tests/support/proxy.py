"""A TCP proxy on loopback between a server and the tests' PostgreSQL, which can fail on demand.

with Proxy(postgres_url) as proxy:
    server = Server(folder, options=["--database", proxy.url])
    proxy.cut_at_commit(after=b"chkobba")
"""

import socket
import threading
from contextlib import suppress

from sqlalchemy import make_url

_COMMIT = b"COMMIT\0"


class Proxy:
    def __init__(self, database):
        url = make_url(database)
        self._target = (url.host, url.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        proxied = url.set(port=self._listener.getsockname()[1])
        # The proxy reads what passes.
        proxied = proxied.update_query_dict({"sslmode": "disable", "gssencmode": "disable"})
        self.url = proxied.render_as_string(hide_password=False)
        # While this is set, connections that have sent LISTEN get no notifications.
        self.deaf = False
        self._flowing, self._trap = threading.Event(), None
        self.thaw()
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.thaw()
        _close(self._listener)

    def freeze(self):
        """Hold every byte until the thaw, as a stopped process does."""
        self._flowing.clear()

    def thaw(self):
        self._flowing.set()

    def cut_at_commit(self, after):
        """Once: commit the transaction that sends these bytes, and lose the answer.

        A parameter, such as a name, is the safest choice. A statement's text is no longer sent
        once the connection has prepared it, after five uses.
        """
        self._trap = (after, "cut")

    def freeze_at_commit(self, after):
        """Once: freeze, holding back the COMMIT of the transaction that sends these bytes."""
        self._trap = (after, "freeze")

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                database, seen = socket.create_connection(self._target), set()
                for route in ((client, database, self._asked), (database, client, self._answered)):
                    route[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._pump, args=(*route, seen), daemon=True).start()

    def _pump(self, source, target, inspect, seen):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                data = inspect(data, seen)
                self._flowing.wait()
                target.sendall(data)
        self._flowing.wait()
        _close(target)

    def _asked(self, data, seen):
        if b"LISTEN " in data:
            seen.add("listen")
        if (trap := self._trap) and trap[0] in data:
            seen.add("trapped")
        if trap and "trapped" in seen and _COMMIT in data:
            self._trap = None
            seen.remove("trapped")
            seen.add(trap[1])
            if trap[1] == "freeze":
                self.freeze()
        return data

    def _answered(self, data, seen):
        if "cut" in seen:
            raise ConnectionResetError
        return b"" if self.deaf and "listen" in seen and data.startswith(b"A") else data


def _close(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
