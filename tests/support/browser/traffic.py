"""Watching a page's moves, and blocking its WebSockets."""

import json
from weakref import WeakKeyDictionary

# For each page, the status of every answer to a move.
MOVE_STATUSES = WeakKeyDictionary()

# While `blocked` is set, a socket fails without a message, as it does behind some proxies.
BLOCK_SOCKETS = """window.blocked = true;
window.WebSocket = class extends WebSocket {
  constructor(url) { super(blocked ? url.replace(/\\/api\\/.*/, "/blocked") : url); }
}"""


def watch_moves(page):
    statuses = MOVE_STATUSES[page] = []

    def on_frame(text):
        if text.startswith('{"reply"'):
            statuses.append(json.loads(text)["status"])

    def on_response(response):
        if response.url.endswith("/moves"):
            statuses.append(response.status)

    page.on("websocket", lambda socket: socket.on("framereceived", on_frame))
    page.on("response", on_response)
