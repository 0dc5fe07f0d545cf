#include "report/result.h"

#include "catalogue/findings.h"
#include "catalogue/rules.h"
#include "support/error.h"
#include "support/paths.h"
#include "support/text.h"
#include "toolchains/tags.h"

static json_t *result_start(const char *file, const char *name, const Toolchain *toolchain, const char *rule,
                            Outcome outcome, Status status) {
  json_t *result = json_object();
  json_set_text(result, "file", file);
  json_set_text(result, "case", name);
  json_set_text(result, "toolchain", toolchain->id);
  json_set_text(result, "dialect", dialects[toolchain->dialect].name);
  json_object_set_new(result, "rule", rule ? json_string(rule) : json_null());
  json_object_set_new(result, "outcome",
                      outcome && status != STATUS_BROKEN ? json_string(outcome_name(outcome)) : json_null());
  json_set_text(result, "status", status_names[status]);
  json_object_set_new(result, "executed", json_false());
  json_set_text(result, "headers", toolchain->on_stubs ? "stub" : "real");
  json_object_set_new(result, "diagnostics", json_array());
  return result;
}

json_t *result_for_file(const char *name, const Toolchain *toolchain, Status status, const char *reason) {
  json_t *result = result_start(name, "main", toolchain, NULL, OUTCOME_NONE, status);
  json_set_text(result, "reason", reason);
  return result;
}

json_t *diagnostic_to_json(const Diagnostic *diagnostic, int line) {
  json_t *object =
      json_pack("{sossso}", "line", line ? json_integer(line) : json_null(), "severity",
                diagnostic->is_error ? "error" : "warning", "classes", json_from_words(diagnostic->classes));
  json_set_text(object, "text", diagnostic->text);
  return object;
}

static json_t *commands_to_paste(const Plan *plan, const Case *subject) {
  const Toolchain *toolchain = plan->target->toolchain;
  g_autofree char *path = g_canonicalize_filename(plan->file->path, NULL);
  g_autoptr(GPtrArray) check = words_new();
  words_add(check, program_path(), "check", "-t", toolchain->spec, "--isolated", "--case", subject->name,
            path, NULL);
  if (plan->session->options.expected)
    words_add(check, "--expected", plan->session->options.expected, NULL);
  if (!plan->settings->dialect)
    words_add(check, "--dialect", dialects[toolchain->dialect].name, NULL);
  if (!plan->settings->arch && plan->session->options.arch)
    words_add(check, "--arch", plan->session->options.arch, NULL);
  g_ptr_array_extend_and_steal(check, settings_words(plan->settings));

  g_autofree char *reference = g_strconcat(path, ":", subject->name, NULL);
  g_autofree char *source = g_strconcat("gpuconform-case", dialects[toolchain->dialect].extension, NULL);
  g_autofree char *show = shell_line((char *[]){(char *)program_path(), "show", reference, NULL});
  g_autofree char *compile = job_shell_line(&(Job){
      .target = plan->target, .source = source, .output = "gpuconform-case.o", .quote_folder = plan->folder});
  g_autoptr(GPtrArray) lines = words_new();
  g_ptr_array_add(lines, shell_line(WORDS(check)));
  words_printf(lines, "%s > %s && %s", show, source, compile);
  return json_from_words(lines);
}

static void add_deviation(json_t *result, const Plan *plan, const Verdict *verdict, const char *key) {
  const Toolchain *toolchain = plan->target->toolchain;
  const Rule *rule = rule_find(verdict->subject->rule);
  g_autofree char *behaviour = verdict_behaviour(verdict);
  g_autofree char *expected = case_expectation(verdict->subject, toolchain);
  const Finding *finding = finding_for(key, toolchain->id, behaviour);
  json_set_text(result, "behaviour", behaviour);
  json_set_text(result, "expected", expected);
  json_set_text(result, "deviation",
                rule && rule->binds && qualifier_fits(rule->binds, toolchain) ? "conformance" : "divergence");
  json_object_set_new(result, "problems", json_from_words(verdict->problems));
  json_set_text(result, "finding", finding ? finding->id : NULL);
}

// With another host library or architecture it is another toolchain, which may rightly lack the deviation.
static gboolean is_own(const Record *record, const Plan *plan) {
  const Toolchain *toolchain = plan->target->toolchain;
  g_autofree char *arch = chosen_arch(&plan->session->options, toolchain);
  return g_str_equal(record->id, toolchain->id) && g_strcmp0(record->arch, arch) == 0 &&
         (!record->host || g_str_equal(record->host, toolchain->host));
}

static void add_record(json_t *result, const Plan *plan, const Entry *entry, const Record *record) {
  json_set_text(result, "recorded", entry->behaviour);
  json_set_text(result, "record", record->id);
  json_set_text(result, "reason", entry->reason);
  json_set_text(result, "upstream", entry->upstream);
  if (result_status(result) == STATUS_FIXED)
    json_object_set_new(result, "stale", json_boolean(is_own(record, plan)));
}

json_t *result_new(const Plan *plan, const Verdict *verdict) {
  const Case *subject = verdict->subject;
  g_autofree char *key = plan_key(plan, subject);
  g_autofree char *name = g_strconcat(subject->name, plan->variant, NULL);
  const Record *record = NULL;
  const Entry *entry = expectations_entry(plan->expectations, key, &record);
  Status status = verdict_status(verdict, entry, plan->target->toolchain);
  json_t *result =
      result_start(plan->name, name, plan->target->toolchain, subject->rule, verdict->outcome, status);
  json_object_set_new(result, "line", json_integer(subject->first_line));
  json_object_set_new(result, "executed", json_boolean(verdict->executed));
  for (guint i = 0; i < verdict->diagnostics->len; i++) {
    const Diagnostic *diagnostic = verdict->diagnostics->pdata[i];
    json_array_append_new(json_object_get(result, "diagnostics"),
                          diagnostic_to_json(diagnostic, line_in_case(diagnostic, subject)));
  }
  if (json_object_size(verdict->measurements))
    json_object_set(result, "measurements", verdict->measurements);
  json_set_text(result, "audit", verdict->audit);
  if (status == STATUS_BROKEN || status == STATUS_SKIPPED) {
    const char *why_skipped = verdict->skipped ? verdict->skipped : NOT_LINKED;
    json_set_text(result, "reason", verdict->broken ? verdict->broken : why_skipped);
    return result;
  }
  if (verdict_deviates(verdict))
    add_deviation(result, plan, verdict, key);
  if (entry)
    add_record(result, plan, entry, record);
  if (status == STATUS_FAIL || status == STATUS_FIXED) {
    json_set_text(result, "output", verdict->output);
    json_object_set_new(result, "commands", commands_to_paste(plan, subject));
  }
  return result;
}

Status result_status(const json_t *result) {
  return status_named(json_text(result, "status"));
}

int result_exit_status(const json_t *result) {
  Status status = result_status(result);
  if (status == STATUS_BROKEN)
    return EXIT_NO_VERDICT;
  return status == STATUS_FAIL || json_flag(result, "stale") ? EXIT_DEVIATION : EXIT_AS_EXPECTED;
}

char *result_key(const json_t *result) {
  return g_strconcat(json_text(result, "file"), ":", json_text(result, "case"), NULL);
}
