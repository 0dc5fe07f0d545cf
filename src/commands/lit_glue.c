// The commands that the lit glue calls besides `check`.
#include "commands/commands.h"
#include "plan/file_check.h"
#include "plan/lit.h"
#include "plan/script.h"
#include "report/summary.h"
#include "support/error.h"
#include "support/files.h"

static int start_session(GOptionContext *context, char ***argv) {
  g_auto(SessionOptions) options = {0};
  session_add_options(&options, context);
  session_add_target_options(&options, context);
  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse_strv(context, argv, &error))
    return report_error(error);
  if (g_strv_length(*argv) != 2)
    return usage_error(&lit_session_command);
  g_autoptr(Session) session = session_create((*argv)[1], &options, ALL_DIALECTS, &error);
  return session && lit_prepare(session, &error) ? EXIT_AS_EXPECTED : report_error(error);
}

const Command lit_session_command = {"lit-session", "[OPTIONS] FOLDER", NULL, start_session};

// lit has no word for a case that is known or fixed.
static int summarise(G_GNUC_UNUSED GOptionContext *context, char ***argv) {
  if (g_strv_length(*argv) != 2)
    return usage_error(&lit_summary_command);
  g_autoptr(GError) error = NULL;
  g_autoptr(Session) session = session_open((*argv)[1], &error);
  return session ? summary_make(session, SUMMARY_BRIEF) : report_error(error);
}

const Command lit_summary_command = {"lit-summary", "SESSION", NULL, summarise};

enum { WORD_SESSION = 1, WORD_VERDICT, WORD_FILE, WORD_ENDING, WORD_OUTPUT, WORD_TOOLCHAIN };

// ENDING is passed, failed, skipped or broken. Without a toolchain, it holds for the whole file.
static int add_result(G_GNUC_UNUSED GOptionContext *context, char ***argv) {
  char **words = *argv;
  if (g_strv_length(words) < WORD_TOOLCHAIN)
    return usage_error(&lit_result_command);
  g_autoptr(GError) error = NULL;
  g_autoptr(Session) session = session_open(words[WORD_SESSION], &error);
  g_autofree char *output = session ? read_text(words[WORD_OUTPUT], &error) : NULL;
  if (!output)
    return report_error(error);
  g_autoptr(GError) problem = NULL;
  g_autoptr(CaseFile) file = words[WORD_TOOLCHAIN] ? case_file_load(words[WORD_FILE], &problem) : NULL;
  g_auto(Synopsis) synopsis = synopsis_new(session->options.comparing);
  if (!file)
    file_report(session, words[WORD_FILE],
                !problem && g_str_equal(words[WORD_ENDING], "skipped") ? STATUS_SKIPPED : STATUS_BROKEN,
                problem ? problem->message : g_strstrip(output), &synopsis);
  for (guint i = 0; file && i < session->toolchains->len; i++) {
    const Toolchain *toolchain = session->toolchains->pdata[i];
    if (g_str_equal(toolchain->id, words[WORD_TOOLCHAIN]) &&
        !script_publish(session, toolchain, file, words[WORD_ENDING], output, &synopsis, &error))
      return report_error(error);
  }
  synopsis_append_to(&synopsis, words[WORD_VERDICT]);
  return EXIT_AS_EXPECTED;
}

const Command lit_result_command = {"lit-result", "SESSION VERDICT FILE ENDING OUTPUT [TOOLCHAIN]", NULL,
                                    add_result};

static int compile(G_GNUC_UNUSED GOptionContext *context, char ***argv) {
  if (g_strv_length(*argv) < 3)
    return usage_error(&lit_compile_command);
  return script_compile((*argv)[1], *argv + 2);
}

const Command lit_compile_command = {"lit-compile", "MESSAGE-TABLES COMMAND...", NULL, compile};
