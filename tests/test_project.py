"""try -p: a compile database is read, never run."""

import json
import shlex

import pytest

from support import STUBS, gpuconform, reported, toolchain, write


def database(folder, *entries):
    """Each entry is a source and the words of its command."""
    listed = [{"directory": str(folder), "file": file, "command": shlex.join(words)} for file, words in entries]
    return write(folder / "compile_commands.json", json.dumps(listed))


def attempt(path, *specs):
    for spec in specs:
        toolchain(spec, "cuda")
    return reported("try", "-p", path, *(word for spec in specs for word in ("-t", spec)), cwd=path.parent)[1]


def statuses(found):
    return [(each["status"], each.get("reason"), each["diagnostics"]) for each in found["results"]]


def test_text_stays_text_and_nothing_is_run_or_written(tmp_path):
    odd = "$(touch ran) `touch ran`, it's"
    write(tmp_path / odd / "include/far.h", "#define FAR 1\n")
    write(tmp_path / odd / "near.h", "#define NEAR 1\n")
    source = f"../{odd}/$(touch ran).cu"
    build = tmp_path / "build"
    write(build / "more.rsp", shlex.join([f'-I"../{odd}/include"', "-DLIST=1,SECOND=2"]))
    (build / source).write_bytes(
        b'\xef\xbb\xbf#include <far.h>\r\n#include "near.h" // \xe9\r\n'
        b'static_assert(sizeof TEXT == sizeof "$(touch ran),`touch ran`" && FAR && NEAR && SECOND == 2 && HOST);\r\n'
    )
    program = write(tmp_path / "nvcc", f"#!/bin/sh\ntouch {tmp_path}/ran\n")
    program.chmod(0o755)
    refused = [f"-ccbin={program}", "-Xcompiler=-fplugin=x.so", "--keep", "-save-temps", f"-B{tmp_path}"]
    flags = ['-DTEXT="$(touch ran),`touch ran`"', "--options-file", "more.rsp", "-Xcompiler", "-DHOST,-fPIC"]
    command = [str(program), *refused, *flags, "-std=c++17", "-MD", "-MF", "a.d", "-c", source, "-o", "a.o"]
    path = database(build, (source, command))
    before = sorted(tmp_path.rglob("*"))
    found = attempt(path, "nvcc@13.2", STUBS)
    assert statuses(found) == [("pass", None, [])] * 2
    assert sorted(tmp_path.rglob("*")) == before
    assert [each.split(": ", 1)[1] for each in found["notices"] if "nvcc-13.2" in each] == refused


def test_a_dropped_architecture_is_told_once(tmp_path):
    entries = []
    for name in ("a.cu", "b.cu"):
        write(tmp_path / name, "#if defined __CUDA_ARCH__ && __CUDA_ARCH__ != 750\n#error\n#endif\n")
        entries.append((name, ["nvcc", "-gencode", "arch=compute_52,code=[compute_52,sm_52]", "-c", name]))
    found = attempt(database(tmp_path, *entries), "nvcc@13.2")
    assert statuses(found) == [("pass", None, [])] * 2
    assert len(found["notices"]) == 1 and "sm_52" in found["notices"][0] and "sm_75" in found["notices"][0]


def test_each_architecture_and_each_distinct_command_is_checked(tmp_path):
    write(tmp_path / "a.cu", "#if __CUDA_ARCH__ == 860 && defined NEW\n#error\n#endif\n")
    command = ["ccache", "clang++", "--cuda-gpu-arch=sm_86", "--offload-arch=sm_80", "-c", "a.cu"]
    entries = [command, [*command, "-o", "other.o"], [*command, "-D", "NEW"]]
    found = attempt(database(tmp_path, *(("a.cu", each) for each in entries), ("b.cpp", ["g++", "b.cpp"])), STUBS)
    assert [(each["case"], each["outcome"], each["architectures"]) for each in found["results"]] == [
        ("main", "accept", ["sm_80", "sm_86"]),
        ("main[2]", "reject", ["sm_80", "sm_86"]),
    ]


def test_the_old_toolkits_headers_are_left_out(tmp_path):
    write(tmp_path / "old/crt/host_config.h", "")
    write(tmp_path / "old/cuda_runtime.h", "#error the old toolkit\n")
    write(tmp_path / "a.cu", "#include <cuda_runtime.h>\n")
    found = attempt(database(tmp_path, ("a.cu", ["nvcc", "-Iold", "-c", "a.cu"])), STUBS)
    assert statuses(found) == [("pass", None, [])]
    assert found["notices"] == ["not carried over to clang-23/cuda-stub: -I=old"]


def test_a_source_that_cannot_be_checked_is_broken_and_the_rest_go_on(tmp_path):
    write(tmp_path / "a.cu", "")
    write(tmp_path / "loop.rsp", "@loop.rsp")
    entries = [("gone.cu", ["nvcc"]), ("a.cu", ["nvcc", "@gone.rsp"]), ("a.cu", ["nvcc", "@loop.rsp"])]
    results = attempt(database(tmp_path, *entries, ("a.cu", ["nvcc"])), STUBS)["results"]
    assert [each["status"] for each in results] == ["broken", "broken", "broken", "pass"]
    assert all(name in each["reason"] for name, each in zip(["gone.cu", "gone.rsp", "loop.rsp"], results))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"file": ', "not JSON"),
        ("{}", "not a compile database"),
        ('[{"file": "a.cu"}]', "entry 1"),
        ('[{"file": "a.cu", "directory": ".", "arguments": [1]}]', "not all strings"),
        ('[{"file": "a.cu", "directory": ".", "command": "nvcc \'"}]', "quote"),
        ('[{"file": "a.c", "directory": ".", "command": "cc"}]', "none of its 1 entries"),
    ],
)
def test_a_bad_database_is_named_with_the_cause(tmp_path, text, cause):
    done = gpuconform("try", "-p", write(tmp_path / "db.json", text))
    assert done.returncode == 2 and "db.json" in done.stderr and cause in done.stderr
