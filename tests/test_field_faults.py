"""The field's cases can fail: each fault is planted in a copy of the library, and must be caught."""

import re
import shutil

import pytest

from support import ROOT, check

PRIME = "#define KB31_P 0x7f000001U\n"
BABY_BEAR = "#define KB31_P 0x78000001U\n"
WRONG_ON_HOST = (PRIME, f"#ifdef __CUDA_ARCH__\n{PRIME}#else\n{BABY_BEAR}#endif\n")
WRONG_ON_DEVICE = (PRIME, f"#ifdef __CUDA_ARCH__\n{BABY_BEAR}#else\n{PRIME}#endif\n")
NO_FINAL_SUBTRACTION = ("return kb31_word_min(x, x - KB31_P);", "return x;")
# The product stays right modulo p, but is no longer below it.
UNREDUCED_PRODUCT = ("return kb31_word_raise(high - (kb31_u32)(", "return (KB31_P + high - (kb31_u32)(")
IDLE_SQUARE = ("return kb31_mul(a, a);", "return a;")
OUT_OF_LINE = ("KB31_FUNCTION kb31 kb31_mul(", "__attribute__((noinline)) KB31_FUNCTION kb31 kb31_mul(")


def judge(folder, fault, spec, file, case, *flags):
    """Judges one case of a copy of the suite, which must pass until the fault is in its copy of the library."""
    shutil.copytree(ROOT / "suites/field", folder, dirs_exist_ok=True)
    for source in (folder / file, folder / "Inputs/reference.h"):
        source.write_text(re.sub(r"<(kb31[\w.]*)>", lambda name: f'"{folder / name[1]}"', source.read_text()))
    for header in (ROOT / "workloads").glob("kb31*"):
        shutil.copy(header, folder)
    dialect = "cuda" if file.endswith(".cu") else "c"

    def verdict():
        status, results = check(folder / file, "-t", spec, "--dialect", dialect, "--case", case, "--", *flags)
        (result,) = results.values()
        return status, result

    assert verdict()[1]["status"] == "pass"
    text = (folder / "kb31.h").read_text()
    assert text.count(fault[0]) == 1
    (folder / "kb31.h").write_text(text.replace(*fault))
    return verdict()


@pytest.mark.parametrize(
    ("fault", "case"),
    [
        (WRONG_ON_HOST, "multiply"),
        (NO_FINAL_SUBTRACTION, "add-and-subtract"),
        (NO_FINAL_SUBTRACTION, "dot-products"),
        (UNREDUCED_PRODUCT, "multiply"),
        (IDLE_SQUARE, "multiply"),
        (IDLE_SQUARE, "every-element"),
    ],
)
def test_fault_gives_a_wrong_result_with_its_input(tmp_path, fault, case):
    status, result = judge(tmp_path, fault, "gcc", "executed.c", case, "-O2")
    assert (status, result["status"], result["outcome"]) == (1, "fail", "wrong-result")
    assert "input 0x" in result["problems"][0]


@pytest.mark.parametrize("fault", [WRONG_ON_HOST, WRONG_ON_DEVICE])
def test_constant_that_is_wrong_on_one_side_is_caught_without_a_gpu(tmp_path, fault):
    status, result = judge(tmp_path, fault, "clang@23", "class.cu", "constant-expressions", "-std=c++17")
    assert (status, result["behaviour"]) == (1, "reject +static-assert")


def test_call_in_the_multiply_fails_the_code_check(tmp_path):
    status, result = judge(tmp_path, OUT_OF_LINE, "clang@23", "codegen.cu", "multiply", "-std=c++17", "-O3")
    assert (status, result["behaviour"]) == (1, "accept !codegen")
