"""The router: URLs, links, the back button and the scroll position."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.layout import SIZES
from tests.support.browser.pages import button


@pytest.mark.parametrize(
    "path",
    ["/t", "/t/a/b", "/account/a", "/profile/a%3Fb", "/learn/poker", "/puzzles/chkobba/first"],
)
def test_a_malformed_path_is_not_found(phone, path):
    phone.goto(path)
    expect(phone.get_by_role("heading", name="No such page")).to_be_visible()


def test_a_malformed_escape_is_not_found(phone):
    phone.goto("/")
    expect(button(phone, "Play Chkobba")).to_be_visible()
    phone.evaluate("history.pushState(null, '', '/t/%'); dispatchEvent(new Event('popstate'))")
    expect(phone.get_by_role("heading", name="No such page")).to_be_visible()
    phone.get_by_role("link", name="Back to the club").tap()
    expect(button(phone, "Play Chkobba")).to_be_visible()


@pytest.mark.parametrize("path", ["/rules/chkobba/", "//rules/chkobba"])
def test_an_extra_slash_is_ignored(server, phone, path):
    phone.goto(server.url + path)
    expect(phone).to_have_title("How to play Chkobba · Hayya")


def test_a_link_opens_at_the_top_without_a_page_load_and_back_returns(phone):
    # Low enough that the home page scrolls too.
    phone.set_viewport_size({"width": 360, "height": 300})
    phone.goto("/rules/chkobba")
    expect(phone.get_by_role("heading", name="House rules")).to_be_attached()
    phone.evaluate("window.sameDocument = true")
    link = phone.get_by_role("link", name="Back to the club")
    link.scroll_into_view_if_needed()
    assert phone.evaluate("scrollY") > 0

    link.tap()
    expect(button(phone, "Play Chkobba")).to_be_attached()
    assert phone.evaluate("document.documentElement.scrollHeight > innerHeight")
    assert phone.evaluate("scrollY") == 0
    phone.go_back()
    expect(phone).to_have_title("How to play Chkobba · Hayya")
    assert phone.evaluate("window.sameDocument")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_entry_leads_to_a_page_and_play_is_one_tap_from_each(server, open_page, size):
    page = open_page(server, size, server.guest())
    page.goto("/")
    sections = page.get_by_role("navigation", name="Sections")
    visited = set()
    for section in ("Learn", "Compete", "Me"):
        sections.get_by_role("link", name=section, exact=True).click()
        pages = page.get_by_role("navigation", name=section, exact=True).get_by_role("link")
        expect(pages.first).to_have_attribute("aria-current", "page")
        for link in pages.all():
            link.click()
            expect(link).to_have_attribute("aria-current", "page")
            expect(sections.locator("[aria-current]")).to_have_text(section)
            expect(sections.get_by_role("link", name="Play")).to_be_in_viewport()
            visited.add(page.url)
    assert len(visited) == 10
    sections.get_by_role("link", name="Play").click()
    expect(button(page, "Play Stovkahra")).to_be_in_viewport(ratio=1)
