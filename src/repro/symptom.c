#include "repro/symptom.h"

#include "read/classes.h"
#include "support/text.h"

#include <string.h>

// Paths, names made from a path or a process, addresses, line numbers, and bytes that we do not show as they
// are.
static const char *const unstable =
    "[\\w./-]*/[\\w./-]+(?::\\d+)*|\\w*(?:_INTERNAL_|_GLOBAL__N_|tmpxft_|__nv_static_)\\w*"
    "|0x[0-9a-f]+|\\bline \\d+|\\bcase\\.(?:cu|hip|cl?)\\b(?::\\d+)*|[^ -~]+|\\?";

static const char *const crash_marks[] = {
    "(Assertion .* failed|UNREACHABLE executed)",
    "^\\d+\\.\\s+(Running pass ['\"][^'\"]+)",
    "0x[0-9a-f]+ ((?:clang|llvm)::(?!sys::|CrashRecovery|report_fatal|llvm_unreachable)[\\w:]+)",
};

static void add_stable_parts(GPtrArray *fragments, const char *text) {
  g_auto(GStrv) parts = g_regex_split(regex_cached(unstable), text ? text : "", 0);
  for (char **part = parts; *part; part++)
    if (*g_strstrip(*part))
      words_add_unique(fragments, *part);
}

static int ending_of(const Reading *reading) {
  const char *trouble = reading->trouble ? reading->trouble : "";
  int signal_number = (int)capture_number("\\Athe compiler was killed by signal (\\d+)", trouble);
  return signal_number ? 128 + signal_number
                       : (int)capture_number(
                             "\\Athe compiler (?:exited with status|ran past the limit of) (\\d+)", trouble);
}

static int count_errors(const Reading *reading) {
  int count = 0;
  for (guint i = 0; i < reading->diagnostics->len; i++)
    count += ((const Diagnostic *)reading->diagnostics->pdata[i])->is_error;
  return count;
}

Symptom *symptom_new(const Compile *compile, const GPtrArray *wanted_classes) {
  const Reading *reading = &compile->reading;
  Symptom *symptom = g_new(Symptom, 1);
  *symptom = (Symptom){.outcome = reading->outcome,
                       .fragments = words_new(),
                       .ending = ending_of(reading),
                       .errors = count_errors(reading)};
  for (guint i = 0; i < reading->diagnostics->len; i++) {
    const Diagnostic *diagnostic = reading->diagnostics->pdata[i];
    symptom->warnings += !diagnostic->is_error && !diagnostic->elsewhere && diagnostic->lines->len;
  }
  if (reading->outcome == OUTCOME_CRASH) {
    const Diagnostic *crash = first_error(reading->diagnostics, CLASS_CRASH);
    // The reader rewords the start of an internal error.
    g_autofree char *message = crash ? capture("\\A(?:internal compiler error: )?(.*)", crash->text) : NULL;
    // Mangled names would keep a reduction from touching what they name; a "?" is unstable.
    g_autofree char *nameless = message ? replace_matches("\\b_Z\\w+", message, "?") : NULL;
    add_stable_parts(symptom->fragments, nameless);
    for (size_t i = 0; i < G_N_ELEMENTS(crash_marks); i++) {
      g_autofree char *mark = capture(crash_marks[i], compile->output);
      add_stable_parts(symptom->fragments, mark);
    }
  } else if (reading->outcome == OUTCOME_REJECT) {
    const Diagnostic *error = NULL;
    for (guint i = 0; wanted_classes && i < wanted_classes->len && !error; i++)
      error = first_error(reading->diagnostics, wanted_classes->pdata[i]);
    error = error ? error : first_error(reading->diagnostics, NULL);
    add_stable_parts(symptom->fragments, error->text);
    symptom->classes = words_join(error->classes, ",");
  }
  return symptom;
}

void symptom_free(Symptom *symptom) {
  g_ptr_array_unref(symptom->fragments);
  g_free(symptom->classes);
  g_free(symptom);
}

gboolean symptom_in_text(const Symptom *symptom, const char *text) {
  for (char **fragment = WORDS(symptom->fragments); *fragment; fragment++)
    if (!strstr(text, *fragment))
      return FALSE;
  return TRUE;
}

gboolean symptom_shown(const Symptom *symptom, const Compile *compile) {
  const Reading *reading = &compile->reading;
  if (reading->outcome != symptom->outcome)
    return FALSE;
  if (reading->outcome != OUTCOME_REJECT)
    return ending_of(reading) == symptom->ending && symptom_in_text(symptom, compile->output);
  for (guint i = 0; i < reading->diagnostics->len; i++) {
    const Diagnostic *diagnostic = reading->diagnostics->pdata[i];
    g_autofree char *classes = words_join(diagnostic->classes, ",");
    if (diagnostic->is_error && g_str_equal(classes, symptom->classes) &&
        symptom_in_text(symptom, diagnostic->text))
      return count_errors(reading) <= symptom->errors;
  }
  return FALSE;
}

json_t *symptom_to_json(const Symptom *symptom) {
  return json_pack("{sisoss?sisi}", "outcome", symptom->outcome, "fragments",
                   json_from_words(symptom->fragments), "classes", symptom->classes, "ending",
                   symptom->ending, "errors", symptom->errors);
}

Symptom *symptom_from_json(const json_t *object) {
  Symptom *symptom = g_new(Symptom, 1);
  *symptom = (Symptom){.outcome = (Outcome)json_integer_value(json_object_get(object, "outcome")),
                       .fragments = json_to_words(json_object_get(object, "fragments")),
                       .classes = g_strdup(json_text(object, "classes")),
                       .ending = (int)json_integer_value(json_object_get(object, "ending")),
                       .errors = (int)json_integer_value(json_object_get(object, "errors"))};
  return symptom;
}
