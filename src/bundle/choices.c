#include "bundle/choices.h"

#include "device/results.h"
#include "device/verdict.h"
#include "report/result.h"
#include "report/spool.h"

#include <stdlib.h>

#define ALWAYS "\t\t\t0\t"

static void add_choice(Choices *choices, const char *label, const char *ending, const json_t *value) {
  const char *status = json_text(value, "status");
  char *text = json_dumps(value, JSON_COMPACT);
  g_string_append_printf(choices->text, "%s\t%s\t%s\t%d\t%s%s\n", label, ending, status ? status : "",
                         status ? result_exit_status(value) : 0, choices->count ? "," : " ", text);
  free(text);
}

void choices_add_toolchain(Choices *head, const json_t *description, const char *label) {
  g_autoptr(json_t) described = json_deep_copy(description);
  if (label) {
    add_choice(head, label, VERDICT_BROKEN, described);
    json_set_text(described, "device", CHOICE_DETAIL);
  }
  add_choice(head, label ? label : "", VERDICT_RIGHT, described);
  head->count++;
}

void choices_add_settled(Choices *choices, const Plan *plan, const Verdict *verdict) {
  g_autoptr(json_t) result = result_new(plan, verdict);
  add_choice(choices, "", "", result);
  choices->count++;
  if (!result_exit_status(result))
    return;
  choices->exit_status = MAX(choices->exit_status, result_exit_status(result));
  g_autoptr(GString) explanation = g_string_new(NULL);
  result_explain(result, explanation);
  fputs(explanation->str, stdout);
}

static json_t *result_if(const Plan *plan, const Execution *execution, const char *ending) {
  const Verdict *compiled = execution->verdict;
  g_autoptr(Verdict) verdict = verdict_new(compiled->subject);
  verdict->outcome = compiled->outcome;
  for (guint i = 0; i < compiled->diagnostics->len; i++)
    g_ptr_array_add(verdict->diagnostics, diagnostic_ref(compiled->diagnostics->pdata[i]));
  json_object_update(verdict->measurements, compiled->measurements);
  verdict_add_execution(verdict, ending, CHOICE_DETAIL);
  if (execution->launch.items && g_str_equal(ending, VERDICT_RIGHT))
    json_set_text(verdict->measurements, "throughput", CHOICE_THROUGHPUT);
  json_t *result = result_new(plan, verdict);
  json_object_del(result, "commands"); // they would run on this machine, which did not see it happen
  return result;
}

void choices_add_execution(Choices *choices, const Plan *plan, const Execution *execution) {
  for (const char *const *ending = all_verdicts; *ending; ending++) {
    g_autoptr(json_t) result = result_if(plan, execution, *ending);
    add_choice(choices, execution->label, *ending, result);
  }
  choices->count++;
}

void choices_append(Choices *choices, const char *text, int exit_status) {
  if (*text && choices->text->len)
    g_string_append(choices->text, ALWAYS ",\n");
  g_string_append(choices->text, text);
  choices->exit_status = MAX(choices->exit_status, exit_status);
}

char *choices_text(const Choices *head, const Choices *results, const Session *session) {
  g_autoptr(GPtrArray) notices = session_notices(session);
  g_autoptr(json_t) start =
      json_pack("{siso}", "format", RESULTS_FORMAT, "notices", json_from_words(notices));
  char *fields = json_dumps(start, JSON_EMBED);
  char *text =
      g_strdup_printf(ALWAYS "{%s, \"toolchains\": [\n%s" ALWAYS "], \"results\": [\n%s" ALWAYS "]}\n",
                      fields, head->text->str, results->text->str);
  free(fields);
  return text;
}
