"""The router: URLs, links, the back button and the scroll position."""

import pytest
from playwright.sync_api import expect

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
