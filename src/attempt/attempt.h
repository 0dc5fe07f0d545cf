// Compiles a user's source, which has no markers, by the plain command. Nothing is written beside it.
#pragma once
#include "report/result.h"

// The DIALECT_BIT that the settings or the extension give a readable source; else 0 with an error.
guint source_dialect_bit(const char *path, const Settings *settings, GError **error);

// The usable toolchains on this machine, but for those that refuse the host code of a CUDA or HIP file,
// and for those on stub headers if there are others.
GPtrArray *toolchains_for_whole_files(guint dialect_bits);

// The result entry: pass if it compiles, broken where there is no verdict, else fail. "findings" lists the
// ids of those that look the same.
json_t *attempt_result(const char *path, const Toolchain *toolchain, const Settings *settings);

// One for each toolchain, in their order.
json_t *attempt_results(const char *path, const GPtrArray *toolchains, const Settings *settings);

// A broken result. Without a reason, it is the toolchain's problem.
json_t *attempt_impossible(const char *path, const Toolchain *toolchain, const char *reason);

// What the source did on this toolchain, in one line: its first error, or why there is no verdict.
char *attempt_headline(const json_t *result);
