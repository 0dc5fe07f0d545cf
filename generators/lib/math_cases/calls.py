"""Signatures, and the calls that the rules of C and C++ derive from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from ..output import identifier

TABLES = Path(__file__).resolve().parents[3] / "data" / "math"

CLASS = "Object"
CLASS_DEFINITION = "typedef struct { int member; } Object;"
POINTEES = ("char", "short", "int", "unsigned", "long", "long long", "float", "double", CLASS)
NUMBER_WORDS = {"unsigned", "uint", "ulong", "short", "int", "long", "float", "double"}


@dataclass(frozen=True)
class Call:
    """A function with the types of its arguments and of its result."""

    function: str
    arguments: tuple[str, ...]
    result: str

    @property
    def label(self) -> str:
        """Names a case by its call alone, so that new rows rename nothing."""
        types = ".".join(self.arguments) or "none"
        types = types.replace("*", "-ptr").replace(" ", "-").replace(CLASS, "class")
        return f"{self.function}.{types}"

    @property
    def identifier(self) -> str:
        prefix = "intrinsic_" if self.function.startswith("__") else "call_"
        return prefix + identifier(self.label.lstrip("_"))

    @property
    def variables(self) -> list[str]:
        return list("abcdef"[: len(self.arguments)])

    @property
    def declarations(self) -> list[str]:
        return [f"{kind} {name}" for kind, name in zip(self.arguments, self.variables)]

    @property
    def expression(self) -> str:
        return f"{self.function}({', '.join(self.variables)})"

    def passing(self, position: int, kind: str) -> "Call":
        arguments = (*self.arguments[:position], kind, *self.arguments[position + 1 :])
        return replace(self, arguments=arguments)

    def substituting(self, old: str, new: str) -> "Call":
        arguments = tuple(kind.replace(old, new) for kind in self.arguments)
        return Call(self.function, arguments, self.result.replace(old, new))

    def in_float(self) -> "Call":
        """Turns double into float, behind pointers too; a long double stays."""
        arguments = tuple(kind if kind == "long double" else kind.replace("double", "float") for kind in self.arguments)
        return Call(self.function, arguments, self.result.replace("double", "float"))


def read_table(library: str) -> Iterator[tuple[Call, dict[str, str]]]:
    """Gives each signature with its row; the first line names the columns."""
    path = TABLES / f"{library}.tsv"
    lines = path.read_text().splitlines()
    columns = lines[0].removeprefix("# ").split("\t")
    for number, line in enumerate(lines, 1):
        if line.startswith("#"):
            continue
        cells = line.split("\t")
        if len(cells) != len(columns):
            raise SystemExit(f"{path}:{number}: expected {len(columns)} tab-separated columns")
        row = dict(zip(columns, cells))
        yield Call(row["name"], tuple(row["parameters"].split(", ")), row["result"]), row


def is_pointer(kind: str) -> bool:
    return kind.endswith("*")


def is_number(kind: str) -> bool:
    return set(kind.split()) <= NUMBER_WORDS


def fits(call: Call, overload: Call) -> bool:
    """Numbers convert to one another; any other type must be the parameter's own."""
    return len(call.arguments) == len(overload.arguments) and all(
        given == wanted or (is_number(given) and is_number(wanted))
        for given, wanted in zip(call.arguments, overload.arguments)
    )


def wrong_types(kind: str, pointees: Sequence[str]) -> Iterator[tuple[str, str]]:
    yield "math.class-argument", CLASS
    if not is_pointer(kind):
        yield "math.pointer-for-value", f"{kind}*"
        return
    yield "math.value-for-pointer", "float"
    qualifier = "const " if kind.startswith("const ") else ""
    for pointee in pointees:
        yield "math.wrong-pointee", f"{qualifier}{pointee}*"
    if not qualifier:
        yield "math.const-out-pointer", f"const {kind}"


def mistakes(
    signature: Call, overloads: Sequence[Call], pointees: Sequence[str] = POINTEES
) -> Iterator[tuple[str, Call]]:
    """Gives a rule and a call for each single change that no overload takes."""
    arguments = signature.arguments
    surplus = max(len(overload.arguments) for overload in overloads) + 1 - len(arguments)
    yield "math.too-few-arguments", replace(signature, arguments=arguments[:-1])
    yield "math.too-many-arguments", replace(signature, arguments=arguments + arguments[:1] * surplus)
    for position, kind in enumerate(arguments):
        for rule, wrong in wrong_types(kind, pointees):
            call = signature.passing(position, wrong)
            if not any(fits(call, overload) for overload in overloads):
                yield rule, call


def conversions(signature: Call) -> Iterator[Call]:
    """Float, double, integer and mixed arguments for a function that has one signature."""
    for kinds in (("float",), ("double",), ("int",), ("int", "double", "float")):
        arguments = tuple(
            kinds[position % len(kinds)] if is_number(kind) else kind
            for position, kind in enumerate(signature.arguments)
        )
        if arguments != signature.arguments:
            yield replace(signature, arguments=arguments)


def promotions(signature: Call) -> Iterator[Call]:
    """Every mix of float, double and int for the double parameters of a type-generic function.

    It computes in float when all of them are float, and otherwise in double.
    """
    choices = [("float", "double", "int") if kind == "double" else (kind,) for kind in signature.arguments]
    for arguments in product(*choices):
        generic = {new for new, old in zip(arguments, signature.arguments) if old == "double"}
        yield signature.in_float() if generic == {"float"} else replace(signature, arguments=arguments)
