// One run. The processes that lit starts share it through its folder.
#pragma once
#include "judge/verdict.h"
#include "support/interrupt.h"

typedef struct {
  char **specs;
  gboolean isolated;
  gboolean exhaustive;
  gboolean comparing; // the results are held against another compiler's, so the records are of no interest
  char *expected;     // a team's records, or NULL
  char *case_glob;    // or NULL
  char *arch;         // for files that name none, or NULL
  char *dialects;     // a list, or NULL for all
  int seed;
  int audit_one_in; // compare one fast verdict in so many with the plain command, and only count; 0 for a
                    // normal run
} SessionOptions;

void session_options_clear(SessionOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SessionOptions, session_options_clear)

// The first adds -t as well as what the second does: --isolated, --exhaustive, --expected, --case and --seed.
void session_add_options(SessionOptions *options, GOptionContext *context);
void session_add_run_options(SessionOptions *options, GOptionContext *context);

// Adds --arch and --dialect, for the commands that do not take them as the settings of one file.
void session_add_target_options(SessionOptions *options, GOptionContext *context);

// The DIALECT_BIT of each dialect that --dialect leaves; 0 with an error if it is malformed.
guint session_dialects(const SessionOptions *options, GError **error);

typedef struct {
  char *folder;
  Scratch *scratch; // the folder, if it is to go with this object
  SessionOptions options;
  char *home; // files outside our suite are named from here
  char *pch_folder;
  GPtrArray *toolchains;
  json_t *shard;        // which part of the suite lit was told to run, or NULL
  json_t *descriptions; // of the toolchains, as results give them
} Session;

// Resolves the toolchains, says what the user should know of them, and writes the session into the folder;
// with none, into a temporary one.
Session *session_create(const char *folder, const SessionOptions *options, guint dialect_bits,
                        GError **error);
Session *session_start(const char *folder, const SessionOptions *options, const GPtrArray *toolchains,
                       GError **error);
Session *session_open(const char *folder, GError **error);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

// The architecture that --arch gives the toolchain in place of its default, or NULL.
char *chosen_arch(const SessionOptions *options, const Toolchain *toolchain);

// Flags that every process of the run sees, one for each toolchain and name. Raising gives TRUE to the first
// caller.
gboolean session_raise(const Session *session, const Toolchain *toolchain, const char *name);
gboolean session_is_raised(const Session *session, const Toolchain *toolchain, const char *name);

// Messages for the end of the run.
void session_add_notice(const Session *session, const char *text);
GPtrArray *session_notices(const Session *session);
