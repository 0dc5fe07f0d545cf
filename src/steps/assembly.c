#include "steps/assembly.h"

#include "support/text.h"

#include <stdlib.h>

static int count_parts(const char *text, const char *separators, const char *pattern) {
  g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
  int count = 0;
  for (char **part = parts; *part; part++)
    count += matches(pattern, *part);
  return count;
}

int assembly_instructions(const char *assembly) {
  if (!matches("^\\.target sm_", assembly))
    return count_parts(assembly, "\n", "\\A\\s+[a-z][\\w.]*(\\s|\\z)");
  // A PTX statement may span lines or share one, and follows any labels, braces and predicate.
  g_autofree char *code = replace_matches("//.*|^\\s*\\.(loc|file|pragma)\\s.*", assembly, "");
  return count_parts(code, ";", "(\\A|[{}]|\\w:\\s)\\s*(@\\S+\\s+)?[a-z][\\w.:]*(?<!:)(\\z|\\s(?!\\s*:))");
}

int assembly_registers(const char *text) {
  int most = -1;
  g_autoptr(GPtrArray) counts = captures("(?|^; NumVgprs: (\\d+)|: Used (\\d+) registers)", text);
  for (char **count = WORDS(counts); *count; count++)
    most = MAX(most, (int)strtol(*count, NULL, 10));
  return most;
}
