#include "read/outcome.h"

#include "read/classes.h"

const char *outcome_name(Outcome outcome) {
  static const char *const names[] = {NULL, "accept", "reject", "crash", "timeout", "wrong-result"};
  return names[outcome];
}

static void classify_all(Reading *reading, const char *tables) {
  for (guint i = reading->diagnostics->len; i-- > 0;) {
    Diagnostic *diagnostic = reading->diagnostics->pdata[i];
    diagnostic_classify(diagnostic, tables);
    gboolean cut_off = diagnostic_is(diagnostic, CLASS_CUT_OFF);
    reading->cut_off |= cut_off;
    if (cut_off || diagnostic_is(diagnostic, CLASS_SUMMARY))
      g_ptr_array_remove_index(reading->diagnostics, i);
  }
}

// A wrapper script reports the signal that killed its compiler as 128 plus the number.
static gboolean died(const Process *process) {
  return process->end != PROCESS_EXITED || (process->code > 128 && process->code <= 128 + 64);
}

Reading reading_of(const Process *process, const char *source_path, const char *tables,
                   gboolean wrote_product) {
  gboolean readable = process->end == PROCESS_EXITED || process->end == PROCESS_SIGNALLED;
  Reading reading = {.diagnostics = diagnostics_read(readable ? process->output : "", source_path)};
  classify_all(&reading, tables);
  const Diagnostic *error = first_error(reading.diagnostics, NULL);
  const Diagnostic *crash = first_error(reading.diagnostics, CLASS_CRASH);
  const Diagnostic *obstacle = first_error(reading.diagnostics, CLASS_ENVIRONMENT);
  g_autofree char *ending = process_describe(process);

  reading.outcome = OUTCOME_CRASH;
  if (obstacle) {
    reading.outcome = OUTCOME_NONE;
    reading.trouble = g_strdup(obstacle->text);
  } else if (died(process)) {
    if (process->end == PROCESS_NOT_STARTED)
      reading.outcome = OUTCOME_NONE;
    else if (process->end == PROCESS_TIMED_OUT)
      reading.outcome = OUTCOME_TIMEOUT;
    reading.trouble = g_strdup_printf("the compiler %s", ending);
  } else if (crash) {
    reading.trouble = g_strdup_printf("the compiler crashed: %s", crash->text);
  } else if (process->code != 0 && error) {
    reading.outcome = OUTCOME_REJECT;
  } else if (process->code != 0) {
    reading.trouble = g_strdup_printf("the compiler %s and gave no error", ending);
  } else if (error || !wrote_product) {
    reading.trouble =
        g_strdup_printf("the compiler %s but %s", ending, error ? "gave an error" : "wrote no output");
  } else {
    reading.outcome = OUTCOME_ACCEPT;
  }
  return reading;
}

void reading_clear(Reading *reading) {
  g_ptr_array_unref(reading->diagnostics);
  g_free(reading->trouble);
}

const char *reading_cause(const Reading *reading) {
  const Diagnostic *error = first_error(reading->diagnostics, NULL);
  if (reading->trouble)
    return reading->trouble;
  return error ? error->text : "it compiles";
}
