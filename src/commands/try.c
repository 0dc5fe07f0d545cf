#include "attempt/attempt.h"
#include "attempt/bisect.h"
#include "attempt/survey.h"
#include "commands/commands.h"
#include "project/project.h"
#include "support/error.h"
#include "support/text.h"
#include "toolchains/resolve.h"

#include <stdio.h>

typedef struct {
  char **specs;
  char *database;
  const char *path;
  gboolean bisect, as_json;
} TryOptions;

static void try_options_clear(TryOptions *options) {
  g_strfreev(options->specs);
  g_free(options->database);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TryOptions, try_options_clear)

// A project on every installed release would take too long to be a default.
static GPtrArray *choose_toolchains(const TryOptions *options, guint dialect_bits, json_t *missing,
                                    GError **error) {
  if (options->bisect)
    return releases_resolve(options->specs, dialect_bits, missing, error);
  g_autoptr(GPtrArray) installed =
      options->specs || options->database ? toolchains_new() : toolchains_for_whole_files(dialect_bits);
  return installed->len ? g_steal_pointer(&installed)
                        : toolchains_resolve(options->specs, dialect_bits, error);
}

static json_t *gather_results(const TryOptions *options, const Settings *settings,
                              const GPtrArray *toolchains, GPtrArray *notices, GError **error) {
  for (guint i = 0; i < toolchains->len; i++) {
    const Toolchain *toolchain = toolchains->pdata[i];
    if (toolchain->remark && !toolchain->on_stubs)
      words_printf(notices, "%s: %s", toolchain->id, toolchain->remark);
    if (toolchain->workaround->len && !settings->no_workarounds)
      words_printf(notices, "%s ran with a work-around for its older headers", toolchain->id);
  }
  if (options->database)
    return project_results(options->database, toolchains, settings->arch, notices, error);
  return attempt_results(options->path, toolchains, settings);
}

static int try_sources(const TryOptions *options, const Settings *settings) {
  g_autoptr(GError) error = NULL;
  guint dialect_bits = options->database ? project_dialects(options->database, &error)
                                         : source_dialect_bit(options->path, settings, &error);
  g_autoptr(json_t) missing = json_array();
  g_autoptr(GPtrArray) toolchains =
      dialect_bits ? choose_toolchains(options, dialect_bits, missing, &error) : NULL;
  g_autoptr(GPtrArray) notices = words_new();
  g_autoptr(json_t) results =
      toolchains ? gather_results(options, settings, toolchains, notices, &error) : NULL;
  if (!results)
    return report_error(error);

  g_autoptr(json_t) survey = survey_new(toolchains, results, notices);
  if (options->bisect) {
    json_object_set_new(survey, "transitions", transitions_find(results, toolchains));
    json_object_set(survey, "missing", missing);
  }
  if (options->as_json) {
    json_dumpf(survey, stdout, JSON_INDENT(1));
    putchar('\n');
  } else {
    survey_print(survey);
  }
  if (!json_array_size(results))
    notify("none of these compilers can compile %s", options->database ? options->database : options->path);
  int status = json_array_size(results) ? EXIT_AS_EXPECTED : EXIT_NO_VERDICT;
  for (size_t i = 0; i < json_array_size(results); i++)
    status = MAX(status, result_exit_status(json_array_get(results, i)));
  return status;
}

static int try(GOptionContext *context, char ***argv) {
  g_auto(TryOptions) options = {0};
  g_autoptr(Settings) settings = settings_new();
  const GOptionEntry entries[] = {
      {"toolchain", 't', 0, G_OPTION_ARG_FILENAME_ARRAY, &options.specs,
       "May be repeated; the default is all that are installed", "SPEC"},
      {"project", 'p', 0, G_OPTION_ARG_FILENAME, &options.database,
       "Try each GPU source of a compile database", "FILE"},
      {"bisect", 0, 0, G_OPTION_ARG_NONE, &options.bisect,
       "Try every release, installing those that are not here", NULL},
      {"json", 0, 0, G_OPTION_ARG_NONE, &options.as_json, "Print the results as JSON", NULL},
      {0}};
  g_option_context_add_main_entries(context, entries, NULL);
  g_autoptr(GError) error = NULL;
  if (!settings_parse(settings, context, argv, &error))
    return report_error(error);
  if (g_strv_length(*argv) != (options.database ? 1 : 2) ||
      (options.database && settings_choose_flags(settings)))
    return usage_error(&try_command);
  options.path = (*argv)[1];
  return try_sources(&options, settings);
}

const Command try_command = {"try",
                             "[-t SPEC]... [--bisect] [--json] (FILE [-- FLAGS] | -p compile_commands.json)",
                             "Compile your own code with several toolchains", try};
