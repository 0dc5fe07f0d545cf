#include "parse/run_lines.h"

#include "support/error.h"
#include "support/files.h"
#include "support/text.h"

#include <string.h>

static Settings *parse_check(const char *command, const char *path, GError **error) {
  g_auto(GStrv) argv = NULL;
  if (!g_shell_parse_argv(command, NULL, &argv, error))
    return NULL;
  g_autofree char *folder = real_folder_of(path);
  for (char **word = argv; *word; word++) {
    GString *expanded = g_string_new(*word);
    g_string_replace(expanded, "%S", folder, 0);
    g_free(*word);
    *word = g_string_free(expanded, FALSE);
  }
  g_autoptr(Settings) settings = settings_new();
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_help_enabled(context, FALSE);
  settings_add_batch_option(settings, context);
  if (!settings_parse(settings, context, &argv, error))
    return NULL;
  if (g_strv_length(argv) != 2 || !g_str_equal(argv[1], "%s")) {
    fail(error, "a %%check line is: %%check [OPTIONS] %%s [-- FLAGS]");
    return NULL;
  }
  return g_steal_pointer(&settings);
}

static gboolean check_variants_differ(const GPtrArray *checks, const char *path, GError **error) {
  g_autoptr(GPtrArray) names = words_new();
  for (guint i = 0; i < checks->len; i++) {
    g_autofree char *name = variant_name(checks, checks->pdata[i]);
    if (words_have(names, name))
      return fail(error, "%s: two %%check lines have the same flags", path);
    words_add(names, name, NULL);
  }
  return TRUE;
}

gboolean run_lines_parse(const char *text, const char *path, GPtrArray *checks, guint *count,
                         GError **error) {
  g_autoptr(GString) command = g_string_new(NULL);
  int line = 1;
  const char *counted = text;
  // lit takes "RUN:" wherever it stands in a line.
  for (const char *at = text; (at = strstr(at, "RUN:")); at += strcspn(at, "\n")) {
    for (; counted < at; counted++)
      line += *counted == '\n';
    g_autofree char *part = g_strstrip(g_strndup(at + strlen("RUN:"), strcspn(at, "\n") - strlen("RUN:")));
    g_string_append(command, part);
    if (g_str_has_suffix(part, "\\")) {
      command->str[command->len - 1] = ' ';
      continue;
    }
    ++*count;
    if (matches("\\A%check(\\s|\\z)", command->str)) {
      Settings *settings = parse_check(command->str, path, error);
      if (!settings) {
        g_prefix_error(error, "%s:%d: ", path, line);
        return FALSE;
      }
      g_ptr_array_add(checks, settings);
    } else if (strstr(command->str, "%check")) {
      return fail(error, "%s:%d: %%check must be the whole of its RUN line", path, line);
    }
    g_string_truncate(command, 0);
  }
  return check_variants_differ(checks, path, error);
}

char *variant_name(const GPtrArray *checks, const Settings *settings) {
  g_autoptr(GPtrArray) words = settings_words(settings);
  g_autoptr(GPtrArray) distinct = words_new();
  for (char **word = WORDS(words); checks->len > 1 && *word; word++)
    for (guint i = 0; i < checks->len; i++) {
      g_autoptr(GPtrArray) other = settings_words(checks->pdata[i]);
      if (!words_have(other, *word))
        words_add_unique(distinct, *word);
    }
  g_autofree char *joined = g_strdelimit(words_join(distinct, " "), "\t\n", ' ');
  return distinct->len ? g_strdup_printf("[%s]", joined) : g_strdup("");
}
