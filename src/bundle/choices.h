// The results of a bundle, judged beforehand for every way that a case can end. device/results.h has the
// form.
#pragma once
#include "steps/jobs.h"

typedef struct {
  GString *text;
  guint count;
  int exit_status; // of the results that are settled already
} Choices;

// `label` is that of the line in which the script names the toolchain's device; NULL if it has nothing to
// run.
void choices_add_toolchain(Choices *head, const json_t *description, const char *label);

// For a case that will not be run. One that is not as expected is explained to the user now.
void choices_add_settled(Choices *choices, const Plan *plan, const Verdict *verdict);
void choices_add_execution(Choices *choices, const Plan *plan, const Execution *execution);

// Adds the text and exit status of choices that were made apart.
void choices_append(Choices *choices, const char *text, int exit_status);

// The whole document.
char *choices_text(const Choices *head, const Choices *results, const Session *session);
