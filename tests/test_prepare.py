"""The pinned versions, and what ./run says when it cannot install them."""

import os
import socket
import subprocess
import sys
from itertools import product

import pytest
from packaging.requirements import Requirement

from tests.support.server import ROOT
from tools.prepare import failure_reason

PLATFORMS = [("linux", "x86_64"), ("darwin", "arm64"), ("darwin", "x86_64"), ("win32", "AMD64")]


@pytest.mark.parametrize(("python", "platform"), list(product(["3.11", "3.15"], PLATFORMS)))
def test_each_package_has_exactly_one_pin_on_each_platform(python, platform):
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    where = {"python_version": python, "sys_platform": platform[0], "platform_machine": platform[1]}
    applied = [pin.name for pin in pins if not pin.marker or pin.marker.evaluate(where)]
    assert sorted(applied) == sorted({pin.name for pin in pins})


def failed_install(*options):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    env |= {"PIP_CONFIG_FILE": os.devnull, "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", *options, "numba==0"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode
    return failure_reason(done.stdout + done.stderr)


@pytest.mark.slow
def test_a_missing_wheel_is_not_blamed_on_the_network():
    assert "is not available for Python" in failed_install("--no-index")


@pytest.mark.slow
def test_an_index_that_cannot_be_reached_is_named():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{closed.getsockname()[1]}/simple"
        assert "Is this machine online?" in failed_install("--index-url", index, "--retries", "1")
