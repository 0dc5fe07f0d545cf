#include "commands/commands.h"
#include "compare/render.h"
#include "plan/lit.h"
#include "project/project.h"
#include "report/spool.h"
#include "support/error.h"
#include "support/text.h"
#include "toolchains/resolve.h"

typedef struct {
  SessionOptions options;
  char *database;
  const GPtrArray *paths;
  char **lit_options;
  guint dialect_bits;
} Upgrade;

// Across families, only the dialects that both have can be compared. This also finds a bad SPEC before any
// work.
static gboolean keep_dialects_of(Upgrade *upgrade, char *spec, GError **error) {
  g_autoptr(GPtrArray) toolchains = toolchains_resolve((char *[]){spec, NULL}, upgrade->dialect_bits, error);
  if (!toolchains)
    return FALSE;
  upgrade->dialect_bits = 0;
  for (guint i = 0; i < toolchains->len; i++)
    upgrade->dialect_bits |= DIALECT_BIT(((const Toolchain *)toolchains->pdata[i])->dialect);
  return upgrade->dialect_bits || fail(error, "the two compilers have no dialect in common");
}

static gboolean add_project(json_t *document, const Upgrade *upgrade, const Session *session,
                            GError **error) {
  g_autoptr(GPtrArray) notices = words_new();
  g_autoptr(json_t) results =
      project_results(upgrade->database, session->toolchains, upgrade->options.arch, notices, error);
  g_autoptr(json_t) texts = json_from_words(notices);
  json_array_extend(json_object_get(document, "notices"), texts);
  return json_array_extend(json_object_get(document, "results"), results) == 0;
}

static json_t *results_of(const Upgrade *upgrade, char *spec, GError **error) {
  notify("running the cases on %s", spec);
  SessionOptions options = upgrade->options;
  options.specs = (char *[]){spec, NULL};
  options.comparing = TRUE;
  g_autoptr(Session) session = session_create(NULL, &options, upgrade->dialect_bits, error);
  if (!session || !lit_run(session, upgrade->paths, upgrade->lit_options, error))
    return NULL;
  g_autoptr(json_t) document = spool_document(session);
  return !upgrade->database || add_project(document, upgrade, session, error) ? g_steal_pointer(&document)
                                                                              : NULL;
}

static json_t *compare_runs(Upgrade *upgrade, char *old_spec, char *new_spec, GError **error) {
  upgrade->dialect_bits = session_dialects(&upgrade->options, error);
  if (!upgrade->dialect_bits || (upgrade->database && !project_dialects(upgrade->database, error)) ||
      !keep_dialects_of(upgrade, old_spec, error) || !keep_dialects_of(upgrade, new_spec, error))
    return NULL;
  g_autoptr(json_t) before = results_of(upgrade, old_spec, error);
  g_autoptr(json_t) after = before ? results_of(upgrade, new_spec, error) : NULL;
  return after ? results_compare(before, after) : NULL;
}

static int upgrade(GOptionContext *context, char ***argv) {
  g_auto(SessionOptions) options = {0};
  gboolean as_json = FALSE;
  g_autofree char *format = NULL;
  g_autofree char *database = NULL;
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "The same as --format json", NULL},
      {"format", 0, 0, G_OPTION_ARG_STRING, &format, "text, markdown, junit or json", "NAME"},
      {"project", 'p', 0, G_OPTION_ARG_FILENAME, &database, "Check your own GPU sources too",
       "compile_commands.json"},
      {0}};
  g_option_context_add_main_entries(context, entries, NULL);
  session_add_run_options(&options, context);
  session_add_target_options(&options, context);
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) lit_options = NULL;
  if (!options_parse(context, argv, &lit_options, &error) ||
      (format && !comparison_format_check(format, &error)))
    return report_error(error);
  if (g_strv_length(*argv) < 3)
    return usage_error(&upgrade_command);
  g_autoptr(GPtrArray) paths = lit_paths(*argv + 3, &error);
  Upgrade plan = {options, database, paths, .lit_options = lit_options};
  g_autoptr(json_t) comparison = paths ? compare_runs(&plan, (*argv)[1], (*argv)[2], &error) : NULL;
  if (!comparison)
    return report_error(error);
  return comparison_print(comparison, as_json ? "json" : format ? format : "text");
}

const Command upgrade_command = {"upgrade", "OLD_SPEC NEW_SPEC [--json] [-p compile_commands.json] [PATH...]",
                                 "Run two compilers and say what an upgrade breaks and fixes", upgrade};
