"""What a host sees of a server that was started with `--metrics-port 0`."""

import re

import httpx

from tests.support.server import until


def metric(server, name):
    port = until(lambda: re.findall(r"metrics_port=(\d+)", server.log.read_text()))[-1]
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", verify=False, timeout=20).text
    return float(re.search(rf"^hayya_{name} (.+)$", text, re.MULTILINE)[1])


def health(server):
    answer = httpx.get(f"{server.url}/healthz", verify=False, timeout=20)
    return answer.status_code, answer.json()
