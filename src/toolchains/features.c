#include "toolchains/features.h"

#include "invoke/compile.h"
#include "support/error.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "toolchains/cache.h"

char *feature_probe(const char *name, Dialect dialect) {
  g_autofree char *pattern = g_strdup_printf("features/%s{%s%s}", name, dialects[dialect].extension,
                                             dialect == DIALECT_HIP ? ",.cu" : "");
  g_autoptr(GPtrArray) paths = data_paths(pattern);
  return paths->len ? read_data(paths->pdata[0]) : NULL;
}

gboolean feature_exists(const char *name) {
  if (g_str_equal(name, "real-headers") || g_str_equal(name, "device-link") ||
      g_str_equal(name, "host-code") || g_str_equal(name, "target-architecture") || tag_exists(name))
    return TRUE;
  g_autofree char *pattern = g_strdup_printf("features/%s.{cu,hip,cl,c}", name);
  g_autoptr(GPtrArray) paths = matches("\\A[\\w.+-]+\\z", name) ? data_paths(pattern) : words_new();
  return paths->len > 0;
}

gboolean target_compiles(const Target *target, const char *text, GError **error) {
  g_autofree char *identity = target_identity(target);
  g_autofree char *key = digest("feature", identity, text, NULL);
  g_autoptr(json_t) answer = probe_recall(key);
  if (!answer) {
    g_autoptr(Compile) compile = compile_text(target, &(Request){.text = text});
    if (compile->reading.trouble && !compile->refused_flag)
      return fail(error, "a probe gave no verdict: %s", compile->reading.trouble);
    answer = json_pack("{sb}", "compiles", compile->reading.outcome == OUTCOME_ACCEPT);
    probe_remember(key, answer);
  }
  return json_flag(answer, "compiles");
}

static gboolean knows_architecture(const Target *target, GError **error) {
  g_autoptr(Target) bare = target_copy(target);
  g_ptr_array_unref(bare->flags);
  bare->flags = words_new();
  return target_compiles(bare, EMPTY_SOURCE, error);
}

gboolean target_has_feature(const Target *target, const char *name, GError **error) {
  const Toolchain *toolchain = target->toolchain;
  if (g_str_equal(name, "real-headers"))
    return !toolchain->on_stubs;
  if (g_str_equal(name, "device-link"))
    return !toolchain->unlinked;
  if (g_str_equal(name, "host-code"))
    return !toolchain->family->device_only;
  if (g_str_equal(name, "target-architecture"))
    return knows_architecture(target, error);
  if (tag_exists(name))
    return qualifier_fits(name, toolchain);
  g_autofree char *source = feature_probe(name, toolchain->dialect);
  if (!source)
    return FALSE;
  if (target_compiles(target, source, error))
    return TRUE;
  // Flags that fail every file would otherwise turn into a quiet skip.
  if (!*error && !target_compiles(target, EMPTY_SOURCE, error) && !*error)
    fail(error, "not even an empty file compiles with these flags");
  return FALSE;
}

char *missing_standard(const Toolchain *toolchain, const Settings *settings, GError **error) {
  for (char **flag = WORDS(settings->flags); *flag; flag++) {
    g_autofree char *standard = capture("\\A-(?:cl-)?std=([\\w.+]+)\\z", *flag);
    g_autofree char *source = standard ? feature_probe(standard, toolchain->dialect) : NULL;
    if (!source)
      continue;
    g_autoptr(Settings) alone = settings_new();
    words_add(alone->flags, *flag, NULL);
    g_autoptr(Target) target = target_new(toolchain, alone);
    if (!target_compiles(target, source, error))
      return *error ? NULL : g_steal_pointer(&standard);
  }
  return NULL;
}
