#include "judge/record.h"

#include "support/error.h"
#include "support/files.h"
#include "support/text.h"

#define RECORD_FORMAT "1"

static void entry_free(void *data) {
  Entry *entry = data;
  g_free(entry->behaviour);
  g_free(entry->reason);
  g_free(entry->upstream);
  g_free(entry);
}

Record *record_new(const char *id) {
  Record *record = g_new0(Record, 1);
  record->id = g_strdup(id);
  record->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, entry_free);
  return record;
}

void record_free(Record *record) {
  g_free(record->id);
  g_free(record->version);
  g_free(record->host);
  g_free(record->arch);
  g_hash_table_unref(record->entries);
  g_free(record);
}

const Entry *record_entry(const Record *record, const char *key) {
  return record ? g_hash_table_lookup(record->entries, key) : NULL;
}

void record_set(Record *record, const char *key, const char *behaviour, const char *reason,
                const char *upstream) {
  Entry *entry = g_new(Entry, 1);
  *entry = (Entry){g_strdup(behaviour), g_strdup(reason), g_strdup(upstream)};
  g_hash_table_insert(record->entries, g_strdup(key), entry);
}

static const char *row_problem(const Record *record, const Row *row) {
  if (row->count < 3 || row->count > 4 || !matches("\\A.+:.+\\z", row->cells[0]))
    return "expected FILE:CASE, behaviour, reason and upstream report, separated by tabs";
  if (!matches("\\A(" BEHAVIOUR_NONE "|(accept|reject|crash|timeout|wrong-result)( [-+!][\\w-]+)*)\\z",
               row->cells[1]))
    return "the behaviour is not an outcome followed by -CLASS, +CLASS and !STEP";
  return record_entry(record, row->cells[0]) ? "this case is already listed" : NULL;
}

Record *record_parse(const char *text, const char *id, const char *path, GError **error) {
  g_autofree char *format = capture("^# *format: *(\\S+)", text);
  if (g_strcmp0(format, RECORD_FORMAT) != 0) {
    fail(error,
         format ? "%s: a record of a newer format; upgrade gpuconform"
                : "%s: not a record: it has no '# format:' line",
         path);
    return NULL;
  }
  g_autoptr(Record) record = record_new(id);
  record->version = capture("^# *version: *(.*\\S)", text);
  record->host = capture("^# *host: *(.*\\S)", text);
  record->arch = capture("^# *arch: *(\\S+)", text);
  g_autoptr(GPtrArray) rows = table_rows(text);
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = rows->pdata[i];
    for (char **cell = row->cells; *cell; cell++)
      g_strstrip(*cell);
    const char *problem = row_problem(record, row);
    if (problem) {
      fail(error, "%s:%d: %s", path, row->line, problem);
      return NULL;
    }
    record_set(record, row->cells[0], row->cells[1], row->cells[2], row_optional(row, 3));
  }
  return g_steal_pointer(&record);
}

char *record_format(const Record *record) {
  g_autoptr(GPtrArray) keys = words_new();
  g_autofree char **unsorted = (char **)g_hash_table_get_keys_as_array(record->entries, NULL);
  words_add_all(keys, unsorted);
  words_sort(keys);
  GString *text = g_string_new("# format: " RECORD_FORMAT "\n");
  if (record->version)
    g_string_append_printf(text, "# version: %s\n", record->version);
  if (record->host)
    g_string_append_printf(text, "# host: %s\n", record->host);
  if (record->arch)
    g_string_append_printf(text, "# arch: %s\n", record->arch);
  for (char **key = WORDS(keys); *key; key++) {
    const Entry *entry = record_entry(record, *key);
    g_string_append_printf(text, "%s\t%s\t%s%s%s\n", *key, entry->behaviour, entry->reason,
                           entry->upstream ? "\t" : "", entry->upstream ? entry->upstream : "");
  }
  return g_string_free(text, FALSE);
}
