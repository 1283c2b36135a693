"""Lint, type-check, build and test everything. Run it as ./check."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeAlias

from hayya.games import GAMES

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
BUILT = ROOT / "src/hayya/server/static"
OPENAPI = ROOT / "docs/openapi.json"
TYPES = WEB / "src/api/types.ts"
LESSONS = WEB / "src/learning/lessons.json"
# The headless shell starts no window frame for each page, which saves the tests minutes.
BROWSERS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
]
NO_BROWSER = """The browser tests need Chromium or Chrome. Do one of these, then run ./check again:
  sudo apt-get install chromium
  .venv/bin/playwright install --with-deps chromium
  export HAYYA_BROWSER=/path/to/chrome"""


class Failed(Exception):
    pass


def run(
    *command: str | Path, cwd: Path = ROOT, given: bytes | None = None, keep: bool = False
) -> bytes:
    """Run a command, and with `keep` return its output in place of showing it."""
    program = shutil.which(command[0]) or command[0]
    output = subprocess.PIPE if keep else None
    done = subprocess.run([program, *command[1:]], cwd=cwd, input=given, stdout=output)
    if done.returncode:
        raise Failed(done.stdout.decode(errors="replace") if keep else "")
    return done.stdout


def npm(*words: str | Path) -> bytes:
    return run("npm", "--loglevel=error", *words, cwd=WEB, keep=True)


def install_client_tools() -> None:
    stamp = WEB / "node_modules/.installed"
    wanted = hashlib.sha256((WEB / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        npm("ci")
        stamp.write_text(wanted)


def client_types(write: bool) -> None:
    schema = run("python", "tools/client_schema.py", keep=True)
    banner = "// Generated from the Python models by ./check --write. Do not edit."
    generator = WEB / "node_modules/json-schema-to-typescript/dist/src/cli.js"
    options = ["--additionalProperties=false", "--bannerComment", banner]
    types = run("node", generator, *options, cwd=WEB, given=schema, keep=True)
    if write:
        TYPES.write_bytes(types)
    elif TYPES.read_bytes() != types:
        raise Failed("The client's types are behind the Python models: run ./check --write.")


def client_lessons(write: bool) -> None:
    lessons = run("python", "tools/lessons.py", keep=True)
    if write:
        LESSONS.write_bytes(lessons)
    elif LESSONS.read_bytes() != lessons:
        raise Failed("The client's lessons are behind the Python's: run ./check --write.")


def write_openapi() -> None:
    OPENAPI.write_bytes(run("python", "tools/openapi.py", keep=True))


def contents(folder: Path) -> dict[Path, bytes]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder): file.read_bytes() for file in files}


def client_build(write: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = BUILT if write else Path(scratch)
        npm("run", "build", "--", "--outDir", folder, "--emptyOutDir")
        if contents(folder) != contents(BUILT):
            raise Failed("The committed client is not what web/ builds: run ./check --write.")


def warm_kernels() -> None:
    """Once for all the tests, whose processes would otherwise each compile the same code."""
    program = "import sys, hayya.bots; hayya.bots.warm(sys.argv[1])"
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(partial(run, "python", "-c", program), GAMES))


def find_browser() -> None:
    if named := os.environ.get("HAYYA_BROWSER"):
        if not shutil.which(named):
            raise Failed(f"HAYYA_BROWSER names {named}, which is not a program.")
    elif found := next(filter(None, map(shutil.which, BROWSERS)), None):
        os.environ["HAYYA_BROWSER"] = found
    elif subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        raise Failed(NO_BROWSER)


Steps: TypeAlias = dict[str, Callable[[], object]]


def client_steps(write: bool) -> Steps:
    generated: Steps = {
        "client tools": install_client_tools,
        "client types match the models": partial(client_types, write),
        "client lessons": partial(client_lessons, write),
        "client build": partial(client_build, write),
    }
    checks: Steps = {
        "client type check": partial(npm, "run", "typecheck"),
        "client lint": partial(npm, "run", "lint"),
        "client tests": partial(npm, "test"),
    }
    return generated if write else generated | checks


def python_steps() -> Steps:
    return {
        "ruff": partial(run, "ruff", "check", "--quiet", keep=True),
        "ruff format": partial(run, "ruff", "format", "--check", "--quiet", keep=True),
        "mypy": partial(run, "mypy", keep=True),
        "import-linter": partial(run, "lint-imports", keep=True),
        # Where Python may not write bytecode, each of the tests' servers would compile the source.
        "bytecode": partial(run, "python", "-m", "compileall", "-q", "src", keep=True),
        "kernels": warm_kernels,
    }


def test_steps(fast: bool) -> Steps:
    # More workers than two cores, since tests spend much of their time waiting for servers.
    pytest = partial(run, "python", "-m", "pytest", "--quiet", "-n3", "--dist=worksteal")
    if fast:
        return {"quick tests": partial(pytest, "-m", "not slow")}
    return {"browser": find_browser, "tests": pytest}


def failures(steps: Steps) -> list[str]:
    """Take every step in order, and name those that failed."""
    failed = []
    for name, step in steps.items():
        started = time.monotonic()
        try:
            step()
        except Failed as failure:
            failed.append(name)
            print(failure)
        verdict = "FAILED" if name in failed else "ok"
        print(f"{verdict:6} {name} ({time.monotonic() - started:.0f} s)\n", end="", flush=True)
    return failed


def main() -> None:
    parser = argparse.ArgumentParser("./check", description=__doc__)
    parser.add_argument("--fast", action="store_true", help="leave out the slow tests")
    parser.add_argument("--write", action="store_true", help="only regenerate the committed files")
    options = parser.parse_args()
    # Node comes from the virtual environment too.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    if options.write:
        failed = failures(client_steps(write=True) | {"openapi.json": write_openapi})
    else:
        with ThreadPoolExecutor(2) as pool:
            client, python = pool.map(failures, [client_steps(write=False), python_steps()])
        failed = client + python + failures(test_steps(options.fast))
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
