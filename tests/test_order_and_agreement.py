"""The steps that compare two cases or two passes, with faults planted in the source or in the generated code."""

import pytest

from support import PROGRAM, ROOT, STUBS, check, gpuconform, write

BOTH_STUBS = f"{STUBS}+rocm=stub"
EXPLORER = PROGRAM.parent / "generated/order"

PREAMBLE = """\
#include <gpuconform/observe.h>
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
constexpr int on_device = 1;
#else
constexpr int on_device = 0;
#endif
"""

dialects = pytest.mark.parametrize("dialect", ["cuda", "hip"])


def judge(tmp_path, cases, dialect="cuda", level="-O2"):
    text = PREAMBLE + "".join(f"// case: {name}\nnamespace {name} {{\n{body}\n}}\n" for name, body in cases.items())
    path = write(tmp_path / "cases.cu", text)
    _, results = check(path, "-t", BOTH_STUBS, "--batch", "--dialect", dialect, "--", "-std=c++20", level)
    # Only a step may fail a case here, never a mistake in its source.
    assert {each["outcome"] for each in results.values() if each["status"] == "fail"} <= {"accept"}
    return results


def statuses(results):
    return {name: result["status"] for name, result in results.items()}


def said(result):
    return "\n".join(result.get("problems", [])) + result.get("reason", "")


@dialects
def test_constants_that_differ_by_side_are_caught(tmp_path, dialect):
    results = judge(
        tmp_path,
        {
            "kept": "// both-passes: agree\nstatic_assert(OBSERVE(7));\nOBSERVE_BYTES(float, 1.5f)",
            "value": "// both-passes: agree\nstatic_assert(OBSERVE(7));\nstatic_assert(OBSERVE(on_device ? -3 : 5));",
            "table": "// both-passes: agree\nstruct T { short n[2]; };\nOBSERVE_BYTES(T, {{1, on_device}})",
            "blind_control": "// both-passes: differ\nstatic_assert(OBSERVE(7));",
        },
        dialect,
    )
    assert statuses(results) == {"kept": "pass", "value": "fail", "table": "fail", "blind_control": "fail"}
    assert "the host has value 5, the device value -3" in said(results["value"])
    assert "the host has bytes 01000000, the device bytes 01000100" in said(results["table"])


@dialects
def test_each_part_of_a_layout_is_read_from_the_code(tmp_path, dialect):
    layouts = {
        "kept": "struct T { long a; char m; };",
        "size": "struct T { char m; char tail[1 + on_device]; };",
        "alignment": "struct alignas(4 << on_device) T { char m; char tail[7]; };",
        "offset": "struct T { char head[1 + on_device]; char m; char tail[2 - on_device]; };",
    }
    cases = {name: f"// both-passes: agree\n{text}\nOBSERVE_MEMBER(T, m)" for name, text in layouts.items()}
    results = judge(tmp_path, cases, dialect)
    assert statuses(results) == {"kept": "pass", "size": "fail", "alignment": "fail", "offset": "fail"}
    assert "size 2, the device parameter size 3" in said(results["size"])
    assert "size 2, the device array stride 3" in said(results["size"])
    assert "alignment 4, the device parameter alignment 8" in said(results["alignment"])
    assert "offset 1, the device pointer load offset 2" in said(results["offset"])
    assert ("offset 1, the device parameter load offset 2" in said(results["offset"])) == (dialect == "cuda")


def test_wrong_ptx_behind_a_passing_assertion_is_caught():
    path = ROOT / "suites/agreement/arguments.cu"
    _, results = check(path, "-t", "nvcc@12.9", "--case", "no-unique-address-field-offset")
    [result] = results.values()
    assert result["outcome"] == "accept"
    assert "size 24, the device parameter size 40" in said(result)
    assert "offset 16, the device parameter load offset 32" in said(result)
    assert not any("sizeof" in problem for problem in result["problems"])


@dialects
def test_a_kernel_that_only_the_host_has_is_caught(tmp_path, dialect):
    def launching(name, argument):
        return (
            f"// both-passes: agree kernel={name}\ntemplate <int> __global__ void {name}() {{}}\n"
            f"void launch() {{ {name}<{argument}><<<1, 1>>>(); }}"
        )

    results = judge(tmp_path, {"kept": launching("same", 1), "split": launching("other", "on_device")}, dialect)
    assert statuses(results) == {"kept": "pass", "split": "fail"}
    assert "registers _ZN5split5otherILi0EEEvv, which the device code lacks" in said(results["split"])


@dialects
def test_an_empty_kernel_is_caught(tmp_path, dialect):
    results = judge(
        tmp_path,
        {
            "working": "// kernel-writes: stores\n__global__ void stores(int *out) { *out = 1; }",
            "empty": "// kernel-writes: idles\n__global__ void idles(int *out) { if (!on_device) *out = 1; }",
            "absent": "// kernel-writes: unused\ntemplate <class T> __global__ void unused(T *out) { *out = 1; }",
        },
        dialect,
    )
    assert statuses(results) == {"working": "pass", "empty": "fail", "absent": "fail"}
    assert "writes nothing" in said(results["empty"]) and "no kernel named unused" in said(results["absent"])


def test_unoptimized_code_gives_no_verdict(tmp_path):
    cases = {"spills": "// kernel-writes: idles\n__global__ void idles(int *out) {}"}
    result = judge(tmp_path, cases, level="-O0")["spills"]
    assert result["status"] == "broken"
    assert "-O2" in said(result)


def test_cases_are_compared_in_each_pass(tmp_path):
    results = judge(
        tmp_path,
        {
            "zero": "static_assert(OBSERVE(0));",
            "one": "static_assert(OBSERVE(1));",
            "equal": "// observation: equals zero contrast=zero,one\nstatic_assert(OBSERVE(0));",
            "host_code": "// observation: equals zero\nvoid f() { static_assert(OBSERVE(on_device)); }",
            "kernel": "// observation: equals one\n__global__ void k() { static_assert(OBSERVE(on_device)); }",
            "one_pass": "// observation: equals one pass=device\nstatic_assert(OBSERVE(on_device));",
            "blind": "// observation: equals zero contrast=zero,equal\nstatic_assert(OBSERVE(0));",
            "seen_anyway": "// observation: equals zero contrast=zero,equal\nstatic_assert(OBSERVE(1));",
            "unlike": "// observation: differs-from zero\nstatic_assert(OBSERVE(1));",
            "alike": "// observation: differs-from zero\nstatic_assert(OBSERVE(0));",
        },
    )
    assert {name for name, status in statuses(results).items() if status == "pass"} == {
        "zero",
        "one",
        "equal",
        "one_pass",
        "unlike",
    }
    assert said(results["host_code"]).endswith("cases.cu:zero does: 1 against 0 in the device pass")
    assert said(results["kernel"]).endswith("cases.cu:one does: 0 against 1 in the host pass")
    assert results["blind"]["status"] == "skipped"
    assert "nothing to see" in said(results["blind"])
    assert results["seen_anyway"]["status"] == results["alike"]["status"] == "fail"


def test_a_missing_observation_is_never_agreement(tmp_path):
    never = "template <class T> void f() { static_assert(OBSERVE(sizeof(T))); }"
    reasons = {
        "no_probe": ("// both-passes: agree", "has no OBSERVE"),
        "not_emitted": (f"// both-passes: agree\n{never}", "shows no single value"),
        "no_difference": (f"// both-passes: differ\n{never}", "shows no single value"),
        "both_silent": (f"// observation: equals not_emitted\n{never}", "shows no single value"),
        "both_without": ("// observation: equals no_probe", "has no OBSERVE"),
        "two_values": ("// both-passes: agree\nstatic_assert(OBSERVE(1) && OBSERVE(2));", "shows no single value"),
        "misspelt": ("// observation: equals nobody\nstatic_assert(OBSERVE(1));", "'nobody'"),
        "itself": ("// observation: equals itself\nstatic_assert(OBSERVE(1));", "with itself"),
        "of_rejected": ("// observation: equals rejected\nstatic_assert(OBSERVE(1));", "rejected has no host assembly"),
        "no_kernel": ("// both-passes: agree kernel=nothing", "no kernel named nothing"),
        "not_a_kernel": ("// both-passes: agree kernel=variable\ntypedef int variable;", "registers no kernel"),
        "shared_name": ("// kernel-writes: twin\n__global__ void twin(int *p) { *p = 1; }", "a name of its own"),
    }
    others = {
        "rejected": "static_assert(OBSERVE(1) && false); // expect-error: static-assert",
        "namesake": "__global__ void twin() {}",
    }
    results = judge(tmp_path, {**{name: body for name, (body, _) in reasons.items()}, **others})
    for name, (_, reason) in reasons.items():
        assert results[name]["status"] == "broken", name
        assert reason in said(results[name]), name


@pytest.mark.parametrize(
    "directive",
    ["observation: equal a", "observation: equals a pass=both", "both-passes: agrees", "kernel-writes: a b"],
)
def test_a_malformed_directive_names_its_line(tmp_path, directive):
    done = gpuconform("check", "-t", BOTH_STUBS, write(tmp_path / "bad.cu", f"int i;\n// {directive}\n"))
    assert done.returncode == 2 and f"bad.cu:2: '{directive.split(':')[0]}' takes" in done.stderr


@pytest.mark.parametrize(("version", "depends"), [(15, True), (22, True), (23, False)])
def test_the_explorer_finds_the_cached_concept(version, depends):
    words = ["-t", f"clang@{version}+cuda=stub", "--dialect", "cuda", "--case", "concept.host-after-kernel"]
    _, results = check(EXPLORER / "host-only.cu", *words)
    [result] = results.values()
    assert (result["status"] == "pass") != depends
    assert ("host-only.cu:concept.host-alone does: 0 against 1" in said(result)) == depends
