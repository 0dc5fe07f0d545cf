// How a file is to be compiled: what a %check line, or the same options on the command line, say.
#pragma once
#include "catalogue/dialect.h"

typedef struct {
  gboolean batch;
  gboolean no_workarounds;
  char *arch;         // a comma-separated list, or NULL
  char *dialect;      // a name, or NULL for the file's own
  GPtrArray *flags;   // in clang's spelling
  gboolean has_flags; // there was a "--", even with nothing after it
} Settings;

Settings *settings_new(void);
void settings_free(Settings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_free)

void settings_add_batch_option(Settings *settings, GOptionContext *context);

// Parses the context's options with --arch, --dialect and --no-workarounds, and then the flags after "--", of
// which -x and the architecture flags become settings of their own. The other words are left in *argv.
gboolean settings_parse(Settings *settings, GOptionContext *context, char ***argv, GError **error);

// Whether any say how to compile, as a compile database would; the architecture apart.
gboolean settings_choose_flags(const Settings *settings);

// The options and flags that give these settings.
GPtrArray *settings_words(const Settings *settings);

// Parses the options before "--" and leaves the other words in *argv. Gives the words after it, or NULL
// without one.
gboolean options_parse(GOptionContext *context, char ***argv, char ***after_dashes, GError **error);
