#include "repro/exhibit.h"

#include "report/result.h"
#include "steps/codegen.h"
#include "support/error.h"
#include "support/text.h"

#include <string.h>

Target *standalone_target(const Subject *subject, const Toolchain *toolchain) {
  g_autoptr(Settings) settings = subject_standalone_settings(subject, toolchain);
  return target_new(toolchain, settings);
}

static gboolean choose_showing(Exhibit *exhibit, GError **error) {
  const Subject *subject = exhibit->subject;
  const Directive *link = subject_step(subject, "link");
  gboolean compiled = g_str_equal(json_text(subject->result, "outcome"), "accept");
  const char *behaviour = json_text(subject->result, "behaviour");
  g_autofree char *own_step = behaviour ? capture("!(?!(?:link|codegen|execute)\\b)(\\S+)", behaviour) : NULL;
  if (own_step)
    return fail(error,
                "this case fails the step '%s', which a script cannot take without us; 'gpuconform show' "
                "prints its source and 'gpuconform check' what differs",
                own_step);
  if (subject_fails_step(subject, "codegen")) {
    exhibit->showing = SHOWN_BY_FILECHECK;
    exhibit->product = codegen_product(subject_step(subject, "codegen")->argument);
  } else if (subject_fails_step(subject, "execute")) {
    exhibit->showing = SHOWN_BY_RUNNING;
    exhibit->product = PRODUCT_PROGRAM;
  } else if (link && (compiled || subject_fails_step(subject, "link") ||
                      case_has(subject->chosen, subject->toolchain, DIRECTIVE_EXPECT_UNLOCATED_ERROR))) {
    exhibit->product = PRODUCT_PROGRAM;
  }
  if (exhibit->product == PRODUCT_PROGRAM && link && *link->argument)
    return fail(error, "this case is linked with %s, and a reproducer has only one source file",
                link->argument);
  return TRUE;
}

static GPtrArray *unexpected_classes(const Subject *subject) {
  const char *behaviour = json_text(subject->result, "behaviour");
  g_autoptr(GPtrArray) tokens = words_split(behaviour ? behaviour : "", " ");
  GPtrArray *classes = words_new();
  for (char **token = WORDS(tokens); *token; token++)
    if (**token == '+')
      words_add(classes, *token + 1, NULL);
  return classes;
}

static gboolean is_faithful(const Exhibit *exhibit) {
  const json_t *result = exhibit->subject->result;
  Outcome outcome = exhibit->symptom->outcome;
  if (exhibit->showing != SHOWN_BY_COMPILING)
    return outcome == OUTCOME_ACCEPT;
  if (g_strcmp0(outcome_name(outcome), json_text(result, "outcome")) != 0)
    return FALSE;
  const json_t *diagnostics = json_object_get(result, "diagnostics");
  for (size_t i = 0; outcome == OUTCOME_REJECT && i < json_array_size(diagnostics); i++)
    if (symptom_in_text(exhibit->symptom, json_text(json_array_get(diagnostics, i), "text")))
      return TRUE;
  return outcome != OUTCOME_REJECT;
}

static gboolean observe(Exhibit *exhibit, GError **error) {
  g_autoptr(Compile) compile =
      compile_text(exhibit->target, &(Request){.text = exhibit->text, .product = exhibit->product});
  g_autoptr(GPtrArray) wanted = unexpected_classes(exhibit->subject);
  const Symptom *symptom = exhibit->symptom = symptom_new(compile, wanted);
  const Reading *reading = &compile->reading;
  // A step may fail in a compile of its own.
  if (symptom->outcome != OUTCOME_ACCEPT)
    exhibit->showing = SHOWN_BY_COMPILING;
  if (!is_faithful(exhibit))
    return fail(error, "as one file, with its headers inlined, it behaves differently: %s",
                reading_cause(reading));
  if (symptom->outcome == OUTCOME_CRASH && !symptom->fragments->len && !symptom->ending)
    return fail(error, "a script cannot recognise this: %s", reading->trouble);
  return TRUE;
}

Exhibit *exhibit_new(const Subject *subject, GError **error) {
  const Toolchain *toolchain = subject->toolchain;
  if (toolchain->family->library_pattern) {
    fail(error,
         "%s is a library, which a script cannot start without our runner; 'gpuconform show' prints a case, "
         "and a compiler with the same front end (-t %s) may show the same",
         toolchain->id, toolchain->family->front_end);
    return NULL;
  }
  g_autoptr(Exhibit) exhibit = g_new(Exhibit, 1);
  *exhibit = (Exhibit){.subject = subject,
                       .text = subject_standalone_text(subject, error),
                       .source_name = g_strconcat(REPRO_STEM, dialects[toolchain->dialect].extension, NULL),
                       .target = standalone_target(subject, toolchain)};
  return exhibit->text && choose_showing(exhibit, error) && observe(exhibit, error)
             ? g_steal_pointer(&exhibit)
             : NULL;
}

void exhibit_free(Exhibit *exhibit) {
  g_free(exhibit->text);
  g_free(exhibit->source_name);
  target_free(exhibit->target);
  g_clear_pointer(&exhibit->symptom, symptom_free);
  g_free(exhibit);
}

const char *exhibit_predicate(const Exhibit *exhibit) {
  static const char *const predicates[] = {[OUTCOME_ACCEPT] = "accepts this program",
                                           [OUTCOME_REJECT] = "rejects this program",
                                           [OUTCOME_CRASH] = "crashes on this program",
                                           [OUTCOME_TIMEOUT] = "does not finish compiling this program"};
  return exhibit->showing == SHOWN_BY_FILECHECK ? "generates code that fails this program's checks"
         : exhibit->showing == SHOWN_BY_RUNNING ? "builds this program, which then goes wrong"
                                                : predicates[exhibit->symptom->outcome];
}

gboolean exhibit_is_as_expected(const Exhibit *exhibit) {
  return exhibit->subject->chosen && !json_text(exhibit->subject->result, "behaviour");
}
