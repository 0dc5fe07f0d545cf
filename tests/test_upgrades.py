"""diff and upgrade, and the stored results that commands read."""

import json
from xml.etree import ElementTree

import pytest

from support import compiler, gpuconform, toolchain, wrapper, write

NASTY = "<b>&amp;]]> `x` *y* | [z](u) \x1b[31m"


def stored(path, toolchain_id, *results, headers="real"):
    common = {
        "file": "a.cu",
        "case": "one",
        "toolchain": toolchain_id,
        "dialect": "cuda",
        "rule": None,
        "diagnostics": [],
    }
    document = {
        "format": 1,
        "toolchains": [{"id": toolchain_id, "headers": headers}],
        "results": [{**common, **each} for each in results],
    }
    return write(path, json.dumps(document))


def result(status, outcome, text=None, **more):
    errors = [{"line": 1, "severity": "error", "classes": ["syntax"], "text": text}] if text else []
    return {"status": status, "outcome": outcome, "diagnostics": errors, **more}


PASSES = result("pass", "accept")
CONTROL = {**PASSES, "case": "control"}


def diff(tmp_path, before, after, style="json", **options):
    old = stored(tmp_path / "old.json", "clang-19/cuda-12.9", CONTROL, before)
    new = stored(tmp_path / "new.json", "clang-22/cuda-13.2", CONTROL, *([after] if after else []), **options)
    return gpuconform("diff", old, new, "--format", style)


@pytest.mark.parametrize(
    ("before", "after", "status", "listed"),
    [
        (PASSES, PASSES, 0, []),
        (PASSES, result("fail", "reject"), 1, ["regressed"]),
        (PASSES, result("known", "reject"), 1, ["regressed"]),
        (result("fixed", "accept"), result("known", "reject"), 1, ["regressed"]),
        (result("skipped", "accept"), result("fail", "reject"), 1, ["regressed"]),
        (result("known", "reject"), result("known", "crash"), 1, ["regressed"]),
        (result("known", "reject"), result("fail", "reject"), 0, []),
        (result("fail", "reject"), PASSES, 0, ["fixed"]),
        (PASSES, result("pass", "reject"), 0, ["changed"]),
        (result("pass", "reject", "old words"), result("pass", "reject", "new words"), 0, ["changed"]),
        (result("pass", "reject", "in /t/gpuconform-A/x"), result("pass", "reject", "in /t/gpuconform-B/x"), 0, []),
        (PASSES, result("skipped", None), 2, ["lost"]),
        (PASSES, result("skipped", "accept"), 2, ["lost"]),
        (PASSES, result("broken", None), 2, ["lost"]),
        (PASSES, None, 2, ["lost"]),
        (result("skipped", None), result("fail", "reject"), 0, []),
        (
            {**PASSES, "measurements": {"throughput": 100}},
            {**PASSES, "measurements": {"throughput": 50}},
            0,
            ["workloads"],
        ),
        ({**PASSES, "measurements": {"throughput": 100}}, {**PASSES, "measurements": {"throughput": 97}}, 0, []),
        ({**PASSES, "measurements": {"registers": 8}}, {**PASSES, "measurements": {"registers": 9}}, 0, ["workloads"]),
    ],
)
def test_what_counts_as_what(tmp_path, before, after, status, listed):
    done = diff(tmp_path, before, after)
    lists = json.loads(done.stdout)
    assert done.returncode == status
    assert [name for name in ("regressed", "lost", "fixed", "changed", "workloads") if lists[name]] == listed


def test_moving_to_stub_headers_is_lost_coverage(tmp_path):
    done = diff(tmp_path, PASSES, PASSES, headers="stub")
    assert (done.returncode, len(json.loads(done.stdout)["lost"])) == (2, 2)


def test_text_stays_text_in_every_format(tmp_path):
    after = result("fail", "reject", NASTY)
    text = diff(tmp_path, PASSES, after, "text").stdout
    assert "<b>&amp;]]>" in text and "\x1b" not in text
    assert r"\<b\>\&amp;\]\]\> \`x\` \*y\* \| \[z\](u)" in diff(tmp_path, PASSES, after, "markdown").stdout
    failures = ElementTree.fromstring(diff(tmp_path, PASSES, after, "junit").stdout).findall(".//failure")
    assert len(failures) == 1 and "<b>&amp;]]>" in failures[0].text


@pytest.mark.parametrize("command", [["diff", "{}", "{}"], ["report", "-o", "site", "{}"], ["merge", "{}"]])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "toolchains": [], "resu', "cut short"),
        ('{"format": 2, "toolchains": [], "results": []}', "newer"),
        ('{"tests": []}', 'not results of gpuconform: "format" is not a whole number'),
        ('{"format": "1", "toolchains": [], "results": []}', '"format" is not a whole number'),
        ('{"format": 1, "results": []}', '"toolchains" is not a list'),
        ('{"format": 1, "toolchains": []}', '"results" is not a list'),
        ('{"format": 1, "toolchains": [{}], "results": []}', 'a toolchain has no "id"'),
        ('{"format": 1, "toolchains": [], "results": [7]}', "result 1"),
    ],
)
def test_bad_results_are_named(tmp_path, command, text, cause):
    write(tmp_path / "bad.json", text)
    done = gpuconform(*[word.format("bad.json") for word in command], cwd=tmp_path)
    assert done.returncode == 2 and "bad.json" in done.stderr and cause in done.stderr


def test_an_upgrade_groups_a_cause_with_its_workaround():
    for spec in "clang@22", "clang@23":
        toolchain(spec, "cuda")
    done = gpuconform("upgrade", "clang@23", "clang@22", "suites/constraints/caching.cu", "--case", "kernel-first")
    assert done.returncode == 1
    assert done.stdout.count("Workaround: ") == 1 and "(2 cases)" in done.stdout


def test_an_upgrade_checks_the_users_own_code(tmp_path):
    real = compiler("clang@23", "cuda")
    write(tmp_path / "k.cu", "#if !defined(MINE) || defined(NEWER)\nint a = missing;\n#endif\n")
    entry = {"directory": str(tmp_path), "file": "k.cu", "command": "nvcc -DMINE -c k.cu"}
    database = write(tmp_path / "compile_commands.json", json.dumps([entry]))
    newer = wrapper(tmp_path, real, 'exec "$REAL" -DNEWER "$@"')
    suite = write(tmp_path / "cases/a.c", "// RUN: %check %s\nint a;\n")
    done = gpuconform("upgrade", real, newer, "--json", "-p", database, suite)
    assert done.returncode == 1
    assert [each["file"].rpartition("/")[2] for each in json.loads(done.stdout)["regressed"]] == ["k.cu"]
    assert gpuconform("upgrade", newer, real, "-p", database, suite).returncode == 0


def test_an_upgrade_shows_no_failure_that_both_compilers_share(tmp_path):
    deviates = write(tmp_path / "cases/a.c", "// RUN: %check %s\nint a = missing;\n")
    assert "FAIL" in gpuconform("run", "-t", "gcc", deviates).stderr
    done = gpuconform("upgrade", "gcc", "gcc", deviates)
    assert done.returncode == 0 and "FAIL" not in done.stdout + done.stderr
