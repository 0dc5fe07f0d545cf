"""Writes the math library's cases, from the signature tables in data/math/."""

from lib.math_cases import c, cxx, opencl
from lib.output import write


def main() -> None:
    for file in (*cxx.files(cxx.CUDA), *cxx.files(cxx.HIP), *opencl.files(), *c.files()):
        write(f"math/{file.path}", file.text)


if __name__ == "__main__":
    main()
