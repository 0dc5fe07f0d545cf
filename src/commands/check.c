#include "commands/commands.h"
#include "plan/file_check.h"
#include "report/spool.h"
#include "report/summary.h"
#include "support/error.h"
#include "support/files.h"
#include "support/paths.h"

// Under lit, the verdict goes to a file for the glue: an exit status would keep the next RUN line from
// running.
static int check_for_lit(const char *folder, const char *verdict_path, const char *path,
                         const Settings *settings) {
  // lit removes its own temporary folder on Ctrl-C without waiting for us; the session's outlives us.
  g_setenv("TMPDIR", folder, TRUE);
  g_autoptr(GError) error = NULL;
  g_autoptr(Session) session = session_open(folder, &error);
  if (!session)
    return report_error(error);
  g_autoptr(GError) problem = NULL;
  g_autoptr(CaseFile) file = case_file_load(path, &problem);
  g_auto(Synopsis) synopsis = synopsis_new(session->options.comparing);
  if (!file)
    file_report(session, path, STATUS_BROKEN, problem->message, &synopsis);
  else if (!file_check(session, file, settings, &synopsis, &error))
    return report_error(error);
  synopsis_append_to(&synopsis, verdict_path);
  return EXIT_AS_EXPECTED;
}

// With no flags after "--", the file's own %check lines apply, and the options given add to each.
static GPtrArray *settings_to_use(CaseFile *file, Settings *given) {
  GPtrArray *all = g_ptr_array_new();
  for (guint i = 0; file && !given->has_flags && i < file->checks->len; i++) {
    Settings *own = file->checks->pdata[i];
    own->batch |= given->batch;
    own->no_workarounds |= given->no_workarounds;
    if (given->dialect) {
      g_free(own->dialect);
      own->dialect = g_strdup(given->dialect);
    }
    g_ptr_array_add(all, own);
  }
  if (!all->len)
    g_ptr_array_add(all, given);
  return all;
}

static int check_by_hand(SessionOptions *options, const char *path, Settings *given, gboolean as_json) {
  g_autoptr(GError) problem = NULL;
  g_autoptr(CaseFile) file = case_file_load(path, &problem);
  if (!file && !(as_json && file_exists(path)))
    return report_error(problem);
  g_autoptr(GPtrArray) all = settings_to_use(file, given);
  guint dialect_bits = file ? 0 : DIALECT_BIT(dialect_of_path(path)) & ALL_DIALECTS;
  for (guint i = 0; file && i < all->len; i++)
    dialect_bits |= file_dialects(file, all->pdata[i]);
  if (!dialect_bits) {
    notify("%s: its extension names no dialect; use --dialect", path);
    return EXIT_NO_VERDICT;
  }
  g_autoptr(GError) error = NULL;
  options->arch = g_strdup(given->arch);
  g_autoptr(Session) session = session_create(NULL, options, dialect_bits, &error);
  if (!session)
    return report_error(error);
  if (!session->toolchains->len)
    notify("none of these compilers has the dialect of %s", path);
  if (!file) {
    report_error(problem);
    file_report(session, path, STATUS_BROKEN, problem->message, NULL);
  }
  for (guint i = 0; file && i < all->len; i++)
    if (!file_check(session, file, all->pdata[i], NULL, &error))
      return report_error(error);
  int status = summary_make(session, as_json ? SUMMARY_SILENT : SUMMARY_CASES);
  return as_json && !spool_print(session, stdout) ? EXIT_NO_VERDICT : status;
}

static int check(GOptionContext *context, char ***argv) {
  g_auto(SessionOptions) options = {0};
  g_autoptr(Settings) settings = settings_new();
  gboolean as_json = FALSE;
  g_autofree char *session = NULL;
  g_autofree char *verdict = NULL;
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print the results as JSON", NULL},
      {"session", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &session, NULL, NULL},
      {"verdict", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &verdict, NULL, NULL},
      {0}};
  session_add_options(&options, context);
  settings_add_batch_option(settings, context);
  g_option_context_add_main_entries(context, entries, NULL);
  g_autoptr(GError) error = NULL;
  if (!settings_parse(settings, context, argv, &error))
    return report_error(error);
  if (g_strv_length(*argv) != 2)
    return usage_error(&check_command);
  g_autofree char *path = case_file_path((*argv)[1]);
  return session && verdict ? check_for_lit(session, verdict, path, settings)
                            : check_by_hand(&options, path, settings, as_json);
}

const Command check_command = {"check", "[-t SPEC]... [--batch] [--isolated] [--json] FILE [-- FLAGS]",
                               "Judge the cases of one file; this is what %check calls", check};
