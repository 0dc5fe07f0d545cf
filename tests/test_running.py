"""`run` and plain lit: what runs, what is printed, and what is left behind."""

import os
import re
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest

from support import PROGRAM, ROOT, compiler, gpuconform, lit_program, run, toolchain, wrapper, write

GOOD = "// RUN: %check %s\nint a;\n"
BAD = "// RUN: %check %s -- -DWHY='a b'\n// case: lonely\nint a = missing; // expect-error: no-match\n"


def lit(*words, **options):
    command = [lit_program(), "-sv", "-j1", f"--param=gpuconform={PROGRAM}", *words]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def team_suite(folder, **files):
    write(folder / "lit.cfg.py", f"lit_config.load_config(config, {str(ROOT / 'lit.cfg.py')!r})\n")
    for name, text in files.items():
        write(folder / f"{name}.c", text)
    return folder


def test_plain_lit_runs_one_of_our_files():
    toolchain("clang@23", "cuda")
    done = lit(ROOT / "suites/constraints/caching.cu", "--param=toolchain=clang@23", "--param=case=kernel-first")
    assert done.returncode == 0 and "Passed: 1" in done.stdout


def test_a_failure_under_lit_gives_commands_that_show_it(tmp_path):
    done = lit(team_suite(tmp_path / "my cases 100%s", good=GOOD, bad=BAD), "--param=toolchain=gcc")
    assert done.returncode == 1
    for text in (
        "bad.c:lonely",
        "expected:  reject, no-match error at line 3",
        "got:       reject +undeclared -no-match",
    ):
        assert text in done.stdout
    commands = [line.replace("again:", "") for line in done.stdout.splitlines() if str(PROGRAM) in line]
    assert len(commands) == 2
    for command in commands:
        pasted = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert pasted.returncode == 1 and "missing" in pasted.stdout + pasted.stderr


def test_the_summary(tmp_path):
    team_suite(tmp_path / "topic", good=GOOD, bad=BAD, later="// RUN: %check %s\n// needs: nvcc\n")
    done = run("-t", "gcc", tmp_path / "topic")
    assert done.returncode == 1
    assert "topic  1 1F 1s" in done.stdout
    assert done.stdout.index("fail: ") < done.stdout.index("skipped: 1 case: needs nvcc")
    assert done.document["format"] == 1
    assert {"id", "version", "headers", "arch", "host"} <= done.document["toolchains"][0].keys()
    assert {
        "file",
        "case",
        "toolchain",
        "dialect",
        "rule",
        "outcome",
        "status",
        "executed",
        "diagnostics",
    } <= done.results[0].keys()


def test_every_run_line_is_judged_even_after_a_failure(tmp_path):
    path = write(tmp_path / "a.c", "// RUN: %check %s -- -DX=oops\n// RUN: %check %s -- -DX=1\nint a = X;\n")
    assert {each["case"]: each["status"] for each in run("-t", "gcc", path).results} == {
        "main[-DX=oops]": "fail",
        "main[-DX=1]": "pass",
    }


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("silent.c", "int a;\n", "no RUN line"),
        ("other.cpp", GOOD, "names no dialect"),
        ("unchecked.c", "// RUN: true\nint a; // expect-error: syntax\n", "no RUN line calls %check"),
        ("misspelt.cu", "// RUN: %check %s\nint a; // expect-error: sintax\n", "misspelt.cu:2"),
        ("excused.c", "// RUN: %check %s\n// XFAIL: *\nint a = ;\n", "XFAIL"),
    ],
)
def test_a_file_that_would_not_be_checked_is_an_error(tmp_path, name, text, cause):
    write(tmp_path / "good.c", GOOD)
    write(tmp_path / name, text)
    done = run("-t", "gcc", tmp_path)
    assert done.returncode == 2 and cause in done.stdout


def test_plain_lit_tells_a_developer_what_their_build_fixed(tmp_path):
    team_suite(tmp_path / "cases", a="// RUN: %check %s\nint a;\n")
    write(tmp_path / "expected/clang-1/c.tsv", "# format: 1\ncases/a.c:main\tcrash\tIt crashed.\n")
    write(tmp_path / "tree/CMakeCache.txt", "")
    own_build = wrapper(tmp_path / "tree/bin", compiler("clang@23", "c"), "")
    options = [f"--param=toolchain={own_build}", f"--param=expected={tmp_path}/expected", "--param=dialect=c,opencl"]
    done = lit(*options, tmp_path / "cases")
    assert done.returncode == 0 and "/cuda" not in done.stderr and "/opencl" in done.stderr
    assert re.search(r"^fixed: cases/a.c:main on clang-23-dev-\w+/c: no longer crash$", done.stdout, re.MULTILINE)
    assert done.stdout.endswith("0 pass, 0 known, 1 fixed, 0 fail, 0 skipped, 0 broken\n")


def test_an_ordinary_lit_test_is_one_case(tmp_path):
    script = "// RUN: not %gcc -c %s -o %t 2>&1 | FileCheck %s\nint a = missing;\n// CHECK: {}\n"
    team_suite(
        tmp_path, right=script.format("undeclared"), wrong=script.format("{{^}}never"), other="// RUN: %clang -c %s\n"
    )
    results = run("-t", "gcc", tmp_path, cwd=tmp_path).results
    assert {each["file"]: each["status"] for each in results} == {
        "right.c": "pass",
        "wrong.c": "fail",
        "other.c": "skipped",
    }


@pytest.mark.parametrize(
    ("misdeed", "status"),
    [
        ("true", "pass"),
        ("echo 'internal compiler error: no' >&2; exit 1", "fail"),
        ("sleep 600", "fail"),
        ("exit 1", "fail"),
    ],
)
def test_not_takes_no_crash_for_a_rejection(tmp_path, misdeed, status):
    spec = wrapper(tmp_path, compiler("gcc", "c"), f'if grep -q missing "$SOURCE"; then {misdeed}; fi')
    path = write(tmp_path / "a.c", "// RUN: not %gcc -c %s -o %t\nint a = missing;\n")
    assert run("-t", spec, path, env={"GPUCONFORM_TIMEOUT": "3"}).results[0]["status"] == status


def test_not_takes_no_obstacle_for_a_rejection(tmp_path):
    full_disk = 'if grep -q disk "$SOURCE"; then echo "cc1: error: No space left on device" >&2; exit 1; fi'
    team_suite(
        tmp_path / "cases",
        header='// RUN: not %gcc -c %s -o %t 2>/dev/null\n#include "absent.h"\n',
        flag="// RUN: not %gcc -fno-such-flag -c %s -o %t\n",
        disk="// RUN: not %gcc -c %s -o %t 2>&1 | grep error\nint disk;\n",
        meant="// RUN: not %gcc -fno-such-flag -c %s -o %t 2>&1 | grep no-such-flag\n",
    )
    results = run("-t", wrapper(tmp_path, compiler("gcc", "c"), full_disk), ".", cwd=tmp_path / "cases").results
    assert {each["file"]: each["status"] for each in results} == {
        "header.c": "broken",
        "flag.c": "broken",
        "disk.c": "broken",
        "meant.c": "pass",
    }


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["-t", "gcc", "--expected", "misspelt"], "no such folder of records"),
        (["-t", "gcc", "no/such/folder"], "no such file"),
        (["-t", "clnag@19"], "neither a compiler"),
        (["-t", "/bin/ls"], "not a compiler"),
        (["-t", "clang@23+cuda=/nowhere"], "not a CUDA toolkit"),
        (["-t", "gcc", "-o", "/dev/null/results.json"], "cannot write"),
        (["-t", "gcc", "suites/calls", "--", "--no-such-option"], "lit did not finish"),
        (["-t", "gcc", "suites/constraints"], "no case was judged"),
    ],
)
def test_bad_commands_name_the_cause(words, cause):
    done = gpuconform("run", *words)
    assert done.returncode == 2 and cause in done.stderr


@pytest.mark.parametrize(("spec", "dialect"), [("clang@19+cuda=stub", "cuda"), ("clang@19+rocm=stub", "hip")])
def test_what_only_the_linker_refuses_is_no_surprise_without_one(spec, dialect):
    toolchain(spec, dialect)

    def status(file, case):
        (result,) = run("-t", spec, "--dialect", dialect, "--case", case, ROOT / file).results
        assert result["headers"] == "stub"
        return result["status"]

    assert status("suites/calls/deferred.cu", "chain-through-destructor") == "known"
    assert status("suites/kernels/signatures.cu", "ellipsis-in-declaration") == "known"
    guarded = status("suites/memory/empty-constructors.cu", "static-local-empty-host-device-ctor")
    assert guarded == {"cuda": "known", "hip": "skipped"}[dialect]  # for CUDA the back end crashes first


@pytest.mark.parametrize(("spec", "status"), [("clang@23", "pass"), ("clang@23+cuda=stub", "skipped")])
def test_a_case_may_need_its_device_code_linked(spec, status):
    toolchain(spec, "cuda")
    words = ["-t", spec, "--dialect", "cuda", "--case", "defined-elsewhere", ROOT / "suites/calls/definitions.cu"]
    assert [each["status"] for each in run(*words).results] == [status]


def test_a_clang_without_an_sdk_says_so_in_every_result(tmp_path):
    toolchain("clang@23", "cuda")
    text = "// RUN: %check %s\n// case: a\n__global__ void k() {}\nvoid f() { k<<<1, 1>>>(); }\n// case: b\n// needs: real-headers\n"
    results = run("-t", "clang@23+cuda=stub", write(tmp_path / "a.cu", text)).results
    assert [(each["status"], each["headers"]) for each in results] == [("pass", "stub"), ("skipped", "stub")]


def test_another_toolkit_on_path_is_not_used(tmp_path):
    toolchain("clang@19+cuda@12.9", "cuda")
    for name in "ptxas", "fatbinary":
        write(tmp_path / name, "#!/bin/sh\nexit 1\n").chmod(0o755)
    path = write(tmp_path / "a.cu", "__global__ void k() {}\n")
    done = gpuconform("check", "-t", "clang@19+cuda@12.9", path, env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert done.returncode == 0, done.stdout


def test_a_changed_compiler_is_probed_again(tmp_path):
    spec = wrapper(tmp_path, compiler("gcc", "c"), "")
    assert gpuconform("toolchains", "-t", spec).returncode == 0
    wrapper(tmp_path, compiler("gcc", "c"), '[ "$SOURCE" = /dev/null ] || exit 1')
    assert gpuconform("toolchains", "-t", spec).returncode == 2


def wait_for(path):
    deadline = time.monotonic() + 120
    while not (path.exists() and path.read_text().strip()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return int(path.read_text().split()[0])


def is_running(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rpartition(") ")[2][0] != "Z"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_bless_leaves_nothing(tmp_path, number):
    (tmp_path / "tmp").mkdir()
    hang = f'if grep -q missing "$SOURCE"; then sleep 600 & echo $! > {tmp_path}/pid; wait; fi'
    spec = wrapper(tmp_path, compiler("gcc", "c"), hang)
    words = ["run", "-t", spec, "--bless", "--expected", tmp_path / "expected", "-o", tmp_path / "out/results.json"]
    suite = team_suite(tmp_path / "cases", a=BAD.replace("= missing", ""), b=BAD)
    with subprocess.Popen([PROGRAM, *words, suite], env={**os.environ, "TMPDIR": str(tmp_path / "tmp")}) as process:
        sleeper = wait_for(tmp_path / "pid")
        process.send_signal(number)
        assert process.wait(30) == -number
    assert not is_running(sleeper)
    assert [path for folder in ("tmp", "expected", "out") for path in (tmp_path / folder).iterdir()] == []


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_install_does_not_count(tmp_path, number):
    installer = write(
        tmp_path / "bin/micromamba",
        f"""#!/bin/sh
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin"
printf '#!/bin/sh\\necho "gcc (x) 99.1\\nFree Software Foundation"' > "$2/bin/gcc" && chmod +x "$2/bin/gcc"
echo $$ > {tmp_path}/pid
exec sleep 600
""",
    )
    installer.chmod(0o755)
    env = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "XDG_CACHE_HOME": str(tmp_path), "TMPDIR": str(tmp_path)}
    with subprocess.Popen([PROGRAM, "toolchains", "install", "gcc@99"], env={**os.environ, **env}) as process:
        wait_for(tmp_path / "pid")
        process.send_signal(number)
    assert (tmp_path / "gpuconform/toolchains/gcc-99").exists() == (number == signal.SIGKILL)
    installer.write_text("#!/bin/sh\necho the channel is down\nexit 1\n")
    done = gpuconform("toolchains", "install", "gcc@99", env=env)
    assert done.returncode == 2 and "the channel is down" in done.stderr
    assert not (tmp_path / "gpuconform/toolchains/gcc-99").exists()


def test_two_blesses_at_once_keep_both(tmp_path):
    words = [PROGRAM, "run", "-t", "gcc", "--bless", "--expected", tmp_path / "expected"]
    processes = [subprocess.Popen([*words, write(tmp_path / f"{name}.c", BAD)]) for name in "ab"]
    assert [process.wait() for process in processes] == [0, 0]
    record = next((tmp_path / "expected").rglob("*.tsv")).read_text()
    assert "a.c:lonely" in record and "b.c:lonely" in record


def limited(size):
    """Files cannot grow past the size, and a write past it fails as on a full disk."""

    def apply():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))

    return apply


def test_a_record_that_cannot_be_written_stays_whole(tmp_path):
    entries = "".join(f"z.c:case{i}\tcrash\tAn old entry.\n" for i in range(20000))
    record = write(tmp_path / "expected" / (toolchain("gcc", "c")["id"] + ".tsv"), "# format: 1\n" + entries)
    words = ["-t", "gcc", "--bless", "--expected", tmp_path / "expected", write(tmp_path / "a.c", BAD)]
    done = run(*words, preexec_fn=limited(200000))
    assert done.returncode == 2 and "File too large" in done.stderr
    assert record.read_text() == "# format: 1\n" + entries
    assert list(record.parent.iterdir()) == [record]
