#include "site/site.h"

#include "catalogue/findings.h"
#include "catalogue/rules.h"
#include "report/result.h"
#include "report/summary.h"
#include "site/details.h"
#include "support/error.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

#include <string.h>

// A case's verdicts are one string, with a letter for each toolchain.
static const char status_letters[STATUS_COUNT + 1] = "pkxfsb";
enum { NO_RESULT = '-' };

typedef struct {
  GHashTable *columns; // each toolchain's position, by id
  json_t *index;
} Site;

static guint column_of(const Site *site, const json_t *result) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(site->columns, json_text(result, "toolchain")));
}

static void add_rule(const Site *site, const char *id) {
  const Rule *rule = rule_find(id);
  json_t *rules = json_object_get(site->index, "rules");
  if (rule && !json_object_get(rules, id))
    json_object_set_new(rules, id, json_pack("{ssss}", "statement", rule->statement, "source", rule->source));
}

static void add_finding(const Site *site, const json_t *result, size_t case_number) {
  const Finding *finding = finding_named(json_text(result, "finding"));
  if (!finding)
    return;
  json_t *findings = json_object_get(site->index, "findings");
  if (!json_object_get(findings, finding->id))
    json_object_set_new(findings, finding->id,
                        json_pack("{ssss?sssss{}s{}}", "reason", finding->reason, "upstream",
                                  finding->upstream, "workaround", finding->workaround, "workaroundCase",
                                  finding->workaround_case, "cases", "toolchains"));
  json_t *entry = json_object_get(findings, finding->id);
  g_autofree char *number = g_strdup_printf("%zu", case_number);
  json_object_set_new(json_object_get(entry, "cases"), number, json_true());
  json_object_set_new(json_object_get(entry, "toolchains"), json_text(result, "toolchain"), json_true());
}

static void add_case(const Site *site, size_t file_number, const json_t *results) {
  json_t *cases = json_object_get(site->index, "cases");
  g_autofree char *letters = g_strnfill(g_hash_table_size(site->columns), NO_RESULT);
  size_t index;
  json_t *result;
  json_array_foreach(results, index, result) {
    letters[column_of(site, result)] = status_letters[result_status(result)];
    add_finding(site, result, json_array_size(cases));
    if (json_is_object(json_object_get(result, "measurements")))
      json_array_append_new(json_object_get(site->index, "measurements"),
                            json_pack("[IiO]", (json_int_t)json_array_size(cases), column_of(site, result),
                                      json_object_get(result, "measurements")));
  }
  const json_t *first = json_array_get(results, 0);
  add_rule(site, json_text(first, "rule"));
  json_array_append_new(cases, json_pack("[Isss]", (json_int_t)file_number, json_text(first, "case"),
                                         json_text(first, "rule") ? json_text(first, "rule") : "", letters));
}

static json_t *member(json_t *object, const char *key, json_t *(*make)(void)) {
  if (!json_object_get(object, key))
    json_object_set_new(object, key, make());
  return json_object_get(object, key);
}

// For each file, for each of its cases, its results.
static json_t *by_file_and_case(const json_t *document) {
  json_t *files = json_object();
  size_t index;
  json_t *result;
  json_array_foreach(json_object_get(document, "results"), index, result) {
    json_t *cases = member(files, json_text(result, "file"), json_object);
    json_array_append(member(cases, json_text(result, "case"), json_array), result);
  }
  return files;
}

// A page that is opened from disk may load scripts but not fetch data, so the data is a call.
static gboolean write_script(const char *folder, const char *name, const char *function, const json_t *data,
                             GError **error) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *text = json_dumps(data, JSON_COMPACT | JSON_ENSURE_ASCII);
  g_autoptr(json_t) string = json_string(text);
  g_autofree char *literal = json_dumps(string, JSON_ENCODE_ANY);
  g_autofree char *script = g_strdup_printf("%s(JSON.parse(%s));\n", function, literal);
  return write_text(path, script, error);
}

static gboolean add_file(const Site *site, const char *name, json_t *cases, const char *folder,
                         GError **error) {
  json_t *files = json_object_get(site->index, "files");
  size_t number = json_array_size(files);
  g_autofree char *topic = topic_of(name);
  json_array_append_new(files, json_pack("[ss]", name, topic));
  const char *case_name;
  json_t *results;
  json_object_foreach(cases, case_name, results) add_case(site, number, results);
  g_autoptr(json_t) details = file_details(name, cases);
  json_object_set_new(details, "number", json_integer((json_int_t)number));
  g_autofree char *script = g_strdup_printf("files/%zu.js", number);
  return write_script(folder, script, "receiveDetails", details, error);
}

static gboolean copy_pages(const char *folder, GError **error) {
  g_autoptr(GPtrArray) pages = data_paths("site/*");
  for (char **page = WORDS(pages); *page; page++) {
    g_autofree char *text = read_data(*page);
    g_autofree char *path = g_build_filename(folder, strrchr(*page, '/') + 1, NULL);
    if (!write_text(path, text, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean check_destination(const char *folder, GError **error) {
  return !folder_has(folder, "index.html") || folder_has(folder, "verdicts.js") ||
         fail(error, "%s/index.html is not an earlier report, and would be overwritten", folder);
}

gboolean site_write(const json_t *document, const char *folder, GError **error) {
  if (!check_destination(folder, error))
    return FALSE;
  g_autoptr(json_t) index =
      json_pack("{s[]s[]s[]s{}s{}s[]}", "toolchains", "files", "cases", "rules", "findings", "measurements");
  g_autoptr(GHashTable) columns = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GTree) sorted = text_tree_new(NULL);
  size_t position;
  json_t *each;
  json_array_foreach(json_object_get(document, "toolchains"), position, each)
      g_tree_insert(sorted, g_strdup(json_text(each, "id")), each);
  for (GTreeNode *node = g_tree_node_first(sorted); node; node = g_tree_node_next(node)) {
    each = g_tree_node_value(node);
    g_hash_table_insert(columns, g_tree_node_key(node), GUINT_TO_POINTER(g_hash_table_size(columns)));
    json_array_append_new(json_object_get(index, "toolchains"),
                          json_pack("{ssss?ss?ss?}", "id", json_text(each, "id"), "version",
                                    json_text(each, "version"), "headers", json_text(each, "headers"), "host",
                                    json_text(each, "host")));
  }
  const Site site = {columns, index};
  g_autoptr(json_t) files = by_file_and_case(document);
  const char *name;
  json_object_foreach(files, name, each) {
    if (!add_file(&site, name, each, folder, error))
      return FALSE;
  }
  return write_script(folder, "verdicts.js", "receiveVerdicts", index, error) && copy_pages(folder, error);
}
