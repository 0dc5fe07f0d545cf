"""What the end-to-end tests share. GPUCONFORM names the program; the default is build/gpuconform."""

import functools
import glob
import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("GPUCONFORM", ROOT / "build/gpuconform")).resolve()
BUILD = Path(os.environ.get("GPUCONFORM_BUILD", ROOT / "build")).resolve()
STUBS = "clang@23+cuda=stub"


def lit_program():
    own = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "gpuconform/tools/bin/lit")
    return shutil.which(own) or shutil.which("lit") or max(glob.glob("/usr/lib/llvm-*/bin/lit"))


def gpuconform(*words, env=None, **options):
    return subprocess.run(
        [PROGRAM, *map(str, words)],
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
        env={**os.environ, **(env or {})},
        **options,
    )


def reported(command, *words, **options):
    """Runs a command with `--json`; gives the exit status and the document."""
    done = gpuconform(command, "--json", *words, **options)
    assert done.stdout, done.stderr
    return done.returncode, json.loads(done.stdout)


def check(path, *words, **options):
    """Runs `check --json`; gives the exit status and the results by case name."""
    status, document = reported("check", path, *words, **options)
    return status, {result["case"]: result for result in document["results"]}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@functools.cache
def toolchain(spec, dialect):
    """The description of a real toolchain, which is installed if need be."""
    done = gpuconform("toolchains", "--json", "-t", spec)
    if done.returncode == 2 and not done.stdout and not os.environ.get("CI"):
        pytest.skip(done.stderr)
    assert done.stdout, done.stderr
    found = next(each for each in json.loads(done.stdout)["toolchains"] if each["dialect"] == dialect)
    assert "problem" not in found, found["problem"]
    return found


def compiler(spec, dialect):
    return toolchain(spec, dialect)["command"][0]


def run(*words, **options):
    """Runs `run` with one lit worker; gives the process, with the JSON as its `document` and `results`."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "results.json")
        done = gpuconform("run", "-o", output, *words, *([] if "--" in words else ["--"]), "-j1", **options)
        done.document = json.loads(output.read_text()) if output.exists() else {"results": []}
    done.results = done.document["results"]
    return done


def wrapper(folder, real, body):
    """A stand-in for a real compiler. The shell code runs first, with $REAL and, in a compile, $SOURCE set."""
    script = f"""#!/bin/sh
REAL={shlex.quote(str(real))}
SOURCE=/dev/null
for word in "$@"; do case $word in *.c|*.cu|*.hip|*.cl) SOURCE=$word;; esac; done
{body}
exec "$REAL" "$@"
"""
    path = write(folder / "wrapped-compiler", script)
    path.chmod(0o755)
    return path
