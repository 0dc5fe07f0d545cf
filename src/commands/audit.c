#include "commands/commands.h"
#include "plan/lit.h"
#include "report/result.h"
#include "report/spool.h"
#include "support/error.h"

typedef struct {
  guint compared, different;
} Audit;

static void count_comparison(const json_t *result, void *data) {
  Audit *audit = data;
  const char *comparison = json_text(result, "audit");
  audit->compared += comparison != NULL;
  if (!comparison || g_str_equal(comparison, AUDIT_SAME))
    return;
  audit->different++;
  g_autofree char *key = result_key(result);
  printf("differs: %s on %s: %s\n", key, json_text(result, "toolchain"), comparison);
}

static int audit(GOptionContext *context, char ***argv) {
  g_auto(SessionOptions) options = {.audit_one_in = 1};
  const GOptionEntry entries[] = {{"one-in", 0, 0, G_OPTION_ARG_INT, &options.audit_one_in,
                                   "Compare a seeded sample of one verdict in N, not all", "N"},
                                  {0}};
  session_add_options(&options, context);
  session_add_target_options(&options, context);
  g_option_context_add_main_entries(context, entries, NULL);
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) lit_options = NULL;
  if (!options_parse(context, argv, &lit_options, &error))
    return report_error(error);
  if (options.audit_one_in < 1 || options.isolated)
    return usage_error(&audit_command);
  g_autoptr(GPtrArray) paths = lit_paths(*argv + 1, &error);
  g_autoptr(Session) session = paths ? session_create(NULL, &options, ALL_DIALECTS, &error) : NULL;
  if (!session || !lit_run(session, paths, lit_options, &error))
    return report_error(error);
  Audit counts = {0};
  spool_visit(session, count_comparison, &counts);
  printf("%u fast verdicts compared with the plain command, %u differences\n", counts.compared,
         counts.different);
  if (!counts.compared)
    return EXIT_NO_VERDICT;
  return counts.different ? EXIT_DEVIATION : EXIT_AS_EXPECTED;
}

const Command audit_command = {"audit", "[-t SPEC]... [--one-in N] [--seed N] [PATH...] [-- LIT OPTIONS]",
                               "Compare the verdicts of the fast path with those of --isolated", audit};
