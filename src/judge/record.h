// One file of expected/: the deviations of one toolchain.
#pragma once
#include <glib.h>

// In an overlay, this behaviour says that the deviation recorded beneath it does not happen.
#define BEHAVIOUR_NONE "none"

typedef struct {
  char *behaviour, *reason;
  char *upstream; // or NULL
} Entry;

typedef struct {
  char *id;
  char *version, *host; // of the toolchain that was blessed, or NULL
  char *arch;           // NULL for the default of its dialect
  GHashTable *entries;  // by FILE:CASE
} Record;

Record *record_new(const char *id);
Record *record_parse(const char *text, const char *id, const char *path, GError **error);
char *record_format(const Record *record);
void record_free(Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

// The record may be NULL.
const Entry *record_entry(const Record *record, const char *key);
void record_set(Record *record, const char *key, const char *behaviour, const char *reason,
                const char *upstream);
