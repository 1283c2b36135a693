"""Releases of the client, the service worker, static hosts, and play at a local table."""

import hashlib
import json
import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from playwright.sync_api import expect

# It plays the first move on offer, through the page's buttons, with every short pause cut.
_PLAY = """async (moves) => {
  window.realTimeout ??= setTimeout;
  window.setTimeout = (action, ms, ...rest) => realTimeout(action, ms < 1500 ? 0 : ms, ...rest);
  const find = (selector) => document.querySelector(selector);
  let movedAt = Date.now();
  while (!find(".match-end")) {
    if (Date.now() > movedAt + 30_000) throw new Error(`Stuck at: ${document.body.innerText}`);
    const action = find(".action:not(.action-call)");
    if (find(".sheet-dialog")) find(".sheet-dialog .button-primary").click();
    else if (find(".board[data-my-turn]")) {
      if (moves === 0) break;
      if (action?.getAttribute("aria-disabled") === "false") {
        action.click();
        moves--;
        movedAt = Date.now();
      } else (find(".captures button") ?? find(".hand .card:not([data-dimmed])"))?.click();
    }
    await new Promise((resolve) => realTimeout(resolve, 15));
  }
  window.setTimeout = realTimeout;
}"""


def play_locally(page, moves=-1):
    """Make so many moves and wait for the next turn. By default, play to the end."""
    expect(page.locator(".board")).to_be_visible()
    page.evaluate(_PLAY, moves)


def choose_setup(page, game, **setup):
    """It counts from the next page load."""
    page.evaluate(
        "([key, value]) => { localStorage[key] = value }",
        [f"hayya.setup.{game}", json.dumps(setup)],
    )


def tap_play(page, game):
    page.locator(f"[data-game={game}] .play-button").click()
    expect(page.locator(".hand .card").first).to_be_visible()


def await_cache(page):
    """Start the installation without its delay, and wait until it serves this page."""
    expect(page.locator("main")).to_be_visible()
    page.evaluate(
        """() => new Promise((resolve) => {
          if (navigator.serviceWorker.controller) return resolve();
          navigator.serviceWorker.oncontrollerchange = () => resolve();
          document.dispatchEvent(new Event("visibilitychange"));
        })"""
    )


def next_release(client):
    """Turn a built client into another release of it, in which every file has a new name."""
    names = [file.name for file in (client / "assets").iterdir() if file.suffix in (".js", ".css")]
    page, worker = client / "index.html", client / "sw.js"
    old_hash = hashlib.md5(page.read_bytes()).hexdigest()
    for file in [*(client / "assets" / name for name in names), worker, page]:
        text = file.read_text(encoding="utf-8")
        file.write_text(re.sub("|".join(map(re.escape, names)), r"new-\g<0>", text), "utf-8")
        if file.name in names:
            file.rename(file.with_name(f"new-{file.name}"))
    new_hash = hashlib.md5(page.read_bytes()).hexdigest()
    worker.write_text(worker.read_text("utf-8").replace(old_hash, new_hash), "utf-8")


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, int(code)))

    def log_error(self, *_):
        pass


@contextmanager
def static_host(folder):
    """Serves files and nothing else. `asked` has each request's path and status."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as host:
        host.asked = []
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{host.server_port}", asked=host.asked)
        finally:
            host.shutdown()
