"""A bundle runs anywhere, and prints ordinary results."""

import json
import subprocess
from pathlib import Path

from devices import NO_GPU, NVRTC, RIGHT, executed_file, idle_gpu, loaded_architecture, statuses

from support import check, gpuconform, toolchain, write

WRONG = ("threads=100", "EXPECT_EQ(THREAD_ID < 7, 1, THREAD_ID);")


def bundled(folder, *words):
    """Makes a bundle and moves it, as a user would."""
    done = gpuconform("bundle", "-o", folder / "made", *words)
    assert done.returncode == 0, done.stdout + done.stderr
    return (folder / "made").rename(folder / "moved 'here'")


def run(bundle, env=None):
    done = subprocess.run(
        [bundle / "run.sh"], capture_output=True, text=True, env={"PATH": "", **(env or {})}, check=False
    )
    document = json.loads(done.stdout)
    assert document["format"] == 1
    return done.returncode, {result["case"]: result for result in document["results"]}


def test_results_are_those_of_a_run_here(tmp_path):
    path = executed_file(tmp_path, {"right": RIGHT, "wrong": WRONG, "unchecked": ("threads=1", "")})
    status, results = run(bundled(tmp_path, "-t", "gcc", path))
    status_here, results_here = check(path, "-t", "gcc")
    for result in results_here.values():
        result.pop("commands", None)
        result.pop("audit", None)
    assert (status, results) == (status_here, results_here)
    assert statuses(results)["wrong"] == ("fail", "wrong-result")


def test_files_that_are_built_side_by_side_keep_their_own_code(tmp_path):
    for name, body in {"a": RIGHT, "b": WRONG, "c": RIGHT}.items():
        executed_file(tmp_path / "cases" / name, {name: body})
    status, results = run(bundled(tmp_path, "-t", "gcc", tmp_path / "cases"))
    assert (status, [each["outcome"] for each in results.values()]) == (1, ["accept", "wrong-result", "accept"])


def test_statuses_are_judged_against_the_records(tmp_path):
    records = ["-t", "gcc", "--expected", tmp_path / "records"]
    path = executed_file(tmp_path, {"mended": WRONG, "wrong": WRONG})
    assert gpuconform("run", *records, "--bless", path).returncode == 0
    executed_file(tmp_path, {"mended": (RIGHT[0] + " items=1", RIGHT[1]), "wrong": WRONG})
    status, results = run(bundled(tmp_path, *records, path))
    assert statuses(results) == {"mended": ("fixed", "accept"), "wrong": ("known", "wrong-result")}
    assert status == 1 and results["mended"]["measurements"]["throughput"] > 0


def test_a_programs_output_stays_text(tmp_path):
    text = r"""// RUN: %check %s
// execute: main
int puts(const char *);
int main(void) { puts("\"}\\\t\xff"); return 1; }
"""
    _, results = run(bundled(tmp_path, "-t", "gcc", write(tmp_path / "program.c", text)))
    assert 'exit status 1: "}\\' in results["main"]["problems"][0]


def test_a_damaged_bundle_never_passes(tmp_path):
    bundle = bundled(tmp_path, "-t", "gcc", executed_file(tmp_path, {"right": RIGHT}))
    assert run(bundle)[0] == 0
    for name, cause in ("*/image-*", "image-"), ("plan", "never got to it"):
        part = next(bundle.glob(f"*/{name}"))
        aside = part.rename(tmp_path / "aside")
        status, results = run(bundle)
        assert (status, results["right"]["status"]) == (2, "broken") and cause in results["right"]["reason"]
        aside.rename(part)


def test_the_image_is_chosen_by_the_gpu(tmp_path):
    bundle = bundled(tmp_path, "-t", NVRTC, executed_file(tmp_path, {"right": RIGHT}))
    for gpu, built_for in (("86", "80"), ("90", "90")):
        assert "checked nothing" in run(bundle, idle_gpu(tmp_path, gpu))[1]["right"]["reason"]
        assert loaded_architecture(tmp_path) == built_for
    for env in (idle_gpu(tmp_path, "120"), NO_GPU):
        status, results = run(bundle, env)
        assert (status, results["right"]["status"]) == (2, "skipped")
        assert ("sm_120" in results["right"]["reason"]) == (env != NO_GPU)


def test_opencl_travels_as_source_with_its_headers_and_probes(tmp_path):
    header = write(tmp_path / "Inputs/two.h", "#define TWO 2\n")
    path = executed_file(tmp_path, {"wrong": WRONG, "invalid": ("threads=1", "missing = 1;")})
    more = """// case: header
// execute: threads=1
#include "Inputs/two.h"
TEST(t) { EXPECT_EQ(TWO, 2, 0); }
// case: lacking
// needs: !fp64
// execute: threads=1
TEST(t) { EXPECT_EQ(0, 1, 0); }
"""
    bundle = bundled(tmp_path, "-t", "nvidia-opencl", write(path, path.read_text() + more))
    header.unlink()
    # PoCL stands in for the driver; it finds its other files beside the name that it was opened by.
    pocl = Path(toolchain("pocl", "opencl")["spec"])
    libraries = tmp_path / "driver/lib"
    libraries.mkdir(parents=True)
    (libraries / "libnvidia-opencl.so.1").symlink_to(pocl)
    (libraries / "pocl").symlink_to(pocl.with_name("pocl"))
    (libraries.parent / "share").symlink_to(pocl.parent.parent / "share")
    env = {"LD_LIBRARY_PATH": f"{libraries}:{pocl.parent}", "TMPDIR": str(tmp_path), "PATH": "/usr/bin:/bin"}
    assert statuses(run(bundle, env)[1]) == {
        "wrong": ("fail", "wrong-result"),
        "invalid": ("fail", "reject"),
        "header": ("pass", "accept"),
        "lacking": ("skipped", "accept"),
    }


def test_nothing_is_overwritten_or_left_half_made(tmp_path):
    kept = write(tmp_path / "taken/results.json", "kept")
    path = executed_file(tmp_path, {"right": RIGHT})
    done = gpuconform("bundle", "-t", "gcc", "-o", kept.parent, path)
    assert done.returncode == 2 and "not empty" in done.stderr
    assert kept.read_text() == "kept"
    done = gpuconform("bundle", "-t", "gcc", "-o", tmp_path / "empty", write(path, "// RUN: %check %s\nint x;\n"))
    assert done.returncode == 2 and "nothing to bundle" in done.stderr
    assert not list(tmp_path.glob("empty*"))
