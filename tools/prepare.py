"""Make .venv and install the project in it, unless that is already done. Standard library only."""

import hashlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def fingerprint() -> str:
    """Changes whenever the installation would: also when the checkout is moved."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    return hashlib.sha256(wanted + bytes(ROOT)).hexdigest()


def has_pip() -> bool:
    command = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and subprocess.run(command, capture_output=True).returncode == 0


def failure_reason(pip_output: str) -> str:
    if "No space left on device" in pip_output:
        return "The disk is full."
    # Checked before the next case, because without an index pip also finds no distribution.
    if re.search("Retrying .* after connection broken|Could not fetch URL", pip_output):
        return "The package index cannot be reached. Is this machine online?"
    if re.search("No matching distribution|ResolutionImpossible|Failed to build", pip_output):
        return (
            f"A package named above is not available for Python {platform.python_version()} on"
            f" {sysconfig.get_platform()}. README.md says where Hayya runs."
        )
    return "The reason is in pip's output above."


def prepare(dev: bool) -> None:
    stamps = [VENV / name for name in (["installed-dev"] if dev else []) + ["installed"]]
    if PYTHON.exists() and stamps[0].exists() and stamps[0].read_text() == fingerprint():
        return
    print("Installing what Hayya needs into .venv. This happens once.", file=sys.stderr)
    if not has_pip():
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit("Cannot make .venv here. On Debian or Ubuntu, install python3-venv first.")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    tools = project["dependency-groups"]["dev"] if dev else []
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Building these from source takes long, and fails without LLVM.
    install += ["--only-binary", "llvmlite,numba,numpy"]
    done = subprocess.run(
        [*install, "--constraint", "constraints.txt", "--editable", ".", *tools],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if done.returncode:
        sys.exit(f"{done.stdout}\nThe installation failed. {failure_reason(done.stdout)}")
    for stamp in stamps:
        stamp.write_text(fingerprint())


if __name__ == "__main__":
    prepare(dev="--dev" in sys.argv)
