"""Writes the overload matrix: form of call x caller x the sides of the candidates.

The candidates take long, unsigned and double and the argument is an int, so C++ ranks them
equally and only their sides can decide. The expected winner follows the preference list in
"Compiling CUDA with clang". nvcc does not rank by side, so there a tie stays ambiguous.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

from lib.output import identifier, write


@dataclass(frozen=True)
class Side:
    name: str
    specifier: str
    parameter: str
    tag: str


HOST = Side("host", "__host__", "long", "Host")
DEVICE = Side("device", "__device__", "unsigned", "Device")
BOTH = Side("both", "__host__ __device__", "double", "Both")

CALLERS = {
    "host": "void caller()",
    "device": "__device__ void caller()",
    "kernel": "__global__ void caller()",
    "both": "__host__ __device__ void caller()",
}


@dataclass(frozen=True)
class Form:
    """A way to call: one candidate, the text around all candidates, and the call."""

    candidate: str
    scope: str
    call: str
    # Turns the call into the id of the winner's tag.
    winner: str = "decltype(%s)::id"


RETURNS_TAG = "{{ return {{}}; }}"
FUNCTION = "{specifier} {tag} f({parameter}) " + RETURNS_TAG
IN_CLASS = "struct S {\n%s\n};"
FORMS = {
    "function": Form(FUNCTION, "%s", "f(1)"),
    "member": Form(FUNCTION, IN_CLASS, "S().f(1)"),
    "static-member": Form("static " + FUNCTION, IN_CLASS, "S::f(1)"),
    "template": Form("template <class T> {specifier} {tag} f(T, {parameter}) " + RETURNS_TAG, "%s", "f('a', 1)"),
    "adl": Form(
        "{specifier} {tag} f(Key, {parameter}) " + RETURNS_TAG,
        "namespace library {\nstruct Key {};\n%s\n}",
        "f(library::Key(), 1)",
    ),
    "operator": Form("{specifier} {tag} operator+(S, {parameter}) " + RETURNS_TAG, "struct S {};\n%s", "S() + 1"),
    "call-operator": Form("{specifier} {tag} operator()({parameter}) " + RETURNS_TAG, IN_CLASS, "S{}(1)"),
    # These two have no return type of their own, so they yield the id as a value.
    "constructor": Form(
        "{specifier} constexpr S({parameter}) : id({tag}::id) {{}}",
        IN_CLASS % "int id;\n%s",
        "S(1).id",
        "%s",
    ),
    "conversion": Form(
        "{specifier} constexpr operator {parameter}() const {{ return {tag}::id; }}",
        IN_CLASS,
        "static_cast<int>(S())",
        "%s",
    ),
}

PREAMBLE = """\
// Written by generators/overload_matrix.py: which candidate each caller gets.
// RUN: %check --batch %s -- -std=c++17
// dialects: cuda, hip
// needs: host-code

struct Host { static constexpr int id = 1; };
struct Device { static constexpr int id = 2; };
struct Both { static constexpr int id = 3; };
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
using ThisPass = Device;
#else
using ThisPass = Host;
#endif
"""


def expectation(caller: str, sides: tuple[Side, ...]) -> tuple[str | None, str]:
    """Returns the winner's tag, or None if no candidate is callable, and the rule."""
    if caller == "both":
        if BOTH in sides:
            return BOTH.tag, "ovl.hd-prefers-hd"
        return "ThisPass", "ovl.hd-follows-pass"
    own, letter = (HOST, "h") if caller == "host" else (DEVICE, "d")
    if own in sides:
        rank = f"prefers-{letter}-to-hd" if BOTH in sides else f"picks-{letter}"
        return own.tag, f"ovl.{own.name}-{rank}"
    if BOTH not in sides:
        return None, f"exec.{caller}-calls-{sides[0].name}"
    if len(sides) == 1:
        return BOTH.tag, "exec.hd-callable-from-both"
    return BOTH.tag, "ovl.host-prefers-hd-to-d" if own is HOST else "ovl.device-prefers-hd-to-h"


def case(form_name: str, caller: str, sides: tuple[Side, ...]) -> str:
    form = FORMS[form_name]
    name = f"{form_name}-by-{caller}-among-" + "-".join(side.name for side in sides)
    winner, rule = expectation(caller, sides)
    candidates = "\n".join(form.candidate.format(**vars(side)) for side in sides)
    check = f" static_assert({form.winner % form.call} == {winner}::id);" if winner else ""
    marker = "" if winner else " // expect-error: wrong-side"
    if len(sides) > 1:
        marker = " // expect-error(nvcc): ambiguous"
    return (
        f"\n// case: {name}\n// rule: {rule}\nnamespace {identifier(name)} {{\n"
        f"{form.scope % candidates}\n{CALLERS[caller]} {{ (void)({form.call});{check} }}{marker}\n}}\n"
    )


def cases() -> Iterator[str]:
    for form_name, caller in product(FORMS, CALLERS):
        for count in (1, 2, 3):
            for sides in combinations((HOST, DEVICE, BOTH), count):
                # Whether a host-device caller may make its one-sided call depends on where it is
                # emitted, not on overloading: suites/calls/deferred.cu covers that.
                if caller != "both" or sides not in ((HOST,), (DEVICE,)):
                    yield case(form_name, caller, sides)


if __name__ == "__main__":
    write("overloads/matrix.cu", PREAMBLE + "".join(cases()))
