"""What a phone downloads: little before the first card, and the rest afterwards."""

import re

import httpx
import pytest
from playwright.sync_api import expect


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
