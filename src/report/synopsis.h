// What lit needs to know of one test's results.
#pragma once
#include "report/result.h"

typedef struct {
  gboolean ignores_deviations;
  int exit_status;
  guint judged;
  GString *report;
  GHashTable *reasons_given; // each reason for a skip or a break is told once
} Synopsis;

Synopsis synopsis_new(gboolean ignores_deviations);
void synopsis_add(Synopsis *synopsis, const json_t *result);
void synopsis_clear(Synopsis *synopsis);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Synopsis, synopsis_clear)

// Appends it to the file as one line of JSON.
void synopsis_append_to(const Synopsis *synopsis, const char *path);
