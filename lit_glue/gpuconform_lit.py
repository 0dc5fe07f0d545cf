"""Connects lit to the gpuconform program, which knows the toolchains and gives every verdict.

Parameters (--param NAME=VALUE): toolchain (SPECs, comma-separated), case, arch, dialect, expected, seed,
isolated, exhaustive, and gpuconform (the program, if it is not in build/ or installed beside this folder).
"""

from __future__ import annotations

import atexit
import copy
import functools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import lit.formats
import lit.Test
import lit.TestRunner

ROOT = Path(__file__).resolve().parent.parent
VALUED_PARAMETERS = ("case", "arch", "dialect", "expected", "seed")
NOT_TESTS = re.compile(r"^\.|^lit\..*cfg|\.(h|hh|hpp|cuh|inc|md|tsv|json)$|^(Makefile|CMakeLists.txt|LICENSE)$")
SOURCE_LIKE = re.compile(r"(?i)\.(c|cc|cpp|cxx|cu|hip|cl|clcpp|test)(\.|$)")


def find_program(lit_config: Any) -> str:
    named = lit_config.params.get("gpuconform")
    for path in [Path(named)] if named else [ROOT / "build/gpuconform", ROOT.parent.parent / "bin/gpuconform"]:
        if path.is_file():
            return str(path.resolve())
    return str(lit_config.fatal("the gpuconform program is not built: run ./run_tests.sh --setup"))


def print_summary(program: str, folder: str) -> None:
    if any(Path(folder).glob("results-*")):
        sys.stdout.flush()
        subprocess.run([program, "lit-summary", folder], check=False)


@functools.cache
def session_folder(lit_config: Any) -> str:
    """The session that `gpuconform run` made, or a new one for this lit process."""
    params = lit_config.params
    if "session" in params:
        return str(params["session"])
    folder = os.path.realpath(tempfile.mkdtemp(prefix="gpuconform-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    program = find_program(lit_config)
    atexit.register(print_summary, program, folder)
    command = [program, "lit-session", folder]
    command += [f"--toolchain={spec}" for spec in params.get("toolchain", "").split(",") if spec]
    command += [f"--{name}={params[name]}" for name in VALUED_PARAMETERS if name in params]
    command += [f"--{name}" for name in ("isolated", "exhaustive") if params.get(name, "0") != "0"]
    if subprocess.run(command, check=False).returncode != 0:
        lit_config.fatal("the run cannot start")
    return folder


def literal(text: str) -> str:
    """The text as the replacement of a lit substitution."""
    return text.replace("%", "#_MARKER_#")


def with_notes(environment: Mapping[str, str], verdict: Path) -> dict[str, str]:
    """Names the folder in which a test's compiles leave notes for its result."""
    return {**environment, "GPUCONFORM_NOTES": str(verdict.parent)}


class CaseFormat(lit.formats.ShTest):  # type: ignore[misc]
    """Runs a file's RUN lines, and reports what the program made of them."""

    def __init__(self, session: str) -> None:
        super().__init__()
        self.session = session
        self.facts = json.loads(Path(session, "lit.json").read_text(encoding="utf-8"))
        self.suite_folders = [Path(self.facts["root"], folder) for folder in self.facts["folders"]]
        self.suite_folders.append(Path(self.facts["generated"], "generated"))

    def is_test(self, path: Path) -> bool:
        """In our suite every file is a test, so that none is silently left out."""
        if not path.is_file() or NOT_TESTS.search(path.name):
            return False
        if any(folder in path.parents for folder in self.suite_folders):
            return True
        return Path(self.facts["root"]) not in path.parents and bool(SOURCE_LIKE.search(path.name))

    def getTestsForPath(self, suite: Any, path_in_suite: Any, _: Any, config: Any) -> Iterator[Any]:
        """A file that the user names is a test, whatever it is called."""
        yield lit.Test.Test(suite, path_in_suite, config)

    def getTestsInDirectory(self, suite: Any, path_in_suite: Any, _: Any, config: Any) -> Iterator[Any]:
        for path in sorted(Path(suite.getSourcePath(path_in_suite)).resolve().iterdir()):
            if self.is_test(path):
                yield lit.Test.Test(suite, (*path_in_suite, path.name), config)

    def report(self, test: Any, verdict: Path, ending: str, output: str, *toolchain: str) -> None:
        text = verdict.with_suffix(".output")
        text.write_text(output.replace("\0", " "), encoding="utf-8", errors="replace")
        words = [self.session, str(verdict), test.getSourcePath(), ending, str(text), *toolchain]
        subprocess.run([self.facts["program"], "lit-result", *words], check=True, env=with_notes(os.environ, verdict))

    def run_script(self, test: Any, lit_config: Any, verdict: Path, chosen: list[Any]) -> Any:
        check = [self.facts["program"], "check", "--session", self.session, "--verdict", str(verdict)]
        # %s is quoted here, since lit would let a space in the path split it.
        substitutions = [("%check", literal(shlex.join(check)))]
        substitutions += [(rf"%{each['family']}\b", literal(each["command"])) for each in chosen]
        substitutions += [(r"(?<!\S)%s(?!\S)", literal(shlex.quote(test.getSourcePath())))]
        substitutions += [(r"(?<![\"'])%S", literal(shlex.quote(os.path.dirname(test.getSourcePath()))))]
        own = copy.copy(test)
        own.config = copy.copy(test.config)
        own.config.environment = with_notes(test.config.environment, verdict)
        own.config.available_features = {feature for each in chosen for feature in each["features"]}
        own.requires, own.unsupported, own.xfails = [], [], []
        return lit.TestRunner.executeShTest(own, lit_config, False, [("%%", "#_MARKER_#"), *substitutions])

    def run_check(self, test: Any, lit_config: Any, verdict: Path) -> None:
        path = test.getSourcePath()
        chosen = [each for each in self.facts["toolchains"] if path.endswith(each["extension"])]
        result = self.run_script(test, lit_config, verdict, chosen)
        if result.code != lit.Test.PASS:
            self.report(test, verdict, "skipped" if result.code == lit.Test.UNSUPPORTED else "broken", result.output)

    def run_ordinary(self, test: Any, lit_config: Any, verdict: Path, script: str) -> None:
        """Runs it once for each toolchain of the first family that it names."""
        path = test.getSourcePath()
        fitting = [each for each in self.facts["toolchains"] if path.endswith(each["extension"])]
        fitting = fitting if re.search(r"\.(cu|hip|cl|c)$", path) else self.facts["toolchains"]
        named = list(dict.fromkeys(re.findall(rf"%({'|'.join(self.facts['families'])})\b", script)))
        missing = [family for family in named if all(each["family"] != family for each in fitting)]
        if missing:
            self.report(test, verdict, "skipped", f"needs {missing[0]}")
            return
        others = [next(each for each in fitting if each["family"] == family) for family in named[1:]]
        for toolchain in [each for each in fitting if each["family"] == named[0]] if named else fitting[:1]:
            result = self.run_script(test, lit_config, verdict, [toolchain, *others])
            endings = {lit.Test.PASS: "passed", lit.Test.FAIL: "failed", lit.Test.UNSUPPORTED: "skipped"}
            if result.code in endings:
                self.report(test, verdict, endings[result.code], result.output, toolchain["id"])
            else:
                self.report(test, verdict, "broken", result.output)

    def execute(self, test: Any, lit_config: Any) -> Any:
        text = Path(test.getSourcePath()).read_bytes().decode(errors="replace")
        script = "\n".join(re.findall("RUN:(.*)", text))
        with tempfile.TemporaryDirectory(dir=self.session) as folder:
            verdict = Path(folder, "verdict.jsonl")
            verdict.touch()
            if not script:
                self.report(test, verdict, "broken", "it has no RUN line, so lit would not run it")
            elif "XFAIL:" in text:
                self.report(test, verdict, "broken", "XFAIL would excuse any failure; record this one with --bless")
            elif "%check" in script:
                self.run_check(test, lit_config, verdict)
            else:
                self.run_ordinary(test, lit_config, verdict, script)
            parts = [json.loads(line) for line in verdict.read_bytes().splitlines()]
        report = "".join(part["report"] for part in parts)
        if any(part["exit"] for part in parts):
            return lit.Test.Result(lit.Test.FAIL, report)
        if any(part["judged"] for part in parts):
            return lit.Test.Result(lit.Test.PASS, report)
        return lit.Test.Result(lit.Test.UNSUPPORTED, report or "no toolchain of this run has a case here")


def configure(config: Any, lit_config: Any) -> None:
    session = session_folder(lit_config)
    config.name = "gpuconform"
    config.test_format = CaseFormat(session)
    config.test_exec_root = tempfile.mkdtemp(dir=session)
    config.excludes = {"Inputs", "CMakeFiles", ".git"}
    config.environment = dict(os.environ, TMPDIR=session)
    tools = [os.path.dirname(path) for path in config.test_format.facts["tools"].values()]
    config.environment["PATH"] = os.pathsep.join([os.environ.get("PATH", ""), *tools])
