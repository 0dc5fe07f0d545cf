"""Writes the order explorer: remembered entity x what it depends on x ordered pair of contexts.

An answer that depends on the side, computed once and remembered, makes what one context sees depend on
which context asked first. docs/order-and-agreement.md explains the oracle.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from lib.output import identifier, write


class Dependency(NamedTuple):
    """The overloads that every entity of a file depends on, each as (specifiers, result type)."""

    overloads: list[tuple[str, str]]
    needs: str = "host-code"


class Entity(NamedTuple):
    """Something a compiler may remember, and a constant expression that asks for it."""

    declaration: str
    question: str


DEPENDENCIES = {
    "host-only": Dependency([("__host__", "First")]),
    "device-only": Dependency([("__device__", "First")]),
    "host-device": Dependency([("__host__ __device__", "First")]),
    "constexpr": Dependency([("constexpr", "First")]),
    "overloaded": Dependency([("__host__", "First"), ("__device__", "Second")], "host-code, clang"),
}

# `need` may have no viable overload, so it serves where that is a substitution failure. `pick` has a
# fallback, so no question is ever an error.
NEEDED = "requires(T t) { need(t).first; }"
PICKED = "decltype(pick(T()))"

# An alias is substituted anew where it is used. In function bodies it also stands in for the bare call, which
# some nvcc releases refuse for its side even though it is not evaluated.
ALIAS = Entity(f"template <class T> using A = {PICKED};", "sizeof(A<short>)")

ENTITIES = {
    "concept": Entity(f"template <class T> concept C = {NEEDED};", "C<short>"),
    "nested-constraint": Entity(
        f"template <class T> concept Inner = {NEEDED};\n"
        "template <class T> concept C = requires { requires Inner<T>; };",
        "C<short>",
    ),
    "conjoined-constraint": Entity(
        f"template <class T> concept Inner = {NEEDED};\ntemplate <class T> concept C = sizeof(T) != 0 && Inner<T>;",
        "C<short>",
    ),
    "requires-clause": Entity(
        f"template <class T> requires {NEEDED} __host__ __device__ First f(T);\n__host__ __device__ Neither f(long);",
        "sizeof(f(short()))",
    ),
    "variable-template": Entity(f"template <class T> constexpr int v = sizeof({PICKED});", "v<short>"),
    "class-member": Entity(f"template <class T> struct S {{ using type = {PICKED}; }};", "sizeof(S<short>::type)"),
    "sfinae-trait": Entity(
        "template <class T, class = void> struct Has { enum { value = 0 }; };\n"
        "template <class T> struct Has<T, decltype(void(need(T()).first))> { enum { value = 1 }; };",
        "Has<short>::value",
    ),
    "alias": ALIAS,
    "default-argument": Entity(
        f"template <class T> __host__ __device__ constexpr int f(int n = sizeof({PICKED})) {{ return n; }}",
        "f<short>()",
    ),
    "default-template-argument": Entity(
        f"template <class T, class R = {PICKED}> struct S {{ R r; }};", "sizeof(S<short>)"
    ),
    "deduced-return": Entity(
        f"{ALIAS.declaration}\ntemplate <class T> __host__ __device__ auto f() {{ return A<T>(); }}",
        "sizeof(f<short>())",
    ),
    "noexcept": Entity(
        f"template <class T> __host__ __device__ void f() noexcept(sizeof({PICKED}) == sizeof(First));",
        "noexcept(f<short>())",
    ),
    "deduction-guide": Entity(
        "template <class R> struct S { R r; __host__ __device__ S(long); };\n"
        f"template <class T> __host__ __device__ S(T) -> S<{PICKED}>;",
        "sizeof(decltype(S{short()}))",
    ),
    "implicit-member": Entity(
        f"struct M {{ template <class T = short, class R = {PICKED}>"
        " __host__ __device__ M() noexcept(sizeof(R) == sizeof(First)); };\n"
        "struct S { M m; };",
        "noexcept(S())",
    ),
}

# `inline` spares code generation; every pass still checks the body.
CONTEXTS = {
    "file": "static_assert({condition});",
    "host-variable": "bool {name} = {condition};",
    "device-variable": "__device__ bool {name} = {condition};",
    "host": "inline void {name}() {{ static_assert({condition}); }}",
    "device": "inline __device__ void {name}() {{ static_assert({condition}); }}",
    "host-device": "inline __host__ __device__ void {name}() {{ static_assert({condition}); }}",
    "kernel": "__global__ void {name}() {{ static_assert({condition}); }}",
    "lambda": "inline void {name}() {{ (void)[] {{ static_assert({condition}); }}; }}",
}

# Every ordered pair within each group is tried. Pairing the initializers with all the other contexts shows no
# further cause and would triple the recorded deviations.
GROUPS = [
    ["file", "host", "device", "host-device", "kernel", "lambda"],
    ["host-variable", "device-variable", "kernel"],
]
PAIRS = {pair for group in GROUPS for pair in itertools.product(group, repeat=2)}

# nvcc removes the code of these before its host compiler runs.
DEVICE_CONTEXTS = {"device-variable", "device", "kernel"}


def preamble(name: str, dependency: Dependency) -> str:
    overloads = "".join(
        f"{specifiers} {result} {function}(short){' { return {}; }' if specifiers == 'constexpr' else ';'}\n"
        for function in ("need", "pick")
        for specifiers, result in dependency.overloads
    )
    return f"""\
// What a context sees of an entity must not depend on which context asked first. Dependency: {name}.
// RUN: %check --batch %s -- -std=c++20
// dialects: cuda, hip
// needs: {dependency.needs}
#include <gpuconform/observe.h>

struct First {{ char first[1]; }};
struct Second {{ char second[2]; }};
struct Neither {{ char neither[3]; }};
{overloads}__host__ __device__ Neither pick(long);
"""


def case(name: str, directives: list[str], lines: list[str]) -> str:
    comments = [f"// {directive}" for directive in [f"case: {name}", *directives]]
    return "\n".join(["", *comments, f"namespace case_{identifier(name)} {{", *lines, "}", ""])


def observing(context: str, question: str) -> str:
    return CONTEXTS[context].format(name="observes", condition=f"OBSERVE({question})")


def case_of_pair(name: str, entity: Entity, first: str, second: str) -> str:
    comparison = f"equals {name}.{second}-alone"
    if first != second:
        comparison += " contrast=direct.host,direct.device"
    steps = [f"observation: {comparison}"]
    if second in DEVICE_CONTEXTS:
        steps = [f"observation(!nvcc): {comparison}", f"observation(nvcc): {comparison} pass=device"]
    rule = "order.same-context" if first == second else "order.other-context"
    asking = CONTEXTS[first].format(name="asks", condition=f"int({entity.question}) >= 0")
    return case(
        f"{name}.{second}-after-{first}",
        [f"rule: {rule}", *steps],
        [entity.declaration, asking, observing(second, entity.question)],
    )


def cases() -> Iterator[str]:
    baseline = ["rule: order.asked-alone"]
    for context in ("host", "device"):
        yield case(f"direct.{context}", baseline, [ALIAS.declaration, observing(context, ALIAS.question)])
    for name, entity in ENTITIES.items():
        for second in CONTEXTS:
            alone = [entity.declaration, observing(second, entity.question)]
            yield case(f"{name}.{second}-alone", baseline, alone)
            yield from (case_of_pair(name, entity, first, second) for first in CONTEXTS if (first, second) in PAIRS)


def main() -> None:
    for name, dependency in DEPENDENCIES.items():
        write(f"order/{name}.cu", preamble(name, dependency) + "".join(cases()))


if __name__ == "__main__":
    main()
