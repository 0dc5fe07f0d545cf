"""repro: the folder stands alone, and its script tells the behaviour from its absence."""

import json
import os
import shlex
import shutil
import subprocess

import pytest

from support import ROOT, STUBS, compiler, gpuconform, toolchain, wrapper, write

THERE, GONE, UNKNOWN = 0, 1, 2


def repro(tmp_path, *words):
    """Gives the folder, which is moved away from where it was written."""
    done = gpuconform("repro", "-o", tmp_path / "written", *words)
    assert done.returncode == 0, done.stderr
    folder = (tmp_path / "written").rename(tmp_path / "moved $(false)")
    assert script(folder) == THERE
    return folder


def refusal(tmp_path, *words):
    done = gpuconform("repro", "-o", tmp_path / "written", *words)
    assert done.returncode == 2 and not (tmp_path / "written").exists()
    return done.stderr


def script(folder, **variables):
    environment = {**os.environ, **{name: str(value) for name, value in variables.items()}}
    return subprocess.run([folder / "repro.sh"], env=environment, capture_output=True, check=False).returncode


def passes_llvm_test(folder, clang):
    test = next((folder / "llvm").iterdir())
    lines = [line.split("%clang_cc1")[1] for line in test.read_text().splitlines() if line.startswith("// RUN:")]
    commands = [[clang, "-cc1", *shlex.split(line.replace("%s", shlex.quote(str(test))))] for line in lines]
    assert commands
    return all(subprocess.run(each, capture_output=True, check=False).returncode == 0 for each in commands)


def test_a_case_on_stub_headers_needs_nothing_of_ours(tmp_path):
    faulty, sound = compiler("clang@22+cuda=stub", "cuda"), compiler(STUBS, "cuda")
    folder = repro(
        tmp_path, "-t", "clang@22+cuda=stub", "--against", STUBS, "suites/constraints/caching.cu:kernel-first"
    )
    assert sorted(each.name for each in folder.iterdir()) == ["llvm", "report.md", "repro.cu", "repro.sh"]
    assert not any(f"{ROOT}/data" in each.read_text() for each in folder.glob("*.*"))
    assert "// case:" not in (folder / "repro.cu").read_text()
    assert (script(folder, COMPILER=sound), script(folder, COMPILER="no-such-compiler")) == (GONE, UNKNOWN)
    assert not passes_llvm_test(folder, faulty) and passes_llvm_test(folder, sound)
    report = (folder / "report.md").read_text()
    assert all(part in report for part in ["clang version 22", "constraint.", "67507", "clang-23/cuda-stub     accept"])


def test_project_headers_are_inlined_and_the_rest_stays(tmp_path):
    project = tmp_path / "project"
    write(project / "once.h", "#pragma once\nstruct Once { int a; };\n")
    write(project / "inc/guarded.h", '#ifndef G\n#define G\n#include "../once.h"\n#include <guarded.h>\n#endif\n')
    write(project / "inc/each.h", "EACH(1) +\n")
    write(project / "inc/forced.h", "enum { FORCED = 1 };\n")
    write(project / "named.h", "enum { NAMED = 1 };\r\n")
    source = """#include <stddef.h>
#ifdef NEVER
#include "once.h"
#endif
#include <guarded.h> /* a comment that
goes on */
/*
#include "named.h"
*/
#include "once.h"
#define NAME "named.h"
#if __has_include("named.h")
#include NAME
#endif
struct Once once;
_Static_assert(
#include "each.h"
#include "each.h"
  FORCED + NAMED + sizeof TEXT != 9, "all ``` there");
"""
    flags = [f"-I{project}/inc", "-include", "forced.h", "-DEACH(x)=x", '-DTEXT="$(a)"']
    folder = repro(tmp_path, "-t", "gcc", write(project / "a.c", source), "--", *flags)
    shutil.rmtree(project)
    text = (folder / "repro.c").read_text()
    assert script(folder) == THERE
    assert "#include <stddef.h>" in text and "#ifdef NEVER" in text
    assert (folder / "report.md").read_text().count("````") >= 4
    write(folder / "repro.c", text.replace("!= 9", "== 9"))
    assert script(folder) == GONE
    write(folder / "repro.c", 'int a = b; // error: static assertion failed: "all ``` there"\n')
    assert script(folder) == UNKNOWN


def test_flags_come_from_the_database(tmp_path):
    toolchain(STUBS, "cuda")
    write(tmp_path / "inc/a.h", "#if __CUDA_ARCH__ == 860 && WANTED\n#error only here\n#endif\n")
    source = write(tmp_path / "a.cu", "#include <a.h>\n")
    entry = {"directory": ".", "file": "a.cu", "command": "nvcc -Iinc -DWANTED -arch=sm_80 -arch=sm_86 -c a.cu"}
    folder = repro(tmp_path, "-t", STUBS, "-p", write(tmp_path / "db.json", json.dumps([entry])), source)
    assert "sm_86" in (folder / "repro.sh").read_text() and "only here" in (folder / "repro.cu").read_text()


def test_a_crash(tmp_path):
    clang, crash = compiler("clang@23", "c"), "#pragma clang __debug parser_crash\n"
    folder = repro(tmp_path, "-t", clang, write(tmp_path / "a.c", crash))
    assert not passes_llvm_test(folder, clang)
    test = next((folder / "llvm").iterdir())
    write(test, test.read_text().replace(crash, ""))
    assert passes_llvm_test(folder, clang)
    write(folder / "repro.c", "int a = b;\n")
    assert script(folder) == UNKNOWN


@pytest.mark.parametrize(
    ("fault", "text"),
    [
        ("-Dmissing=1", "int a = missing; // expect-error: undeclared\n"),
        ("-w", "__attribute__((deprecated)) int a;\nint f(void) { return a; } // expect-warning: deprecated\n"),
        ("-DN=4", "// codegen: asm\nint f(void) { return N + 4000; }\n// CHECK: 4003\n"),
        ("-DN=4", "// execute: main\nint main(void) { return N - 3; }\n"),
        ("-DN=4", "#include <gpuconform/test.h>\n// execute: threads=64\nTEST(t) { EXPECT_EQ(N, 3, THREAD_ID); }\n"),
        ("-Dabs=absent", "// link\nint abs(int);\nint main(int n, char **words) { return abs(n) + !words; }\n"),
    ],
    ids=["accepted", "silent", "codegen", "main", "test-body", "link"],
)
def test_each_kind_of_fault_is_gone_with_a_sound_compiler(tmp_path, fault, text):
    real = compiler("gcc", "c")
    faulty = wrapper(tmp_path, real, f'[ "${{SOURCE##*/}}" = null ] || grep -q CANARY "$SOURCE" || set -- "$@" {fault}')
    folder = repro(tmp_path, "-t", faulty, write(tmp_path / "a.c", text), "--", "-DN=3")
    assert (script(folder, COMPILER=real), script(folder, COMPILER="false")) == (GONE, UNKNOWN)
    assert "gpuconform/test.h>\n" not in (folder / "repro.c").read_text()


def test_refusals_name_their_cause_and_write_nothing(tmp_path):
    good = write(tmp_path / "good.c", "int a;\n")
    assert "nothing to reproduce" in refusal(tmp_path, "-t", "gcc", good)
    assert "--against" in refusal(tmp_path, "-t", "gcc", "--reduce", good)
    assert "no/such.h" in refusal(tmp_path, "-t", "gcc", write(tmp_path / "a.c", "#include <no/such.h>\n"))
    assert "FILE:CASE" in refusal(tmp_path, "-t", STUBS, "suites/constraints/caching.cu")
    moves = write(tmp_path / "b.c", '#include "b.h"\n')
    write(tmp_path / "b.h", '_Static_assert(__INCLUDE_LEVEL__ == 0, "");\n')
    assert "behaves differently" in refusal(tmp_path, "-t", "gcc", moves)
    assert "not empty" in gpuconform("repro", "-t", "gcc", "-o", tmp_path, good).stderr


@pytest.mark.skipif(not shutil.which("cvise"), reason="C-Vise is not installed")
def test_reduction_keeps_the_error_and_what_the_other_compiler_needs(tmp_path):
    """The other compiler needs one declaration, and another only when it makes an object file."""
    real = compiler("gcc", "c")
    needs = 'case " $* " in *" -c "*) grep -q "CANARY\\|for_object" "$SOURCE" || exit 1;; esac'
    against = wrapper(tmp_path, real, f'grep -q CANARY "$SOURCE" || set -- "$@" -Dmissing=needed\n{needs}')
    source = write(tmp_path / "a.c", "int unrelated;\nenum { needed };\nint for_object;\nint a = missing;\n")
    source.write_bytes(b"// caf\xe9\n" + source.read_bytes())
    folder = repro(tmp_path, "-t", real, "--against", against, "--reduce", source)
    text = (folder / "repro.c").read_text()
    assert "unrelated" not in text and all(word in text for word in ["needed", "for_object", "missing"])
    assert script(folder, COMPILER=against) == GONE
