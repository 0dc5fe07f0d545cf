"""Records pin a deviation exactly, and --bless keeps them true."""

import functools
import re
import resource
import signal

import pytest

from support import check, compiler, gpuconform, run, toolchain, wrapper, write

DEVIATES = "// RUN: %check %s\n// case: one\nint a; // expect-error: syntax\n// case: two\nint b = missing;\n"


@pytest.fixture
def team(tmp_path):
    write(tmp_path / "cases/a.c", DEVIATES)
    assert run("-t", "gcc", "--bless", "--expected", tmp_path / "expected", tmp_path / "cases").returncode == 0
    return tmp_path


def record_of(team):
    return team / "expected" / (toolchain("gcc", "c")["id"] + ".tsv")


def entries(team):
    return [line.split("\t") for line in record_of(team).read_text().splitlines() if line[0] != "#"]


def statuses(team, spec="gcc"):
    status, results = check(team / "cases/a.c", "-t", spec, "--expected", team / "expected")
    return status, [result["status"] for result in results.values()]


def test_blessed_deviations_are_known(team):
    assert entries(team) == [
        ["cases/a.c:one", "accept -syntax", "unexplained"],
        ["cases/a.c:two", "reject +undeclared", "unexplained"],
    ]
    assert statuses(team) == (0, ["known", "known"])


def test_going_wrong_in_a_new_way_fails(team):
    write(team / "cases/a.c", DEVIATES.replace("= missing", "= ;"))
    assert statuses(team) == (1, ["known", "fail"])


def test_a_stale_record_fails_but_an_inherited_one_does_not(team):
    write(team / "cases/a.c", DEVIATES.replace("= missing", ""))
    assert statuses(team) == (1, ["known", "fixed"])
    record_of(team).parent.rename(team / "expected/gcc-4")
    assert statuses(team) == (0, ["known", "fixed"])
    (team / "expected/gcc-4").rename(team / "expected/gcc-99")
    assert statuses(team) == (1, ["fail", "pass"])


def test_a_development_build_never_owns_a_release_record(team):
    write(team / "cases/a.c", DEVIATES.replace("= missing", ""))
    write(team / "tree/CMakeCache.txt", "")
    done = run(
        "-t", wrapper(team / "tree/bin", compiler("gcc", "c"), ""), "--expected", team / "expected", team / "cases"
    )
    assert done.returncode == 0
    assert "-dev-" in done.results[0]["toolchain"]
    assert f"judged against {toolchain('gcc', 'c')['id']}" in done.stderr


def test_bless_keeps_reasons_and_the_cases_that_did_not_run(team):
    text = record_of(team).read_text().replace("unexplained", "Our reason.\thttps://example.org/7")
    record_of(team).write_bytes(
        ("\ufeff" + text + "cases/z.c:main\tcrash\tElsewhere.\n").replace("\n", "\r\n").encode()
    )
    write(team / "cases/a.c", DEVIATES.replace("case: two", "case: three"))
    assert run("-t", "gcc", "--bless", "--expected", team / "expected", team / "cases").returncode == 0
    assert entries(team) == [
        ["cases/a.c:one", "accept -syntax", "Our reason.", "https://example.org/7"],
        ["cases/a.c:three", "reject +undeclared", "unexplained"],
        ["cases/z.c:main", "crash", "Elsewhere."],
    ]


def test_a_first_record_drops_the_inherited_entries_of_skipped_cases(team):
    record_of(team).parent.rename(team / "expected/gcc-4")
    write(team / "cases/a.c", DEVIATES + "// needs: nvcc\n")
    assert run("-t", "gcc", "--bless", "--expected", team / "expected", team / "cases").returncode == 0
    assert [entry[0] for entry in entries(team)] == ["cases/a.c:one"]


def test_a_broken_case_is_never_blessed(team):
    before = entries(team)
    write(team / "cases/a.c", '#include "absent.h"\n' + DEVIATES)
    assert run("-t", "gcc", "--bless", "--expected", team / "expected", team / "cases").returncode == 2
    assert entries(team) == before


def test_another_host_library_is_named(team):
    record_of(team).write_text(record_of(team).read_text().replace("glibc 2.", "glibc 1."))
    write(team / "cases/a.c", DEVIATES.replace("= missing", ""))
    done = run("-t", "gcc", "--expected", team / "expected", team / "cases")
    assert "was recorded with" in done.stderr
    assert (done.returncode, done.results[1]["status"]) == (0, "fixed")


def test_stored_results_are_blessed_and_the_other_cases_stay(team):
    write(team / "cases/a.c", DEVIATES.replace("= missing", "= ;").replace("int a;", "int a = ;"))
    words = ["--expected", team / "expected"]
    assert gpuconform("run", "-t", "gcc", *words, "--case", "two", "-o", team / "two.json", team / "cases").returncode
    assert gpuconform("bless", *words, team / "two.json").returncode == 0
    assert [entry[:2] for entry in entries(team)] == [
        ["cases/a.c:one", "accept -syntax"],
        ["cases/a.c:two", "reject +syntax"],
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (r"gcc-\d+/c", "../elsewhere", "not the id"),
        ("reject .undeclared", "odd", "not an outcome"),
        ('"behaviour"', '"other"', "not judged as a case"),
    ],
)
def test_results_that_would_spoil_a_record_are_refused(team, old, new, cause):
    write(team / "cases/b.c", DEVIATES)
    stored = gpuconform("check", "--json", "-t", "gcc", team / "cases/b.c").stdout
    before = entries(team)
    done = gpuconform("bless", "--expected", team / "expected", write(team / "b.json", re.sub(old, new, stored)))
    assert (done.returncode, entries(team)) == (2, before) and cause in done.stderr


def test_a_record_is_for_one_architecture(tmp_path):
    source = "// RUN: %check %s\n#if __CUDA_ARCH__ == 900\nint a = missing;\n#endif\n"
    words = ["-t", "nvcc@13.2", "--expected", tmp_path / "expected", write(tmp_path / "a.cu", source)]
    assert run(*words, "--arch", "sm_90", "--bless").document["toolchains"][0]["arch"] == "sm_90"
    record = tmp_path / "expected/nvcc-13.2/cuda.tsv"
    blessed = record.read_text()
    done = run(*words)
    assert (done.returncode, done.results[0]["status"]) == (0, "fixed") and "yours for sm_90" in done.stderr
    assert run(*words, "--bless").returncode == 2 and record.read_text() == blessed


def test_a_kill_while_blessing_leaves_the_record_whole(team):
    """The limit on file size kills the program in the middle of writing the record."""
    others = "".join(f"cases/other.c:c{i}\tcrash\t{'Why. ' * 100}\n" for i in range(4000))
    before = write(record_of(team), record_of(team).read_text() + others).read_text()
    write(team / "cases/a.c", DEVIATES.replace("= missing", ""))
    words = ["-t", "gcc", "--bless", "--expected", team / "expected", team / "cases"]
    limited = functools.partial(resource.setrlimit, resource.RLIMIT_FSIZE, (len(before) // 2,) * 2)
    assert run(*words, preexec_fn=limited, env={"TMPDIR": str(team)}).returncode == -signal.SIGXFSZ
    assert record_of(team).read_text() == before
    assert run(*words).returncode == 0 and len(entries(team)) == 4001


@pytest.mark.parametrize(
    ("spec", "status"),
    [("clang@19", "known"), ("clang@22", "known"), ("clang@23", "pass"), ("nvcc@12.9", "pass"), ("nvcc@13.2", "pass")],
)
def test_the_founding_case(spec, status):
    toolchain(spec, "cuda")
    for case, expected in ("kernel-first", status), ("host-first", "pass"):
        code, results = check("suites/constraints/caching.cu", "-t", spec, "--dialect", "cuda", "--case", case)
        assert (code, results[case]["status"]) == (0, expected)
