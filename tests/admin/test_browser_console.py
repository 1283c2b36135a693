import subprocess
import sys

from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.layout import assert_text_fits
from tests.support.browser.pages import button
from tests.support.server import running


def test_a_host_runs_the_club_from_the_link_on(tmp_path, open_page):
    with running(tmp_path) as server:
        rude = server.guest("Rudolf")
        table = rude.create(seats=["me", "open"])
        asked = ["club", "admin", "--url", server.url, "--data", str(server.data)]
        link = subprocess.check_output([sys.executable, "-m", "hayya", *asked], text=True).strip()
        page = open_page(server)
        page.goto(link)
        page.get_by_role("textbox").fill("Salma")
        button(page, "Become an administrator").tap()
        expect(button(page, "Notifications")).to_be_visible()

        page.get_by_label("Shown at the top").fill("Café des Nattes")
        page.keyboard.press("Enter")
        expect(page).to_have_title("Console · Café des Nattes")
        assert page.url.endswith("/admin")
        page.get_by_role("switch", name="By invitation only").tap()
        expect(page.get_by_role("switch", name="By invitation only")).to_be_checked()
        button(page, "Make an invitation").tap()
        assert "/welcome#" in page.get_by_role("dialog").get_by_role("textbox").input_value()
        page.keyboard.press("Escape")
        expect(page.get_by_text("Used: 0 of 1")).to_be_visible()
        assert_text_fits(page)
        assert_accessible(page)

        page.get_by_role("radio", name="Players").check()
        expect(page.get_by_text("Rudolf")).to_be_visible()
        page.get_by_role("textbox").fill(f"{server.url}/t/{table['id']}")
        page.keyboard.press("Enter")
        button(page, "Close this table").tap()
        button(page.get_by_role("dialog"), "Close this table").tap()
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert rude.look(table)["ending"]["reason"] == "closed"
        button(page, "Rename or ban").tap()
        button(page, "Ban").tap()
        expect(page.get_by_text("cannot play until")).to_be_visible()
        button(page, "Ban").press("Enter")
        expect(page.get_by_text("Banned", exact=True)).to_be_visible()

        page.get_by_role("radio", name="Health").check()
        button(page, "Make a backup now").tap()
        with page.expect_download() as download:
            page.get_by_role("link", name="Download").tap()
        assert download.value.path().read_bytes().startswith(b"SQLite")
        page.get_by_role("radio", name="Log").check()
        expect(page.get_by_text("Banned: Rudolf")).to_be_visible()

        late = open_page(server)
        late.goto(link)
        expect(late.get_by_role("alert")).to_contain_text("has been used")
        expect(late.get_by_role("link", name="Café des Nattes")).to_be_visible()
