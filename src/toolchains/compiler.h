// A compiler on this machine, and what it says that it is. These are kept for the life of the program.
#pragma once
#include <glib.h>

typedef struct Family Family;

typedef struct {
  const Family *family;
  char *path;
  char *version;     // "19.1.7"
  char *banner;      // all that it printed
  char *name;        // "clang-19"; a development build has a suffix of its own
  char *fingerprint; // changes with the compiler or one of its libraries
  gboolean is_development_build;
} Compiler;

// With no family, whichever recognises it.
const Compiler *compiler_identify(const char *path, const Family *family, GError **error);

// Every compiler of the family that can be found, the newest first.
GPtrArray *compilers_installed(const Family *family);

// What `PATH --version` prints, remembered until the program changes; NULL if it fails.
char *program_banner(const char *path);
