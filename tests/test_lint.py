"""Runs each linter on all our code."""

import os
import shutil
import subprocess

import pytest

from support import ROOT


@pytest.mark.parametrize("linter", ["clang-format", "clang-tidy", "ruff", "mypy", "shellcheck", "actionlint"])
def test_lint(linter):
    if not shutil.which(linter) and not os.environ.get("CI"):
        pytest.skip(f"{linter} is not installed; with a conda on PATH it would be")
    done = subprocess.run(
        [ROOT / "tests/lint.sh"], env={**os.environ, "LINTER": linter}, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
