"""Runs each test of tests/unit."""

import subprocess

import pytest

from support import PROGRAM

UNIT_TESTS = PROGRAM.with_name("unit-tests")


def unit_test_paths():
    listing = subprocess.run([UNIT_TESTS, "-l"], capture_output=True, text=True, check=True).stdout
    return [line for line in listing.splitlines() if line.startswith("/")]


@pytest.mark.parametrize("path", unit_test_paths())
def test_unit(path):
    done = subprocess.run([UNIT_TESTS, "-p", path], capture_output=True, text=True, check=False)
    assert done.returncode == 0 and f"ok 1 {path}" in done.stdout, done.stdout + done.stderr
