"""Locators and actions that any page needs."""

import re

from playwright.sync_api import expect

GAMES = ["Chkobba", "Stovkahra"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(dialog, label, option):
    dialog.get_by_role("group", name=label).get_by_role("radio", name=option, exact=True).check()


def current_table(page):
    """Fetch the table that the page has navigated to."""
    expect(page).to_have_url(re.compile(r"/t/[\w-]+$"))
    return page.request.get(f"/api/tables/{page.url.rsplit('/', 1)[1]}").json()
