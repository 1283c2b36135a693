"""From a finished match, through a review that nobody asked for, to the progress page."""

import json
import re
import sqlite3
from contextlib import closing
from itertools import islice

from playwright.sync_api import expect

import hayya
from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.direction import scrambled_runs
from tests.support.browser.layout import PHONE, assert_text_fits
from tests.support.browser.pages import button, current_table
from tests.support.play import positions
from tests.support.server import Server, until

# The kernels may have to be compiled first.
COMPILE_SECONDS = 300


def add_earlier_matches(server):
    """Ten wins over Casual, which get better. Reviewing so many would take minutes."""
    with closing(sqlite3.connect(server.data / "hayya.db")) as database, database:
        ((player,),) = database.execute("SELECT player_id FROM progress_matches")
        database.execute("DELETE FROM progress_matches")
        for n in range(10):
            row = player, f"t{n}", "chkobba", 1e9 + n, "casual", True, False
            figures = (
                30,
                2,
                60 + 20 * (n // 5) + n % 5,
                4,
                '{"guard": [2, 1.5], "sevens": [1, 0.5]}',
            )
            database.execute(f"INSERT INTO progress_matches VALUES (?{', ?' * 11})", row + figures)


def test_an_offline_match_is_reviewed_unasked_and_progress_follows_the_guest(tmp_path, open_page):
    server = Server(tmp_path, env={"HAYYA_SPARE_REVIEWS": "1", "HAYYA_KERNELS": ""})
    try:
        guest = server.guest()
        page = open_page(server, PHONE, guest)
        page.goto("/learn")
        page.get_by_role("link", name="Progress").tap()
        expect(page.locator(".empty-state")).to_be_visible()

        match = next(islice(positions(hayya.new_match("chkobba", seed=1)), 20, None))
        record = json.loads(hayya.dumps(match)) | {
            "players": [{"name": "Amel"}, {"name": None, "bot": "casual"}],
            "ending": {"reason": "resigned", "winner": 1, "seat": 0},
        }
        table = guest.http.post("/api/me/offline-matches", json=record).raise_for_status().json()
        path = f"/api/tables/{table['id']}/review"
        review = until(
            lambda: page.wait_for_timeout(300) or guest.http.get(path).json()["review"],
            COMPILE_SECONDS,
        )
        page.reload()
        accuracy = page.get_by_role("region", name="Accuracy")
        expect(accuracy.locator("strong")).to_have_text(str(int(review["accuracy"][0] + 0.5)))
        expect(accuracy).to_contain_text("Too few matches to tell")
        expect(page.get_by_role("row", name="Casual").locator("td")).to_have_text(["0", "1"])

        add_earlier_matches(server)
        page.reload()
        expect(accuracy).to_contain_text(re.compile("82.*Better than before.*Before them: 62"))
        costliest = page.locator(".progress-mistakes a").first
        expect(costliest).to_have_attribute("href", "/puzzles/chkobba/guard")
        expect(costliest).to_contain_text("75%")
        assert_accessible(page)
        for locale in ("fr", "cs", "ar"):
            other = open_page(server, PHONE, guest, locale=locale)
            other.goto("/progress")
            expect(other.locator(".progress-figure strong").first).to_have_text("82")
            assert_text_fits(other)
            assert scrambled_runs(other) == []
        button(page, "Play Chkobba").tap()
        assert current_table(page)["seats"][1]["bot"] == "expert"
    finally:
        server.kill()
    assert "Traceback" not in server.log.read_text()
