#include "attempt/bisect.h"

#include "report/result.h"
#include "support/text.h"
#include "toolchains/resolve.h"

static GPtrArray *releases_of(const Family *family) {
  GPtrArray *releases = words_new();
  words_add_all(releases, (char *const *)family->releases);
  g_autoptr(GPtrArray) compilers = compilers_installed(family);
  for (guint i = 0; i < compilers->len; i++) {
    const Compiler *compiler = compilers->pdata[i];
    g_autofree char *release = version_truncate(compiler->version, family->release_parts);
    if (!compiler->is_development_build)
      words_add_unique(releases, release);
  }
  return releases;
}

static void add_missing(json_t *missing, const char *release, const char *reason) {
  json_t *entry = json_object();
  g_autoptr(GPtrArray) lines = words_split(reason, "\n");
  // An installer says much, and its conclusion last.
  g_autofree char *brief =
      g_strjoin(" ", lines->pdata[0], lines->len > 1 ? lines->pdata[lines->len - 1] : NULL, NULL);
  json_set_text(entry, "release", release);
  json_set_text(entry, "reason", brief);
  json_array_append_new(missing, entry);
}

static gboolean has_id(const void *toolchain, const void *id) {
  return g_str_equal(((const Toolchain *)toolchain)->id, id);
}

static void add_usable(GPtrArray *all, GPtrArray *found, json_t *missing) {
  while (found->len) {
    g_autoptr(Toolchain) toolchain = g_ptr_array_steal_index(found, 0);
    if (toolchain->problem)
      add_missing(missing, toolchain->id, toolchain->problem);
    else if (!g_ptr_array_find_with_equal_func(all, toolchain->id, has_id, NULL))
      g_ptr_array_add(all, g_steal_pointer(&toolchain));
  }
}

static void add_family(GPtrArray *all, GPtrArray *asked, const Family *family, const char *choices,
                       guint dialect_bits, json_t *missing) {
  g_autoptr(GPtrArray) releases = family->dialects & dialect_bits ? releases_of(family) : words_new();
  for (char **release = WORDS(releases); *release; release++) {
    g_autofree char *spec = g_strconcat(family->name, "@", *release, choices, NULL);
    if (words_have(asked, spec))
      continue;
    words_add(asked, spec, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) found = toolchains_resolve((char *[]){spec, NULL}, dialect_bits, &error);
    if (found)
      add_usable(all, found, missing);
    else
      add_missing(missing, spec, error->message);
  }
}

GPtrArray *releases_resolve(char *const *specs, guint dialect_bits, json_t *missing, GError **error) {
  g_autoptr(GPtrArray) all = toolchains_new();
  g_autoptr(GPtrArray) asked = words_new();
  char *const usual[] = {"clang", "nvcc", "gcc", NULL};
  for (char *const *text = specs ? specs : usual; *text; text++) {
    g_autoptr(Spec) spec = spec_parse(*text, error);
    if (!spec)
      return NULL;
    const Family *family = family_named(spec->compiler);
    if (!family) {
      g_autoptr(GPtrArray) own = toolchains_resolve((char *[]){*text, NULL}, dialect_bits, error);
      if (!own)
        return NULL;
      if (!own->len)
        continue;
      family = ((const Toolchain *)own->pdata[0])->family;
      add_usable(all, own, missing);
    }
    g_autofree char *choices = capture("(\\+(?:cuda[@=]|rocm=|host=).*)", *text);
    add_family(all, asked, family, choices, dialect_bits, missing);
  }
  toolchains_sort(all);
  return g_steal_pointer(&all);
}

static json_t *transition_new(const json_t *before, const json_t *after) {
  gboolean same_headers = json_equal(json_object_get(before, "headers"), json_object_get(after, "headers"));
  return json_pack("{sbsOsOsOsOsOsO}", "doubtful", !same_headers, "file", json_object_get(after, "file"),
                   "case", json_object_get(after, "case"), "from", json_object_get(before, "toolchain"), "to",
                   json_object_get(after, "toolchain"), "before", json_object_get(before, "outcome"), "after",
                   json_object_get(after, "outcome"));
}

json_t *transitions_find(const json_t *results, const GPtrArray *toolchains) {
  json_t *transitions = json_array();
  g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (size_t i = 0; i < json_array_size(results); i++) {
    json_t *result = json_array_get(results, i);
    guint index;
    if (!json_text(result, "outcome") ||
        !g_ptr_array_find_with_equal_func((GPtrArray *)toolchains, json_text(result, "toolchain"), has_id,
                                          &index))
      continue;
    g_autofree char *key = result_key(result);
    char *series = g_strjoin("\n", key, ((const Toolchain *)toolchains->pdata[index])->family->name, NULL);
    const json_t *before = g_hash_table_lookup(latest, series);
    if (before && !g_str_equal(json_text(before, "outcome"), json_text(result, "outcome")))
      json_array_append_new(transitions, transition_new(before, result));
    g_hash_table_insert(latest, series, result);
  }
  return transitions;
}
