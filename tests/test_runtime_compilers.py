"""NVRTC, hipRTC and PoCL as toolchains."""

import subprocess

import pytest
from devices import HIPRTC, NVRTC, RIGHT, executed_file, statuses

from support import check, gpuconform, toolchain, write


@pytest.mark.parametrize(("spec", "extension"), [(NVRTC, "cu"), (HIPRTC, "hip"), ("pocl", "cl")])
def test_markers_are_held_against_the_log(tmp_path, spec, extension):
    folder = tmp_path / "with a space"
    write(folder / "kernel.h", f"#define KERNEL {'kernel' if extension == 'cl' else '__global__'} void\n")
    path = write(
        folder / f"cases.{extension}",
        """#include "kernel.h"
// case: valid
KERNEL a(int x) { x = 1; }
// case: met
KERNEL b(int x) { missing = x; } // expect-error: undeclared
// case: wrong-line
KERNEL c(int x) { // expect-error: undeclared
  missing = x;
}
// case: host
// needs: host-code
int main() {}
""",
    )
    _, results = check(path, "-t", spec, "--batch")
    assert statuses(results) == {
        "valid": ("pass", "accept"),
        "met": ("pass", "reject"),
        "wrong-line": ("fail", "reject"),
        "host": ("skipped", None),
    }


@pytest.mark.parametrize(("spec", "extension"), [(NVRTC, "cu"), (HIPRTC, "hip"), ("pocl", "cl")])
def test_a_refused_flag_is_no_rejection(tmp_path, spec, extension):
    path = write(tmp_path / f"case.{extension}", "typedef missing x; // expect-error: undeclared\n")
    assert statuses(check(path, "-t", spec)[1]) == {"main": ("pass", "reject")}
    assert statuses(check(path, "-t", spec, "--", "--no-such-flag")[1]) == {"main": ("broken", None)}


def test_pocl_skips_what_it_does_not_have(tmp_path):
    path = write(tmp_path / "case.cl", "kernel void k() {}\n")
    assert check(path, "-t", "pocl", "--", "-cl-std=CL2.0")[1]["main"]["reason"] == "needs CL2.0"
    assert "spirv64" in check(path, "-t", "pocl", "--arch", "spirv64")[1]["main"]["reason"]


def test_pocl_keeps_nothing_between_runs(tmp_path):
    library = toolchain("pocl", "opencl")["spec"]
    home, scratch, cache = (tmp_path / name for name in ("home", "scratch", "cache"))
    scratch.mkdir()
    env = {"HOME": str(home), "TMPDIR": str(scratch), "XDG_CACHE_HOME": str(cache), "POCL_CACHE_DIR": str(home)}
    assert check(executed_file(tmp_path, {"right": RIGHT}), "-t", library, env=env)[0] == 0
    assert not home.exists() and not list(scratch.iterdir())
    assert [entry.name for entry in cache.iterdir()] == ["gpuconform"]


def test_a_library_that_crashes_is_only_reported(tmp_path):
    source = write(tmp_path / "crash.c", "__attribute__((constructor)) static void c(void) { __builtin_trap(); }\n")
    subprocess.run(["gcc", "-shared", "-fPIC", source, "-o", tmp_path / "libnvrtc.so.12"], check=True)
    done = gpuconform("check", "-t", tmp_path / "libnvrtc.so.12", write(tmp_path / "case.cu", "\n"))
    assert done.returncode == 2 and "signal" in done.stderr
