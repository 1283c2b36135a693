"""Drives a stock Firefox over WebDriver BiDi. Playwright needs a patched build of its own."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.support.server import until

FIREFOX = os.environ.get("HAYYA_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")

_PREFERENCES = {
    # With no name resolved, Firefox cannot reach its maker's services. The club is at 127.0.0.1.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
}


class Firefox:
    """One tab."""

    def __init__(self, socket):
        self._socket, self._ids = socket, count(1)
        self.errors = []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._context = self._send("browsingContext.create", type="tab")["context"]

    def command(self, method, **params):
        return self._send(method, context=self._context, **params)

    def goto(self, url):
        self.command("browsingContext.navigate", url=url, wait="complete")

    def evaluate(self, expression):
        answer = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._context},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def text(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)})?.textContent")

    def click(self, selector):
        """A real click at the middle of the element, once there is one."""
        element = f"document.querySelector({json.dumps(selector)})"
        until(lambda: self.evaluate(f"!!{element}"))
        self.evaluate(f"{element}.scrollIntoView({{block: 'nearest'}})")
        box = self.evaluate(f"{element}.getBoundingClientRect()")
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", "x": x, "y": y}, *press]
        self.command(
            "input.performActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}]
        )

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(timeout=90))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@contextmanager
def firefox(folder):
    """Fails on any script error."""
    if not FIREFOX:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("This test needs Firefox: install firefox-esr, or set HAYYA_FIREFOX.")
    (profile := folder / "profile").mkdir()
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    log = folder / "firefox.log"
    options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with log.open("w") as output:
        environment = {**os.environ, "HOME": str(folder)}
        process = subprocess.Popen(
            [FIREFOX, *options], stdout=output, stderr=output, env=environment
        )
    try:
        address = until(lambda: re.search(r"ws://\S+", log.read_text()), 90)[0]
        with connect(f"{address}/session", proxy=None, max_size=None) as socket:
            yield (tab := Firefox(socket))
            assert tab.errors == []
    finally:
        process.terminate()
        process.wait(30)
