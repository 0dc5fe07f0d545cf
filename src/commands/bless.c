#include "report/bless.h"
#include "commands/commands.h"
#include "report/document.h"
#include "support/error.h"

static int bless(GOptionContext *context, char ***argv) {
  g_autofree char *expected = NULL;
  const GOptionEntry entries[] = {
      {"expected", 0, 0, G_OPTION_ARG_FILENAME, &expected, "Write to these records, not to ours", "DIR"},
      {0}};
  g_option_context_add_main_entries(context, entries, NULL);
  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse_strv(context, argv, &error))
    return report_error(error);
  if (!(*argv)[1])
    return usage_error(&bless_command);
  g_autoptr(json_t) document = documents_merge(*argv + 1, &error);
  return document && bless_document(document, expected, &error) ? EXIT_AS_EXPECTED : report_error(error);
}

const Command bless_command = {"bless", "[--expected DIR] RESULTS...",
                               "Rewrite records from stored results, such as a bundle's or CI's", bless};
