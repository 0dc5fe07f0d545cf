// Strings, word lists and regular expressions.
#pragma once
#include <glib.h>

// A list of owned strings whose pdata is always a NULL-terminated vector.
GPtrArray *words_new(void);
void words_add(GPtrArray *words, ...) G_GNUC_NULL_TERMINATED;
void words_add_all(GPtrArray *words, char *const *more);
void words_printf(GPtrArray *words, const char *format, ...) G_GNUC_PRINTF(2, 3);
void words_add_unique(GPtrArray *words, const char *word);
void words_sort(GPtrArray *words);
gboolean words_have(const GPtrArray *words, const char *word);
char *words_join(const GPtrArray *words, const char *separator);
#define WORDS(words) ((char **)(words)->pdata)

// The trimmed, non-empty parts between any of the separators.
GPtrArray *words_split(const char *text, const char *separators);

// The words as a POSIX shell would read them back, quoted only where needed.
char *shell_line(char *const *words);

// The text as valid UTF-8 with no control characters but tab and newline, safe to show in a terminal.
char *printable(const char *text);

// Compiles a pattern of our own on first use, and keeps it. It matches bytes, and ^ and $ match at each line.
const GRegex *regex_cached(const char *pattern);
gboolean matches(const char *pattern, const char *text);

// The first group of the first match, or NULL.
char *capture(const char *pattern, const char *text);

// The same as a decimal number, or 0.
long capture_number(const char *pattern, const char *text);

// The first group of each match, in order and without repeats.
GPtrArray *captures(const char *pattern, const char *text);

// The text with each match replaced; the replacement may refer to groups.
char *replace_matches(const char *pattern, const char *text, const char *replacement);

// A tree sorted by its keys, which are strings that it owns.
GTree *text_tree_new(GDestroyNotify free_value);

// Compares dotted numbers: 12.10 is newer than 12.9.
int version_compare(const char *left, const char *right);

// Whether "12.9.86" is a release of "12" or "12.9".
gboolean version_within(const char *version, const char *prefix);

// The first parts of a dotted version.
char *version_truncate(const char *version, int parts);

// A hexadecimal digest of the strings.
char *digest(const char *first, ...) G_GNUC_NULL_TERMINATED;
