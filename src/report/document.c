#include "report/document.h"

#include "report/result.h"
#include "support/error.h"

json_t *document_toolchain(const json_t *document, const char *id) {
  const json_t *toolchains = json_object_get(document, "toolchains");
  for (size_t i = 0; i < json_array_size(toolchains); i++)
    if (g_strcmp0(json_text(json_array_get(toolchains, i), "id"), id) == 0)
      return json_array_get(toolchains, i);
  return NULL;
}

void document_visit(const json_t *document, ResultVisitor visit, void *data) {
  const json_t *results = json_object_get(document, "results");
  for (size_t i = 0; i < json_array_size(results); i++)
    visit(json_array_get(results, i), data);
}

static const char *result_problem(const json_t *document, const json_t *result) {
  if (!json_text(result, "file") || !json_text(result, "case") || !json_text(result, "dialect"))
    return "lacks its file, case or dialect";
  if (!json_text(result, "toolchain") || !document_toolchain(document, json_text(result, "toolchain")))
    return "names no listed toolchain";
  Status status = result_status(result);
  if (status == STATUS_COUNT)
    return "has no known status";
  return status < STATUS_SKIPPED && !json_text(result, "outcome") ? "has no outcome" : NULL;
}

static const char *outline_problem(const json_t *document) {
  if (json_integer_value(json_object_get(document, "format")) < 1)
    return "\"format\" is not a whole number from 1";
  if (!json_is_array(json_object_get(document, "toolchains")))
    return "\"toolchains\" is not a list";
  if (!json_is_array(json_object_get(document, "results")))
    return "\"results\" is not a list";
  return document_toolchain(document, NULL) ? "a toolchain has no \"id\"" : NULL;
}

gboolean document_check(const json_t *document, const char *path, GError **error) {
  json_int_t format = json_integer_value(json_object_get(document, "format"));
  if (format > RESULTS_FORMAT)
    return fail(error, "%s: results of format %d, which is newer than this gpuconform reads", path,
                (int)format);
  const char *outline = outline_problem(document);
  if (outline)
    return fail(error, "%s: not results of gpuconform: %s", path, outline);
  const json_t *results = json_object_get(document, "results");
  for (size_t i = 0; i < json_array_size(results); i++) {
    const char *problem = result_problem(document, json_array_get(results, i));
    if (problem)
      return fail(error, "%s: result %zu %s", path, i + 1, problem);
  }
  return TRUE;
}

json_t *document_load(const char *path, GError **error) {
  g_autoptr(json_t) document = json_read(path, error);
  return document && document_check(document, path, error) ? g_steal_pointer(&document) : NULL;
}

typedef struct {
  json_t *merged;
  json_t *shards; // for each toolchain, the shards that came
  GHashTable *seen;
} Merge;

static void note_shard(Merge *merge, const char *id, json_t *shard) {
  if (!json_object_get(merge->shards, id))
    json_object_set_new(merge->shards, id, json_array());
  json_array_append(json_object_get(merge->shards, id), shard);
}

static gboolean merge_in(Merge *merge, const char *path, GError **error) {
  g_autoptr(json_t) document = document_load(path, error);
  if (!document)
    return FALSE;
  size_t index;
  json_t *each;
  json_array_foreach(json_object_get(document, "toolchains"), index, each) {
    if (!document_toolchain(merge->merged, json_text(each, "id")))
      json_array_append(json_object_get(merge->merged, "toolchains"), each);
    if (json_object_get(document, "shard"))
      note_shard(merge, json_text(each, "id"), json_object_get(document, "shard"));
  }
  json_array_foreach(json_object_get(document, "results"), index, each) {
    g_autofree char *key = result_key(each);
    if (!g_hash_table_add(merge->seen, g_strconcat(key, "\n", json_text(each, "toolchain"), NULL)))
      return fail(error, "%s: there is already a result for %s on %s", path, key,
                  json_text(each, "toolchain"));
  }
  json_array_extend(json_object_get(merge->merged, "results"), json_object_get(document, "results"));
  json_array_extend(json_object_get(merge->merged, "notices"), json_object_get(document, "notices"));
  return TRUE;
}

static json_int_t shard_number(const json_t *shards, size_t position, const char *key) {
  return json_integer_value(json_object_get(json_array_get(shards, position), key));
}

static gboolean check_shards(const char *id, const json_t *shards, GError **error) {
  json_int_t count = shard_number(shards, 0, "count");
  for (json_int_t wanted = 1; wanted <= count; wanted++) {
    size_t at = 0;
    while (at < json_array_size(shards) &&
           (shard_number(shards, at, "index") != wanted || shard_number(shards, at, "count") != count))
      at++;
    if (at == json_array_size(shards))
      return fail(error, "shard %d of %d is missing for %s", (int)wanted, (int)count, id);
  }
  return TRUE;
}

json_t *documents_merge(char *const *paths, GError **error) {
  g_autoptr(json_t) merged =
      json_pack("{sis[]s[]s[]}", "format", RESULTS_FORMAT, "toolchains", "notices", "results");
  g_autoptr(json_t) shards = json_object();
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (; *paths; paths++)
    if (!merge_in(&(Merge){merged, shards, seen}, *paths, error))
      return NULL;
  const char *id;
  json_t *list;
  json_object_foreach(shards, id, list) {
    if (!check_shards(id, list, error))
      return NULL;
  }
  return g_steal_pointer(&merged);
}
