"""Run the client's engine under Node, for tests and benchmarks."""

import subprocess
from pathlib import Path
from typing import Any

import msgspec

WEB = Path(__file__).resolve().parents[1] / "web"


def bundle(name: str, folder: Path) -> Path:
    """Build web/node/NAME.js, with all that it imports, into the folder."""
    vite = ["node", "node_modules/vite/bin/vite.js", "build", "--config", "node/vite.config.ts"]
    subprocess.run([*vite, "--ssr", f"{name}.js", "--outDir", str(folder)], cwd=WEB, check=True)
    return folder / f"{name}.mjs"


class NodeProgram:
    """A program that answers each line of JSON with one. It ends when its input is closed."""

    def __init__(self, file: Path) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(["node", file], stdin=pipe, stdout=pipe, encoding="utf-8")

    def ask(self, request: object) -> Any:
        print(msgspec.json.encode(request).decode(), file=self._process.stdin, flush=True)
        assert self._process.stdout is not None
        return msgspec.json.decode(self._process.stdout.readline())

    def close(self) -> None:
        self._process.communicate()
