// What a compiler said, read from its output. Nothing here starts a process.
#pragma once
#include <glib.h>

typedef struct {
  gboolean is_error;
  gboolean may_be_misplaced; // its line may be that of unrelated code
  char *text;
  GString *notes;     // one a line
  char *elsewhere;    // FILE:LINE where it arose, if that is not the compiled file; else NULL
  GArray *lines;      // of the compiled file: its own, then those of its instantiation, call and macro notes
  GArray *mentions;   // of the compiled file: those of its other notes
  GString *instances; // its instantiation notes, one a line
  GPtrArray *classes;
} Diagnostic;

// Reads the messages of clang, gcc, NVIDIA's front end, and their assemblers and linkers.
GPtrArray *diagnostics_read(const char *output, const char *source_path);

Diagnostic *diagnostic_ref(const Diagnostic *diagnostic);
GPtrArray *diagnostics_new(void);
gboolean diagnostic_is(const Diagnostic *diagnostic, const char *class_name);
gboolean diagnostic_points_at(const Diagnostic *diagnostic, int line);

// The first error, or the first of a class if one is named; or NULL.
const Diagnostic *first_error(const GPtrArray *diagnostics, const char *class_name);
