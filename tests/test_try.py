"""try: a user's own file, on the plain compilers."""

import os
import shutil

import pytest

from support import STUBS, compiler, gpuconform, reported, toolchain, wrapper, write

CONCEPT_FOR_KERNEL = """
int on_host(int);
template <class T> concept callable = requires(T value) { on_host(value); };
template <callable T> __global__ void kernel(T) {}
void launch() { kernel<<<1, 1>>>(1); }
"""


def test_markers_mean_nothing_and_the_first_error_is_shown(tmp_path):
    path = write(tmp_path / "a.c", "int a; // expect-eror: nonsense\nint b = missing;\n")
    done = gpuconform("try", "-t", compiler("clang@23", "c"), "-t", "gcc", path)
    rows = [line.split(maxsplit=2)[1:] for line in done.stdout.splitlines()[1:]]
    assert done.returncode == 1
    assert [verdict for verdict, _ in rows] == ["reject", "reject"]
    assert all(text.startswith("line 2: error:") and text.endswith("[undeclared]") for _, text in rows)


def test_clang_finds_the_libraries_that_nvcc_finds_unasked(tmp_path):
    toolchain("clang@23+cuda@13.2", "cuda")
    path = write(tmp_path / "a.cu", "#include <cuda/std/type_traits>\n")
    assert gpuconform("try", "-t", "clang@23+cuda@13.2", path).returncode == 0


def test_a_known_finding_is_recognised_with_its_workaround(tmp_path):
    toolchain("clang@22+cuda=stub", "cuda")
    path = write(tmp_path / "a.cu", CONCEPT_FOR_KERNEL)
    status, found = reported("try", "-t", "clang@22+cuda=stub", "-t", STUBS, path, "--", "-std=c++20")
    assert status == 1
    assert [(each["outcome"], each["status"]) for each in found["results"]] == [("reject", "fail"), ("accept", "pass")]
    assert "concept-checked-for-kernel" in found["results"][0]["findings"]
    assert found["findings"] and all(each["workaround"] for each in found["findings"])
    assert found["on_stubs"] == ["clang-22/cuda-stub", "clang-23/cuda-stub"]


@pytest.mark.parametrize(
    ("text", "flags", "outcome", "status"),
    [
        ("#include <no/such.h>\n", [], None, 2),
        ("int a;\n", ["--no-such-flag"], None, 2),
        ("#pragma clang __debug crash\n", [], "crash", 1),
    ],
)
def test_trouble_is_never_a_rejection(tmp_path, text, flags, outcome, status):
    code, found = reported("try", "-t", compiler("clang@23", "c"), write(tmp_path / "a.c", text), "--", *flags)
    assert (code, found["results"][0]["outcome"]) == (status, outcome)


def test_the_dialect_comes_from_the_flags_or_is_asked_for(tmp_path):
    path = write(tmp_path / "a.txt", "kernel void k(global int *p) { *p = 1; }\n")
    clang = compiler("clang@23", "c")
    assert reported("try", "-t", clang, path, "--", "-x", "cl")[1]["results"][0]["outcome"] == "accept"
    assert "--dialect" in gpuconform("try", "-t", clang, path).stderr
    assert "No such file" in gpuconform("try", "-t", clang, tmp_path / "none.c").stderr


def test_bisection_finds_every_transition_and_names_what_is_missing(tmp_path):
    """Three stand-ins for releases of gcc, of which the middle one is broken, and an installer that has no more."""
    real = shutil.which("gcc")
    for release, body in [(12, ""), (13, 'set -- -DFAULTY "$@"'), (14, "")]:
        banner = f'[ "$1" != --version ] || {{ printf "gcc (x) {release}.1\\nFree Software Foundation"; exit; }}'
        wrapper(tmp_path / "bin", real, f"{banner}\n{body}").rename(tmp_path / f"bin/gcc-{release}")
    write(tmp_path / "bin/micromamba", f'#!/bin/sh\necho "$@" >> {tmp_path}/asked\nexit 1\n').chmod(0o755)
    (tmp_path / "bin/as").symlink_to(shutil.which("as"))
    path = write(tmp_path / "a.c", "#ifdef FAULTY\n#error no\n#endif\nint a;\n")
    alone = {"PATH": str(tmp_path / "bin"), "GPUCONFORM_PREFIXES": os.devnull, "XDG_CACHE_HOME": str(tmp_path)}
    _, found = reported("try", "--bisect", "-t", "gcc", path, env={**alone, "CONDA_PREFIX": ""})
    assert [(each["from"], each["to"], each["after"]) for each in found["transitions"]] == [
        ("gcc-12/c", "gcc-13/c", "reject"),
        ("gcc-13/c", "gcc-14/c", "accept"),
    ]
    assert [each["release"] for each in found["missing"]] == ["gcc@11", "gcc@15"]
    assert "gxx_linux-64=15" in (tmp_path / "asked").read_text()
    text = gpuconform("try", "--bisect", "-t", "gcc", path, env={**alone, "CONDA_PREFIX": ""}).stdout
    assert "broken in gcc-13/c" in text and "fixed in gcc-14/c" in text and "gcc@11: " in text


def test_a_name_that_the_stub_headers_lack_is_no_rejection(tmp_path):
    source = write(tmp_path / "a.cu", "void f(void **p) { cudaMalloc(p, 4); }\n")
    clang = compiler("clang@23", "cuda")
    no_sdk = {"GPUCONFORM_PREFIXES": "", "XDG_CACHE_HOME": str(tmp_path), "CUDA_PATH": "", "CUDA_HOME": ""}
    done = gpuconform("try", "-t", clang, source, env={**no_sdk, "PATH": "/usr/bin:/bin"})
    if "stub" not in done.stdout:
        pytest.skip("this machine has a CUDA toolkit in /usr")
    assert done.returncode == 2 and "it has no SDK" in done.stdout
    assert gpuconform("try", "-t", f"{clang}+cuda=stub", source).returncode == 1
