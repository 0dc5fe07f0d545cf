#include "support/markup.h"

#include "support/text.h"

#include <string.h>

char *markdown_text(const char *text) {
  g_autofree char *line = g_strdelimit(printable(text), "\n", ' ');
  return replace_matches("[][\\\\`*_<>&|~#!@$]", line, "\\\\\\0");
}

char *markdown_block(const char *text) {
  size_t longest = 2;
  for (const char *at = text; (at = strchr(at, '`')); at += strspn(at, "`"))
    longest = MAX(longest, strspn(at, "`"));
  g_autofree char *fence = g_strnfill(longest + 1, '`');
  return g_strconcat(fence, "\n", text, g_str_has_suffix(text, "\n") ? "" : "\n", fence, "\n", NULL);
}

char *xml_text(const char *text) {
  g_autofree char *safe = printable(text);
  return g_markup_escape_text(safe, -1);
}
