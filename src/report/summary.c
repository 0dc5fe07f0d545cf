#include "report/summary.h"

#include "report/result.h"
#include "report/spool.h"
#include "support/error.h"
#include "support/text.h"

#include <string.h>

enum { EXPLAINED_IN_FULL = 10, COLUMNS_IN_A_TABLE = 6 };

typedef struct {
  guint counts[STATUS_COUNT];
} Tally;

struct Summary {
  SummaryStyle style;
  Tally total;
  int exit_status;
  guint explained;
  GHashTable *cells; // a Tally for "TOPIC\tTOOLCHAIN"
  GPtrArray *topics, *columns;
  GString *surprises;
  GTree *skipped, *broken; // how many cases, for each reason
};

char *topic_of(const char *file) {
  char *topic = capture("\\A(?:suites|cuda|hip|opencl|generated)/([^/]+)/", file);
  g_autofree char *folder = g_path_get_dirname(file);
  return topic ? topic : g_path_get_basename(folder);
}

static void count_reason(GTree *reasons, char *reason) {
  g_tree_insert(reasons, reason, GSIZE_TO_POINTER(GPOINTER_TO_SIZE(g_tree_lookup(reasons, reason)) + 1));
}

static void add_surprise(Summary *summary, const json_t *result) {
  if (summary->style != SUMMARY_BRIEF && summary->explained++ < EXPLAINED_IN_FULL) {
    result_explain(result, summary->surprises);
    g_string_append_c(summary->surprises, '\n');
    return;
  }
  g_autofree char *key = result_key(result);
  gboolean failed = result_status(result) == STATUS_FAIL;
  g_string_append_printf(summary->surprises, "%s: %s on %s: %s%s\n", json_text(result, "status"), key,
                         json_text(result, "toolchain"), failed ? "" : "no longer ",
                         json_text(result, failed ? "behaviour" : "recorded"));
}

static char *reason_of(const json_t *result) {
  return printable(json_text(result, "reason") ? json_text(result, "reason") : "no reason is given");
}

// One cause breaks many cases, so they are listed under it; a broken toolchain is listed once.
static char *broken_cause(const json_t *result) {
  g_autofree char *reason = reason_of(result);
  if (g_str_has_prefix(reason, TOOLCHAIN_UNUSABLE))
    return g_strdup_printf("%s: %s", json_text(result, "toolchain"), reason);
  return g_strdup_printf("%s on %s: %s", json_text(result, "file"), json_text(result, "toolchain"), reason);
}

void summary_add(const json_t *result, void *data) {
  Summary *summary = data;
  Status status = result_status(result);
  g_autofree char *topic = topic_of(json_text(result, "file"));
  g_autofree char *key = g_strconcat(topic, "\t", json_text(result, "toolchain"), NULL);
  Tally *cell = g_hash_table_lookup(summary->cells, key);
  if (!cell) {
    g_hash_table_insert(summary->cells, g_steal_pointer(&key), cell = g_new0(Tally, 1));
    words_add_unique(summary->topics, topic);
    words_add_unique(summary->columns, json_text(result, "toolchain"));
  }
  cell->counts[status]++;
  summary->total.counts[status]++;
  summary->exit_status = MAX(summary->exit_status, result_exit_status(result));
  if (status == STATUS_SKIPPED)
    count_reason(summary->skipped, reason_of(result));
  else if (status == STATUS_BROKEN)
    count_reason(summary->broken, broken_cause(result));
  else if (status == STATUS_FAIL || status == STATUS_FIXED)
    add_surprise(summary, result);
}

static char *cell_text(const Summary *summary, const char *topic, const char *toolchain) {
  g_autofree char *key = g_strconcat(topic, "\t", toolchain, NULL);
  const Tally *cell = g_hash_table_lookup(summary->cells, key);
  if (!cell)
    return g_strdup("-");
  const char *const marks[STATUS_COUNT] = {"", "k", "x", "F", "s", "B"};
  GString *text = g_string_new(NULL);
  for (Status status = 0; status < STATUS_COUNT; status++)
    if (cell->counts[status] || status == STATUS_PASS)
      g_string_append_printf(text, "%s%u%s", status ? " " : "", cell->counts[status], marks[status]);
  return g_string_free(text, FALSE);
}

static void add_column(GPtrArray *lines, const GPtrArray *cells) {
  glong width = 0;
  for (guint i = 0; i < cells->len; i++)
    width = MAX(width, g_utf8_strlen(cells->pdata[i], -1));
  for (guint i = 0; i < cells->len; i++) {
    g_autofree char *earlier = lines->pdata[i];
    int padding = (int)(width - g_utf8_strlen(cells->pdata[i], -1));
    lines->pdata[i] =
        g_strdup_printf("%s%s%*s  ", earlier ? earlier : "", (char *)cells->pdata[i], padding, "");
  }
}

static void add_table(const Summary *summary, guint first, guint end, GString *text) {
  g_autoptr(GPtrArray) cells = words_new();
  words_add(cells, "", "", NULL);
  words_add_all(cells, WORDS(summary->topics));
  g_autoptr(GPtrArray) lines = words_new();
  g_ptr_array_set_size(lines, (int)cells->len);
  add_column(lines, cells);
  for (guint i = first; i < end; i++) {
    g_autoptr(GPtrArray) column = words_split(summary->columns->pdata[i], "/");
    for (char **topic = WORDS(summary->topics); *topic; topic++)
      g_ptr_array_add(column, cell_text(summary, *topic, summary->columns->pdata[i]));
    add_column(lines, column);
  }
  for (char **line = WORDS(lines); *line; line++)
    g_string_append_printf(text, "%s\n", g_strchomp(*line));
  g_string_append_c(text, '\n');
}

static void add_tables(const Summary *summary, GString *text) {
  words_sort(summary->topics);
  words_sort(summary->columns);
  for (guint first = 0; first < summary->columns->len; first += COLUMNS_IN_A_TABLE)
    add_table(summary, first, MIN(first + COLUMNS_IN_A_TABLE, summary->columns->len), text);
  if (summary->columns->len)
    g_string_append(text, "Cases that pass, then k known, x fixed, F fail, s skipped, B broken.\n\n");
}

static void add_count(GString *text, Status status, gsize count, const char *reason) {
  g_string_append_printf(text, "%s: %zu case%s: %s\n", status_names[status], count, count == 1 ? "" : "s",
                         reason);
}

// There are many features, so all that are missing share a line.
static void add_reasons(GTree *reasons, Status status, GString *text) {
  g_autoptr(GPtrArray) needs = words_new();
  gsize needing = 0;
  for (GTreeNode *node = g_tree_node_first(reasons); node; node = g_tree_node_next(node)) {
    gsize count = GPOINTER_TO_SIZE(g_tree_node_value(node));
    const char *reason = g_tree_node_key(node);
    if (!g_str_has_prefix(reason, "needs ")) {
      add_count(text, status, count, reason);
      continue;
    }
    words_printf(needs, "%s (%zu)", reason + (needs->len ? strlen("needs ") : 0), count);
    needing += count;
  }
  g_autofree char *joined = words_join(needs, ", ");
  if (needing)
    add_count(text, status, needing, joined);
}

char *summary_text(const Summary *summary, const GPtrArray *notices) {
  g_autoptr(GString) text = g_string_new(NULL);
  if (summary->style == SUMMARY_WITH_TABLE)
    add_tables(summary, text);
  g_string_append(text, summary->surprises->str);
  add_reasons(summary->broken, STATUS_BROKEN, text);
  add_reasons(summary->skipped, STATUS_SKIPPED, text);
  for (char **notice = WORDS(notices); *notice; notice++)
    g_string_append_printf(text, "warning: %s\n", *notice);
  for (Status status = 0; status < STATUS_COUNT; status++)
    g_string_append_printf(text, "%u %s%s", summary->total.counts[status], status_names[status],
                           status + 1 < STATUS_COUNT ? ", " : "\n");
  return printable(text->str);
}

int summary_exit_status(const Summary *summary) {
  const guint *counts = summary->total.counts;
  if (counts[STATUS_PASS] || counts[STATUS_KNOWN] || counts[STATUS_FIXED] || counts[STATUS_FAIL])
    return summary->exit_status;
  notify("no case was judged");
  return EXIT_NO_VERDICT;
}

Summary *summary_new(SummaryStyle style) {
  Summary *summary = g_new(Summary, 1);
  *summary = (Summary){.style = style,
                       .cells = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                       .topics = words_new(),
                       .columns = words_new(),
                       .surprises = g_string_new(NULL),
                       .skipped = text_tree_new(NULL),
                       .broken = text_tree_new(NULL)};
  return summary;
}

void summary_free(Summary *summary) {
  g_hash_table_unref(summary->cells);
  g_ptr_array_unref(summary->topics);
  g_ptr_array_unref(summary->columns);
  g_string_free(summary->surprises, TRUE);
  g_tree_unref(summary->skipped);
  g_tree_unref(summary->broken);
  g_free(summary);
}

int summary_make(const Session *session, SummaryStyle style) {
  g_autoptr(Summary) summary = summary_new(style);
  spool_visit(session, summary_add, summary);
  g_autoptr(GPtrArray) notices = session_notices(session);
  g_autofree char *text = summary_text(summary, notices);
  if (style != SUMMARY_SILENT)
    fputs(text, stdout);
  return summary_exit_status(summary);
}
