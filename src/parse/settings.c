#include "parse/settings.h"

#include "invoke/target.h"
#include "support/error.h"
#include "support/text.h"

Settings *settings_new(void) {
  Settings *settings = g_new0(Settings, 1);
  settings->flags = words_new();
  return settings;
}

void settings_free(Settings *settings) {
  g_free(settings->arch);
  g_free(settings->dialect);
  g_ptr_array_unref(settings->flags);
  g_free(settings);
}

static void add_compile_options(Settings *settings, GOptionContext *context) {
  const GOptionEntry entries[] = {
      {"arch", 0, 0, G_OPTION_ARG_FILENAME, &settings->arch, "Architectures, at most one for each dialect",
       "LIST"},
      {"dialect", 0, 0, G_OPTION_ARG_FILENAME, &settings->dialect, "cuda, hip, opencl or c", "NAME"},
      {"no-workarounds", 0, 0, G_OPTION_ARG_NONE, &settings->no_workarounds,
       "Leave out what adapts a compiler to older headers", NULL},
      {0}};
  g_option_context_add_main_entries(context, entries, NULL);
}

void settings_add_batch_option(Settings *settings, GOptionContext *context) {
  const GOptionEntry entries[] = {
      {"batch", 0, 0, G_OPTION_ARG_NONE, &settings->batch, "Let the cases share compiles", NULL}, {0}};
  g_option_context_add_main_entries(context, entries, NULL);
}

static gboolean take_flags(Settings *settings, char *const *flags, GError **error) {
  for (; flags && *flags; flags++) {
    g_autofree char *arch = capture("\\A--(?:offload|cuda-gpu)-arch=(.*)", *flags);
    g_autofree char *language = g_str_equal(*flags, "-x") && flags[1]
                                    ? g_strdup(*++flags)
                                    : capture("\\A-x(cuda|hip|cl|c)\\z", *flags);
    if (arch) {
      g_autofree char *earlier = settings->arch;
      settings->arch = earlier ? g_strconcat(earlier, ",", arch, NULL) : g_steal_pointer(&arch);
    } else if (!language) {
      words_add(settings->flags, *flags, NULL);
    } else if (!settings->dialect) {
      settings->dialect = g_steal_pointer(&language);
    }
  }
  if (settings->dialect && dialect_named(settings->dialect) == DIALECT_COUNT)
    return fail(error, "unknown dialect '%s': use cuda, hip, opencl or c", settings->dialect);
  return arch_list_check(settings->arch, error) && flags_check(settings->flags, error);
}

gboolean settings_parse(Settings *settings, GOptionContext *context, char ***argv, GError **error) {
  add_compile_options(settings, context);
  g_auto(GStrv) flags = NULL;
  if (!options_parse(context, argv, &flags, error))
    return FALSE;
  settings->has_flags = flags != NULL;
  return take_flags(settings, flags, error);
}

gboolean settings_choose_flags(const Settings *settings) {
  return settings->has_flags || settings->dialect || settings->no_workarounds;
}

GPtrArray *settings_words(const Settings *settings) {
  GPtrArray *words = words_new();
  if (settings->arch)
    words_printf(words, "--arch=%s", settings->arch);
  if (settings->dialect)
    words_printf(words, "--dialect=%s", settings->dialect);
  if (settings->no_workarounds)
    words_add(words, "--no-workarounds", NULL);
  words_add(words, "--", NULL);
  words_add_all(words, WORDS(settings->flags));
  return words;
}

gboolean options_parse(GOptionContext *context, char ***argv, char ***after_dashes, GError **error) {
  for (char **word = *argv; *word; word++)
    if (g_str_equal(*word, "--")) {
      *after_dashes = g_strdupv(word + 1);
      for (; *word; word++)
        g_clear_pointer(word, g_free);
      break;
    }
  return g_option_context_parse_strv(context, argv, error);
}
