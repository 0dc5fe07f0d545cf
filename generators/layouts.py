"""Writes kernel arguments whose layout is easy to get wrong; both passes must lay each one out alike.

Every layout declares `struct Probe` and ends it with `char last`. A char needs no padding, so its offset
shows any byte that the members before it gain or lose.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from lib.output import identifier, write


class Layout(NamedTuple):
    name: str
    declarations: str
    initializer: str = ""  # where given, the object's bytes are compared too


PREAMBLE = """\
// Host and device give a kernel argument the same size, alignment and member offsets.
// RUN: %check --batch %s -- -std=c++20 -Xclang=-O2
// dialects: cuda, hip
// needs: host-code
// rule: agree.layout
// both-passes: agree
#include <gpuconform/observe.h>

struct E0 {};
struct E1 {};
"""

# The data members that go with the empty parts: no tail padding, some, and much.
DATA = {
    "char": "char c;",
    "int": "int i;",
    "int-char": "int i; char c;",
    "long-int": "long l; int i;",
}

MAY_OVERLAP = "[[no_unique_address]]"


def empty_members() -> Iterator[Layout]:
    empties = {
        "one": f"{MAY_OVERLAP} E0 e;",
        "two": f"{MAY_OVERLAP} E0 e; {MAY_OVERLAP} E1 f;",
        "twins": f"{MAY_OVERLAP} E0 e; {MAY_OVERLAP} E0 f;",
    }
    for (data_name, data), (empty_name, empty) in itertools.product(DATA.items(), empties.items()):
        for place, members in (("after", f"{data} {empty}"), ("before", f"{empty} {data}")):
            name = f"{empty_name}-{place}-{data_name}"
            inner = f"struct Inner {{ {members} }};\n"
            yield Layout(f"{name}.flat", f"struct Probe {{ {members} char last; }};")
            yield Layout(f"{name}.nested", inner + "struct Probe { Inner inner; char last; };")
            yield Layout(f"{name}.overlapping", inner + f"struct Probe {{ {MAY_OVERLAP} Inner inner; char last; }};")


def bases() -> Iterator[Layout]:
    shapes = {
        "empty": "struct Probe : E0 {{ {data} char last; }};",
        "two-empty": "struct Probe : E0, E1 {{ {data} char last; }};",
        "empty-also-member": "struct Probe : E0 {{ E0 e; {data} char last; }};",
        "empty-twice": "struct A : E0 {{}}; struct B : E0 {{ {data} }}; struct Probe : A, B {{ char last; }};",
        "empty-after-data": "struct A {{ {data} }}; struct Probe : A, E0 {{ char last; }};",
        "plain-data": "struct A {{ {data} }}; struct Probe : A {{ char last; }};",
        "private-data": "class A {{ {data} }}; struct Probe : A {{ char last; }};",
        "default-initializer": "struct A {{ char d = 0; {data} }}; struct Probe : A {{ char last; }};",
        "defaulted-constructor": "struct A {{ A() = default; {data} }}; struct Probe : A {{ char last; }};",
    }
    for (shape_name, shape), (data_name, data) in itertools.product(shapes.items(), DATA.items()):
        yield Layout(f"{shape_name}.{data_name}", shape.format(data=data))


def virtual_bases() -> Iterator[Layout]:
    shapes = {
        "single": "struct Probe : virtual A { char last; };",
        "empty": "struct Probe : virtual E0, A { char last; };",
        "diamond": "struct L : virtual A { char l; }; struct R : virtual A { char r; };\n"
        "struct Probe : L, R { char last; };",
        "as-member": "struct V : virtual A {}; struct Probe { V v; char last; };",
        "nearly-empty": "struct N : virtual E0 {}; struct Probe : virtual N, A { char last; };",
    }
    for (shape_name, shape), data_name in itertools.product(shapes.items(), ("char", "long-int")):
        yield Layout(f"{shape_name}.{data_name}", f"struct A {{ {DATA[data_name]} }};\n{shape}")


def bit_fields() -> Iterator[Layout]:
    # Each shape has two named fields before `last`, a and b, that can hold these values.
    initializer = "{5, 3, 9}"
    shapes = {
        "adjacent": "{type} a : 3; {type} b : 2;",
        "straddling": "{type} a : {all_but_one}; {type} b : 7;",
        "zero-width": "{type} a : 3; {type} : 0; {type} b : 2;",
        "unnamed": "unsigned char a : 3; {type} : 7; unsigned char b : 2;",
        "after-char": "char a; {type} b : {all_but_one};",
        "mixed": "unsigned char a : 3; {type} b : 6;",
    }
    widths = {"char": 8, "short": 16, "int": 32, "long": 64}
    for (shape_name, shape), (type_name, bits) in itertools.product(shapes.items(), widths.items()):
        members = shape.format(type=f"unsigned {type_name}", all_but_one=bits - 1)
        yield Layout(f"{shape_name}.{type_name}", f"struct Probe {{ {members} char last; }};", initializer)
    for type_name, bits in widths.items():
        members = f"unsigned char a : 3; unsigned {type_name} b : {bits - 1};"
        declaration = f"struct __attribute__((packed)) Probe {{ {members} char last; }};"
        yield Layout(f"packed.{type_name}", declaration, initializer)


def alignments() -> Iterator[Layout]:
    shapes = {
        "class": "struct alignas({n}) Probe {{ char c; char last; }};",
        "member": "struct Probe {{ char c; alignas({n}) char last; }};",
        "nested": "struct alignas({n}) A {{ char c; }}; struct Probe {{ char c; A a; char last; }};",
        "empty-base": "struct alignas({n}) A {{}}; struct Probe : A {{ char c; char last; }};",
        "typedef": "typedef int A __attribute__((aligned({n}))); struct Probe {{ char c; A a; char last; }};",
        "packed": "struct __attribute__((packed, aligned({n}))) Probe {{ char c; long l; char last; }};",
    }
    for (shape_name, shape), n in itertools.product(shapes.items(), (2, 16, 64)):
        yield Layout(f"{shape_name}.{n}", shape.format(n=n))
    scalars = {
        "bool": "bool m",
        "wchar": "wchar_t m",
        "long-long": "long long m",
        "double": "double m",
        "int128": "__int128 m",
        "pointer": "void *m",
        "member-pointer": "int E0::*m",
        "member-function-pointer": "void (E0::*m)()",
        "enum": "enum { big = 1LL << 40 } m",
        "union": "union { char u[9]; int v; }",
    }
    for name, member in scalars.items():
        yield Layout(f"natural.{name}", f"struct Probe {{ char c; {member}; char last; }};")


FAMILIES = {
    "empty-member": empty_members,
    "base": bases,
    "virtual-base": virtual_bases,
    "bit-field": bit_fields,
    "alignment": alignments,
}


def case(family: str, layout: Layout) -> str:
    name = f"{family}.{layout.name}"
    bytes_probe = f"OBSERVE_BYTES(Probe, {layout.initializer})\n" if layout.initializer else ""
    return f"""
// case: {name}
namespace {identifier(name)} {{
{layout.declarations}
OBSERVE_MEMBER(Probe, last)
{bytes_probe}}}
"""


def main() -> None:
    cases = [case(family, layout) for family, layouts in FAMILIES.items() for layout in layouts()]
    write("agreement/layouts.cu", PREAMBLE + "".join(cases))


if __name__ == "__main__":
    main()
