// What a compiler did, from how its process ended and what it said.
#pragma once
#include "read/diagnostic.h"
#include "support/process.h"

typedef enum {
  OUTCOME_NONE, // it never got to judge the source
  OUTCOME_ACCEPT,
  OUTCOME_REJECT,
  OUTCOME_CRASH,
  OUTCOME_TIMEOUT,
  OUTCOME_WRONG_RESULT,
} Outcome;

// NULL for OUTCOME_NONE.
const char *outcome_name(Outcome outcome);

typedef struct {
  Outcome outcome;
  GPtrArray *diagnostics; // classified
  char *trouble;          // what happened, unless it accepted or rejected
  gboolean cut_off;       // an error limit ended it
} Reading;

Reading reading_of(const Process *process, const char *source_path, const char *tables,
                   gboolean wrote_product);
void reading_clear(Reading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

// Its trouble, else its first error, else "it compiles".
const char *reading_cause(const Reading *reading);
