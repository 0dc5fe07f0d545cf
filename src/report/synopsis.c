#include "report/synopsis.h"

#include "support/error.h"

#include <errno.h>
#include <stdio.h>

Synopsis synopsis_new(gboolean ignores_deviations) {
  return (Synopsis){.ignores_deviations = ignores_deviations,
                    .report = g_string_new(NULL),
                    .reasons_given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void synopsis_add(Synopsis *synopsis, const json_t *result) {
  Status status = result_status(result);
  gboolean judged = status != STATUS_SKIPPED && status != STATUS_BROKEN;
  synopsis->judged += judged;
  if (judged && synopsis->ignores_deviations)
    return;
  synopsis->exit_status = MAX(synopsis->exit_status, result_exit_status(result));
  if (judged ? status == STATUS_FAIL || status == STATUS_FIXED
             : g_hash_table_add(synopsis->reasons_given, g_strdup(json_text(result, "reason"))))
    result_explain(result, synopsis->report);
}

void synopsis_clear(Synopsis *synopsis) {
  g_string_free(synopsis->report, TRUE);
  g_hash_table_unref(synopsis->reasons_given);
}

void synopsis_append_to(const Synopsis *synopsis, const char *path) {
  g_autoptr(json_t) line = json_pack("{sisi}", "exit", synopsis->exit_status, "judged", synopsis->judged);
  json_set_text(line, "report", synopsis->report->str);
  FILE *stream = fopen(path, "ae");
  if (!stream || json_dumpf(line, stream, 0) != 0 || fputc('\n', stream) < 0 || fclose(stream) != 0)
    die("cannot write %s: %s", path, g_strerror(errno));
}
