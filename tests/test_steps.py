"""The codegen, link and execute steps: each can pass, and each can fail."""

import shutil

import pytest
from devices import HIPRTC, NO_GPU, NVRTC, RIGHT, executed_file, idle_gpu, loaded_architecture, statuses

from support import check, gpuconform, wrapper, write

PHASED = (
    "TEST_GLOBAL uint32_t *cells = (TEST_GLOBAL uint32_t *)SCRATCH; uint32_t other = THREAD_COUNT - 1 - THREAD_ID;"
    "if (PHASE == 0) cells[THREAD_ID] += THREAD_ID; else EXPECT_EQ(cells[other], other, other);"
)


@pytest.mark.parametrize("spec", ["gcc", "pocl"])
def test_every_way_that_a_test_can_end(tmp_path, spec):
    path = executed_file(
        tmp_path,
        {
            "many-wrong": ("threads=5000", "for (int i = 0; i < 9; i++) EXPECT_EQ(THREAD_ID < 77 || i < 3, 1, i);"),
            "last-wrong": ("threads=65", "EXPECT_EQ((uint64_t)(THREAD_ID == 64) << 40, 0, 5);"),
            "unchecked": ("threads=8", "if (THREAD_ID > 8) EXPECT_EQ(1, 1, 0);"),
            "no-test": ("threads=8", None),
            "fault": ("threads=1", "EXPECT_EQ(1, 1, 0); *(volatile TEST_GLOBAL int *)(uint64_t)(PHASE + 8) = 1;"),
            "phased": ("threads=100 phases=2 scratch=400 items=1", PHASED),
            "right": RIGHT,
        },
    )
    status, results = check(path, "-t", spec)
    assert status == 2
    assert statuses(results) == {
        "many-wrong": ("fail", "wrong-result"),
        "last-wrong": ("fail", "wrong-result"),
        "unchecked": ("broken", None),
        "no-test": ("broken", None),
        "fault": ("fail", "crash"),
        "phased": ("pass", "accept"),
        "right": ("pass", "accept"),
    }
    assert "input 0x3 gives 0x0, expected 0x1 (line 6, thread 77, phase 0)" in results["many-wrong"]["problems"][0]
    assert "gives 0x10000000000" in results["last-wrong"]["problems"][0]
    assert "checked nothing" in results["unchecked"]["reason"] and "no TEST" in results["no-test"]["reason"]
    assert results["right"]["executed"] and "measurements" not in results["right"]
    assert results["phased"]["measurements"]["throughput"] > 0


def test_a_test_that_hangs_or_exits_never_passes(tmp_path):
    cases = {
        "hangs": ("threads=1", "EXPECT_EQ(1, 1, 0); for (;;) {}"),
        "exits": ("threads=1", "EXPECT_EQ(1, 1, 0); __builtin_exit(0);"),
        "right": RIGHT,
    }
    path = executed_file(tmp_path, cases)
    _, results = check(path, "-t", "gcc", "--isolated", env={"GPUCONFORM_TIMEOUT": "3"})
    assert statuses(results) == {"hangs": ("fail", "timeout"), "exits": ("fail", "crash"), "right": ("pass", "accept")}


def test_floats_cannot_be_compared_after_truncation(tmp_path):
    _, results = check(executed_file(tmp_path, {"floats": ("threads=1", "EXPECT_EQ(0.5, 0.7, 0);")}), "-t", "gcc")
    assert results["floats"]["behaviour"] == "reject +operands"


def test_exhaustive_runs_the_full_sweep_on_a_cpu(tmp_path):
    path = executed_file(tmp_path, {"sweep": ("threads=10 gpu-threads=1000", "EXPECT_EQ(THREAD_ID == 999, 0, 0);")})
    assert check(path, "-t", "gcc")[0] == 0
    assert check(path, "-t", "gcc", "--exhaustive")[0] == 1


def test_a_batch_is_built_once(tmp_path):
    compiler = wrapper(tmp_path, shutil.which("gcc"), f'case "$*" in *-shared*) echo >> {tmp_path}/builds;; esac')
    assert check(executed_file(tmp_path, {f"case{i}": RIGHT for i in range(6)}), "-t", compiler)[0] == 0
    assert (tmp_path / "builds").read_text() == "\n" * 2  # the batch, and the sampled case alone


@pytest.mark.parametrize("spec", [NVRTC, HIPRTC])
def test_without_a_gpu_a_case_is_compiled_and_skipped(tmp_path, spec):
    path = executed_file(tmp_path, {"right": RIGHT, "invalid": ("threads=1", "missing = 1;")})
    _, results = check(path, "-t", spec, env=NO_GPU)
    assert statuses(results) == {"right": ("skipped", "accept"), "invalid": ("fail", "reject")}
    assert not results["right"]["executed"]


@pytest.mark.parametrize(("spec", "gpu"), [(NVRTC, "90"), (HIPRTC, "gfx1100")])
def test_code_is_built_for_the_gpu_and_must_really_run(tmp_path, spec, gpu):
    _, results = check(executed_file(tmp_path, {"right": RIGHT}), "-t", spec, env=idle_gpu(tmp_path, gpu))
    assert results["right"]["status"] == "broken" and "checked nothing" in results["right"]["reason"]
    assert loaded_architecture(tmp_path) == gpu


@pytest.mark.parametrize(("gpu", "status", "cause"), [("75", "skipped", "sm_75"), ("faulty", "broken", "(999)")])
def test_a_gpu_that_is_too_old_skips_and_one_that_is_faulty_breaks(tmp_path, gpu, status, cause):
    _, results = check(executed_file(tmp_path, {"right": RIGHT}), "-t", NVRTC, env=idle_gpu(tmp_path, gpu))
    assert results["right"]["status"] == status and cause in results["right"]["reason"]


def test_programs_are_linked_and_run(tmp_path):
    write(tmp_path / "Inputs/other.c", "int other(void) { return 7; }\n")
    path = write(
        tmp_path / "programs.c",
        """int other(void), puts(const char *);
// case: right
// link: Inputs/other.c
// execute: main
int main(void) { return other() != 7; }
// case: wrong
// execute: main
int main(void) { puts("three"); return 3; }
// case: unresolved
// link
int main(void) { return other(); }
// case: unresolved-as-expected
// link
// expect-unlocated-error: unresolved
int main(void) { return other(); }
// case: resolved-against-expectation
// link: Inputs/other.c
// expect-unlocated-error: unresolved
int main(void) { return other(); }
// case: missing-unit
// link: Inputs/absent.c
int main(void) { return 0; }
""",
    )
    _, results = check(path, "-t", "gcc")
    assert statuses(results) == {
        "right": ("pass", "accept"),
        "wrong": ("fail", "wrong-result"),
        "unresolved": ("fail", "reject"),
        "unresolved-as-expected": ("pass", "reject"),
        "resolved-against-expectation": ("fail", "accept"),
        "missing-unit": ("broken", None),
    }
    assert "exit status 3: three" in results["wrong"]["problems"][0]
    assert "absent.c" in results["missing-unit"]["reason"]
    assert results["unresolved"]["behaviour"] == "reject !link +unresolved"


def test_generated_code_is_checked_and_measured(tmp_path):
    checks = {
        "found": "// CHECK: .entry k\n// CUDA: 12345\n// HIP: never",
        "not-found": "// CHECK: 54321",
        "forbidden": "// CHECK: .entry k\n// NVRTC-NOT: 12345",
        "none-applies": "// HIP: 12345",
        "only-negative": "// CHECK-NOT: 54321",
        "misspelt-prefix": "// CHECK: 12345\n// CHEKC: 54321",
        "bad-pattern": "// CHECK: {{(}}",
    }
    kernel = 'extern "C" __global__ void k(int *p) { *p = 12345; }'
    text = "".join(f"// case: {name}\n// codegen: asm\n{kernel}\n{lines}\n" for name, lines in checks.items())
    text += f"// case: no-such-form\n// codegen: llvm\n{kernel}\n// CHECK: 12345\n"
    _, results = check(write(tmp_path / "code.cu", text), "-t", NVRTC)
    assert [results[name]["status"] for name in checks] == ["pass", "fail", "fail", *["broken"] * 4]
    causes = {
        "none-applies": "no CHECK",
        "only-negative": "no CHECK",
        "misspelt-prefix": "CHEKC",
        "bad-pattern": "regex",
    }
    assert [name for name, cause in causes.items() if cause not in results[name]["reason"]] == []
    assert results["no-such-form"]["status"] == "skipped"
    assert results["not-found"]["behaviour"] == results["forbidden"]["behaviour"] == "accept !codegen"
    assert "line 10" in results["not-found"]["problems"][0]
    assert 3 <= results["found"]["measurements"]["instructions"] <= 8
    assert results["found"]["measurements"]["registers"] > 0


@pytest.mark.parametrize(
    "directive",
    ["execute", "execute: threads=0", "execute: thread=4", "execute: block=4", "codegen: ptx", "link: $(x).c"],
)
def test_a_bad_step_names_its_line(tmp_path, directive):
    done = gpuconform("check", "-t", "gcc", write(tmp_path / "bad.c", f"int x;\n// {directive}\n"))
    assert done.returncode == 2 and "bad.c:2" in done.stderr
