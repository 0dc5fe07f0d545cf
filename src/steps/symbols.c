#include "steps/symbols.h"

#include "support/text.h"

#include <string.h>

enum { LARGEST_VARIABLE = 1 << 20 };

static char *between(const char *start, const char *end) {
  return start && end ? g_strndup(start, end - start) : NULL;
}

GHashTable *symbols_kernels(const char *assembly) {
  GHashTable *kernels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GMatchInfo) match = NULL;
  g_regex_match(regex_cached("\\.(entry|amdhsa_kernel) ([\\w$.]+)"), assembly, 0, &match);
  for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    int position = 0;
    g_match_info_fetch_pos(match, 1, &position, NULL);
    const char *here = assembly + position;
    g_autofree char *symbol = g_match_info_fetch(match, 2);
    g_autofree char *label = g_strdup_printf("\n%s:", symbol);
    // PTX declares a kernel before its code, AMDGPU describes it afterwards.
    char *code = g_str_has_prefix(here, "entry") ? between(here, strstr(here, "\n}"))
                                                 : between(g_strrstr_len(assembly, position, label), here);
    if (code)
      g_hash_table_replace(kernels, g_steal_pointer(&symbol), code);
  }
  return kernels;
}

char *symbols_kernel_arguments(const char *assembly, const char *symbol) {
  g_autofree char *descriptor = g_strdup_printf(" %s.kd\n", symbol);
  const char *end = strstr(assembly, descriptor);
  return between(end ? g_strrstr_len(assembly, end - assembly, ".args:") : NULL, end);
}

static void append_number(GByteArray *bytes, guint64 number, guint width) {
  guint64 little_endian = GUINT64_TO_LE(number);
  g_byte_array_append(bytes, (const guint8 *)&little_endian, width);
}

// g_strcompress would end at the first NUL, so it is given one character at a time.
static void append_text(GByteArray *bytes, const char *escaped) {
  g_autoptr(GMatchInfo) match = NULL;
  g_regex_match(regex_cached("\\\\[0-7]{1,3}|\\\\?."), escaped, 0, &match);
  for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_autofree char *spelling = g_match_info_fetch(match, 0);
    g_autofree char *character = g_strcompress(spelling);
    append_number(bytes, (guint8)character[0], 1);
  }
}

static gboolean append_directive(GByteArray *bytes, const char *line) {
  static const struct {
    const char *name;
    guint width;
  } integers[] = {{"byte", 1}, {"short", 2}, {"value", 2}, {"long", 4}, {"quad", 8}};
  g_autofree char *name = capture("^\\s*\\.(\\w+)", line);
  g_autofree char *text = capture("^\\s*\\.(?:ascii|asciz|string)\\s+\"((?:[^\"\\\\]|\\\\.)*)\"", line);
  if (text) {
    append_text(bytes, text);
    append_number(bytes, 0, g_str_equal(name, "ascii") ? 0 : 1);
    return TRUE;
  }
  g_autofree char *operands = capture("^\\s*\\.\\w+\\s+(-?\\d[[:xdigit:]x,]*)\\s*(?:[#;].*)?$", line);
  if (!operands)
    return FALSE;
  char *rest = NULL;
  guint64 number = g_ascii_strtoull(operands, &rest, 0);
  if (g_str_equal(name, "zero")) {
    guint64 filler = *rest ? g_ascii_strtoull(rest + 1, NULL, 0) : 0;
    for (guint64 i = 0; i < number && number <= LARGEST_VARIABLE; i++)
      append_number(bytes, filler, 1);
    return number <= LARGEST_VARIABLE;
  }
  for (size_t i = 0; i < G_N_ELEMENTS(integers); i++)
    if (g_str_equal(name, integers[i].name) && !*rest) {
      append_number(bytes, number, integers[i].width);
      return TRUE;
    }
  return FALSE;
}

// What follows the text on its line, or NULL.
static char *rest_of_line(const char *assembly, const char *text) {
  const char *start = strstr(assembly, text);
  return start ? g_strndup(start + strlen(text), strcspn(start + strlen(text), "\n")) : NULL;
}

static gboolean append_labelled_data(GByteArray *bytes, const char *assembly, const char *symbol) {
  g_autofree char *size_directive = g_strdup_printf(".size\t%s, ", symbol);
  g_autofree char *size_text = rest_of_line(assembly, size_directive);
  g_autofree char *label = g_strdup_printf("\n%s:", symbol);
  const char *position = strstr(assembly, label);
  if (!size_text || !position)
    return FALSE;
  guint64 size = g_ascii_strtoull(size_text, NULL, 10);
  while (bytes->len < size && (position = strchr(position + 1, '\n'))) {
    g_autofree char *line = rest_of_line(position, "\n");
    if (!append_directive(bytes, line))
      return FALSE;
  }
  return bytes->len == size;
}

static gboolean append_ptx_data(GByteArray *bytes, const char *assembly, const char *symbol) {
  g_autofree char *start = g_strdup_printf(".b8 %s[", symbol);
  g_autofree char *definition = rest_of_line(assembly, start);
  if (!definition || !matches("^\\d+\\]( = \\{[\\d, ]*\\})?;", definition))
    return FALSE;
  g_autoptr(GPtrArray) numbers = words_split(definition, "]={,};");
  guint64 size = g_ascii_strtoull(numbers->pdata[0], NULL, 10);
  if (size > LARGEST_VARIABLE)
    return FALSE;
  // PTX leaves out trailing zeros.
  for (guint64 i = 1; i <= size; i++)
    append_number(bytes, i < numbers->len ? g_ascii_strtoull(numbers->pdata[i], NULL, 10) : 0, 1);
  return TRUE;
}

char *symbols_bytes(const char *assembly, const char *symbol) {
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  if (!append_ptx_data(bytes, assembly, symbol) && !append_labelled_data(bytes, assembly, symbol))
    return NULL;
  GString *hexadecimal = g_string_new(NULL);
  for (guint i = 0; i < bytes->len; i++)
    g_string_append_printf(hexadecimal, "%02x", bytes->data[i]);
  return g_string_free(hexadecimal, FALSE);
}
