#include "commands/commands.h"
#include "plan/lit.h"
#include "report/bless.h"
#include "report/spool.h"
#include "report/summary.h"
#include "support/error.h"

static int run(GOptionContext *context, char ***argv) {
  g_auto(SessionOptions) options = {0};
  gboolean blessing = FALSE;
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
      {"bless", 0, 0, G_OPTION_ARG_NONE, &blessing, "Rewrite the records of the cases that run", NULL},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Write the results here, as JSON", "RESULTS"},
      {0}};
  session_add_options(&options, context);
  session_add_target_options(&options, context);
  g_option_context_add_main_entries(context, entries, NULL);
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) lit_options = NULL;
  if (!options_parse(context, argv, &lit_options, &error) ||
      (output && !spool_check_destination(output, &error)))
    return report_error(error);
  if (blessing && !bless_check_destination(options.expected, &error))
    return report_error(error);
  g_autoptr(GPtrArray) paths = lit_paths(*argv + 1, &error);
  g_autoptr(Session) session = paths ? session_create(NULL, &options, ALL_DIALECTS, &error) : NULL;
  if (!session || !lit_run(session, paths, lit_options, &error))
    return report_error(error);

  putchar('\n');
  int status = summary_make(session, SUMMARY_WITH_TABLE);
  if ((output && !spool_save(session, output, &error)) || (blessing && !bless_session(session, &error)))
    return report_error(error);
  return blessing && status == EXIT_DEVIATION ? EXIT_AS_EXPECTED : status;
}

const Command run_command = {"run",
                             "[-t SPEC]... [--isolated] [--bless] [-o RESULTS] [PATH...] [-- LIT OPTIONS]",
                             "Run the suite, or the files and folders named, through lit", run};
