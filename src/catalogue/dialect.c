#include "catalogue/dialect.h"

#include "support/error.h"
#include "support/text.h"

const DialectInfo dialects[DIALECT_COUNT] = {
    [DIALECT_CUDA] = {"cuda", ".cu", "cuda", "sm_80", "\\A(sm|compute)_\\d+[af]?\\z"},
    [DIALECT_HIP] = {"hip", ".hip", "hip", "gfx90a", "\\Agfx[\\w:+-]+\\z"},
    [DIALECT_OPENCL] = {"opencl", ".cl", "cl", "x86_64",
                        "\\A(x86_64|i686|aarch64|spirv?(32|64)?|nvptx(64)?|amdgcn)(-[\\w-]+)?\\z"},
    [DIALECT_C] = {"c", ".c", "c", NULL, "(?!)"},
};

Dialect dialect_named(const char *name) {
  Dialect dialect = 0;
  while (dialect < DIALECT_COUNT && !g_str_equal(name, dialects[dialect].name) &&
         !g_str_equal(name, dialects[dialect].language))
    dialect++;
  return dialect;
}

Dialect dialect_of_path(const char *path) {
  Dialect dialect = 0;
  while (dialect < DIALECT_COUNT && !g_str_has_suffix(path, dialects[dialect].extension))
    dialect++;
  return dialect;
}

Dialect dialect_of_arch(const char *arch) {
  Dialect dialect = 0;
  while (dialect < DIALECT_COUNT && !matches(dialects[dialect].arch_pattern, arch))
    dialect++;
  return dialect;
}

guint dialects_parse(const char *list, GError **error) {
  g_autoptr(GPtrArray) names = words_split(list, ",");
  guint bits = 0;
  for (char **name = WORDS(names); *name; name++) {
    if (dialect_named(*name) == DIALECT_COUNT)
      return fail(error, "unknown dialect '%s': use cuda, hip, opencl or c", *name);
    bits |= DIALECT_BIT(dialect_named(*name));
  }
  return bits ? bits : (guint)fail(error, "the list of dialects is empty");
}

char *arch_for_dialect(const char *list, Dialect dialect) {
  g_autoptr(GPtrArray) entries = words_split(list ? list : "", ",");
  for (char **entry = WORDS(entries); *entry; entry++)
    if (dialect_of_arch(*entry) == dialect)
      return g_strdup(*entry);
  return NULL;
}

gboolean arch_list_check(const char *list, GError **error) {
  g_autoptr(GPtrArray) entries = words_split(list ? list : "", ",");
  for (char **entry = WORDS(entries); *entry; entry++)
    if (dialect_of_arch(*entry) == DIALECT_COUNT)
      return fail(error, "unknown architecture '%s'; examples are sm_80, gfx90a and spirv64", *entry);
  return TRUE;
}
