#include "steps/steps.h"

#include "read/classes.h"

// In the order that they run.
const Step *const steps[] = {
    &link_step,    &codegen_step, &both_passes_step, &observation_step, &kernel_writes_step,
    &execute_step, NULL};

const Step *step_named(const char *name) {
  const Step *const *step = steps;
  while (*step && !g_str_equal((*step)->name, name))
    step++;
  return *step;
}

GPtrArray *step_directives(const Plan *plan, const Case *subject, const char *name) {
  GPtrArray *directives = case_directives(subject, plan->target->toolchain, DIRECTIVE_STEP);
  for (guint i = directives->len; i-- > 0;)
    if (!g_str_equal(((const Directive *)directives->pdata[i])->name, name))
      g_ptr_array_remove_index(directives, i);
  return directives;
}

gboolean case_has_step(const Plan *plan, const Case *subject, const Step *step) {
  g_autoptr(GPtrArray) directives = step_directives(plan, subject, step->name);
  return directives->len > 0;
}

gboolean step_built(Verdict *verdict, const Compile *compile, const Step *step) {
  const Reading *reading = &compile->reading;
  if (reading->outcome == OUTCOME_ACCEPT)
    return TRUE;
  const char *cause = reading_cause(reading);
  g_autofree char *token = g_strconcat("!", step->name, NULL);
  if (first_error(reading->diagnostics, CLASS_MISSING_RUNTIME)) {
    verdict_skip(verdict, "compiled, but there is no runtime library to link with");
  } else if (reading->outcome == OUTCOME_NONE) {
    verdict_break(verdict, "%s", cause);
  } else {
    verdict->outcome = reading->outcome;
    verdict_deviate(verdict, token, "it compiles, but not for the %s step: %s", step->name, cause);
    verdict_keep_output(verdict, compile->output);
  }
  return FALSE;
}

void steps_run(Plan *plan, const GPtrArray *verdicts) {
  for (const Step *const *step = steps; *step; step++) {
    g_autoptr(GPtrArray) carrying = g_ptr_array_new();
    for (guint i = 0; i < verdicts->len; i++) {
      Verdict *verdict = verdicts->pdata[i];
      if (case_has_step(plan, verdict->subject, *step) && verdict->outcome == OUTCOME_ACCEPT &&
          !verdict->broken && ((*step)->meets_markers || !verdict_deviates(verdict)))
        g_ptr_array_add(carrying, verdict);
    }
    if (carrying->len)
      (*step)->run(plan, carrying);
  }
}
