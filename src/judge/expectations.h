// The records that a toolchain is judged against: ours, and a team's laid over it.
#pragma once
#include "judge/record.h"
#include "judge/verdict.h"

typedef enum {
  STATUS_PASS,
  STATUS_KNOWN,
  STATUS_FIXED,
  STATUS_FAIL,
  STATUS_SKIPPED,
  STATUS_BROKEN,
  STATUS_COUNT
} Status;
extern const char *const status_names[STATUS_COUNT];
Status status_named(const char *name);

typedef struct {
  Record *ours, *team; // either may be NULL
} Expectations;

// `overlay` is the team's folder, or NULL.
Expectations *expectations_load(const char *toolchain_id, const char *overlay, GError **error);
void expectations_free(Expectations *expectations);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Expectations, expectations_free)

// The deviation recorded for FILE:CASE, or NULL; *source, if asked for, is the record that holds it.
const Entry *expectations_entry(const Expectations *expectations, const char *key, const Record **source);

// A case is also skipped, for this reason, if its recorded deviation is one that only a linker can show.
#define NOT_LINKED "compiled, but its known fault shows only once device code is linked"
Status verdict_status(const Verdict *verdict, const Entry *recorded, const Toolchain *toolchain);

char *our_records_folder(void);
// The ids of the records in the folder, and one of those records.
GPtrArray *record_ids(const char *folder);
Record *record_load(const char *folder, const char *id, GError **error);

char *record_path(const char *folder, const char *id);

// Of these record ids, the one that the toolchain is judged against; or NULL.
const char *record_choose(const GPtrArray *ids, const char *toolchain_id);
