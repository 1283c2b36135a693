"""The browser tests' fixtures. Every test that uses them is marked slow."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser.traffic import watch_moves

# Without either, Playwright's own browser is used, which ./check installs.
BROWSER = os.environ.get("HAYYA_BROWSER") or shutil.which("chromium")

# Two cores may be running several browsers and servers.
expect.set_options(timeout=15_000)


# First, so that `-m "not slow"` sees the marks.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


# Not session-scoped: while Playwright's event loop runs, no other can start in this thread.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser):
    """Opens pages, each in its own browser context, and fails the test on any script error."""
    contexts, errors = [], []

    def open_page(server, size=(360, 640), guest=None, **options):
        touch = min(size) < 600
        options = {"has_touch": touch, "is_mobile": touch, "reduced_motion": "reduce", **options}
        # Otherwise every page would fetch the whole client.
        options.setdefault("service_workers", "block")
        context = browser.new_context(
            base_url=server.url, viewport={"width": size[0], "height": size[1]}, **options
        )
        contexts.append(context)
        context.on("page", watch_moves)
        if guest:
            context.add_cookies([{"name": "hayya", "value": guest.token, "url": server.url}])
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def phone(server, open_page):
    return open_page(server)
