"""The cases of the C library."""

from collections.abc import Iterator
from dataclasses import replace

from .calls import CLASS_DEFINITION, Call, conversions, mistakes, promotions, read_table
from .case_file import NO_MATCH, Case, CaseFile

# Whether a broken constraint is a warning or an error is the compiler's choice unless we ask.
FLAGS = "-std=c11 -pedantic-errors"
INCLUDES = ["#include <math.h>", "#include <stdlib.h>"]
SUFFIXES = {"float": "f", "double": "", "long double": "l"}


def type_assertion(call: Call) -> str:
    selection = f"_Generic({call.expression}, {call.result}: 1, default: 0)"
    return f'_Static_assert({selection}, "result type");'


def accepted(rule: str, call: Call) -> Case:
    head = f"{call.result} {call.identifier}({', '.join(call.declarations)})"
    return Case(call.label, rule, f"{head} {{ {type_assertion(call)} return {call.expression}; }}")


def rejected(rule: str, call: Call) -> Case:
    head = f"void {call.identifier}({', '.join(call.declarations) or 'void'})"
    return Case(call.label, rule, f"{head} {{ {call.expression}; }} {NO_MATCH}")


def signatures(real: str, *row_kinds: str) -> Iterator[Call]:
    for signature, row in read_table("c"):
        has_each_precision = "T" in (signature.result, *signature.arguments)
        if row["kind"] in row_kinds and (has_each_precision or real == "double"):
            suffix = "" if row["kind"] == "macro" else SUFFIXES[real]
            yield replace(signature.substituting("T", real), function=signature.function + suffix)


def accepted_cases() -> Iterator[Case]:
    for real in SUFFIXES:
        for signature in signatures(real, "function", "generic", "macro"):
            yield accepted("math.signature", signature)
        for signature in signatures(real, "function", "generic"):
            yield from (accepted("math.argument-converts", call) for call in conversions(signature))


def files() -> Iterator[CaseFile]:
    yield CaseFile(
        "c/accepted.c",
        "Each function of <math.h> converts its arguments, and has the standard's result type.",
        FLAGS,
        INCLUDES,
        list(accepted_cases()),
    )
    # A wrong argument to one of the macros is undefined, and needs no diagnostic.
    functions = [s for real in SUFFIXES for s in signatures(real, "function", "generic")]
    yield CaseFile(
        "c/rejected.c",
        "A call with one wrong argument, or with too few or too many, breaks a constraint.",
        FLAGS,
        [*INCLUDES, CLASS_DEFINITION],
        [rejected(*mistake) for function in functions for mistake in mistakes(function, [function])],
    )
    yield CaseFile(
        "c/type-generic.c",
        "Float, integer and mixed arguments choose the precision of a macro of <tgmath.h>.",
        FLAGS,
        ["#include <tgmath.h>"],
        [
            accepted("math.type-generic-macro", call)
            for signature in signatures("double", "generic")
            for call in promotions(signature)
        ],
    )
