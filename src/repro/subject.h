// What a bug report is about: a case, a user's file, or a source of a compile database.
#pragma once
#include "plan/plan.h"
#include "project/database.h"

// What replaces a marker in a reproducer, followed by "an error" or "a warning".
#define MARKER_IN_WORDS "// should give "

typedef struct {
  char *path;
  Settings *settings;
  CaseFile *file; // these three are for a case, else NULL
  const Case *chosen;
  Session *session;
  GPtrArray *database; // these two are for a compile database, else NULL
  const ProjectSource *entry;
  Toolchain *toolchain;
  json_t *result; // what it does there, as it lies
  char *expected; // what a case asks of that toolchain, else NULL
} Subject;

// `given` holds the options and flags of the command line; a case's RUN line applies unless it has flags.
// Fails where there is no verdict.
Subject *subject_open(const char *reference, char *spec, const char *database_or_null, const Settings *given,
                      GError **error);
void subject_free(Subject *subject);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Subject, subject_free)

// The one usable toolchain that the spec has for the first of these dialects that it has at all.
Toolchain *toolchain_for(char *spec, guint dialect_bits, GError **error);

// A case's result on any toolchain, steps included.
json_t *subject_case_result(const Subject *subject, const Toolchain *toolchain, GError **error);

// Whether that step of a case went wrong.
gboolean subject_fails_step(const Subject *subject, const char *name);

// The first directive of that step that applies, or NULL.
const Directive *subject_step(const Subject *subject, const char *name);

// One source that needs no header of the project or of ours, and the settings that it needs on a toolchain.
char *subject_standalone_text(const Subject *subject, GError **error);
Settings *subject_standalone_settings(const Subject *subject, const Toolchain *toolchain);
