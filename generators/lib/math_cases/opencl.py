"""The cases of OpenCL C's math functions."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from .calls import CLASS, CLASS_DEFINITION, Call, is_pointer, mistakes, read_table
from .case_file import NO_MATCH, Case, CaseFile

WIDTHS = ("", "2", "3", "4", "8", "16")
UNSIGNED_OF_SIZE = {"float": "uint", "double": "ulong", "half": "ushort"}
POINTEES = ("char", "short", "int", "uint", "long", "float", "double")
PREAMBLES = {
    "float": [],
    "double": ["// needs: fp64"],
    "half": ["// needs: fp16", "#pragma OPENCL EXTENSION cl_khr_fp16 : enable"],
}
TABLE = list(read_table("opencl"))


def signatures(element: str, width: str) -> Iterator[Call]:
    for signature, row in TABLE:
        if element in row["elements"].split(", "):
            call = signature.substituting("Un", UNSIGNED_OF_SIZE[element] + width)
            call = call.substituting("intn", f"int{width}").substituting("Tn", element + width)
            yield call.substituting("T", element)


def in_space(call: Call, space: str) -> Call:
    arguments = tuple(f"{space} {kind}" if is_pointer(kind) else kind for kind in call.arguments)
    return replace(call, arguments=arguments)


def kernel(call: Call, body: str, *extra_parameters: str) -> str:
    """A kernel takes no private or generic pointer, so such an argument is a local variable."""
    parameters, variables = [], ""
    for declaration in call.declarations:
        if match := re.fullmatch(r"(private|generic) (\w+)\* (\w)", declaration):
            variables += f"{match[2]} storage; {declaration} = &storage; "
        else:
            parameters.append(declaration)
    head = f"kernel void {call.identifier}({', '.join([*parameters, *extra_parameters]) or 'void'})"
    return f"{head} {{ {variables}{body} }}"


def type_assertion(call: Call) -> str:
    """_Generic is not OpenCL C, and in compilers built on an older clang it matches nothing."""
    return f'_Static_assert(__builtin_types_compatible_p(__typeof__({call.expression}), {call.result}), "result type");'


def accepted(rule: str, call: Call) -> Case:
    body = f"{type_assertion(call)} *out = {call.expression};"
    return Case(call.label, rule, kernel(call, body, f"global {call.result}* out"))


def rejected(rule: str, call: Call) -> Case:
    """The cast keeps -Werror from rejecting a valid call for its unused result."""
    code = f"{kernel(call, f'(void){call.expression};')} {NO_MATCH}"
    return Case(call.label, rule, code, "fp64" if "double" in call.label else "")


def accepted_cases(element: str, spaces: Iterable[str]) -> Iterator[Case]:
    for width in WIDTHS:
        for signature in signatures(element, width):
            for space in spaces:
                yield accepted("math.signature", in_space(signature, space))


def vector_mistakes(signature: Call) -> Iterator[tuple[str, Call]]:
    """Changes the width or the elements of one argument of a signature of width 4."""
    vectors = [position for position, kind in enumerate(signature.arguments) if "4" in kind]
    for position in vectors:
        kind = signature.arguments[position]
        if not is_pointer(kind):
            other = "int4" if kind == "float4" else "float4"
            yield "math.cl-vector-elements", signature.passing(position, other)
        if len(vectors) > 1:
            yield "math.cl-one-width", signature.passing(position, kind.replace("4", "2"))
            rule = "math.cl-one-width" if is_pointer(kind) else "math.cl-no-scalar-widening"
            yield rule, signature.passing(position, kind.replace("4", ""))


def rejected_cases(width: str) -> Iterator[Case]:
    all_signatures = [s for element in ("float", "double") for w in WIDTHS for s in signatures(element, w)]
    pointees = [*(pointee + width for pointee in POINTEES), CLASS]
    for signature in signatures("float", width):
        overloads = [other for other in all_signatures if other.function == signature.function]
        calls = list(mistakes(signature, overloads, pointees))
        if width:
            taken = {overload.arguments for overload in overloads}
            calls += [(rule, call) for rule, call in vector_mistakes(signature) if call.arguments not in taken]
        yield from (rejected(rule, in_space(call, "global")) for rule, call in calls)
        if any(map(is_pointer, signature.arguments)):
            yield rejected("math.const-out-pointer", in_space(signature, "constant"))


def files() -> Iterator[CaseFile]:
    for element, preamble in PREAMBLES.items():
        yield CaseFile(
            f"opencl/signatures-{element}.cl",
            f"Each function takes {element} at every width, and a pointer to each writable space.",
            "-cl-std=CL1.2",
            preamble,
            list(accepted_cases(element, ("global", "local", "private"))),
        )
    yield CaseFile(
        "opencl/generic-pointers.cl",
        "Where the generic address space exists, an out-pointer may be generic.",
        "-cl-std=CL3.0",
        ["// needs: generic-address-space"],
        [case for case in accepted_cases("float", ("generic",)) if "generic" in case.name],
    )
    for name, width in (("scalar", ""), ("vector", "4")):
        yield CaseFile(
            f"opencl/rejected-{name}.cl",
            "A call with one wrong argument, or with too few or too many, gets a diagnostic.",
            # C lets a compiler merely warn of a wrong pointer type.
            "-cl-std=CL1.2 -Werror",
            [CLASS_DEFINITION],
            list(rejected_cases(width)),
        )
