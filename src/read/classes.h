// Gives diagnostics their vendor-neutral classes, from data/diagnostics.
#pragma once
#include "read/diagnostic.h"

#define CLASS_UNCLASSIFIED "unclassified"
#define CLASS_UNDECLARED "undeclared"
#define CLASS_FOLLOW_ON "follow-on"
#define CLASS_MISSING_HEADER "missing-header"

// These describe the compile rather than the source, so no marker may name them.
#define CLASS_CRASH "crash"
#define CLASS_CUT_OFF "cut-off"         // an error limit was reached
#define CLASS_ENVIRONMENT "environment" // a full disk, a missing tool, a refused flag
#define CLASS_REFUSED_FLAG "refused-flag"
#define CLASS_MISSING_RUNTIME "missing-runtime"
#define CLASS_SUMMARY "summary" // only says that an earlier message ended the compile

// `tables` names files of data/diagnostics, comma-separated.
void diagnostic_classify(Diagnostic *diagnostic, const char *tables);

gboolean marker_class_exists(const char *name);
