"""A lesson on the static site with its host stopped, and the match and the hint that follow it."""

import re

from playwright.sync_api import expect

from hayya.coach.learning import COURSES
from hayya.server.static_site import site_files, write_site
from tests.support.browser.offline import await_cache, play_locally, static_host
from tests.support.browser.pages import button
from tests.support.browser.table import action, in_hand, speed_up


def test_a_lesson_needs_no_host_and_leads_to_a_local_match_with_hints(tmp_path, open_page):
    write_site(tmp_path / "cards", site_files(None))
    with static_host(tmp_path) as host:
        page = open_page(host, service_workers="allow")
        page.goto("/cards/")
        await_cache(page)
    last = len(COURSES["chkobba"].steps) - 1
    page.evaluate("done => localStorage['hayya.lessons'] = JSON.stringify({chkobba: done})", last)
    page.goto("/cards/index.html#/learn")
    speed_up(page)
    page.get_by_role("link", name="Continue the lesson").tap()
    in_hand(page, "3C").tap()
    action(page).tap()
    button(page.get_by_role("dialog"), "Continue").tap()
    button(page, "Play against Beginner").tap()
    expect(page).to_have_url(re.compile(r"/t/local\w+$"))
    expect(page.locator(".seat-name").first).to_contain_text("Beginner")
    play_locally(page, 0)
    button(page, "Hint").tap()
    expect(page.locator(".reasons li").first).to_contain_text(re.compile("Rather than|close call"))
