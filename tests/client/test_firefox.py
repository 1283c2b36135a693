"""A short match in Firefox."""

import time

import pytest

from tests.support.browser.firefox import firefox
from tests.support.browser.layout import LAYOUT_FAULTS, PHONE
from tests.support.server import until

pytestmark = pytest.mark.slow


def test_a_visitor_sits_down_and_plays_a_match_to_its_end(server, tmp_path):
    host = server.guest()
    table = host.create("chkobba", ["me", "open"], rules={"target": 1, "margin": 1})
    with firefox(tmp_path) as tab:
        tab.command("browsingContext.setViewport", viewport={"width": PHONE[0], "height": PHONE[1]})
        tab.goto(server.url)
        tab.evaluate("""localStorage["hayya.settings"] = '{"speed": "fast"}'""")
        tab.goto(f"{server.url}/t/{table['id']}")
        tab.click("button[type=submit]")
        host.await_table(table, lambda seen: seen["status"] == "playing")

        moves = 0
        while (now := host.look(table))["status"] == "playing":
            if now["to_move"] == 0:
                host.move(table)
                continue
            until(lambda: tab.text(".sheet-dialog, .board[data-my-turn]"))
            if tab.text(".sheet-dialog"):
                tab.click(".sheet-dialog footer button")
                continue
            tab.click(".hand .card:last-child")
            until(lambda: tab.evaluate("!!document.querySelector('.hand [aria-pressed=true]')"))
            assert tab.evaluate(f"({LAYOUT_FAULTS.rstrip().rstrip(';')})()") == []
            if tab.text(".captures") is not None:
                tab.click(".captures button")
            tab.click(".action[aria-disabled=false]")
            host.await_table(table, lambda seen, seq=now["seq"]: seen["seq"] > seq)
            until(lambda: tab.text("dialog, .board:not([data-my-turn])"))
            time.sleep(0.25)  # Or the next click would count as a double one.
            moves += 1

        assert moves >= 18
        until(lambda: tab.text("dialog .fair[data-outcome=checked]"))
        assert ("You win" if now["winner"] == 1 else "You lose") in tab.text("dialog")
