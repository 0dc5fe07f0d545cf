#include "repro/rewrites.h"

#include "support/text.h"

#include <string.h>

#define NAMESPACE_START "\\b(?:inline\\s+)?namespace\\s+(%s)\\s*\\{"
#define LIST_START "\\b(%s)\\s*(?:<[^<>(){};]*>\\s*)?(?:<<<[^;]*?>>>\\s*)?\\("

static gboolean find(const GString *text, const char *pattern, int from, int *start, int *end) {
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match_full(regex_cached(pattern), text->str, (gssize)text->len, from, 0, &match, NULL) &&
         g_match_info_fetch_pos(match, 0, start, end);
}

// The first of the stops, or else closing bracket, that is not inside brackets opened since `from`.
static int skip_to(const char *text, int from, const char *stops) {
  int depth = 0;
  for (; text[from] && (depth || !strchr(stops, text[from])); from++)
    if ((depth += (strchr("([{", text[from]) != NULL) - (strchr(")]}", text[from]) != NULL)) < 0)
      break;
  return from;
}

static void remove_namespace(GString *text, const char *name) {
  g_autofree char *opening = g_strdup_printf(NAMESPACE_START, name);
  for (int start, end; find(text, opening, 0, &start, &end);) {
    int closing = skip_to(text->str, end, "");
    g_string_erase(text, closing, text->str[closing] != '\0');
    g_string_erase(text, start, end - start);
  }
  g_autoptr(GPtrArray) parts = words_split(name, ":");
  for (char **part = WORDS(parts); *part; part++) {
    g_autofree char *uses =
        g_strdup_printf("\\busing\\s+namespace\\s+[\\w:]*\\b%s\\s*;|\\b%s\\s*::", *part, *part);
    for (int start, end; find(text, uses, 0, &start, &end);)
      g_string_erase(text, start, end - start);
  }
}

char *rewrite_without_namespace(const char *text, guint index) {
  g_autofree char *pattern = g_strdup_printf(NAMESPACE_START, "[\\w:]*");
  g_autoptr(GPtrArray) names = captures(pattern, text);
  if (index > names->len || !names->len)
    return NULL;
  GString *rewritten = g_string_new(text);
  // Removing a qualifier shortens the nested names that are left, so those are looked for again.
  for (guint i = 0; !index && i < names->len; i++) {
    g_autofree char *next = capture(pattern, rewritten->str);
    if (next)
      remove_namespace(rewritten, next);
  }
  if (index)
    remove_namespace(rewritten, names->pdata[index - 1]);
  return g_string_free(rewritten, FALSE);
}

// FALSE if no list of that name has the item.
static gboolean remove_item(GString *text, const char *name, guint position) {
  g_autofree char *opening = g_strdup_printf(LIST_START, name);
  gsize length = text->len;
  for (int start, list = 0; find(text, opening, list, &start, &list);) {
    int item = list;
    guint passed = 0;
    int end = skip_to(text->str, item, ",");
    for (; passed < position && text->str[end] == ','; passed++)
      end = skip_to(text->str, item = end + 1, ",");
    // One comma goes with it: that before it, or else that after it.
    if (passed == position)
      g_string_erase(text, item - (position > 0), end - item + (position > 0 || text->str[end] == ','));
  }
  return text->len < length;
}

char *rewrite_without_parameter(const char *text, guint index) {
  g_autofree char *pattern = g_strdup_printf(LIST_START, "[A-Za-z_]\\w*");
  g_autoptr(GPtrArray) names = captures(pattern, text);
  for (char **name = WORDS(names); *name; name++)
    for (guint position = 0;; position++) {
      g_autoptr(GString) rewritten = g_string_new(text);
      if (!remove_item(rewritten, *name, position))
        break;
      if (!index--)
        return g_string_free(g_steal_pointer(&rewritten), FALSE);
    }
  return NULL;
}

char *rewrite_without_alias(const char *text, guint index) {
  g_autoptr(GPtrArray) aliases =
      captures("\\b(using\\s+\\w+\\s*=[^;{]+;|typedef\\s[^;{(]+\\b\\w+\\s*;)", text);
  if (index >= aliases->len)
    return NULL;
  const char *alias = aliases->pdata[index];
  gboolean by_using = g_str_has_prefix(alias, "using");
  g_autofree char *name = capture(by_using ? "(\\w+)\\s*=" : "(\\w+)\\s*;", alias);
  g_autofree char *type = capture(by_using ? "=\\s*([^;]*);" : "typedef\\s+([^;]*?)\\s*\\b\\w+\\s*;", alias);
  g_autofree char *uses = g_strdup_printf("\\b%s\\b", name);
  g_autoptr(GString) rest = g_string_new(text);
  g_string_replace(rest, alias, "", 0);
  return g_regex_replace_literal(regex_cached(uses), rest->str, -1, 0, type ? type : "", 0, NULL);
}
