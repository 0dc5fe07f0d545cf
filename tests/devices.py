"""What the tests of executed cases share."""

import re
import subprocess

from support import ROOT, write

NVRTC = "nvrtc@12.9"
HIPRTC = "hiprtc@6.3"
NO_GPU = {"CUDA_VISIBLE_DEVICES": "", "HIP_VISIBLE_DEVICES": "-1"}
RIGHT = ("threads=100", "EXPECT_EQ(THREAD_ID < THREAD_COUNT, 1, THREAD_ID);")


def executed_file(folder, cases, flags=""):
    """A file of TESTs, from a map of names to (options, body)."""
    text = f"// RUN: %check --batch %s -- {flags}\n// dialects: c, cuda, hip, opencl\n#include <gpuconform/test.h>\n"
    for name, (options, body) in cases.items():
        text += f"// case: {name}\n// execute: {options}\n" + (f"TEST(t) {{ {body} }}\n" if body is not None else "")
    return write(folder / "executed.c", text)


def idle_gpu(folder, architecture):
    """The environment of a machine whose GPU loads code, copies it to folder/loaded, and runs nothing."""
    library = folder / "driver/libcuda.so.1"
    if not library.exists():
        library.parent.mkdir()
        source = ROOT / "tests/idle_driver.c"
        subprocess.run(["gcc", "-D_GNU_SOURCE", "-shared", "-fPIC", source, "-o", library], check=True)
        library.with_name("libamdhip64.so").symlink_to(library)
    return {"LD_LIBRARY_PATH": str(library.parent), "GPU": architecture, "LOADED": str(folder / "loaded")}


def loaded_architecture(folder):
    """An AMD code object names it; a cubin has its number in the ELF header's flags."""
    image = (folder / "loaded").read_bytes()
    named = re.search(rb"gfx\w+", image)
    return named[0].decode() if named else str(image[48])


def statuses(results):
    return {name: (result["status"], result["outcome"]) for name, result in results.items()}
