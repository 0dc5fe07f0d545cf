#include "repro/subject.h"

#include "attempt/attempt.h"
#include "plan/file_check.h"
#include "plan/trial.h"
#include "project/project.h"
#include "repro/case_text.h"
#include "repro/inliner.h"
#include "support/error.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "toolchains/resolve.h"

#include <string.h>

static Settings *settings_copy(const Settings *settings) {
  Settings *copy = settings_new();
  copy->no_workarounds = settings->no_workarounds;
  copy->has_flags = settings->has_flags;
  copy->arch = g_strdup(settings->arch);
  copy->dialect = g_strdup(settings->dialect);
  words_add_all(copy->flags, WORDS(settings->flags));
  return copy;
}

Toolchain *toolchain_for(char *spec, guint dialect_bits, GError **error) {
  for (Dialect dialect = 0; dialect < DIALECT_COUNT; dialect++) {
    g_autoptr(GPtrArray) found =
        toolchains_resolve((char *[]){spec, NULL}, dialect_bits & DIALECT_BIT(dialect), error);
    const Toolchain *toolchain = found && found->len ? found->pdata[0] : NULL;
    if (toolchain && !toolchain->problem)
      return g_ptr_array_steal_index(found, 0);
    if (toolchain)
      fail(error, "%s cannot be used: %s", toolchain->id, toolchain->problem);
    if (toolchain || !found)
      return NULL;
  }
  fail(error, "%s does not compile this dialect", spec);
  return NULL;
}

static gboolean open_entry(Subject *subject, char *spec, const char *database, GError **error) {
  if (!(subject->database = database_load(database, error)))
    return FALSE;
  g_autofree char *wanted = resolve_path(subject->path);
  g_autofree char *arch = g_strdup(subject->settings->arch);
  // Of the ways that the project compiles the file, the first that goes wrong is the one to report.
  for (guint i = 0;
       i < subject->database->len && (!subject->result || result_status(subject->result) == STATUS_PASS);
       i++) {
    const ProjectSource *entry = subject->database->pdata[i];
    g_autofree char *real = resolve_path(entry->path);
    if (!real || g_strcmp0(real, wanted) != 0 ||
        (subject->entry && subject->entry->dialect != entry->dialect))
      continue;
    if (!subject->toolchain &&
        !(subject->toolchain = toolchain_for(spec, DIALECT_BIT(entry->dialect), error)))
      return FALSE;
    g_autoptr(GPtrArray) notices = words_new();
    json_decref(subject->result);
    subject->result = project_source_result(entry, subject->toolchain, arch, notices);
    subject->entry = entry;
    for (char **notice = WORDS(notices); *notice; notice++)
      notify("%s", *notice);
  }
  if (!subject->entry)
    return fail(error, "%s is not among the GPU sources of %s", subject->path, database);
  g_free(subject->path);
  subject->path = g_strdup(subject->entry->path);
  g_free(subject->settings->arch);
  subject->settings->arch = g_strdup(json_text(subject->result, "arch"));
  return TRUE;
}

static gboolean open_plain_file(Subject *subject, char *spec, GError **error) {
  guint dialect_bit = source_dialect_bit(subject->path, subject->settings, error);
  if (!dialect_bit || !(subject->toolchain = toolchain_for(spec, dialect_bit, error)))
    return FALSE;
  subject->result = attempt_result(subject->path, subject->toolchain, subject->settings);
  return TRUE;
}

json_t *subject_case_result(const Subject *subject, const Toolchain *toolchain, GError **error) {
  g_autoptr(Plan) plan = plan_new(subject->session, subject->file, subject->settings, toolchain, error);
  g_autoptr(GPtrArray) verdicts = plan ? trial_run(plan) : NULL;
  return verdicts ? result_new(plan, verdicts->pdata[0]) : NULL;
}

static void follow_run_line(Settings *settings, const Settings *run_line) {
  g_autofree char *given_arch = settings->arch;
  settings->arch = given_arch ? g_strjoin(",", given_arch, run_line->arch, NULL) : g_strdup(run_line->arch);
  settings->no_workarounds |= run_line->no_workarounds;
  if (!settings->dialect)
    settings->dialect = g_strdup(run_line->dialect);
  words_add_all(settings->flags, WORDS(run_line->flags));
}

static gboolean open_case(Subject *subject, char *spec, GError **error) {
  const CaseFile *file = subject->file;
  if (!subject->chosen && file->cases->len > 1)
    return fail(error, "%s has %u cases: name one, as FILE:CASE ('gpuconform show FILE' lists them)",
                file->path, file->cases->len);
  if (file->run_line_count && !file->checks->len && is_suite_file(file->path))
    return fail(error, "%s is an ordinary lit test: its RUN lines are the reproducer", file->path);
  subject->chosen = subject->chosen ? subject->chosen : file->cases->pdata[0];
  g_free(subject->path);
  subject->path = g_strdup(file->path);
  if (!(subject->toolchain = toolchain_for(spec, file_dialects(file, subject->settings), error)))
    return FALSE;
  const SessionOptions options = {
      .specs = (char *[]){spec, NULL}, .isolated = TRUE, .case_glob = subject->chosen->name};
  subject->session = session_create(NULL, &options, 0, error);
  subject->expected = case_expectation(subject->chosen, subject->toolchain);
  return subject->session && (subject->result = subject_case_result(subject, subject->toolchain, error));
}

// A user's file may hold any comment, so it is a case only if it parses as one and says so.
static gboolean open_file(Subject *subject, char *spec, GError **error) {
  const Settings *run_line = NULL;
  gboolean is_plain_path = file_exists(subject->path) && !is_suite_file(subject->path);
  CaseFile *file = case_file_open(subject->path, &subject->chosen, &run_line, is_plain_path ? NULL : error);
  subject->file = file;
  if (!file)
    return is_plain_path && open_plain_file(subject, spec, error);
  if (is_plain_path && !run_line && !case_has_expectations(file->cases->pdata[0])) {
    g_clear_pointer(&subject->file, case_file_free);
    return open_plain_file(subject, spec, error);
  }
  if (run_line && !subject->settings->has_flags)
    follow_run_line(subject->settings, run_line);
  return open_case(subject, spec, error);
}

Subject *subject_open(const char *reference, char *spec, const char *database_or_null, const Settings *given,
                      GError **error) {
  g_autoptr(Subject) subject = g_new0(Subject, 1);
  subject->path = g_strdup(reference);
  subject->settings = settings_copy(given);
  if (database_or_null ? !open_entry(subject, spec, database_or_null, error)
                       : !open_file(subject, spec, error))
    return NULL;
  Status status = result_status(subject->result);
  if (status != STATUS_BROKEN && status != STATUS_SKIPPED)
    return g_steal_pointer(&subject);
  fail(error, "%s has no verdict on %s, so there is nothing to reproduce: %s", reference,
       subject->toolchain->id, json_text(subject->result, "reason"));
  return NULL;
}

void subject_free(Subject *subject) {
  g_free(subject->path);
  g_free(subject->expected);
  settings_free(subject->settings);
  g_clear_pointer(&subject->file, case_file_free);
  g_clear_pointer(&subject->session, session_free);
  g_clear_pointer(&subject->database, g_ptr_array_unref);
  g_clear_pointer(&subject->toolchain, toolchain_free);
  json_decref(subject->result);
  g_free(subject);
}

gboolean subject_fails_step(const Subject *subject, const char *name) {
  g_autofree char *token = g_strconcat("!", name, NULL);
  const char *behaviour = json_text(subject->result, "behaviour");
  return behaviour && strstr(behaviour, token);
}

const Directive *subject_step(const Subject *subject, const char *name) {
  if (!subject->chosen)
    return NULL;
  g_autoptr(GPtrArray) steps = case_directives(subject->chosen, subject->toolchain, DIRECTIVE_STEP);
  for (guint i = 0; i < steps->len; i++)
    if (g_str_equal(((const Directive *)steps->pdata[i])->name, name))
      return steps->pdata[i];
  return NULL;
}

static Settings *settings_on(const Subject *subject, const Toolchain *toolchain) {
  if (subject->entry) {
    g_autoptr(GPtrArray) notices = words_new();
    g_autoptr(GPtrArray) all = project_settings(subject->entry, toolchain, subject->settings->arch, notices);
    return g_ptr_array_steal_index(all, 0);
  }
  Settings *settings = settings_copy(subject->settings);
  if (subject->chosen)
    add_flags_for_cases(settings->flags, toolchain, subject->path);
  return settings;
}

char *subject_standalone_text(const Subject *subject, GError **error) {
  g_autofree char *text =
      subject->chosen ? case_text_for_strangers(subject) : read_text(subject->path, error);
  g_autofree char *folder = g_path_get_dirname(subject->path);
  g_autoptr(Settings) settings = settings_on(subject, subject->toolchain);
  return text ? source_inlined(text, folder, settings->flags, error) : NULL;
}

Settings *subject_standalone_settings(const Subject *subject, const Toolchain *toolchain) {
  Settings *settings = settings_on(subject, toolchain);
  g_autoptr(GPtrArray) flags = settings->flags;
  settings->flags = flags_after_inlining(flags);
  return settings;
}
