// An ordinary lit test is one case, which is accepted if its script passes.
#pragma once
#include "report/synopsis.h"

// What %clang and its like start: the compiler, under our limits. Gives its exit status.
int script_compile(const char *message_tables, char *const *command);

// `ending` is passed, failed or skipped.
gboolean script_publish(const Session *session, const Toolchain *toolchain, const CaseFile *file,
                        const char *ending, const char *output, Synopsis *synopsis, GError **error);
