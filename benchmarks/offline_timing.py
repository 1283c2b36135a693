"""Time the browser's strongest player in its real worker: python benchmarks/offline_timing.py

DevTools' throttling slows a page and not its workers, which this shows first. So the browser's
renderer process is stopped for five parts of every six instead. It needs Linux or macOS.
"""

import argparse
import os
import signal
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

import hayya
from hayya.server.pages import CLIENT

MODES: list[tuple[str, dict[str, Any]]] = [
    ("chkobba", {"players": 2}),
    ("chkobba", {"players": 4}),
    ("stovkahra", {}),
]
DEADLINE_MS, RUN_SECONDS = 1200, 0.004
LOOP = """() => {
  const started = performance.now();
  let bits = 1;
  for (let step = 0; step < 1e8; step++) bits = Math.imul(bits, 31) + step | 0;
  return performance.now() - started + (bits & 1) / 1e9;
}"""
LOOP_IN_WORKER = """(loop) => new Promise((resolve) => {
  const worker = new Worker(URL.createObjectURL(new Blob([`postMessage((${loop})())`])));
  worker.onmessage = ({ data }) => resolve(data);
})"""
# The first move's time includes starting the worker and reading the weights.
TIME_MOVE = """([script, view]) => new Promise((resolve, reject) => {
  const started = performance.now();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) =>
    data.error ? reject(data.error) : resolve(performance.now() - started);
  window.worker ??= new Worker(script);
  window.worker.postMessage({ view, level: "strongest" }, [port2]);
})"""


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


def decisions(game: str, rules: dict[str, Any], count: int) -> list[dict[str, Any]]:
    """Views with a choice of cards, from matches between greedy players."""
    views: list[dict[str, Any]] = []
    while len(views) < count:
        match = hayya.new_match(game, seed=len(views), **rules)
        greedy = hayya.bots.bot("greedy", seed=0)
        while match.to_move is not None:
            view = match.view(match.to_move)
            if "pass" not in view.moves and len(set(view.moves) - {"enough"}) > 1:
                views.append(view.to_dict())
            match = match.play(greedy.choose(view))
    return views[:count]


@contextmanager
def slowed(browser: Browser, factor: float) -> Iterator[None]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]
    done = threading.Event()

    def cycle() -> None:
        while not done.is_set():
            started = time.perf_counter()
            time.sleep(RUN_SECONDS)
            for pid in renderers:
                os.kill(pid, signal.SIGSTOP)
            time.sleep((factor - 1) * (time.perf_counter() - started))
            for pid in renderers:
                os.kill(pid, signal.SIGCONT)

    thread = threading.Thread(target=cycle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def loop_times(page: Page) -> tuple[float, float]:
    return page.evaluate(LOOP), page.evaluate(LOOP_IN_WORKER, LOOP)


def compare_methods(browser: Browser, page: Page, factor: float) -> None:
    usual, devtools = loop_times(page), page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": factor})
    throttled = loop_times(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    with slowed(browser, factor):
        stopped = loop_times(page)
    for name, times in (("DevTools", throttled), ("Stopping", stopped)):
        print(f"{name} slows the page {times[0] / usual[0]:.1f} times,", end=" ")
        print(f"and a worker {times[1] / usual[1]:.1f} times.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=100)
    parser.add_argument("--slowdown", type=float, default=6)
    options = parser.parse_args()
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=str(CLIENT)))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    (script,) = (file.name for file in CLIENT.glob("assets/worker-*.js"))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ.get("HAYYA_BROWSER"))
        page = browser.new_page()
        folder = f"http://127.0.0.1:{host.server_port}/assets/"
        page.goto(folder)
        compare_methods(browser, page, options.slowdown)
        for game, rules in MODES:
            views = decisions(game, rules, options.moves)
            page.goto(folder)
            with slowed(browser, options.slowdown):
                first, *times = (page.evaluate(TIME_MOVE, [script, view]) for view in views)
            print(
                f"{game} {rules}: first {first:.0f} ms, then median {statistics.median(times):.0f},"
                f" longest {max(times):.0f};"
                f" {sum(each >= DEADLINE_MS for each in times)} reached the deadline",
                flush=True,
            )


if __name__ == "__main__":
    main()
