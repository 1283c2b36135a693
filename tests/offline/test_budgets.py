"""What a phone downloads: little before the first card, and the rest afterwards."""

import gzip
import re

import httpx
import pytest
from playwright.sync_api import expect

from hayya.server.static_site import site_files, write_site
from tests.support.browser.offline import static_host, tap_play

# Allowed for each response of a static host.
HEADER_BYTES = 300


@pytest.mark.parametrize("locale", ["en", "fr", "ar", "cs"])
def test_the_first_card_takes_under_150_kb_all_from_this_site(server, open_page, locale):
    page = open_page(server, locale=locale)
    requests = []
    page.on("request", lambda request: requests.append(request))
    page.goto("/")
    page.locator("[data-game=chkobba] .play-button").tap()
    expect(page.locator(".hand .card")).to_have_count(3)

    assert all(request.url.startswith(server.url) for request in requests)
    sizes = [request.sizes() for request in requests]
    total = sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)
    print(f"The first card in {locale}: {total:,} bytes")
    assert total < 150_000


def test_so_does_a_static_sites_if_its_host_compresses(tmp_path, open_page):
    write_site(tmp_path, files := site_files(None))
    with static_host(tmp_path) as host:
        page = open_page(host, locale="ar")
        # The computer is loaded while the cards are shown, and they do not wait for it.
        page.add_init_script("window.Worker = class extends EventTarget { postMessage() {} }")
        page.goto("/index.html")
        tap_play(page, "chkobba")
    names = {path[1:] for path, _ in host.asked}
    total = sum(len(gzip.compress(files[name], 6)) + HEADER_BYTES for name in names)
    print(f"The first card of the site in ar: {total:,} bytes")
    assert total < 150_000


def test_all_that_is_cached_takes_under_1_mb_and_holds_nothing_of_the_api(server):
    with httpx.Client(base_url=server.url, verify=False) as http:
        worker = http.get("/sw.js")
        names = re.findall(r'"url":"([^"]*)"', worker.text)
        answers = [worker, *(http.get(f"/{name}").raise_for_status() for name in names)]
    assert worker.headers["cache-control"] == "no-cache"
    assert {name.split("/")[0] for name in names} == {
        *("assets", "icons", "index.html", "manifest.webmanifest")
    }
    headers = sum(
        len(name) + len(value) + 4 for each in answers for name, value in each.headers.raw
    )
    total = headers + sum(each.num_bytes_downloaded for each in answers)
    print(f"{len(answers)} files: {total:,} bytes")
    assert total < 1_000_000
