// What a run prints at its end.
#pragma once
#include "plan/session.h"

typedef enum {
  SUMMARY_SILENT,
  SUMMARY_BRIEF, // a line for each fail and fixed case, where lit has explained them
  SUMMARY_CASES,
  SUMMARY_WITH_TABLE
} SummaryStyle;

typedef struct Summary Summary;
Summary *summary_new(SummaryStyle style);
void summary_free(Summary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Summary, summary_free)

// A ResultVisitor, whose data is the summary.
void summary_add(const json_t *result, void *data);

// The table of topics, each fail, fixed and broken case, and what was skipped.
char *summary_text(const Summary *summary, const GPtrArray *notices);
int summary_exit_status(const Summary *summary);

// Prints the summary of the session's results, and gives their exit status.
int summary_make(const Session *session, SummaryStyle style);

// The folder that says what a file is about: "calls" for suites/calls/kernels.cu.
char *topic_of(const char *file);
