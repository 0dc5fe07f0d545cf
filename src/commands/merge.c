#include "commands/commands.h"
#include "report/document.h"
#include "report/summary.h"
#include "support/error.h"
#include "support/files.h"
#include "support/markup.h"
#include "support/text.h"

#include <stdio.h>

static int summarise(const json_t *document, gboolean as_markdown) {
  g_autoptr(Summary) summary = summary_new(SUMMARY_WITH_TABLE);
  document_visit(document, summary_add, summary);
  g_autoptr(GPtrArray) notices = json_to_words(json_object_get(document, "notices"));
  g_autofree char *text = summary_text(summary, notices);
  g_autofree char *block = as_markdown ? markdown_block(text) : NULL;
  fputs(block ? block : text, stdout);
  return summary_exit_status(summary);
}

static int merge(GOptionContext *context, char ***argv) {
  g_autofree char *output = NULL;
  gboolean as_markdown = FALSE;
  int parts = 0;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Write the merged results here", "RESULTS"},
      {"parts", 0, 0, G_OPTION_ARG_INT, &parts, "Fail unless exactly so many files are given", "N"},
      {"markdown", 0, 0, G_OPTION_ARG_NONE, &as_markdown, "Print the summary as Markdown", NULL},
      {0}};
  g_option_context_add_main_entries(context, entries, NULL);
  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse_strv(context, argv, &error))
    return report_error(error);
  int given = (int)g_strv_length(*argv) - 1;
  if (!given)
    return usage_error(&merge_command);
  g_autoptr(json_t) document = documents_merge(*argv + 1, &error);
  if (!document ||
      (parts && given != parts && !fail(&error, "expected %d results files, but got %d", parts, given)))
    return report_error(error);
  g_autofree char *text = output ? json_dumps(document, JSON_COMPACT) : NULL;
  if (output && !write_text(output, text, &error))
    return report_error(error);
  return summarise(document, as_markdown);
}

const Command merge_command = {"merge", "[-o RESULTS] [--parts N] [--markdown] RESULTS...",
                               "Join the results of shards and toolchains, and print their summary", merge};
