#include "plan/script.h"

#include "plan/admission.h"
#include "plan/file_check.h"
#include "read/classes.h"
#include "support/error.h"
#include "support/files.h"
#include "support/text.h"

#include <signal.h>
#include <stdio.h>

// A script may send the compiler's output anywhere, so what kept it from judging the source is noted in a
// folder of the test's own, which the glue names.
static char *note_path(const char *kind) {
  const char *folder = g_getenv("GPUCONFORM_NOTES");
  return g_build_filename(folder ? folder : g_get_tmp_dir(), kind, NULL);
}

#define NOTE_ALWAYS "obstacle"
#define NOTE_UNLESS_CHECKED "refusal" // a test may be about a refused flag or a missing header

static void note_obstacle(const Reading *reading) {
  const Diagnostic *header = first_error(reading->diagnostics, CLASS_MISSING_HEADER);
  if (reading->outcome != OUTCOME_NONE && !header)
    return;
  gboolean may_be_meant = header || first_error(reading->diagnostics, CLASS_REFUSED_FLAG);
  g_autofree char *path = note_path(may_be_meant ? NOTE_UNLESS_CHECKED : NOTE_ALWAYS);
  write_scratch(path, header ? header->text : reading->trouble);
}

int script_compile(const char *message_tables, char *const *command) {
  g_autoptr(Process) process = process_run(command, &(ProcessOptions){.in_pipeline = TRUE});
  fputs(process->output, stderr);
  if (process_succeeded(process))
    return EXIT_AS_EXPECTED;
  g_auto(Reading) reading = reading_of(process, "", message_tables, TRUE);
  // `not` does not take a signal for a rejection.
  if (reading.outcome == OUTCOME_CRASH || reading.outcome == OUTCOME_TIMEOUT) {
    notify("%s", reading.trouble);
    raise(SIGKILL);
  }
  note_obstacle(&reading);
  return process->code;
}

// Only a passing script that reads the compiler's words shows that it meant a refusal.
static char *take_obstacle(const Case *subject, gboolean passed) {
  g_autofree char *always = note_path(NOTE_ALWAYS);
  g_autofree char *refusal = note_path(NOTE_UNLESS_CHECKED);
  gboolean checked = passed && matches("RUN:.*\\b(FileCheck|grep)\\b", subject->text);
  char *obstacle = read_text(file_exists(always) || checked ? always : refusal, NULL);
  remove(always);
  remove(refusal);
  return obstacle;
}

gboolean script_publish(const Session *session, const Toolchain *toolchain, const CaseFile *file,
                        const char *ending, const char *output, Synopsis *synopsis, GError **error) {
  g_autoptr(Settings) settings = settings_new();
  g_autoptr(Plan) plan = plan_new(session, file, settings, toolchain, error);
  if (!plan)
    return FALSE;
  const Case *subject = file->cases->pdata[0];
  gboolean passed = g_str_equal(ending, "passed");
  g_autofree char *obstacle = take_obstacle(subject, passed);
  g_autoptr(Verdict) verdict = verdict_new(subject);
  if (*file->preamble || case_has_expectations(subject)) {
    verdict_break(verdict, "it has cases, markers or steps, but no RUN line calls %%check");
  } else if (g_str_equal(ending, "skipped")) {
    verdict_skip(verdict, "%s", output);
  } else if (admission_check(plan, verdict)) {
    verdict->outcome = passed ? OUTCOME_ACCEPT : OUTCOME_REJECT;
    if (obstacle)
      verdict_break(verdict, "the compiler never judged the source: %s", obstacle);
    else if (!passed)
      verdict_deviate(verdict, "!script", "its RUN lines failed");
    verdict_keep_output(verdict, output);
  }
  g_autoptr(GPtrArray) verdicts = g_ptr_array_new();
  g_ptr_array_add(verdicts, verdict);
  plan_publish(plan, verdicts, synopsis);
  return TRUE;
}
