"""A negative case passes only for its own reason."""

import pytest

from support import check, compiler, gpuconform, toolchain, wrapper, write

REJECTED = "void f(void) { int x = missing; } // expect-error: undeclared\n"


def judge(tmp_path, text, *words, spec="gcc", name="case.c", **options):
    status, results = check(write(tmp_path / name, text), "-t", spec, *words, **options)
    return status, results["main"]


def test_the_control_passes(tmp_path):
    status, result = judge(tmp_path, REJECTED)
    assert (status, result["status"], result["outcome"]) == (0, "pass", "reject")
    assert [(each["line"], each["classes"]) for each in result["diagnostics"]] == [(1, ["undeclared"])]


@pytest.mark.parametrize(
    ("text", "behaviour"),
    [
        ("int a; // expect-error: undeclared\n", "accept -undeclared"),
        ("int a; // expect-error: undeclared\nint b = missing;\n", "reject +undeclared -undeclared"),
        ("int a = missing; // expect-error: no-match\n", "reject +undeclared -no-match"),
        ("#error undeclared // expect-error: undeclared\n", "reject +unclassified -undeclared"),
        (REJECTED + '_Static_assert(0, "");\n', "reject +static-assert"),
        ('int a = missing; _Static_assert(0, ""); // expect-error: undeclared\n', "reject +static-assert"),
        ("int f(int); int g(void) { retrun f(); } // expect-error: no-match\n", "reject +undeclared -no-match"),
        ("int a = missing; // expect-unlocated-error: undeclared\n", "reject +undeclared -undeclared"),
        ("int a; // expect-warning: deprecated\n", "accept -deprecated"),
    ],
)
def test_a_wrong_rejection_fails(tmp_path, text, behaviour):
    status, result = judge(tmp_path, text)
    assert (status, result["status"], result["behaviour"]) == (1, "fail", behaviour)


@pytest.mark.parametrize(
    ("spec", "dialect", "name"),
    [("gcc", "c", "case.c"), ("clang@23", "cuda", "case.cu"), ("nvcc@13.2", "cuda", "case.cu")],
)
@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ('#include "absent.h"\n' + REJECTED, [], "absent.h"),
        (REJECTED, ["--no-such-flag"], "no-such-flag"),
        ("// needs: real-headers\n" + REJECTED, ["-std=c++99"], "c++99"),
        ("int early = oops;\n// case: main\n" + REJECTED, [], "preamble"),
    ],
)
def test_no_verdict_is_broken(tmp_path, spec, dialect, name, text, flags, cause):
    toolchain(spec, dialect)
    status, result = judge(tmp_path, text, "--", *flags, spec=spec, name=name)
    assert (status, result["status"]) == (2, "broken")
    assert cause in result["reason"]


@pytest.mark.parametrize(
    ("misdeed", "outcome", "problem"),
    [
        ('"$REAL" "$@"; kill -SEGV $$', "crash", "signal 11"),
        ('"$REAL" "$@"; sleep 600', "timeout", "limit of 2 s"),
        ("exit 1", "crash", "gave no error"),
        ("exit 0", "crash", "wrote no output"),
        ('"$REAL" "$@"; exit 0', "crash", "gave an error"),
        ('"$REAL" "$@"; yes', "crash", "printed more than"),
        ("exec python3 -c 'bytearray(1 << 30)'", "crash", "gave no error"),
    ],
)
def test_a_misbehaving_compiler_has_not_rejected(tmp_path, misdeed, outcome, problem):
    spec = wrapper(tmp_path, compiler("gcc", "c"), f'if grep -q missing "$SOURCE"; then {misdeed}; fi')
    limits = {"GPUCONFORM_TIMEOUT": "2" if outcome == "timeout" else "60", "GPUCONFORM_MEMORY_MB": "512"}
    status, result = judge(tmp_path, REJECTED, spec=spec, env=limits)
    assert (status, result["status"], result["outcome"]) == (1, "fail", outcome)
    assert problem in result["problems"][0]


def test_expect_any_takes_all_but_a_crash(tmp_path):
    text = "// expect-any\nint a = missing;\n"
    assert judge(tmp_path, text)[1]["status"] == "pass"
    spec = wrapper(tmp_path, compiler("gcc", "c"), 'if grep -q missing "$SOURCE"; then exit 3; fi')
    assert judge(tmp_path, text, spec=spec)[1]["status"] == "fail"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('[ "$SOURCE" = /dev/null ] || { echo "$SOURCE:1:1: error: no"; exit 1; }', "rejects a valid program"),
        ('[ "$SOURCE" = /dev/null ] || sed -i s/never_declared_anywhere/0/ "$SOURCE"', "accepts a program"),
    ],
)
def test_a_toolchain_that_fails_a_canary_is_reported_once(tmp_path, body, cause):
    path = write(tmp_path / "case.c", "// case: a\n" + REJECTED + "// case: b\n" + REJECTED)
    done = gpuconform("check", "-t", wrapper(tmp_path, compiler("gcc", "c"), body), path)
    assert done.returncode == 2
    assert done.stdout.count(cause) == 1
    assert "0 pass" in done.stdout


@pytest.mark.parametrize("spec", ["clang@23", "nvcc@13.2"])
def test_what_only_ptxas_rejects_is_not_accepted(tmp_path, spec):
    toolchain(spec, "cuda")
    text = "__device__ int elsewhere();\n__global__ void k(int *p) { *p = elsewhere(); }\n"
    status, result = judge(tmp_path, text, spec=spec, name="case.cu")
    assert (status, result["behaviour"]) == (1, "reject +unresolved")
    assert judge(tmp_path, text + "// expect-unlocated-error: unresolved\n", spec=spec, name="case.cu")[0] == 0


def test_what_only_code_generation_rejects_is_not_accepted(tmp_path):
    toolchain("clang@23", "c")
    text = '__attribute__((error("no"))) void bad(void);\nvoid f(void) { bad(); }\n'
    _, result = judge(tmp_path, text, spec="clang@23")
    assert (result["outcome"], [each["line"] for each in result["diagnostics"]]) == ("reject", [2])


def test_a_wrong_argument_is_not_wrong_side(tmp_path):
    toolchain("clang@23", "cuda")
    text = "__global__ void k(double *p) { trunc(p); } // expect-error: wrong-side\n"
    assert judge(tmp_path, text, spec="clang@23", name="case.cu")[1]["behaviour"] == "reject +no-match -wrong-side"


def test_a_qualifier_limits_a_marker(tmp_path):
    assert judge(tmp_path, "int a; // expect-error(clang, cuda): syntax\n")[0] == 0
    assert judge(tmp_path, "int a; // expect-error(clang, c): syntax\n")[0] == 1
    assert judge(tmp_path, "int a; // expect-error(c, !gcc): syntax\n")[0] == 0


def test_a_run_that_judges_nothing_is_no_success(tmp_path):
    status, result = judge(tmp_path, "// needs: nvcc\nint a;\n")
    assert (status, result["status"], result["reason"]) == (2, "skipped", "needs nvcc")


def test_cases_do_not_see_each_other(tmp_path):
    text = "// case: a\n#define X 1\nint n = 1;\n// case: b\nint n = X; // expect-error: undeclared\n// case: c\nint n = 3;\n"
    status, results = check(write(tmp_path / "case.c", text), "-t", "gcc")
    assert (status, len(results)) == (0, 3)


def test_the_environment_does_not_reach_the_compiler(tmp_path):
    write(tmp_path / "elsewhere/only_here.h", "")
    seen = tmp_path / "seen"
    spec = wrapper(tmp_path, compiler("gcc", "c"), f'echo "$LC_ALL,$LANGUAGE" > {seen}')
    env = {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de", "CPATH": str(tmp_path / "elsewhere")}
    _, result = judge(tmp_path, "#include <only_here.h>\n", spec=spec, env=env)
    assert result["status"] == "broken" and "only_here.h" in result["reason"]
    assert seen.read_text() == "C,\n"


@pytest.mark.parametrize(("spec", "dialect"), [("clang@23", "cuda"), ("nvcc@13.2", "cuda"), ("hipcc", "hip")])
def test_a_file_as_people_save_it(tmp_path, spec, dialect):
    toolchain(spec, dialect)
    folder = tmp_path / "my cases, é $(touch pwned) `x` 100%s"
    write(folder / "beside.h", "int on_host();\n")
    path = folder / "a b;'c.cu"
    path.write_bytes(
        b'\xef\xbb\xbf#include "beside.h" // caf\xe9 \xff\r\n\r\n// case: main\r\n'
        b"__global__ void k() { on_host(); } // expect-error: wrong-side \r\n"
    )
    status, results = check(path, "-t", spec, "--dialect", dialect, cwd=tmp_path)
    assert (status, results["main"]["diagnostics"][0]["line"]) == (0, 4)
    assert not list(tmp_path.rglob("pwned"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [("int a;".encode("utf-16"), "UTF-16"), (None, "limit of 64 MB"), (b"// expect-eror: x", "a.c:1")],
)
def test_bad_files_name_the_cause(tmp_path, content, cause):
    with (tmp_path / "a.c").open("wb") as file:
        file.write(content) if content else file.truncate(65 << 20)
    done = gpuconform("check", "-t", "gcc", tmp_path / "a.c")
    assert done.returncode == 2 and cause in done.stderr
