// A source file, split into its preamble and cases.
#pragma once
#include "parse/directive.h"
#include "parse/settings.h"

typedef struct {
  char *name;
  const char *rule; // or NULL
  char *text;       // from its "// case:" line
  int first_line, last_line;
  GPtrArray *directives; // its needs, markers and steps, those of the preamble first
} Case;

typedef struct {
  char *path;
  char *preamble;
  guint dialects; // DIALECT_BIT of each; 0 if neither a directive nor the extension says
  GPtrArray *cases;
  GHashTable *cases_by_name;
  GPtrArray *checks; // the Settings of each %check line
  guint run_line_count;
  GPtrArray *all_directives;
} CaseFile;

CaseFile *case_file_parse(const char *text, const char *path, GError **error);

// Also requires a rule of each case that is in our own suite.
CaseFile *case_file_load(const char *path, GError **error);
void case_file_free(CaseFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaseFile, case_file_free)

// Loads FILE or FILE:CASE, where CASE may end in a variant. Without a CASE, *subject is NULL.
// *settings is that of the variant, else of the first %check line, else NULL.
CaseFile *case_file_open(const char *reference, const Case **subject, const Settings **settings,
                         GError **error);

const Case *case_named(const CaseFile *file, const char *name);

// Whether it has a marker or a step, which only %check would see.
gboolean case_has_expectations(const Case *subject);

// The files with a dialect's extension in these files and folders, outside any Inputs folder.
GPtrArray *case_files_below(const GPtrArray *roots);

// The case that holds the line, or NULL.
const Case *case_at_line(const CaseFile *file, int line);

// The preamble and these cases, each at its own line numbers.
char *case_source(const CaseFile *file, const Case *const *cases, guint count);
