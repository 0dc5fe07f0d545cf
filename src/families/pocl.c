// The Portable Computing Language: an OpenCL runtime for the CPU, built on clang.
#include "families/runtime.h"

const Family pocl_family = {
    .name = "pocl",
    .front_end = "clang",
    .message_tables = "clang",
    .dialects = DIALECT_BIT(DIALECT_OPENCL),
    .device_only = TRUE,
    .runs_on_cpu = TRUE,
    .only_arch = "x86_64",
    .files = LIBRARY_FOLDERS "libpocl.so.2",
    .library_pattern = "/libpocl\\.so[\\d.]*\\z",
    .version_pattern = "^driver (\\d+(?:\\.\\d+)*)",
    .release_parts = 2,
    .installed_as = "pocl",
    .packages = {"pocl-cpu=VERSION"},
    .releases = {"7.1"},
    .elsewhere = "install the pocl-opencl-icd package of Debian or Ubuntu",
    .ask_version = opencl_ask_version,
    .add_setups = opencl_add_setups,
    .add_commands = opencl_add_commands,
};
