// What clang shares with the families built on its driver.
#pragma once
#include "families/family.h"

#define LINKER_WRAPPER "clang-linker-wrapper"
#define OLD_OFFLOAD_DRIVER "--no-offload-new-driver"

// Whether the tool lies beside the clang, and so is of its release.
gboolean clang_has_own_tool(const Toolchain *toolchain, const char *name);

void clang_add_commands(const Job *job, GPtrArray *commands);
gboolean clang_add_setups(const Compiler *compiler, Dialect dialect, const Spec *spec, GPtrArray *setups,
                          GError **error);
