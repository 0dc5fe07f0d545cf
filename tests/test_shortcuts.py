"""Shared compiles and precompiled headers never change a verdict."""

import json

import pytest

from support import check, compiler, gpuconform, run, toolchain, wrapper, write

BOTH = pytest.mark.parametrize("spec", ["clang@23", "nvcc@13.2"])


def cases(*bodies, preamble=""):
    return preamble + "".join(f"// case: c{i}\nnamespace c{i} {{\n{body}\n}}\n" for i, body in enumerate(bodies))


def essence(results):
    return {
        name: (each["outcome"], each["status"], each.get("behaviour"), [one["classes"] for one in each["diagnostics"]])
        for name, each in results.items()
    }


def same_both_ways(tmp_path, spec, text):
    toolchain(spec, "cuda")
    path = write(tmp_path / "cases.cu", text)
    done = gpuconform("check", "--json", "-t", spec, "--batch", path)
    document = json.loads(done.stdout)
    fast = {result["case"]: result for result in document["results"]}
    assert document["notices"] == []
    assert essence(fast) == essence(check(path, "-t", spec, "--isolated")[1])
    return [result["outcome"] for result in fast.values()]


def counting(tmp_path, real, body=""):
    """A compiler that logs how many cases each compile holds."""
    log = tmp_path / "sizes"
    spec = wrapper(tmp_path, real, f'grep -c "^// case:" "$SOURCE" >> {log}\n{body}')
    return spec, lambda: [int(size) for size in log.read_text().split() if size != "0"]


def c_cases(count, odd_one="int v{0};", at=-1):
    bodies = [
        odd_one if i == at else "int v{0} = gone{0}; // expect-error: undeclared" if i % 2 else "int v{0};"
        for i in range(count)
    ]
    return "// RUN: %check --batch %s\n" + "".join(
        f"// case: c{i}\n{body.format(i)}\n" for i, body in enumerate(bodies)
    )


@BOTH
def test_silence_in_a_failed_compile_is_no_verdict(tmp_path, spec):
    """Each error here belongs to a later phase or pass than the one before, which hides it. Nothing is marked."""
    text = cases(
        "// expect-any\n__global__ void k(int *p) { *p = p; }",
        "// expect-any\nint h(); __global__ void k() { h(); }",
        "// expect-any\n__device__ int d(); __global__ void k(int *p) { *p = d(); }",
        "// expect-any\n__device__ int d() { return 1; } int h() { return d(); }",
        "// expect-any\n__global__ void k() {}",
    )
    assert same_both_ways(tmp_path, spec, text) == ["reject"] * 4 + ["accept"]


@BOTH
def test_the_second_user_of_a_template_is_judged_alone(tmp_path, spec):
    use = "// expect-any\nvoid f(Box a) { std::max(a, a); }"
    text = cases(use, use, "int fine;", preamble="#include <algorithm>\nstruct Box {};\n")
    assert same_both_ways(tmp_path, spec, text) == ["reject", "reject", "accept"]


def test_an_implicit_members_error_is_not_taken_for_another_cases(tmp_path):
    """nvcc reports the second case's error on the line of the first, which it accepts."""
    text = cases(
        "// expect-any\nstruct B { __device__ B() {} }; struct S : B {}; void host() { S s; }",
        "// expect-any\nstruct M { M(const M &) {} }; struct S { M m; }; __global__ void k(S *p) { S s(*p); }",
    )
    assert same_both_ways(tmp_path, "nvcc@13.2", text) == ["accept", "reject"]


@BOTH
def test_cases_that_fail_only_together_pass(tmp_path, spec):
    large = "__constant__ char data[40000]; __global__ void k(char *p) { *p = data[*p]; }"
    assert same_both_ways(tmp_path, spec, cases(large, large)) == ["accept", "accept"]


def test_typo_correction_does_not_reach_into_another_case(tmp_path):
    text = cases("void frobnicate(int *);", "// expect-any\nvoid f() { frobnicate(nullptr).x; }", "int fine;")
    assert same_both_ways(tmp_path, "clang@23", text) == ["accept", "reject", "accept"]


def test_a_case_with_a_directive_is_compiled_alone(tmp_path):
    text = "// case: a\n#define X 1\n// case: b\nint b = X;\n// case: c\nint c;\n"
    assert check(write(tmp_path / "a.c", text), "-t", "gcc", "--batch")[1]["b"]["outcome"] == "reject"


def test_rejected_cases_are_peeled_off(tmp_path):
    spec, sizes = counting(tmp_path, compiler("gcc", "c"))
    status, results = check(write(tmp_path / "a.c", c_cases(60)), "-t", spec)
    assert (status, len(results)) == (0, 60)
    assert sizes()[:2] == [60, 30]
    assert sizes()[2:] in ([1], [1, 1]), "only the sample is compiled alone"


def test_without_the_promise_nothing_is_shared(tmp_path):
    spec, sizes = counting(tmp_path, compiler("gcc", "c"))
    check(write(tmp_path / "a.c", c_cases(4).replace("--batch ", "")), "-t", spec)
    check(write(tmp_path / "a.c", c_cases(4)), "-t", spec, "--isolated")
    assert sizes() == [1] * 8


def test_a_crash_is_bisected_to_its_case(tmp_path):
    spec, sizes = counting(tmp_path, compiler("gcc", "c"), 'if grep -q poison "$SOURCE"; then kill -ABRT $$; fi')
    _, results = check(write(tmp_path / "a.c", c_cases(64, "int poison;", at=37)), "-t", spec)
    assert {name: each["outcome"] for name, each in results.items() if each["status"] != "pass"} == {"c37": "crash"}
    assert len(sizes()) < 32


def test_what_an_error_limit_cut_off_goes_round_again(tmp_path):
    spec = wrapper(tmp_path, compiler("clang@23", "c"), 'exec "$REAL" "$@" -ferror-limit=3')
    two_errors = 'int v{0} = gone; _Static_assert(0, ""); // expect-error: undeclared'
    _, results = check(write(tmp_path / "a.c", c_cases(20, two_errors, at=5)), "-t", spec)
    assert {name: each["behaviour"] for name, each in results.items() if each["status"] != "pass"} == {
        "c5": "reject +static-assert"
    }


def test_nvcc_is_not_held_to_its_hundred_errors(tmp_path):
    spec, sizes = counting(tmp_path, compiler("nvcc@13.2", "cuda"))
    assert check(write(tmp_path / "a.cu", c_cases(300)), "-t", spec)[0] == 0
    assert sizes()[:2] == [300, 150]


def test_a_failure_in_company_is_judged_alone(tmp_path):
    text = "// case: a\nint clash = 1;\n// case: b\nint clash = 2;\n// case: c\nint c;\n// case: d\nint d;\n"
    assert check(write(tmp_path / "a.c", text), "-t", "gcc", "--batch")[0] == 0


# Each of these compiles only after the one before, so sharing accepts all but the first, and wrongly.
LEANING = "// RUN: %check --batch %s\n// case: c0\nenum { v0 };\n" + "".join(
    f"// case: c{i}\nenum {{ v{i} = v{i - 1} }};\n" for i in range(1, 40)
)


def test_a_sampled_difference_turns_sharing_off_for_the_run(tmp_path):
    write(tmp_path / "cases/a.c", LEANING)
    write(tmp_path / "cases/b.c", LEANING)
    done = run("-t", "gcc", tmp_path / "cases")
    assert done.returncode == 1
    assert "shared compiles were turned off" in done.stdout
    assert sum(result["status"] == "fail" for result in done.results) == 2 * 39


def test_the_audit_counts_differences(tmp_path):
    done = gpuconform("audit", "-t", "gcc", write(tmp_path / "a.c", LEANING))
    assert done.returncode == 1 and "40 fast verdicts compared with the plain command, 39 differences" in done.stdout
    done = gpuconform("audit", "-t", "gcc", write(tmp_path / "b.c", c_cases(10)))
    assert done.returncode == 0 and "10 fast verdicts compared with the plain command, 0 differences" in done.stdout


SIDES = "// RUN: %check %s -- -std=c++20\n" + cases(
    *[
        "__global__ void k(double *p) { *p = rsqrt(*p); }",
        "int h(); __global__ void k() { h(); } // expect-error: wrong-side",
    ]
    * 4
)


@pytest.mark.parametrize("spec", ["clang@19", "clang@23"])
def test_precompiled_headers_agree_with_the_plain_command(tmp_path, spec):
    toolchain(spec, "cuda")
    done = gpuconform("audit", "-t", spec, write(tmp_path / "a.cu", SIDES))
    assert "6 fast verdicts compared with the plain command, 0 differences" in done.stdout


@pytest.mark.parametrize(("poison", "withdrawn"), [("-Dtwice=1", False), ("-Dc5=5", True)])
def test_precompiled_headers_that_change_a_verdict_are_not_used(tmp_path, poison, withdrawn):
    """This driver lists other commands than it runs. A canary catches the first difference, a failing case the second."""
    body = f'case "$*" in *-###*) exec "$REAL" "$@" {poison} ;; esac'
    spec = wrapper(tmp_path, compiler("hipcc", "hip"), body)
    write(tmp_path / "hipconfig", "")
    done = gpuconform("check", "-t", spec, "--dialect", "hip", write(tmp_path / "a.cu", SIDES))
    assert done.returncode == 0, done.stdout
    assert ("precompiled headers were turned off" in done.stdout) == withdrawn


def test_a_wrapper_is_never_bypassed(tmp_path):
    spec, sizes = counting(tmp_path, compiler("clang@23", "cuda"))
    text = "// RUN: %check %s\n" + cases(*["int a = ; // expect-error: syntax"] * 4)
    assert check(write(tmp_path / "a.cu", text), "-t", spec)[0] == 0
    assert sizes() == [1] * 4
