// Makes the folder of a bug report.
#pragma once
#include "repro/exhibit.h"

// Writes nothing there unless its script has shown the behaviour. `against` may be NULL.
gboolean folder_write(const char *folder, const Exhibit *exhibit, const Toolchain *against, gboolean reduced,
                      GError **error);
