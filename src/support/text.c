#include "support/text.h"

#include "support/error.h"

#include <stdlib.h>
#include <string.h>

GPtrArray *words_new(void) {
  return g_ptr_array_new_null_terminated(4, g_free, TRUE);
}

void words_add(GPtrArray *words, ...) {
  va_list arguments;
  va_start(arguments, words);
  for (const char *word; (word = va_arg(arguments, const char *));)
    g_ptr_array_add(words, g_strdup(word));
  va_end(arguments);
}

void words_add_all(GPtrArray *words, char *const *more) {
  for (; more && *more; more++)
    g_ptr_array_add(words, g_strdup(*more));
}

void words_printf(GPtrArray *words, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(words, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void words_add_unique(GPtrArray *words, const char *word) {
  if (!words_have(words, word))
    g_ptr_array_add(words, g_strdup(word));
}

static int compare_words(const void *left, const void *right) {
  return strcmp(*(char *const *)left, *(char *const *)right);
}

void words_sort(GPtrArray *words) {
  g_ptr_array_sort(words, compare_words);
}

gboolean words_have(const GPtrArray *words, const char *word) {
  return g_strv_contains((const char *const *)words->pdata, word);
}

char *words_join(const GPtrArray *words, const char *separator) {
  return g_strjoinv(separator, WORDS(words));
}

GPtrArray *words_split(const char *text, const char *separators) {
  GPtrArray *words = words_new();
  g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
  for (char **part = parts; *part; part++)
    if (*g_strstrip(*part))
      g_ptr_array_add(words, g_strdup(*part));
  return words;
}

char *shell_line(char *const *words) {
  g_autoptr(GPtrArray) quoted = words_new();
  for (; *words; words++)
    g_ptr_array_add(quoted,
                    matches("\\A[\\w@%+=:,./-]+\\z", *words) ? g_strdup(*words) : g_shell_quote(*words));
  return words_join(quoted, " ");
}

char *printable(const char *text) {
  char *valid = g_utf8_make_valid(text, -1);
  for (char *at = valid; *at; at++)
    if (g_ascii_iscntrl(*at) && *at != '\n' && *at != '\t')
      *at = '?';
  return valid;
}

const GRegex *regex_cached(const char *pattern) {
  static GHashTable *compiled;
  if (!compiled)
    compiled = g_hash_table_new(g_str_hash, g_str_equal);
  GRegex *regex = g_hash_table_lookup(compiled, pattern);
  if (!regex) {
    g_autoptr(GError) error = NULL;
    regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, &error);
    if (!regex)
      die("%s", error->message);
    g_hash_table_insert(compiled, g_strdup(pattern), regex);
  }
  return regex;
}

gboolean matches(const char *pattern, const char *text) {
  return g_regex_match(regex_cached(pattern), text, 0, NULL);
}

char *capture(const char *pattern, const char *text) {
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(regex_cached(pattern), text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

long capture_number(const char *pattern, const char *text) {
  g_autofree char *digits = capture(pattern, text);
  return digits ? strtol(digits, NULL, 10) : 0;
}

GPtrArray *captures(const char *pattern, const char *text) {
  GPtrArray *found = words_new();
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_regex_match(regex_cached(pattern), text, 0, &match);
  for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    char *group = g_match_info_fetch(match, 1);
    if (g_hash_table_add(seen, group))
      words_add(found, group, NULL);
  }
  return found;
}

char *replace_matches(const char *pattern, const char *text, const char *replacement) {
  return g_regex_replace(regex_cached(pattern), text, -1, 0, replacement, 0, NULL);
}

static int compare_keys(const void *left, const void *right, G_GNUC_UNUSED void *data) {
  return strverscmp(left, right);
}

GTree *text_tree_new(GDestroyNotify free_value) {
  return g_tree_new_full(compare_keys, NULL, g_free, free_value);
}

int version_compare(const char *left, const char *right) {
  return strverscmp(left, right);
}

gboolean version_within(const char *version, const char *prefix) {
  return g_str_has_prefix(version, prefix) && !g_ascii_isdigit(version[strlen(prefix)]);
}

char *version_truncate(const char *version, int parts) {
  const char *end = version;
  while (g_ascii_isdigit(*end) || (*end == '.' && --parts > 0))
    end++;
  return g_strndup(version, end - version);
}

char *digest(const char *first, ...) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  va_list arguments;
  va_start(arguments, first);
  for (const char *part = first; part; part = va_arg(arguments, const char *))
    g_checksum_update(checksum, (const guchar *)part, (gssize)strlen(part) + 1);
  va_end(arguments);
  return g_strndup(g_checksum_get_string(checksum), 32);
}
