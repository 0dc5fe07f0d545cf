"""The cases of the CUDA and HIP math libraries."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from .calls import CLASS_DEFINITION, Call, conversions, mistakes, promotions, read_table
from .case_file import NO_MATCH, Case, CaseFile


@dataclass(frozen=True)
class Library:
    name: str
    extension: str
    includes: tuple[str, ...] = ()
    warnings_as_errors: tuple[str, ...] = ()


NO_DROPPED_CALLS = (
    "// nvcc only warns when a host-device function calls a host function, and then drops the code.",
    "#pragma nv_diag_error 20011, 20013, 20014",
)
CUDA = Library("cuda", "cu", warnings_as_errors=NO_DROPPED_CALLS)
HIP = Library("hip", "hip", includes=("#include <hip/hip_runtime.h>",))

# Small sections share a file, because each file costs at least one compile.
FILE_OF_SECTION = {"integer-intrinsics": "integer", "casts": "integer"}
# By the start of the function's name; the first that fits.
DEVICE_ONLY_RULES = {
    "__": "math.intrinsics-device-only",
    "cyl_bessel": "math.bessel-i-device-only",
    "fdivide": "math.fdividef-device-only",
    "": "math.norms-device-only",
}
# ISO C++ has these beyond the vendors' tables, so they are not mistakes.
ISO_ONLY_OVERLOADS = (Call("hypot", ("double", "double", "double"), "double"),)


@dataclass(frozen=True)
class Function:
    signature: Call
    section: str
    origin: str
    host: str
    needs: str
    overloads: tuple[Call, ...]
    float_form: Call | None  # the same name on floats, where the table has it with the suffix f

    def rule_for_signature(self, usual: str) -> str:
        return "math.classification-is-bool" if self.signature.result == "bool" else usual

    def case(self, rule: str, call: Call, code: str) -> Case:
        return Case(call.label, rule, code, self.needs)


def read_functions(library: Library) -> list[Function]:
    rows = list(read_table(library.name))
    signatures = [signature for signature, _ in rows]
    functions = []
    for signature, row in rows:
        name = signature.function
        overloads = [other for other in (*signatures, *ISO_ONLY_OVERLOADS) if other.function == name]
        single = signature.in_float()
        has_float_form = single.arguments != signature.arguments and replace(single, function=f"{name}f") in signatures
        functions.append(
            Function(
                signature=signature,
                section=FILE_OF_SECTION.get(row["section"], row["section"]),
                origin=row["origin"],
                host=row["host"],
                needs="" if row["needs"] == "-" else row["needs"],
                overloads=(*overloads, single) if has_float_form else tuple(overloads),
                float_form=single if has_float_form else None,
            )
        )
    return functions


def define(head: str, call: Call, body: str, *extra_parameters: str) -> str:
    return f"{head}{call.identifier}({', '.join([*call.declarations, *extra_parameters])}) {{ {body} }}"


def type_test(kind: str) -> str:
    return "is_" + kind.replace(" ", "_")


def type_tests(functions: Iterable[Function]) -> Iterator[str]:
    """NVRTC has neither <type_traits> nor __is_same, and a batch may share no template."""
    yield "struct Yes { static constexpr bool value = true; };"
    yield "struct No { static constexpr bool value = false; };"
    for kind in sorted({function.signature.result for function in functions}):
        name, pointer = type_test(kind), "void**" if kind == "void" else f"{kind}*"
        yield f"__host__ __device__ Yes {name}({pointer}); __host__ __device__ No {name}(const void*);"


def typed_call(call: Call, scope: str) -> str:
    expression = f"{scope}::{call.expression}"
    if call.result == "void":
        statement, pointer = expression, f"(decltype({expression})**)nullptr"
    else:
        statement, pointer = f"auto r = {expression}", "&r"
    return f"{statement}; static_assert(decltype({type_test(call.result)}({pointer}))::value);"


def in_kernel(call: Call, scope: str = "") -> str:
    return define("__global__ void ", call, typed_call(call, scope))


def in_storing_kernel(call: Call) -> str:
    """Keeps the result, so that the back end compiles the whole routine: too slow for every form."""
    if call.result == "void":
        return in_kernel(call)
    return define("__global__ void ", call, f"{typed_call(call, '')} *out = r;", f"{call.result}* out")


def in_host_device_function(call: Call, scope: str) -> str:
    """The kernel makes the device emit the function; external linkage makes the host emit it."""
    function = define("__host__ __device__ void both_", call, typed_call(call, scope))
    forward = f"both_{call.identifier}({', '.join(call.variables)});"
    return f"{function}\n{define('__global__ void emit_', call, forward)}"


def rejected(functions: Iterable[Function]) -> Iterator[Case]:
    for function in functions:
        for rule, call in mistakes(function.signature, function.overloads):
            code = define("__global__ void ", call, f"{call.expression};")
            yield function.case(rule, call, f"{code} {NO_MATCH}")


def from_host(functions: Iterable[Function]) -> Iterator[Case]:
    for function in functions:
        if function.host == "no":
            call = function.signature
            rule = next(rule for prefix, rule in DEVICE_ONLY_RULES.items() if call.function.startswith(prefix))
            code = define("void ", call, f"{call.expression};")
            yield function.case(rule, call, f"{code} // expect-error: wrong-side")


def converted(functions: Iterable[Function]) -> Iterator[Case]:
    for function in functions:
        if len(function.overloads) == 1:
            for call in conversions(function.signature):
                yield function.case("math.argument-converts", call, in_kernel(call))


def overload_calls(function: Function, iso_rule: str) -> Iterator[tuple[str, Call]]:
    """The calls that choose among a function's overloads, each with its rule."""
    signature, single = function.signature, function.float_form
    if function.origin == "iso-generic":
        yield from ((iso_rule, c) for c in promotions(signature) if c != signature)
        if single and "double*" in signature.arguments:
            # The pointer alone decides, and the value is narrowed.
            yield iso_rule, single.passing(0, "double")
    elif function.origin == "vendor" and single:
        yield "math.vendor-float-overload", single
        integers = tuple("int" if kind == "double" else kind for kind in signature.arguments)
        if integers != signature.arguments:
            yield "math.vendor-integer-argument", replace(signature, arguments=integers)


def host_device_case(function: Function, rule: str, call: Call, scope: str = "") -> Case:
    code = in_host_device_function(call, scope)
    return Case(f"{call.label}.host-device", rule, code, function.needs)


def global_names(functions: Iterable[Function]) -> Iterator[Case]:
    for function in functions:
        calls = list(overload_calls(function, "math.global-overloads"))
        yield from (function.case(rule, call, in_kernel(call)) for rule, call in calls)
        if function.host == "yes":
            both_sides = "math.vendor-both-sides" if function.origin == "vendor" else "math.c-functions-both-sides"
            for rule, call in ((function.rule_for_signature(both_sides), function.signature), *calls):
                yield host_device_case(function, rule, call)


def std_names(functions: Iterable[Function]) -> Iterator[Case]:
    for function in functions:
        if function.origin != "vendor":
            calls = overload_calls(function, "math.iso-overloads")
            for rule, call in (("math.std-names", function.signature), *calls):
                yield function.case(rule, call, in_kernel(call, "std"))
                yield host_device_case(function, rule, call, "std")


def files(library: Library) -> Iterator[CaseFile]:
    def file(name: str, intent: str, cases: Iterable[Case], *extra_preamble: str) -> CaseFile:
        preamble = ["// needs: real-headers", *library.includes, *extra_preamble]
        path = f"{library.name}/{name}.{library.extension}"
        return CaseFile(path, intent, "-std=c++17", preamble, list(cases))

    functions = read_functions(library)
    host_code = "// needs: host-code"
    tests = list(type_tests(functions))
    for section in sorted({function.section for function in functions}):
        yield file(
            f"rejected-{section}",
            "A call with one wrong argument, or with too few or too many, is rejected.",
            rejected(function for function in functions if function.section == section),
            CLASS_DEFINITION,
        )
    yield file(
        "from-host",
        "Host code cannot call a device-only function.",
        from_host(functions),
        host_code,
    )
    yield file(
        "signatures",
        "A kernel can call each documented signature, and use its result.",
        (
            f.case(f.rule_for_signature("math.signature"), f.signature, in_storing_kernel(f.signature))
            for f in functions
        ),
        *tests,
    )
    for name, is_intrinsic in (("functions", False), ("intrinsics", True)):
        yield file(
            f"converted-{name}",
            "A function with one signature converts its arguments, and keeps its result type.",
            converted(f for f in functions if f.signature.function.startswith("__") == is_intrinsic),
            *tests,
        )
    yield file(
        "global-names",
        "Arguments choose a global function's precision, in kernels and host-device functions.",
        global_names(functions),
        *library.warnings_as_errors,
        *tests,
    )
    yield file(
        "std-names",
        "The ISO functions are in namespace std, for kernels and host-device functions.",
        std_names(functions),
        host_code,
        "#include <cmath>",
        "#include <cstdlib>",
        *library.warnings_as_errors,
        *tests,
    )
