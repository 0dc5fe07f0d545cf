#include "read/classes.h"

#include "support/files.h"
#include "support/text.h"

enum { CELL_CLASSES, CELL_MESSAGE, CELL_SOME_NOTE, CELL_NO_NOTE };

typedef struct {
  GPtrArray *rows;
  GHashTable *rows_by_message; // a batch repeats few messages many times
} Table;

static Table *table_named(const char *names) {
  static GHashTable *tables;
  if (!tables)
    tables = g_hash_table_new(g_str_hash, g_str_equal);
  Table *table = g_hash_table_lookup(tables, names);
  if (!table) {
    g_autofree char *pattern = g_strdup_printf("diagnostics/{%s,tools}.tsv", names);
    table = g_new(Table, 1);
    *table = (Table){table_load(pattern, 2), g_hash_table_new(g_str_hash, g_str_equal)};
    g_hash_table_insert(tables, g_strdup(names), table);
  }
  return table;
}

static const GPtrArray *rows_for_message(Table *table, const char *message) {
  GPtrArray *fitting = g_hash_table_lookup(table->rows_by_message, message);
  if (fitting)
    return fitting;
  fitting = g_ptr_array_new();
  // What the source says in an assertion must not give the error another class.
  gboolean quotes_source = matches("\\Astatic.assert", message);
  for (guint i = 0; i < table->rows->len; i++) {
    Row *row = table->rows->pdata[i];
    if (g_regex_match(regex_cached(row->cells[CELL_MESSAGE]), message,
                      quotes_source ? G_REGEX_MATCH_ANCHORED : 0, NULL))
      g_ptr_array_add(fitting, row);
  }
  g_hash_table_insert(table->rows_by_message, g_strdup(message), fitting);
  return fitting;
}

void diagnostic_classify(Diagnostic *diagnostic, const char *tables) {
  const GPtrArray *rows = rows_for_message(table_named(tables), diagnostic->text);
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = rows->pdata[i];
    const char *some_note = row_optional(row, CELL_SOME_NOTE);
    const char *no_note = row_optional(row, CELL_NO_NOTE);
    if ((some_note && !matches(some_note, diagnostic->notes->str)) ||
        (no_note && matches(no_note, diagnostic->notes->str)))
      continue;
    g_autoptr(GPtrArray) names = words_split(row->cells[CELL_CLASSES], ",");
    for (char **name = WORDS(names); *name; name++)
      words_add_unique(diagnostic->classes, *name);
  }
  if (!diagnostic->classes->len)
    words_add(diagnostic->classes, CLASS_UNCLASSIFIED, NULL);
  words_sort(diagnostic->classes);
}

gboolean marker_class_exists(const char *name) {
  static GPtrArray *known;
  if (!known) {
    known = words_new();
    g_autoptr(GPtrArray) rows = table_load("diagnostics/*.tsv", 2);
    for (guint i = 0; i < rows->len; i++) {
      g_autoptr(GPtrArray) names = words_split(((Row *)rows->pdata[i])->cells[CELL_CLASSES], ",");
      for (char **each = WORDS(names); *each; each++)
        words_add_unique(known, *each);
    }
  }
  const char *const reserved[] = {CLASS_CRASH,           CLASS_CUT_OFF, CLASS_ENVIRONMENT, CLASS_REFUSED_FLAG,
                                  CLASS_MISSING_RUNTIME, CLASS_SUMMARY, CLASS_FOLLOW_ON,   NULL};
  return words_have(known, name) && !g_strv_contains(reserved, name);
}
