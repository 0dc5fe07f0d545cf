"""A compiler with a planted fault turns the suite red, where the same wrapper without it leaves it green."""

import pytest

from support import check, compiler, wrapper, write

# The canaries are left alone, so that it is the cases that must notice.
SPARE_CANARIES = 'if grep -q canary "$SOURCE" || [ "$SOURCE" = /dev/null ]; then exec "$REAL" "$@"; fi\n'


def rewriting(script):
    return f"""said=$("$REAL" "$@" 2>&1); status=$?; printf '%s\\n' "$said" | {script}; exit $status"""


FAULTS = {
    "drops a class of diagnostic": (
        "cuda",
        "suites/calls/spaces.cu",
        "kernel-calls-host",
        """said=$("$REAL" "$@" 2>&1) && exit; case $said in *"call to __host__ function"*) ;; *) echo "$said"; exit 1;; esac
for word in "$@"; do output=$word; done; touch "$output"; exit 0""",
    ),
    "shifts its line": (
        "cuda",
        "suites/calls/spaces.cu",
        "kernel-calls-host",
        rewriting("awk -F: -v OFS=: '/ error: / { $2 += 1 } 1'"),
    ),
    "ignores an attribute": ("cuda", "cuda/attributes/ptx.cu", "min-blocks", 'set -- "$@" "-Dlaunch_bounds(...)=used"'),
    "flips an overload preference": (
        "cuda",
        "generated/overloads/matrix.cu",
        "function-by-device-among-host-device",
        """sed -i 's/__host__ Host/__SIDE__ Host/; s/__device__ Device/__host__ Device/; s/__SIDE__/__device__/' "$SOURCE" """,
    ),
    "miscompiles a constant": (
        "c",
        "suites/field/executed.c",
        "add-and-subtract[-O0]",
        'set -- "$@" -fno-integrated-as -B"$(dirname "$0")"',
    ),
}

# How each must show: a wrapper that merely crashed would turn the suite red too.
BEHAVIOURS = {
    "drops a class of diagnostic": "accept -wrong-side",
    "shifts its line": "reject +wrong-side -wrong-side",
    "ignores an attribute": "accept !codegen",
    "flips an overload preference": "reject +static-assert",
    "miscompiles a constant": "wrong-result !execute",
}

ASSEMBLER = """#!/bin/sh
for word in "$@"; do case $word in *.s) sed -i 's/\\$2130706433/$2130706435/' "$word";; esac; done
exec as "$@"
"""


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(tmp_path, fault):
    dialect, file, case, body = FAULTS[fault]
    real = compiler("clang@23", dialect)
    write(tmp_path / "faulty/as", ASSEMBLER).chmod(0o755)
    words = ["--dialect", dialect, "--case", case]
    assert check(file, "-t", wrapper(tmp_path / "sound", real, ""), *words)[0] == 0
    status, results = check(file, "-t", wrapper(tmp_path / "faulty", real, SPARE_CANARIES + body), *words)
    assert (status, results[case]["status"], results[case]["behaviour"]) == (1, "fail", BEHAVIOURS[fault])
